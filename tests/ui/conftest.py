"""UI tests drive dist/, so build first. A test fails if any page throws, breaks the policy or calls another origin.

Every test starts with empty storage, so none depends on another. `page` is a tab of a browser that has run Python
before, where it starts in half the time. `new_context` gives a cold device, for a second person or other options. Walk
through several cases in one page, and use `playing.device_without_python` where Python plays no part.
"""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.ui.hosting import KeptAlive, call, hosting
from tools.chromium import chromium_path
from tools.site.paths import DIST
from tools.site.serve import serving

# Drawing the bear's balloons would take a fifth of a core. A test of something that moves asks for motion.
DEVICE = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"}
PATIENCE_MS = 60_000  # enough for Python to start on a busy machine

# V8 would spend longer optimising Pyodide and axe than a test spends running them. With these, it optimises only the
# hottest WebAssembly, and plainly. It ignores every flag after one that it does not know.
V8_FLAGS = "--wasm-tiering-budget=400000000 --no-turbofan --no-maglev --no-wasm-inlining --no-wasm-loop-unrolling"
# The page saves itself only in a secure context, as localhost is. Outside this path it acts as it does over plain http.
SECURE = "/secure/app/"
AS_PLAIN_HTTP = f"""if (location.protocol === "http:" && !location.pathname.startsWith("{SECURE}"))
  Object.defineProperty(window, "isSecureContext", {{ value: false }})"""

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def site():
    """The address of dist/, under a sub-path. It ends in a slash: `page.goto(site + "#/pangrams")`.

    Here the page saves nothing for use offline, which is slow. Where that is the subject, use `secure_host`.
    """
    if not (DIST / "index.html").exists():
        pytest.exit("There is no dist/ to test. Run `npm run build` first.", returncode=2)
    with serving(DIST, under="/some/where/", handler=KeptAlive) as address:
        yield address


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return {**browser_type_launch_args, "executable_path": chromium_path(), "args": [f"--js-flags={V8_FLAGS}"]}


@pytest.fixture
def problems():
    """What has gone wrong in any page so far. A test that provokes a problem checks it, then clears the list."""
    found = []
    yield found
    assert found == []


def prepared(context):
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(AS_PLAIN_HTTP)
    return context


def listeners(problems):
    """By the event of a browser context."""

    def note_error(error):
        problems.append(f"Page error: {error.error.stack or error.error}")

    def note_request(request):
        address = urlsplit(request.url)
        if address.scheme in ("http", "https") and address.hostname != "localhost":
            problems.append(f"Request to another origin: {request.url}")

    def note_message(message):
        if "Content Security Policy" in message.text:
            problems.append(message.text)

    return {"weberror": note_error, "request": note_request, "console": note_message}


@pytest.fixture
def new_context(new_context, problems, site):
    """Another device: `new_context().new_page()`. It takes Playwright's options, such as `color_scheme`."""

    def watched(**options):
        context = prepared(new_context(**DEVICE | options))
        for event, listener in listeners(problems).items():
            context.on(event, listener)
        return context

    return watched


@pytest.fixture(scope="session")
def warm_tab(browser, site):
    """A tab with Python running, on an origin of its own. A tab that it opens shares its process, and so its compiled
    WebAssembly and scripts, but no storage and no Python."""
    with serving(DIST) as address, prepared(browser.new_context(**DEVICE)) as context:
        tab = context.new_page()
        tab.goto(address + "#/credits")
        tab.wait_for_function("() => globalThis.python")
        call(tab, "hangman.solve", list={}, secret="warm")
        yield tab


@pytest.fixture
def page(request, browser_name):
    """Mark a test `cold` if it changes the whole context, as `page.clock` does."""
    # Chromium may never finish clearing an origin that has a service worker, so those get a context to throw away.
    if request.node.get_closest_marker("cold") or "secure_host" in request.fixturenames:
        return request.getfixturevalue("new_context")().new_page()
    return request.getfixturevalue("warm_page")


@pytest.fixture
def warm_page(warm_tab, problems):
    context = warm_tab.context
    origins = set()

    def note_origin(request):
        if request.is_navigation_request() and request.url.startswith("http"):
            origins.add("http://" + urlsplit(request.url).netloc)

    watching = [*listeners(problems).items(), ("request", note_origin)]
    for event, listener in watching:
        context.on(event, listener)
    with warm_tab.expect_popup() as opened:
        warm_tab.evaluate("void (open().opener = null)")
    yield opened.value

    for tab in context.pages:
        if tab != warm_tab:
            tab.close()
    for event, listener in watching:
        context.remove_listener(event, listener)
    context.set_offline(False)
    devtools = context.new_cdp_session(warm_tab)
    for origin in origins:
        devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
    devtools.send("Network.clearBrowserCache")
    devtools.detach()
    assert warm_tab.evaluate("/native code/.test(Date.now)"), "This test sets the clock, so mark it `cold`."


@pytest.fixture
def host(site):
    """Like `site`, but a host of the test's own, to watch or to break."""
    with hosting() as host:
        yield host


@pytest.fixture
def secure_host(site):
    """Like `host`, but here the page saves itself for use offline."""
    with hosting(under=SECURE) as host:
        yield host
