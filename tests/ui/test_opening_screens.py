"""What the pangram and abecedarian screens show before Python has arrived."""

import json
import string

from playwright.sync_api import expect

import abecedary
from tests.ui.helpers import button
from tests.ui.playing import device_without_python
from tests.ui.test_pangrams import settled
from tools.site.paths import GENERATED


def test_words_and_sentences_come_without_the_runtime_and_are_what_python_gives(site, new_context):
    page = new_context(service_workers="block").new_page()
    withheld = []
    page.route("**/pyodide/runtime*", lambda route: withheld.append(route))
    words = abecedary.bundled_list()

    page.goto(site + "#/abecedarian")
    listed = page.get_by_test_id("abecedarian-words").get_by_role("listitem")
    expect(listed).to_have_text(abecedary.abecedarian_words(words))
    page.get_by_label("Reverse order").check()
    expect(listed).to_have_text(abecedary.abecedarian_words(words, reverse=True))

    page.get_by_role("link", name="Pangrams", exact=True).click()
    pangram = page.get_by_test_id("pangram")
    first = pangram.inner_text()
    page.reload()
    expect(pangram).to_have_text(first)
    button(page, "New pangram").click()
    expect(pangram).not_to_have_text(first)
    second = pangram.inner_text()
    assert set(first.lower()) & set(second.lower()) >= set(string.ascii_lowercase)
    assert page.evaluate("python.status.value.state") == "loading"

    shown = pangram.element_handle()
    withheld[-1].continue_()
    for name in ("abecedarian", "pangrams"):
        calls = json.loads((GENERATED / name / "en.json").read_text(encoding="utf-8"))
        operation = "pangram.find" if name == "pangrams" else "abecedarian.find"
        for call in calls[:2] + calls[-2:]:
            assert (
                page.evaluate("([name, args]) => python.call(name, args)", [operation, call["args"]]) == call["result"]
            )
    assert shown.evaluate("(element) => element.isConnected && element.innerText") == second

    # Two seeds may give one sentence. Here every seed that the page draws is the same.
    page.evaluate("void (Math.random = () => 0)")
    texts = [second]
    for _ in range(3):
        button(page, "New pangram").click()
        expect(pangram).not_to_have_text(texts[-1])
        texts.append(settled(page))
    assert texts[1] not in {call["result"]["text"] for call in calls}
    assert len(set(texts)) == len(texts)
    page.go_back()
    expect(pangram).to_have_text(texts[-2])


def test_the_header_stays_put_across_tabs_and_fits_large_text(site, new_context):
    page = device_without_python(new_context, viewport={"width": 1920, "height": 1080}).new_page()
    page.goto(site)
    tabs = page.get_by_role("navigation", name="Parts")
    at_home = tabs.bounding_box()
    tabs.get_by_role("link", name="Abecedarian").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Letters in order")
    assert tabs.bounding_box() == at_home

    page.set_viewport_size({"width": 360, "height": 640})
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    expect(page.get_by_role("link", name="Word list")).to_be_in_viewport(ratio=1)


def test_another_language_s_words_come_without_the_runtime(site, new_context):
    page = device_without_python(new_context, locale="tr").new_page()
    page.goto(site + "#/abecedarian")
    listed = page.get_by_test_id("abecedarian-words").get_by_role("listitem")
    expect(listed).to_have_text(abecedary.abecedarian_words(abecedary.bundled_list(lang="tr")))
