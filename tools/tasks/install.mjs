// Installs what a task needs, once for each state of the lock files.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { python, root, run, succeeds, venv, venvPython } from "./programs.mjs";

/** @param {string} lockFile @param {string} stamp @param {() => void} install */
function unlessInstalled(lockFile, stamp, install) {
  const locked = readFileSync(join(root, lockFile), "utf8");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === locked) return;
  console.log(`Installing ${lockFile}`);
  install();
  writeFileSync(stamp, locked);
}

export function installNodePackages() {
  const npm = process.env.npm_execpath;
  const args = ["ci", "--include=dev", "--no-audit", "--no-fund"];
  unlessInstalled("package-lock.json", join(root, "node_modules/.installed"), () =>
    npm ? run(process.execPath, npm, ...args) : run("npm", ...args),
  );
}

/** @param {string} group */
export function installPythonPackages(group) {
  if (!existsSync(venvPython)) run(systemPython(), "-m", "venv", venv);
  const lockFile = `requirements/${group}.txt`;
  unlessInstalled(lockFile, join(venv, `.installed-${group}`), () => python("pip", "install", "-q", "-r", lockFile));
}

function systemPython() {
  const check = ["-c", "import sys; sys.exit(sys.version_info < (3, 11))"];
  const names = ["python3", "python", "py", "python3.14", "python3.13", "python3.12", "python3.11"];
  const found = names.find((name) => succeeds(name, check, "ignore"));
  if (!found) throw new Error("Abecedary needs Python 3.11 or later on PATH.");
  return found;
}

/** Leaves $CHROMIUM naming a browser, or unset if Playwright has its own. */
export function findChromium() {
  const found = process.env.CHROMIUM || chromiumOnPath();
  if (!found && succeeds(venvPython, ["-m", "playwright", "install", "chromium"])) return;
  process.env.CHROMIUM = found ?? chromiumFromSystemPackages();
}

function chromiumOnPath() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => succeeds(path, ["--version"], "ignore"));
}

function chromiumFromSystemPackages() {
  if (process.getuid?.() === 0 && succeeds("apt-get", ["update", "-qq"])) {
    process.env.DEBIAN_FRONTEND = "noninteractive";
    run("apt-get", "install", "-y", "-qq", "chromium");
  }
  const found = chromiumOnPath();
  if (!found) throw new Error("The tests need Chromium: install it, or name its program in $CHROMIUM.");
  return found;
}
