"""Everything that the page fetches for Python, each as one gzipped file named for its content."""

import gzip
from dataclasses import dataclass
from pathlib import Path

from tools.site.archives import downloaded_wheels, python_archives
from tools.site.cache import cached
from tools.site.commands import vite
from tools.site.licences import licences
from tools.site.paths import PYODIDE, STATIC, VITE_SETTINGS, WORDLISTS, files_in


@dataclass(frozen=True)
class Payload:
    name: str
    file: Path

    @property
    def path(self) -> str:
        """Not .gz, which some hosts would serve as an encoding, for the browser to inflate before the page can."""
        folder = "data" if (WORDLISTS / self.name).is_file() else "pyodide"
        return f"{folder}/{self.name}.{self.file.parent.name}.bin"


def all_payloads() -> list[Payload]:
    worker = cached(
        "worker",
        [STATIC / "python" / "worker.ts", STATIC / "python" / "avoidWasmGc.ts", *VITE_SETTINGS],
        lambda out: vite(out, "worker"),
    )
    files = {"worker": worker / "script.js", "runtime": PYODIDE / "pyodide.asm.wasm", **python_archives()}
    files |= {file.relative_to(WORDLISTS).as_posix(): file for file in files_in(WORDLISTS)}
    contents = {name: file.read_bytes() for name, file in files.items()}
    contents["licences"] = licences(downloaded_wheels()).encode()
    return [_packed(name, content) for name, content in contents.items()]


def _packed(name: str, content: bytes) -> Payload:
    def pack(out: Path) -> None:
        (out / "gzipped").write_bytes(gzip.compress(content, mtime=0))

    return Payload(name, cached(f"payloads/{name}", [content], pack) / "gzipped")
