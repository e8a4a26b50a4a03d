"""How soon Python's own first answer comes when the network is no limit."""

from statistics import median

from playwright.sync_api import BrowserContext

from tools.bench.browser import chromium, idle_tab
from tools.bench.stock import stock_site
from tools.bench.visits import finished, until_shown
from tools.site.pages import SINGLE_FILE
from tools.site.paths import DIST
from tools.site.serve import serving

RUNS = 5

# The screen shows the list that the build made, so the live one has to be asked for.
ASK_AT_ONCE = """addEventListener("DOMContentLoaded", async () => {
  await python.call("abecedarian.find", { list: {} });
  globalThis.doneAt = performance.now();
})"""


def first_answer(device: BrowserContext, site: str, *, stay_until_saved: bool = False) -> float:
    with idle_tab(device) as page:
        page.add_init_script(ASK_AT_ONCE)
        page.goto(site + "#/abecedarian")
        seconds = finished(page, site).seconds
        if stay_until_saved:
            page.get_by_text("Works offline").wait_for()
        return seconds


def main() -> None:
    seconds: dict[str, list[float]] = {"Stock": [], "First visit": [], "Later visit": [], "From disk": []}
    with serving(DIST) as site, stock_site() as (stock, _):
        for _run in range(RUNS):
            with chromium() as browser:
                page = idle_tab(browser.new_context())
                until_shown(page, "output")
                page.goto(stock)
                seconds["Stock"].append(finished(page, stock).seconds)
            with chromium() as browser:
                device = browser.new_context()
                seconds["First visit"].append(first_answer(device, site, stay_until_saved=True))
                seconds["Later visit"].append(first_answer(device, site))
            with chromium() as browser:
                seconds["From disk"].append(first_answer(browser.new_context(), (DIST / SINGLE_FILE).as_uri()))
                version = browser.version

    theirs = median(seconds.pop("Stock"))
    print(f"Chromium {version}, served from localhost, median of {RUNS}.\n")
    print("| To Python's own abecedarian list | Abecedary | Stock Pyodide, to 1+1 | Ratio |\n| --- | --- | --- | --- |")
    for title, times in seconds.items():
        print(f"| {title} | {median(times):.2f} s | {theirs:.2f} s | {median(times) / theirs:.2f} |")
    print(f"\nThe single file is {(DIST / SINGLE_FILE).stat().st_size / 1e6:.1f} MB.")
