"""Installs the wheel with micropip, compiles its code, and finds which library modules the page will need."""

import importlib
import json
import py_compile
import shutil
import site
import sys
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from tools.site.in_pyodide.imports import forget_all_but, import_graph, install, module_name

SITE = Path(site.getsitepackages()[0])


def compile_into(archive: str, sources: Iterable[Path]) -> None:
    with ZipFile(archive, "w") as compiled:
        for source in sources:
            name = source.relative_to(SITE).as_posix()
            mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
            file = py_compile.compile(str(source), f"{source}c", name, True, optimize=2, invalidation_mode=mode)
            compiled.writestr(ZipInfo(f"{name}c"), Path(str(file)).read_bytes())
            source.unlink()  # so that the imports below use what the page will


async def main(at_start: set[str]) -> None:
    await install(list(Path("/wheel").glob("*.whl")))
    sources = [Path(shutil.copy("/project/static/python/bridge.py", SITE)), *sorted((SITE / "abecedary").rglob("*.py"))]
    compile_into("/out/package.zip", (source for source in sources if not {"cli", "__main__.py"} & set(source.parts)))
    importlib.invalidate_caches()

    library = {module_name(file) for file in ZipFile("/library/library.zip").namelist()}
    ours = import_graph("/out/package.zip")
    named = {module for imports in ours.values() for module in imports if module in library}
    forget_all_but(at_start)
    for module in [*ours, *named, *importlib.import_module("abecedary.api.own_solver").IMPORTABLE]:
        importlib.import_module(module)
    Path("/out/loaded.json").write_text(json.dumps(sorted(name for name, module in sys.modules.items() if module)))
