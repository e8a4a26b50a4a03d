"""Everything that the page fetches for Python, each as one gzipped file named for its content."""

import gzip
from dataclasses import dataclass
from pathlib import Path

from tools.site.archives import python_archives
from tools.site.cache import cached
from tools.site.commands import vite
from tools.site.paths import PYODIDE, ROOT, STATIC, WORDLISTS, files_in

VITE_SETTINGS = [ROOT / "vite.config.ts", ROOT / "package-lock.json"]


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
    worker = cached("worker", [STATIC / "python" / "worker.ts", *VITE_SETTINGS], lambda out: vite(out, "worker"))
    sources = {"worker": worker / "script.js", "runtime": PYODIDE / "pyodide.asm.wasm", **python_archives()}
    sources |= {file.relative_to(WORDLISTS).as_posix(): file for file in files_in(WORDLISTS)}
    return [_packed(name, source) for name, source in sources.items()]


def _packed(name: str, source: Path) -> Payload:
    def pack(out: Path) -> None:
        (out / "gzipped").write_bytes(gzip.compress(source.read_bytes(), mtime=0))

    return Payload(name, cached(f"payloads/{name}", [source], pack) / "gzipped")
