"""Every fault ends in recovery, or in a plain message with Retry."""

import threading

import pytest
from playwright.sync_api import expect

from tests.ui import hosting
from tests.ui.helpers import check_screen
from tests.ui.hosting import call, expect_words

WORDS = "#/abecedarian"

FULL = "{ throw new DOMException('No room', 'QuotaExceededError') }"
DENIED = "{ throw new DOMException('Denied', 'SecurityError') }"
STORAGE_FAULTS = {
    "full": f"Cache.prototype.put = async () => {FULL}; Storage.prototype.setItem = () => {FULL}",
    "blocked": f"""
        for (const name of ["caches", "indexedDB", "localStorage", "sessionStorage"])
          Object.defineProperty(window, name, {{ get() {DENIED} }});
        Object.defineProperty(navigator, "serviceWorker", {{ get() {DENIED} }})""",
}
FILL_RUNTIME_WITH = """async (gzip) => {
  const store = await caches.open((await caches.keys()).find((name) => name.includes("payloads")));
  const runtime = (await store.keys()).find(({ url }) => url.includes("runtime"));
  const junk = new Blob(["junk"]).stream();
  await store.put(runtime, new Response(gzip ? junk.pipeThrough(new CompressionStream("gzip")) : junk));
}"""
NOTE_CALLS = """() => {
  const { call } = python;
  globalThis.called = [];
  python.call = (...args) => (called.push(args[0]), call(...args));
}"""


def expect_trouble(page, text):
    expect(page.get_by_role("alert").filter(has_text=text)).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)


def retry(page):
    page.get_by_role("button", name="Retry").click()


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("pyodide/runtime", hosting.cut),
        ("pyodide/library", hosting.error_page),
        ("pyodide/package", hosting.altered),
        ("pyodide/worker", hosting.dropped),
        ("data/en/standard", hosting.server_error),
        ("data/en/everyday", hosting.error_page),
    ],
)
def test_a_bad_download_can_be_retried_and_what_was_typed_stays(page, host, file, fault):
    # The fault waits for the typing, since a call made after it would load Python again without Retry.
    typed = threading.Event()
    host.faults[file] = lambda request: fault(request) if typed.wait(60) else None
    page.goto(host.address + WORDS)
    page.evaluate(NOTE_CALLS)
    page.get_by_role("textbox").fill("knotty")
    page.wait_for_function("() => called.includes('abecedarian.judge')")
    typed.set()
    expect(page.get_by_role("alert").filter(has_text="A download failed").first).to_be_visible()
    host.faults.clear()
    retry(page)
    expect_words(page)
    expect(page.get_by_role("textbox")).to_have_value("knotty")


def test_a_stalled_download_is_given_up_but_a_slow_one_is_not(page, host):
    host.faults["pyodide/runtime"] = hosting.trickled
    page.clock.install()
    page.goto(host.address + WORDS)

    def expect_progress_past(fraction):
        while page.evaluate("python.status.value.fraction ?? 1") < fraction:
            page.wait_for_timeout(20)

    for fraction in (0.4, 0.55, 0.7):
        expect_progress_past(fraction)
        page.clock.run_for(20_000)
        assert page.evaluate("python.status.value.state") == "loading"
        if fraction < 0.7:
            host.resume.release()
    page.clock.run_for(31_000)
    expect_trouble(page, "A download failed")
    check_screen(page)


def test_a_worker_that_crashes_runs_out_of_memory_or_goes_silent_is_replaced(page, site):
    page.clock.install()
    page.goto(site + WORDS)
    expect_words(page)
    for sabotage in (
        "pyodide.runPython('import bridge, os; bridge.advance = lambda *_: os.abort()')",
        "pyodide.runPython('import bridge; bridge.advance = lambda *_: [0] * 2**30')",
        "close()",
    ):
        page.workers[-1].evaluate(f"() => {{ {sabotage} }}")
        page.get_by_label("No repeated letters").click()
        if sabotage == "close()":
            expect(page.get_by_role("progressbar")).to_be_visible()
            page.clock.run_for(61_000)
        expect_trouble(page, "Python stopped unexpectedly")
        retry(page)
        expect(page.get_by_test_id("abecedarian-words")).to_contain_text("almost")


def test_without_webassembly_the_page_says_so_and_fetches_no_runtime(page, host):
    page.add_init_script("delete globalThis.WebAssembly")
    page.goto(host.address + WORDS)
    expect_trouble(page, "WebAssembly turned off")
    retry(page)
    expect_trouble(page, "WebAssembly turned off")
    assert not host.asked_for("pyodide/")


def test_a_damaged_saved_copy_is_fetched_again_and_a_runtime_that_is_refused_does_not_hang(page, site):
    page.goto(site + WORDS)
    expect(page.get_by_text("Works offline")).to_be_visible()
    page.evaluate(FILL_RUNTIME_WITH, False)
    page.reload()
    expect_words(page)

    page.evaluate(FILL_RUNTIME_WITH, True)
    page.reload()
    expect(page.get_by_role("alert").filter(has_text="Python could not start")).to_be_visible(timeout=30_000)


@pytest.mark.parametrize("fault", STORAGE_FAULTS)
def test_the_page_works_without_storage_and_says_that_it_is_not_saved(page, site, fault):
    page.add_init_script(STORAGE_FAULTS[fault])
    page.goto(site + WORDS)
    expect_words(page)
    expect(page.get_by_text("Not saved for use offline")).to_be_visible()
    page.get_by_role("button", name="Save again").click()
    expect(page.get_by_text("Not saved for use offline")).to_be_visible()
    assert call(page, "abecedarian.find", list={"name": "everyday"})["words"]


def test_the_page_is_not_blank_when_its_own_script_fails(page, host):
    host.faults["assets/index"] = hosting.error_page
    page.goto(host.address + WORDS)
    expect_trouble(page, "Abecedary did not load")
    host.faults.clear()
    retry(page)
    expect(page.get_by_role("heading", level=1)).to_be_visible()


def test_an_old_browser_is_told_so(page, site):
    page.add_init_script("delete globalThis.DecompressionStream")
    page.goto(site)
    expect(page.get_by_role("alert").filter(has_text="too old")).to_be_visible()
