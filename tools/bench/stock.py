"""The peer in the page's benchmarks: Pyodide as it comes from npm, computing 1+1."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.site.paths import PYODIDE
from tools.site.serve import serving

FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]
PAGE = """<!doctype html><link rel="icon" href="data:,"><body><script type="module">
  import { loadPyodide } from "./pyodide.mjs";
  globalThis.pyodide = await loadPyodide();
  document.body.innerHTML = `<output>${pyodide.runPython("1+1")}</output>`;
</script>"""


@contextmanager
def stock_site() -> Iterator[tuple[str, Path]]:
    """Its address and its folder. The page shows its answer in an `output` element."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        for file in FILES:
            shutil.copy(PYODIDE / file, folder)
        (folder / "index.html").write_text(PAGE, encoding="utf-8")
        with serving(folder) as address:
            yield address, folder
