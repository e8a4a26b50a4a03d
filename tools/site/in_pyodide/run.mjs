// Runs one script of this folder in Pyodide: run.mjs SCRIPT LIBRARY_ZIP NAME=FOLDER..., each FOLDER seen as /NAME.
// The script's `main` is given the modules that Pyodide loads when it starts as it does in the page.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script = "", stdLibURL, ...mounts] = process.argv.slice(2);
const RUN = `
import sys
at_start = set(sys.modules) - {"asyncio", "pyodide.webloop"}
import gc, importlib, sitecustomize
gc.enable()
sitecustomize.start_event_loop()
sys.path.append("/project")
main = importlib.import_module("tools.site.in_pyodide.${script}").main`;

try {
  const pyodide = await loadPyodide({
    stdLibURL,
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" },
    async fsInit(files, { sitePackages }) {
      files.writeFile(`${sitePackages}/sitecustomize.py`, readFileSync("static/python/sitecustomize.py"));
    },
  });
  for (const mount of ["project=.", ...mounts]) {
    const [name, ...folder] = mount.split("=");
    pyodide.mountNodeFS(`/${name}`, folder.join("="));
  }
  pyodide.runPython(RUN);
  await pyodide.runPythonAsync("await main(at_start)");
} catch (error) {
  // Left to Node, this would be printed under a megabyte of minified source.
  console.error(String(error));
  process.exit(1);
}
