"""Which Chromium the tests and the benchmarks drive."""

import os
import shutil

# The headless shell draws no window of its own, which saves about a second in each test.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def chromium_path() -> str | None:
    """$CHROMIUM, else one on PATH, else None, which means Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
