"""Compiles Pyodide's whole standard library, and micropip. Bytecode suits only the Python that made it."""

import py_compile
import sys
from pathlib import Path
from zipfile import ZipFile, ZipInfo


def compile_archive(source: Path | str, target: str) -> None:
    scratch = Path("/tmp/module.py")
    with ZipFile(source) as sources, ZipFile(target, "w") as compiled:
        for name in sources.namelist():
            if name.endswith(".py"):
                scratch.write_bytes(sources.read(name))
                py_compile.compile(
                    str(scratch),
                    cfile=f"{scratch}c",
                    dfile=name,
                    doraise=True,
                    optimize=0 if "pyodide/" in name else 2,  # Pyodide reads its own docstrings
                    invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
                )
                compiled.writestr(ZipInfo(f"{name}c"), Path(f"{scratch}c").read_bytes())
            elif not name.endswith("/"):
                compiled.writestr(ZipInfo(name), sources.read(name))


async def main(_: set[str]) -> None:
    compile_archive(next(path for path in sys.path if path.endswith(".zip")), "/out/library.zip")
    compile_archive(next(Path("/wheels").glob("micropip-*.whl")), "/out/micropip.zip")
