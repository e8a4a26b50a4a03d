"""The built site in Chromium, for benchmarks."""

import base64
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from tools.chromium import chromium_path
from tools.site.paths import DIST
from tools.site.serve import serving

TIMED_CALL = """async ([operation, args, base64]) => {
  const content = base64 === null ? undefined : Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const start = performance.now();
  const result = await python.call(operation, JSON.parse(args), { content });
  const seconds = (performance.now() - start) / 1000;
  return JSON.stringify([result, seconds]);
}"""

SUPPLY = "([name, text]) => python.supply(name, async () => new TextEncoder().encode(text))"


@dataclass
class Python:
    """The page's Python. The first call that needs a list includes loading it."""

    page: Page

    def __call__(self, operation: str, args: Mapping[str, Any], content: bytes | None = None) -> tuple[Any, float]:
        """The operation's result, and the seconds that the page waited for it."""
        encoded = None if content is None else base64.b64encode(content).decode()
        result, seconds = json.loads(self.page.evaluate(TIMED_CALL, [operation, json.dumps(args), encoded]))
        return result, seconds

    def supply(self, name: str, text: str) -> None:
        """Stand in for a data file that the page would hold, such as "own/ID.txt"."""
        self.page.evaluate(SUPPLY, [name, text])

    def heap_bytes(self) -> int:
        """WebAssembly memory never shrinks, so this is the peak too."""
        return int(self.page.workers[-1].evaluate("pyodide._module.HEAP8.length"))


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium_path()) as browser:
        yield browser


def idle_tab(device: BrowserContext) -> Page:
    """Chromium is busy for a moment after it starts, or closes a tab, and that belongs to no visit."""
    page = device.new_page()
    page.wait_for_timeout(1000)
    return page


@contextmanager
def python_in_chromium() -> Iterator[Python]:
    """`call("pangram.find", {...})` gives (result, seconds). Python has started, and the page is idle."""
    with serving(DIST) as site, chromium() as browser:
        page = browser.new_page()
        page.goto(site)
        python = Python(page)
        python("abecedarian.judge", {"word": "warm"})
        page.get_by_text("Works offline").wait_for(timeout=120_000)
        yield python
