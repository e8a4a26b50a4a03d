from playwright.sync_api import expect

import abecedary
from tests.ui.helpers import check_screen


def listed(page):
    return page.get_by_test_id("abecedarian-words").get_by_role("listitem")


def test_lists_tests_and_copies_words(new_context, site):
    page = new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
    words = abecedary.bundled_list()
    page.goto(site + "#/abecedarian")
    field = page.get_by_role("textbox", name="Test a word")
    field.fill(" Knots")  # before Python has loaded

    expect(page.get_by_test_id("order")).to_have_text("S comes before T in the alphabet.")
    expect(page.get_by_test_id("tested-word").locator(".missed")).to_have_text("s")
    expect(listed(page)).to_have_text(abecedary.abecedarian_words(words))
    expect(page.get_by_text("in the list “Standard”")).to_be_visible()

    page.get_by_label("No repeated letters").check()
    page.get_by_label("Reverse order").check()
    wanted = abecedary.abecedarian_words(words, strict=True, reverse=True)
    expect(listed(page)).to_have_text(wanted)
    page.get_by_role("button", name="Copy").click()
    assert page.evaluate("navigator.clipboard.readText()") == "\n".join(wanted)

    field.fill("antidisestablishmentarianism")
    expect(page.get_by_test_id("tested-word")).to_have_text("antidisestablishmentarianism")
    check_screen(page)
    page.reload()
    expect(field).to_have_value("antidisestablishmentarianism")

    page.go_back()
    expect(page.get_by_label("Reverse order")).not_to_be_checked()
    expect(listed(page)).to_have_text(abecedary.abecedarian_words(words, strict=True))

    field.fill("42")
    expect(page.get_by_role("alert")).to_have_text("That has no letters in it.")
    expect(field).to_have_value("42")
