"""The hosted site after one visit: offline, installed, and updated. Saving it is slow, so each visit is used well."""

import re

import pytest
from playwright.sync_api import expect

from tests.logic.reader.files import NATIVE, lines
from tests.ui import hosting
from tests.ui.helpers import check_screen, press
from tests.ui.hosting import call, do_the_three_tasks, expect_words, read_legacy_file
from tests.ui.test_lists import expect_other_libraries, expect_sample, follow, upload
from tools.site.build import build
from tools.site.packed_files import all_packed_files, contents_to_pack, packed

HUGE = {"name": "huge"}
NEW_WORD = "abcdefgh"
OUTCOME_OF_AN_UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  return installing.state;
}"""
PACKED_STORE = 'caches.keys().then((names) => caches.open(names.find((name) => name.includes("payloads"))))'


@pytest.fixture
def host(secure_host):
    return secure_host


@pytest.fixture(scope="session")
def next_version(tmp_path_factory):
    """A later release, in which Python and two of the lists have changed."""
    folder = tmp_path_factory.mktemp("next")
    contents = contents_to_pack()
    additions = {"package": b"\0", "en/standard.txt": f"{NEW_WORD}\t1\n".encode(), "en/huge.txt": b"zzzzzz\t1\n"}
    changed = {name: packed(name, contents[name] + more) for name, more in additions.items()}
    build(folder, [changed.get(file.name, file) for file in all_packed_files(quick=True)], single_file=False)
    return folder


def visit(page, host):
    hosting.without_prebuilt_results(page)
    page.goto(host.address + "#/abecedarian")
    expect_words(page)
    expect(page.get_by_text("Works offline")).to_be_visible()


def go_offline(page, host):
    host.faults[""] = hosting.dropped
    page.context.set_offline(True)


def go_online(page, host):
    host.faults.clear()
    page.context.set_offline(False)


def saved_files(page):
    return page.evaluate(f"async () => (await (await {PACKED_STORE}).keys()).map((request) => request.url)")


def test_after_one_visit_the_site_works_offline_and_outlasts_an_app_that_clears_every_cache(page, host, next_version):
    visit(page, host)
    assert not host.asked_for("abecedary.html") + host.asked_for("huge") + host.asked_for("data/fr/")
    call(page, "abecedarian.find", list={"lang": "es"})

    go_offline(page, host)
    page.goto(host.address + "?from=chat")
    do_the_three_tasks(page)
    assert "собака" in read_legacy_file(page)
    assert call(page, "abecedarian.find", list={"lang": "es"})["words"]
    with pytest.raises(Exception, match="You are offline, and this has not been saved"):
        call(page, "abecedarian.find", list=HUGE)
    page.goto(host.address + "?from=chat#/lists")
    for name, missing in [("Everyday", 0), ("Standard", 0), ("Huge", 1)]:
        option = page.locator("label", has_text=re.compile(f"^{name}"))
        expect(option).to_have_count(1)
        expect(option.get_by_text("Not on this device")).to_have_count(missing)
    follow(page, "Add your own list")
    upload(page, "list.txt", lines("{w}", NATIVE["fr"]).encode("cp1252"))
    expect_sample(page, NATIVE["fr"])
    expect_other_libraries(page)
    page.goto(host.address + "?from=chat#/hangman/code")
    press(page, "Run")
    expect(page.get_by_test_id("score")).to_contain_text("Level with the example")
    expect(page.get_by_role("row", name=re.compile(r"^Classic 9\d\.\d%"))).to_be_visible()

    page.goto(host.address + "?from=chat#/abecedarian")
    go_online(page, host)
    expect_cleared_caches_to_be_outlasted(page, host, next_version)


def expect_cleared_caches_to_be_outlasted(page, host, next_version):
    clear = "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))"
    page.evaluate(clear)
    page.reload()
    expect(page.get_by_text("Works offline")).to_be_visible()
    go_offline(page, host)
    page.get_by_role("link", name="Credits and licences").click()
    expect(page.get_by_role("heading", name="Credits and licences")).to_be_visible()

    go_online(page, host)
    page.evaluate(clear)
    host.folder = next_version
    page.goto(host.address + "?from=mail#/hangman/open")
    expect(page.get_by_role("heading", name="Open a puzzle")).to_be_visible()


def expect_half_an_update_to_be_refused(page, host, next_version, broken):
    go_online(page, host)
    host.faults[broken] = hosting.error_page
    host.folder = next_version
    assert page.evaluate(OUTCOME_OF_AN_UPDATE) == "redundant"
    go_offline(page, host)
    page.reload()
    expect_words(page)
    expect(page.get_by_text("There is a new version")).to_be_hidden()


def test_an_update_is_taken_only_whole_waits_to_be_asked_for_and_then_works_offline(page, host, next_version):
    visit(page, host)
    call(page, "abecedarian.find", list=HUGE)
    expect_half_an_update_to_be_refused(page, host, next_version, "assets/")
    # That attempt may have saved the new Python, which the next must lack.
    (package,) = (next_version / "pyodide").glob("package.*")
    page.evaluate(f"async (path) => (await {PACKED_STORE}).delete(path)", f"pyodide/{package.name}")
    expect_half_an_update_to_be_refused(page, host, next_version, "pyodide/package")

    go_online(page, host)
    page.reload()
    expect(page.get_by_text("There is a new version")).to_be_visible()
    expect_words(page)
    expect(page.get_by_test_id("abecedarian-words")).not_to_contain_text(NEW_WORD)
    check_screen(page)

    go_offline(page, host)
    page.get_by_role("button", name="Reload").click()
    expect(page.get_by_test_id("abecedarian-words")).to_contain_text(NEW_WORD)
    expect(page.get_by_text("There is a new version")).to_be_hidden()
    assert NEW_WORD in call(page, "abecedarian.find", list=HUGE)["words"]
    assert [url.rpartition("/")[2] for url in saved_files(page) if "/package." in url] == [package.name]


def test_a_tab_whose_files_have_gone_offers_a_reload_that_keeps_its_game(page, host, next_version):
    visit(page, host)
    page.goto(host.address + "#/hangman/daily")
    page.reload()  # now under the service worker
    page.get_by_role("button", name=re.compile("^e$", re.IGNORECASE)).click()
    played = page.locator(".key.hit, .key.miss")
    expect(played).to_have_count(1)

    host.folder = next_version
    with pytest.raises(Exception, match="has been replaced"):
        call(page, "abecedarian.find", list=HUGE)
    reload = page.get_by_role("button", name="Reload")
    expect(reload).to_be_visible()
    # The page gives up on a slow update, so its clock stands still for as long as this one takes.
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    with page.expect_event("load", timeout=300_000):
        reload.click()
    page.clock.resume()
    expect(played).to_have_text(["e"], ignore_case=True)
    assert NEW_WORD in call(page, "abecedarian.find", list=HUGE)["words"]


def test_a_screen_without_python_saves_the_page_alone(page, host):
    page.goto(host.address + "#/hangman/open")
    page.wait_for_function("() => navigator.serviceWorker.controller", polling=200)
    assert not host.asked_for(".bin")
    go_offline(page, host)
    page.evaluate("location.hash = '#/credits'")
    expect(page.get_by_role("heading", name="Credits and licences")).to_be_visible()
    page.go_back()
    page.reload()
    expect(page.get_by_role("heading", name="Open a puzzle")).to_be_visible()


def test_a_screen_whose_script_has_gone_in_an_update_opens_on_retry(new_context, host, next_version):
    page = new_context(service_workers="block").new_page()
    page.goto(host.address + "#/hangman/open")
    expect(page.get_by_role("heading", name="Open a puzzle")).to_be_visible()
    host.folder = next_version
    page.evaluate("location.hash = '#/credits'")
    expect(page.get_by_role("alert")).to_contain_text("there is a new version")
    page.get_by_role("button", name="Retry").click()
    expect(page.get_by_role("heading", name="Credits and licences")).to_be_visible()
