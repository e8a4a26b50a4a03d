"""Someone whose browser is not English does everything in their own language, without touching a setting."""

import re

import pytest
from playwright.sync_api import expect

from abecedary.alphabet import ALPHABETS
from tests.ui.helpers import check_screen, press
from tests.ui.playing import expect_verdict, type_keys
from tests.ui.test_play import device_on_christmas_day as without_python
from tests.ui.translations import check_translated, messages_in
from tools.page_data.daily import schedule

CHRISTMAS = "2026-12-25T12:00:00"


@pytest.mark.parametrize(
    ("locale", "secret", "in_order", "foreign"),
    [("ru-RU", "собака", "вдох", "λόγος"), ("de-DE", "Brücke", "Film", "щука")],
    ids=["ru", "de"],
)
def test_all_three_tasks_today_s_word_and_a_puzzle_for_a_friend(site, new_context, locale, secret, in_order, foreign):
    lang = locale[:2]
    says, alphabet = messages_in(lang), ALPHABETS[lang]
    page = new_context(locale=locale).new_page()
    page.clock.set_system_time(CHRISTMAS)

    def follow(key):
        page.get_by_role("link", name=says[key]).first.click()

    def fill(key, text):
        page.get_by_role("textbox", name=says[key], exact=True).fill(text)

    page.goto(site)
    fill("stump.word", secret)
    press(page, says["stump.solve"], says["solver.skip"])
    expect(page.get_by_test_id("board")).to_have_text(re.compile(secret, re.IGNORECASE))
    check_translated(page)

    follow("pangrams.title")
    expect(page.locator("section[aria-busy]")).to_have_attribute("aria-busy", "false")
    pangram = page.get_by_test_id("pangram").text_content()
    assert set(alphabet.keys(pangram)) == set(alphabet.letters)
    check_translated(page, pangram)  # it is announced too, and may have a loanword

    follow("abecedarian.tab")
    expect(page.get_by_test_id("abecedarian-words")).to_contain_text(in_order, ignore_case=True)
    check_translated(page, pangram)

    follow("home.title")
    follow("daily")
    type_keys(page, schedule(lang)[1][24])
    expect_verdict(page, says["won"])
    expect(page.get_by_test_id("streak")).to_contain_text(": 1 ")
    check_translated(page)

    follow("home")
    follow("make.title")
    fill("make.secret", secret)
    press(page, says["make.create"])
    link = page.get_by_role("textbox", name=says["share.label"]).input_value()
    check_translated(page)
    friend = without_python(new_context, locale=locale).new_page()
    friend.goto(link)
    type_keys(friend, secret)
    expect_verdict(friend, says["won"])
    check_translated(friend)

    page.goto(site)
    fill("stump.word", foreign)
    press(page, says["stump.solve"])
    expect(page.get_by_role("alert")).to_be_visible()
    check_translated(page)
    check_screen(page)
    page.get_by_role("button", name=says["switchWords"].partition("{")[0].strip() + " ").last.click()
    press(page, says["solver.skip"])
    expect(page.get_by_test_id("board")).to_have_text(re.compile(foreign, re.IGNORECASE))
    expect(page.locator("html")).to_have_attribute("lang", lang)
