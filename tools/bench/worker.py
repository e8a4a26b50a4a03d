"""On the huge list: how soon each long job can be stopped, and the most memory that the worker takes."""

import re
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from tools.bench.browser import chromium, python_in_chromium
from tools.bench.stock import stock_site

SECONDS_EACH = 15
HUGE = {"name": "huge"}
MODES = ["random", "shortest", "fewest-words", "ladder-longest", "ladder-shortest", "sentence"]
JOBS: list[tuple[str, str, dict[str, Any]]] = [
    ("Loading the list, abecedarian words", "abecedarian.find", {}),
    *[(f"Pangram: {mode}", "pangram.find", {"mode": mode, "seed": 1}) for mode in MODES],
    ("Finishing a pangram", "pangram.finish", {"text": "the quick"}),
    ("Suggesting words", "workbench.suggest", {"text": "the quick"}),
    ("Best solver, a word", "hangman.solve", {"secret": "jazzing"}),
    ("Best solver, a phrase", "hangman.solve", {"secret": "many hands make remarkably light work"}),
    ("Evil host", "play.evil", {"guesses": "eta"}),
    ("Report, Classic", "hangman.report", {"strategy": "classic"}),
    ("Report, Best", "hangman.report", {"strategy": "best"}),
]

# A thread that is kept from its timer would be kept from anything else, a Stop included, for as long.
WATCH_PAUSES = """() => {
  let last = performance.now();
  let longest = 0;
  setInterval(() => { longest = Math.max(longest, -last + (last = performance.now())) }, 4);
  globalThis.takeLongestPause = () => [longest, (longest = 0)][0];
}"""
RUN_THEN_STOP = """async ([operation, args, seconds]) => {
  const stop = new AbortController();
  let stoppedAt;
  setTimeout(() => { stoppedAt = performance.now(); stop.abort() }, seconds * 1000);
  try {
    await python.call(operation, args, { signal: stop.signal });
    return null;
  } catch (error) {
    if (!stop.signal.aborted) throw error;
    await python.call("abecedarian.judge", { word: "free" });
    return performance.now() - stoppedAt;
  }
}"""


def peak_resident(page: Page) -> str:
    """Of the whole tab's process: the page, the worker, and the browser's own code. Only Linux tells."""
    assert page.context.browser
    processes = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    reports = [Path(f"/proc/{process['id']}/status") for process in processes if process["type"] == "renderer"]
    peaks = [int(kb) for file in reports if file.exists() for kb in re.findall(r"VmHWM:\s*(\d+)", file.read_text())]
    return f"{max(peaks) * 1024 / 1e6:.0f} MB" if peaks else "unknown"


def main() -> None:
    print(f"One worker runs these in turn, each to its end or for {SECONDS_EACH} s.\n")
    print("| Job | Worker's longest slice | Page's longest pause | From Stop to the next answer | Memory so far |")
    print("| --- | --- | --- | --- | --- |")
    with python_in_chromium() as python:
        page, worker = python.page, python.page.workers[0]
        page.evaluate(WATCH_PAUSES)
        worker.evaluate(WATCH_PAUSES)
        for title, operation, args in JOBS:
            stop = page.evaluate(RUN_THEN_STOP, [operation, args | {"list": HUGE}, SECONDS_EACH])
            pauses = f"{worker.evaluate('takeLongestPause()'):.0f} ms | {page.evaluate('takeLongestPause()'):.0f} ms"
            stopping = "had finished" if stop is None else f"{stop:.0f} ms"
            print(f"| {title} | {pauses} | {stopping} | {python.heap_bytes() / 1e6:.0f} MB |", flush=True)
        heap, resident = python.heap_bytes(), peak_resident(page)

    with stock_site() as (site, _), chromium() as browser:
        page = browser.new_page()
        page.goto(site)
        page.wait_for_selector("output", timeout=120_000)
        stock_heap = page.evaluate("pyodide._module.HEAP8.length")
        print("\n| Peak memory | Abecedary, after all of the above | Stock Pyodide, after 1+1 |")
        print("| --- | --- | --- |")
        print(f"| Python's WebAssembly memory | {heap / 1e6:.0f} MB | {stock_heap / 1e6:.0f} MB |")
        print(f"| The tab's whole process, resident | {resident} | {peak_resident(page)} |")
