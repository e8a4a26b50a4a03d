"""The other programs that the build runs."""

import os
import subprocess
import sys
from pathlib import Path

from tools.site.paths import NODE_MODULES, ROOT


def run(*command: str | Path, **environment: str) -> None:
    """Quiet unless it fails."""
    done = subprocess.run(
        command, cwd=ROOT, env=os.environ | environment, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr[-6000:]}\nThe build failed at: {' '.join(map(str, command))}")


def vite(out: Path, mode: str = "production", **environment: str) -> None:
    program = NODE_MODULES / "vite" / "bin" / "vite.js"
    run("node", program, "build", "--mode", mode, "--outDir", out, "--emptyOutDir", **environment)
