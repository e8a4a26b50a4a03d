// Runs one script of this folder in Pyodide: run.mjs SCRIPT LIBRARY_ZIP NAME=FOLDER..., each FOLDER seen as /NAME.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script = "", stdLibURL, ...mounts] = process.argv.slice(2);
try {
  const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });
  for (const mount of mounts) {
    const [name, ...folder] = mount.split("=");
    pyodide.mountNodeFS(`/${name}`, folder.join("="));
  }
  await pyodide.runPythonAsync(readFileSync(new URL(script, import.meta.url), "utf8"), { filename: script });
  await pyodide.runPythonAsync("await main()");
} catch (error) {
  // Left to Node, this would be printed under a megabyte of minified source.
  console.error(String(error));
  process.exit(1);
}
