"""The hosted site after one visit: offline, installed, and updated."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.ui import hosting
from tests.ui.helpers import check_screen
from tests.ui.hosting import call, do_the_three_tasks, expect_words, read_legacy_file
from tools.site.build import build
from tools.site.payloads import Payload, all_payloads

HUGE = {"name": "huge"}
NEW_WORD = "abcdefgh"


@pytest.fixture(scope="session")
def next_version(tmp_path_factory):
    """A later release, in which Python and two of the lists have changed."""
    folder = tmp_path_factory.mktemp("next")
    additions = {"package": b"", "en/standard.txt": f"{NEW_WORD}\t1\n".encode(), "en/huge.txt": b""}

    def changed(payload):
        file = folder / payload.name / "next" / "gzipped"
        file.parent.mkdir(parents=True)
        file.write_bytes(gzip.compress(gzip.decompress(payload.file.read_bytes()) + additions[payload.name], 1))
        return Payload(payload.name, file)

    payloads = [changed(payload) if payload.name in additions else payload for payload in all_payloads()]
    build(folder / "site", payloads, single_file=False)
    return folder / "site"


def visit(page, host):
    page.goto(host.address + "#/abecedarian")
    expect_words(page)
    expect(page.get_by_text("Works offline")).to_be_visible()


def go_offline(page, host):
    host.faults[""] = hosting.dropped
    page.context.set_offline(True)


def saved_payloads(page):
    return page.evaluate("""async () => {
      const store = await caches.open((await caches.keys()).find((name) => name.includes("payloads")));
      return (await store.keys()).map(({ url }) => url);
    }""")


def test_after_one_visit_the_site_works_offline(page, host):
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


def test_an_update_waits_to_be_asked_for_and_then_works_offline(page, host, next_version):
    visit(page, host)
    call(page, "abecedarian.find", list=HUGE)
    host.folder = next_version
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
    assert [re.search(r"package\.(\w+)", url)[1] for url in saved_payloads(page) if "package" in url] == ["next"]


@pytest.mark.parametrize("broken", ["assets/", "pyodide/package"])
def test_half_an_update_is_not_taken(page, host, next_version, broken):
    visit(page, host)
    host.faults[broken] = hosting.error_page
    host.folder = next_version
    outcome = page.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      return installing.state;
    }""")
    assert outcome == "redundant"
    go_offline(page, host)
    page.reload()
    expect_words(page)
    expect(page.get_by_text("There is a new version")).to_be_hidden()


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
    with page.expect_event("load"):
        page.get_by_role("button", name="Reload").click()
    expect(played).to_have_text(["e"], ignore_case=True)
    assert NEW_WORD in call(page, "abecedarian.find", list=HUGE)["words"]


def test_a_screen_without_python_saves_the_page_alone(page, host):
    page.goto(host.address + "#/hangman/open")
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    assert not host.asked_for(".bin")
    go_offline(page, host)
    page.reload()
    expect(page.get_by_role("heading", name="Open a puzzle")).to_be_visible()
