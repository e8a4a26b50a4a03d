"""Finds which modules a piece of Python needs, by reading its bytecode and by running it."""

import dis
import importlib
import importlib.util
import marshal
import sys
from collections.abc import Iterator
from pathlib import Path
from types import CodeType
from zipfile import ZipFile

PYC_HEADER = 16


def module_name(file: str) -> str:
    return file.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def import_graph(archive: Path | str) -> dict[str, list[str]]:
    graph = {}
    with ZipFile(archive) as files:
        for file in files.namelist():
            if file.endswith(".pyc"):
                code = marshal.loads(files.read(file)[PYC_HEADER:])
                graph[module_name(file)] = sorted(set(_imports_in(code, file.rpartition("/")[0].replace("/", "."))))
    return graph


def _imports_in(code: CodeType, package: str) -> Iterator[str]:
    """All that the code may import, in functions too. `from a import b` gives a and a.b, as b may be a module."""
    for name, level, names in dis._find_imports(code):  # type: ignore[attr-defined]
        module = importlib.util.resolve_name("." * level + name, package)
        yield module
        yield from (f"{module}.{inner}" for inner in names or ())
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _imports_in(constant, package)


def forget_all_but(modules: set[str]) -> None:
    for module in set(sys.modules) - modules:
        del sys.modules[module]


async def install(wheels: list[Path]) -> None:
    sys.path.append("/library/micropip.zip")
    await importlib.import_module("micropip").install([f"emfs:{wheel}" for wheel in wheels], deps=False)
