"""Checks the import contracts in pyproject.toml. import-linter has no `python -m` form of its own."""

from importlinter.cli import lint_imports

raise SystemExit(lint_imports(no_cache=True))
