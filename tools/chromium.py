"""Which Chromium the tests and the benchmarks drive."""

import os
import shutil


def chromium_path() -> str | None:
    """$CHROMIUM, else one on PATH, else None, which means Playwright's own."""
    on_path = (shutil.which(name) for name in ("chromium", "chromium-browser", "google-chrome"))
    return os.environ.get("CHROMIUM") or next(filter(None, on_path), None)
