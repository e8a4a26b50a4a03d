import os
import platform
import re
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path


def benchmarks() -> list[str]:
    """Found by their text, since importing one may need a peer that is not installed."""
    modules = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    return [file.stem for file in modules if re.search(r"^def main\(", file.read_text(encoding="utf-8"), re.MULTILINE)]


def hardware() -> str:
    details = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", details.read_text()) if details.exists() else None
    return f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, {platform.system()}"


def main() -> None:
    known = benchmarks()
    parser = ArgumentParser(prog="python -m tools.bench", description="Run benchmarks against the built site.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(known)}; all by default")
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"there is no benchmark {unknown[0]}; choose from {', '.join(known)}")
    print(f"{hardware()}, CPython {platform.python_version()}")
    failed = []
    for name in names:
        print(f"\n## {name}\n", flush=True)
        # A process each, so that none inherits another's caches or memory.
        if subprocess.run([sys.executable, "-c", f"from tools.bench.{name} import main; main()"]).returncode:
            failed.append(name)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
