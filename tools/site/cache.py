"""Slow steps of the build run again only when their inputs change."""

import hashlib
import shutil
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from tools.site.paths import BUILD


def digest(parts: Iterable[Path | bytes]) -> str:
    total = hashlib.sha256()
    for part in parts:
        content = part.name.encode() + part.read_bytes() if isinstance(part, Path) else part
        total.update(hashlib.sha256(content).digest())
    return total.hexdigest()[:12]


def cached(step: str, inputs: Iterable[Path | bytes], make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills from these inputs. Only a step's latest folder is kept."""
    home = BUILD / "cache" / step
    folder = home / digest(inputs)
    if not folder.exists():
        if "/" not in step:
            print(f"Building the {step}…", file=sys.stderr)
        shutil.rmtree(home, ignore_errors=True)
        unfinished = home / "unfinished"
        unfinished.mkdir(parents=True)
        make(unfinished)
        unfinished.rename(folder)
    return folder
