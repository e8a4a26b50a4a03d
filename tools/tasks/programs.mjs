/// <reference types="node" />
// Running other programs from the root of the checkout.
import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const venv = join(root, ".venv");
export const venvPython = join(venv, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} stdio
 */
export function succeeds(program, args, stdio = "inherit") {
  const env = { ...process.env, PYTHONPATH: [join(root, "py"), root].join(delimiter), PYTHONUTF8: "1" };
  return spawnSync(program, args, { cwd: root, env, stdio }).status === 0;
}

/** @param {string} program @param {string[]} args */
export function run(program, ...args) {
  if (!succeeds(program, args)) throw new Error(`Failed: ${program} ${args.join(" ")}`);
}

/** @param {string} module @param {string[]} args */
export function python(module, ...args) {
  run(venvPython, "-m", module, ...args);
}

/** @param {string} script a path within node_modules @param {string[]} args */
export function node(script, ...args) {
  run(process.execPath, join(root, "node_modules", script), ...args);
}
