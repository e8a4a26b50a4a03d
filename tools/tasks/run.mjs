// What each npm script does. It needs only Node, since it runs before anything is installed.
import { findChromium, installNodePackages, installPythonPackages } from "./install.mjs";
import { node, python } from "./programs.mjs";

/** @param {string} group a file in requirements/ */
function install(group) {
  installNodePackages();
  installPythonPackages(group);
}

function lint() {
  python("tools.page_data");
  python("ruff", "format", "--check");
  python("ruff", "check");
  python("mypy");
  python("tools.tasks.lint_imports");
  node("@biomejs/biome/bin/biome", "ci", "--error-on-warnings");
  node("typescript/bin/tsc");
}

/** @type {Record<string, (...args: string[]) => void>} */
const tasks = {
  start(...args) {
    install("build");
    python("tools.site", "--serve", ...args);
  },
  build(...args) {
    install("build");
    python("tools.site", ...args);
  },
  lint() {
    install("test");
    lint();
  },
  test(...args) {
    install("test");
    findChromium();
    lint();
    python("tools.site");
    node("vitest/vitest.mjs", "run");
    python("pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", ...args);
  },
  browsers(...args) {
    install("test");
    python("tools.site");
    python("pytest", "tests/browsers", ...args);
  },
  bench(...args) {
    install("bench");
    findChromium();
    python("tools.site");
    python("tools.bench", ...args);
  },
  data(name, ...args) {
    if (!name) throw new Error("Name a script in tools/data, as in: npm run data -- wordlists");
    install("data");
    python("tools.data", name, ...args);
  },
  lock() {
    install("lock");
    const options = ["--quiet", "--universal", "--python-version=3.11", "--no-header", "--no-annotate"];
    for (const group of ["build", "test", "bench", "data", "lock"]) {
      python("uv", "pip", "compile", ...options, `--group=${group}`, `--output-file=requirements/${group}.txt`);
    }
  },
};

const [name = "", ...args] = process.argv.slice(2);
try {
  const task = tasks[name];
  if (!task) throw new Error(`Choose a task: ${Object.keys(tasks).join(", ")}.`);
  task(...args);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
