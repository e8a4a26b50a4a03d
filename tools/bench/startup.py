"""How soon the first answer comes, and how much must be downloaded first."""

import gzip
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext, Page

from tools.bench.browser import chromium
from tools.bench.stock import stock_site
from tools.site.pages import SINGLE_FILE
from tools.site.paths import DIST
from tools.site.serve import serving

RUNS = 5
WORDS = "[data-testid=abecedarian-words] li"
ROUTE = "#/abecedarian"

NOTE_WHEN_SHOWN = """new MutationObserver((_, observer) => {
  if (!document.querySelector(%r)) return;
  globalThis.shownAt = performance.now();
  observer.disconnect();
}).observe(document, { childList: true, subtree: true })"""
FETCHED = "() => performance.getEntriesByType('resource').filter((r) => r.startTime < shownAt).map((r) => r.name)"


@dataclass(frozen=True)
class Visit:
    seconds: float
    files: list[str]  # all that were asked for by then, as paths within the site

    def gzipped(self, folder: Path, *, with_python: bool = True) -> int:
        """A payload counts as it is, being gzipped already."""
        payloads = [folder / file for file in self.files if file.endswith(".bin") and with_python]
        others = [folder / file for file in self.files if not file.endswith(".bin")]
        return sum(file.stat().st_size for file in payloads) + sum(len(gzip.compress(f.read_bytes())) for f in others)


def visit(page: Page, site: str, route: str = ROUTE, answer: str = WORDS) -> Visit:
    """From navigation until an element that matches `answer` is in the page."""
    page.add_init_script(NOTE_WHEN_SHOWN % answer)
    page.goto(site + route)
    page.wait_for_selector(answer, timeout=120_000)
    files = [address.removeprefix(site) for address in page.evaluate(FETCHED)]
    return Visit(page.evaluate("shownAt") / 1000, ["index.html", *files])


@contextmanager
def _new_device() -> Iterator[BrowserContext]:
    with chromium() as browser:
        yield browser.new_context()


def _idle_tab(device: BrowserContext) -> Page:
    """Chromium is busy for a moment after it starts, or closes a tab, and that belongs to no visit."""
    page = device.new_page()
    page.wait_for_timeout(1000)
    return page


def main() -> None:
    visits: dict[str, list[Visit]] = {"stock": [], "first": [], "later": [], "disk": []}
    with serving(DIST) as site, stock_site() as (stock, stock_folder):
        for _ in range(RUNS):
            with _new_device() as device:
                visits["stock"].append(visit(_idle_tab(device), stock, "", "output"))
            with _new_device() as device:
                with _idle_tab(device) as page:
                    visits["first"].append(visit(page, site))
                    page.get_by_text("Works offline").wait_for()
                visits["later"].append(visit(_idle_tab(device), site))
            with _new_device() as device:
                visits["disk"].append(visit(_idle_tab(device), (DIST / SINGLE_FILE).as_uri()))
                version = device.browser and device.browser.version
        stock_size = visits["stock"][0].gzipped(stock_folder)

    seconds = {kind: median(one.seconds for one in all_of_kind) for kind, all_of_kind in visits.items()}
    print(f"Chromium {version}, served from localhost, median of {RUNS}.\n")
    print("| To the first abecedarian list | Abecedary | Stock Pyodide, to 1+1 | Ratio | Target |")
    print("| --- | --- | --- | --- | --- |")
    for kind, title, target in [("first", "First visit", "≤ 0.6"), ("later", "Later", ""), ("disk", "From disk", "")]:
        ours, theirs = seconds[kind], seconds["stock"]
        print(f"| {title} | {ours:.2f} s | {theirs:.2f} s | {ours / theirs:.2f} | {target} |")

    first = visits["first"][0]
    print("\n| Download | Abecedary | Stock Pyodide | Target |\n| --- | --- | --- | --- |")
    print(
        f"| Until the page takes input, gzipped | {first.gzipped(DIST, with_python=False) / 1e3:.1f} kB | | ≤ 100 kB |"
    )
    print(
        f"| Until the first list, gzipped | {first.gzipped(DIST) / 1e6:.2f} MB | {stock_size / 1e6:.2f} MB | ≤ 6 MB |"
    )
    print(f"| The single file | {(DIST / SINGLE_FILE).stat().st_size / 1e6:.1f} MB | | ≤ 14 MB |")
    model = sum(file.stat().st_size for file in (DIST / "data/en/solver").iterdir())
    print(f"| The English solver's model, gzipped | {model / 1e3:.0f} kB | | ≤ 500 kB |")
