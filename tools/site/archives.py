"""The three archives of Python code: the trimmed library, the package, and the extras."""

import json
import sys
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from tools.site import trim
from tools.site.cache import cached
from tools.site.commands import run
from tools.site.paths import PACKAGE, PYODIDE, STATIC, files_in

HERE = Path(__file__).parent
MICROPIP = "micropip==0.11.1"
BRIDGE = STATIC / "python" / "bridge.py"


def python_archives() -> dict[str, Path]:
    wheels = downloaded_wheels()
    library = cached(
        "standard library",
        [PYODIDE / "package.json", HERE / "in_pyodide" / "compile_library.py", wheels.name.encode()],
        lambda out: _in_pyodide("compile_library.py", PYODIDE / "python_stdlib.zip", wheels=wheels, out=out),
    )
    recipe: list[Path | bytes] = [
        Path(__file__),
        Path(trim.__file__),
        *files_in(HERE / "in_pyodide"),
        library.name.encode(),
    ]
    folder = cached("package", [*recipe, BRIDGE, *files_in(PACKAGE)], lambda out: _make_archives(wheels, library, out))
    return {name: folder / f"{name}.zip" for name in ("library", "package", "extras")}


def downloaded_wheels() -> Path:
    """The pure-Python wheels of micropip and charset-normalizer."""
    pins = [MICROPIP, f"charset-normalizer=={version('charset-normalizer')}"]
    pure = ["--no-deps", "--only-binary=:all:", "--platform=any", "--python-version=3.14"]
    return cached(
        "extras",
        map(str.encode, pins),
        lambda out: run(sys.executable, "-m", "pip", "download", *pure, "-d", out, *pins),
    )


def _in_pyodide(script: str, library_zip: Path, /, **folders: Path) -> None:
    mounts = [f"{name}={folder}" for name, folder in folders.items()]
    run("node", HERE / "in_pyodide" / "run.mjs", script, library_zip, *mounts)


def _make_archives(wheels: Path, library: Path, out: Path) -> None:
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", out / "wheel")
    folders = {"wheel": out / "wheel", "wheels": wheels, "library": library, "bridge": BRIDGE.parent, "out": out}
    _in_pyodide("install_package.py", library / "library.zip", **folders)

    modules = json.loads((out / "modules.json").read_text(encoding="utf-8"))
    graph, file_of = modules["imports"], modules["files"]
    core = trim.needed_by([*modules["package"], *trim.UNICODE_CODECS], graph)
    codecs = [module for module in graph if module.startswith("encodings.")]
    extra = trim.needed_by([*modules["extras"], *codecs], graph) - core

    whole = _read(library / "library.zip")
    _write(out / "library.zip", {file_of[module]: whole[file_of[module]] for module in sorted(core)})
    _write(
        out / "extras.zip",
        {f"library/{file_of[module]}": whole[file_of[module]] for module in sorted(extra)}
        | _read(library / "micropip.zip")
        | {wheel.name: wheel.read_bytes() for wheel in wheels.glob("charset_normalizer-*.whl")},
    )


def _read(archive: Path) -> dict[str, bytes]:
    with ZipFile(archive) as files:
        return {name: files.read(name) for name in files.namelist()}


def _write(archive: Path, files: Mapping[str, bytes]) -> None:
    """Undated, so that builds repeat, and uncompressed, since gzip does better on the whole than on each file."""
    with ZipFile(archive, "w") as out:
        for name, content in files.items():
            out.writestr(ZipInfo(name), content)
