"""Installs the wheel with micropip, compiles its code, and finds which library modules the page will need."""

import dis
import importlib
import importlib.util
import json
import marshal
import py_compile
import shutil
import site
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import CodeType
from zipfile import ZipFile, ZipInfo

SITE = Path(site.getsitepackages()[0])
PYC_HEADER = 16
# Libraries import more as they work, so each is put to work to see what it needs.
FIRST_USES = {
    "micropip": "import micropip",
    "chardet": "import chardet; chardet.detect(b'caf\\xe9', include_encodings=['utf-8', 'cp1252'])",
    "json5": "import json5; json5.loads('[1,]')",
    "openpyxl": "import openpyxl as x; x.Workbook().save('/a.xlsx'); list(x.load_workbook('/a.xlsx', True).active)",
}


def module_name(file: str) -> str:
    return file.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def imports_in(code: CodeType, package: str) -> Iterator[str]:
    """All that the code may import, in functions too. `from a import b` gives a and a.b, as b may be a module."""
    for name, level, names in dis._find_imports(code):  # type: ignore[attr-defined]
        module = importlib.util.resolve_name("." * level + name, package)
        yield module
        yield from (f"{module}.{inner}" for inner in names or ())
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from imports_in(constant, package)


def import_graph(archive: Path | str) -> dict[str, list[str]]:
    graph = {}
    with ZipFile(archive) as files:
        for file in files.namelist():
            if file.endswith(".pyc"):
                code = marshal.loads(files.read(file)[PYC_HEADER:])
                graph[module_name(file)] = sorted(set(imports_in(code, file.rpartition("/")[0].replace("/", "."))))
    return graph


def compile_into(archive: str, sources: Iterable[Path]) -> None:
    with ZipFile(archive, "w") as compiled:
        for source in sources:
            name = source.relative_to(SITE).as_posix()
            mode = py_compile.PycInvalidationMode.UNCHECKED_HASH
            py_compile.compile(str(source), "/tmp/module.pyc", name, doraise=True, invalidation_mode=mode)
            compiled.writestr(ZipInfo(f"{name}c"), Path("/tmp/module.pyc").read_bytes())


def loaded_by(modules: Iterable[str]) -> set[str]:
    """Every module in memory once these have been imported."""
    for module in modules:
        importlib.import_module(module)
    return set(sys.modules)


async def main() -> None:
    at_start = set(sys.modules)
    library = import_graph("/library/library.zip")
    sys.path.append("/library/micropip.zip")
    wheels = [*Path("/wheel").glob("*.whl"), *Path("/wheels").glob("*.whl")]
    installing = [f"emfs:{wheel}" for wheel in wheels if not wheel.name.startswith("micropip")]
    await importlib.import_module("micropip").install(installing, deps=False)
    for_extras = {}
    for name, first_use in FIRST_USES.items():
        exec(first_use, {})
        for_extras[name] = sorted(sys.modules)
        for module in set(sys.modules) - at_start:
            del sys.modules[module]

    sources = [Path(shutil.copy("/bridge/bridge.py", SITE)), *sorted((SITE / "abecedary").rglob("*.py"))]
    compile_into("/out/package.zip", (source for source in sources if not {"cli", "__main__.py"} & set(source.parts)))
    ours = import_graph("/out/package.zip")
    named = {module for imports in ours.values() for module in imports if module in library}
    named |= set(importlib.import_module("abecedary.api.own_solver").IMPORTABLE)
    for_package = loaded_by([*ours, *named])
    files = {module_name(file): file for file in ZipFile("/library/library.zip").namelist()}
    modules = {"imports": library, "files": files, "package": sorted(for_package), "extras": for_extras}
    Path("/out/modules.json").write_text(json.dumps(modules))
