"""First visits to the built site: how long each takes, and what it downloads. The tests hold the bytes to budgets."""

import gzip
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Page

PATIENCE_MS = 120_000
COMPRESSED_ALREADY = {".bin", ".png", ".woff2", ".zip"}

# Each of these scripts sets `doneAt`.
NOTE_WHEN_SHOWN = """new MutationObserver((_, observer) => {
  if (!document.querySelector(%r)) return;
  globalThis.doneAt = performance.now();
  observer.disconnect();
}).observe(document, { childList: true, subtree: true })"""
NOTE_WHEN_ANSWERED = """Object.defineProperty(globalThis, "python", { configurable: true, set(python) {
  Object.defineProperty(globalThis, "python", { value: python });
  const { call } = python;
  python.call = (operation, ...rest) => call(operation, ...rest).then((result) => {
    if (operation === %r) globalThis.doneAt ??= performance.now();
    return result;
  });
} })"""
# A font is asked for a moment after the text that needs it has appeared.
FETCHED = """async () => {
  document.body.offsetHeight;
  await document.fonts.ready;
  const files = performance.getEntriesByType("resource");
  return files.filter((file) => file.startTime < doneAt || file.name.endsWith(".woff2")).map((file) => file.name);
}"""


@dataclass(frozen=True)
class Visit:
    seconds: float
    files: set[str]  # all that were asked for by then and have arrived, as paths within the site

    def size(self, folder: Path) -> int:
        return sum(len(as_sent(folder / file)) for file in self.files)


def as_sent(file: Path) -> bytes:
    """Static hosts gzip what is not compressed already."""
    return file.read_bytes() if file.suffix in COMPRESSED_ALREADY else gzip.compress(file.read_bytes(), 6)


def until_shown(page: Page, selector: str) -> None:
    """The page's next visit ends when an element like this is in it."""
    page.add_init_script(NOTE_WHEN_SHOWN % selector)


def until_answered(page: Page, operation: str) -> None:
    """The page's next visit ends when Python first answers this operation."""
    page.add_init_script(NOTE_WHEN_ANSWERED % operation)


def finished(page: Page, site: str) -> Visit:
    page.wait_for_function("() => globalThis.doneAt", timeout=PATIENCE_MS, polling=100)
    files = {address.removeprefix(site) for address in page.evaluate(FETCHED) if address.startswith(site)}
    return Visit(page.evaluate("doneAt") / 1000, {"index.html", *files})
