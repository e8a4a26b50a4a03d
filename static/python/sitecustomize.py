"""Python runs this before Pyodide sets itself up. It spares the start-up work that the page has no use for."""

import gc
import sys

# Start-up makes little garbage and many lasting objects. bridge.py turns collection back on.
gc.disable()

# Pyodide imports asyncio and its event loop, which take a quarter of its start-up. Only micropip needs them.
_ModuleType = type(sys)
_asyncio = _ModuleType("asyncio")
_webloop = _ModuleType("pyodide.webloop")
vars(_webloop)["_initialize_event_loop"] = lambda: None
sys.modules.update({"asyncio": _asyncio, "pyodide.webloop": _webloop})

# shutil and zipfile try to import these, and do without them.
sys.modules.update(dict.fromkeys(["bz2", "lzma", "compression.zstd"]))  # type: ignore[arg-type]


def start_event_loop() -> None:
    """Puts the real modules in place of the empty ones. Their files must be in the library by now."""
    if sys.modules["asyncio"] is not _asyncio:
        return
    del sys.modules["asyncio"], sys.modules["pyodide.webloop"]
    import asyncio

    from pyodide.webloop import _initialize_event_loop

    vars(_asyncio).update(vars(asyncio))  # Pyodide's C code still holds the empty module
    _initialize_event_loop()
