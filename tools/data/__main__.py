"""Runs one of the scripts that rebuild the committed data."""

import pkgutil
import sys
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path


def main() -> None:
    scripts = [
        module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)]) if module.name != "__main__"
    ]
    parser = ArgumentParser(prog="npm run data --", description=__doc__)
    parser.add_argument("name", choices=scripts)
    name = parser.parse_args(sys.argv[1:2]).name
    del sys.argv[1]  # any other arguments are the script's
    import_module(f"tools.data.{name}").main()


if __name__ == "__main__":
    main()
