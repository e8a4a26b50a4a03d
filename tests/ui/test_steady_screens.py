"""Controls stay where they are, what is shown is true, and what is typed stays, with page translation on or off."""

import json
import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.ui.helpers import button, check_screen, press
from tests.ui.playing import (
    device_without_python,
    expect_lives,
    expect_verdict,
    fixed_code,
    fixed_saves,
    guess_word,
    sent_result,
    tap,
    type_keys,
)
from tests.ui.test_play import daily_word, device_on_christmas_day

SMALL_PHONE = {"width": 320, "height": 568}

# As Chrome does it: each run of text nodes gives way to one <font>. Here the translation is the text in capitals.
TRANSLATE = """() => {
  for (const element of document.querySelectorAll("main *")) {
    if (!element.translate || element.closest("font")) continue;
    let font;
    for (const node of [...element.childNodes]) {
      if (node.nodeType !== Node.TEXT_NODE || !node.data) {
        font = undefined;
        continue;
      }
      font ??= element.insertBefore(document.createElement("font"), node);
      font.append(node.data.toUpperCase());
      node.remove();
    }
  }
}"""

# The next move is due by the time that the click is handled.
SKIP_AS_A_MOVE_FALLS_DUE = """(skip) => {
  for (const start = performance.now(); performance.now() < start + 1300; );
  skip.click();
  return new Promise((resolve) => setTimeout(resolve, 100));
}"""

# Playwright would wait for the patch to go. Here its timer never runs, so the machine's speed does not matter.
DOUBLE_TAP = """void (window.doubleTap = async (control) => {
  control.scrollIntoView({ block: "center" });
  const { x, y, width, height } = control.getBoundingClientRect();
  const [clientX, clientY, timeout] = [x + width / 2, y + height / 2, setTimeout];
  window.setTimeout = (act, delay) => (delay === 500 ? 0 : timeout(act, delay));
  let taps = 0;
  for (const detail of [1, 2]) {
    const target = document.elementFromPoint(clientX, clientY);
    taps += control.contains(target);
    target.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail, clientX, clientY }));
    await new Promise((resolve) => timeout(resolve));
  }
  window.setTimeout = timeout;
  const spills = document.elementFromPoint(x + width + 1, clientY)?.matches(".tap-patch") ?? false;
  for (const patch of document.querySelectorAll(".tap-patch")) patch.remove();
  return { taps, spills };
})"""


def heights_while_stepping(page, name):
    step, heights = button(page, name), set()
    while step.count() and step.is_enabled():
        heights.add(step.evaluate("(step) => Math.round(step.getBoundingClientRect().top + scrollY)"))
        step.dispatch_event("click")
    return heights


def test_a_translated_game_goes_on_counting_and_keeps_its_letters(site, new_context):
    page = device_on_christmas_day(new_context).new_page()
    lives = page.get_by_test_id("lives")
    misses = [letter for letter in "qzxjkv" if letter not in daily_word(25)]
    page.goto(site + "#/hangman/daily")
    tap(page, daily_word(25)[0])
    for left, miss in zip((5, 4), misses, strict=False):
        page.evaluate(TRANSLATE)
        expect(lives).to_have_text(f"{left + 1} LIVES LEFT")
        tap(page, miss)
        expect_lives(page, left)
    expect(page.locator(".board font, .key font")).to_have_count(0)
    expect(page.get_by_role("heading", level=1)).to_have_text("TODAY’S WORD")
    page.evaluate(TRANSLATE)
    type_keys(page, daily_word(25))
    expect_verdict(page, "Won with 2 misses")

    page.goto(site + "#/hangman/help")
    press(page, "Lives left: one less")
    page.evaluate(TRANSLATE)
    press(page, "Lives left: one less", "Place 1: blank")
    expect(page.get_by_role("status", name="Lives left")).to_have_text("4")
    expect(page.locator(".prompt")).to_have_text("Which letter?Leave blank")


def test_wrong_words_are_shown_and_fit_a_small_phone(site, new_context):
    page = device_without_python(new_context, viewport=SMALL_PHONE).new_page()
    page.goto(f"{site}#/p/{fixed_code('English word')}")
    guess_word(page, "q" * 60)
    guess_word(page, "zebra")
    expect(page.get_by_role("list", name="Wrong words").get_by_role("listitem")).to_have_text(["q" * 60, "zebra"])
    check_screen(page)
    type_keys(page, "etaoinshrdlucmfwypvbgkqjxz")
    page.goto(sent_result(page, "Sam"))
    expect(button(page, "Next guess")).to_be_visible()
    assert len(heights_while_stepping(page, "Next guess")) == 1
    check_screen(page)


def test_the_count_of_lives_leaves_the_bear_in_view(site, new_context):
    page = device_without_python(new_context, viewport=SMALL_PHONE, locale="ru").new_page()
    page.goto(site + "#/hangman/daily")
    label, bear = page.get_by_test_id("lives").bounding_box(), page.locator(".bear").bounding_box()
    assert label["x"] + label["width"] <= bear["x"]


def test_a_half_typed_word_or_name_outlasts_a_reload_and_a_stray_tap(site, new_context):
    page = device_without_python(new_context).new_page()
    word, name = (page.get_by_role("textbox", name=name) for name in ("The whole word", "Your name"))
    page.goto(f"{site}#/p/{fixed_code('English word')}")
    press(page, "Guess the whole word")
    word.fill("zeb")
    press(page, "Back to the letters")
    page.reload()
    press(page, "Guess the whole word")
    expect(word).to_have_value("zeb")
    press(page, "Guess", "Guess the whole word")
    expect(word).to_have_value("")
    press(page, "Back to the letters")
    type_keys(page, "etaoinshrdlucmfwypvbgkqjxz")
    name.fill("Sam")
    press(page, "Send one back")
    page.go_back()
    expect(name).to_have_value("Sam")


def test_a_pasted_link_outlasts_a_reload(site, new_context):
    page = device_without_python(new_context).new_page()
    for screen in "results", "open", "edit":
        page.goto(f"{site}#/hangman/{screen}")
        page.reload()
        page.get_by_role("textbox").fill(f"half of a link, in {screen}")
        page.reload()
        expect(page.get_by_role("textbox")).to_have_value(f"half of a link, in {screen}")


def test_a_double_tap_is_one_tap_on_a_fold_a_switch_or_print_and_holds_up_no_neighbour(site, new_context):
    page = device_without_python(new_context, viewport=SMALL_PHONE).new_page()
    page.goto(site + "#/hangman/help")
    expect(button(page, "What should I call?")).to_be_in_viewport(ratio=1)
    page.evaluate(DOUBLE_TAP)
    for control in button(page, "z"), button(page, "Place 2: blank"), page.get_by_text("Paste a pattern instead"):
        assert control.evaluate("doubleTap") == {"taps": 1, "spills": False}
    expect(button(page, "z")).to_contain_class("miss")
    assert button(page, "Letters: one more").evaluate("doubleTap")["taps"] == 2

    page.goto(site + "#/abecedarian")
    assert button(page, "Share").evaluate("doubleTap") == {"taps": 1, "spills": False}

    page.goto(f"{site}#/hangman/print/{fixed_code('class set')}")
    page.evaluate("void (window.print = () => {})")
    for control in button(page, "Print"), page.locator("label", has_text="Word bank"):
        assert control.evaluate("doubleTap") == {"taps": 1, "spills": False}


def test_back_returns_to_the_level_that_play_opened_on(site, new_context):
    page = device_without_python(new_context).new_page()
    page.goto(site + "#/hangman/play")
    expect_lives(page, 10)
    page.get_by_role("radio", name="Easy").check()
    expect_lives(page, 6)
    page.reload()
    expect_lives(page, 6)
    page.go_back()
    expect_lives(page, 10)


def test_a_daily_link_opens_the_game_that_was_begun_on_it(site, new_context):
    page = device_on_christmas_day(new_context, permissions=["clipboard-read", "clipboard-write"]).new_page()
    page.goto(site + "#/hangman/daily")
    type_keys(page, daily_word(25))
    press(page, "Share")
    expect(button(page, "Copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()").split("\n")[1]

    friend = device_on_christmas_day(new_context).new_page()
    friend.goto(link)
    tap(friend, next(letter for letter in "qzx" if letter not in daily_word(25)))
    expect_lives(friend, 5)
    friend.context.clock.set_fixed_time(datetime(2026, 12, 26, 9, tzinfo=UTC))
    friend.reload()
    friend.goto(link)
    expect_lives(friend, 5)
    type_keys(friend, daily_word(25))
    expect(friend.get_by_test_id("streak")).to_contain_text("Streak: 1 day.")


def test_the_replay_holds_still_and_is_of_the_word_in_the_field(page, site):
    page.emulate_media(reduced_motion="no-preference")
    field, verdict = page.get_by_role("textbox", name="Your word"), page.get_by_test_id("verdict")
    page.goto(site + "#/hangman?word=blorptastic+quiz")
    press(page, "Skip to the end")
    expect(verdict).to_be_visible()
    press(page, "Watch again", "Pause")
    assert len(heights_while_stepping(page, "Step")) == 1

    press(page, "Watch again")
    expect(page.get_by_role("list", name="Guesses").get_by_role("listitem").first).to_be_visible()
    button(page, "Skip to the end").evaluate(SKIP_AS_A_MOVE_FALLS_DUE)
    expect(verdict).to_be_visible()

    field.fill("peru")
    page.get_by_label("Topic").select_option("countries")
    expect(page.get_by_role("region", name="The solver’s game")).to_have_count(0)
    page.reload()
    expect(field).to_have_value("peru")
    press(page, "Solve", "Skip to the end")
    expect(verdict).to_contain_text("“peru”")


def test_help_asks_about_given_letters_before_it_advises(page, site):
    page.goto(site + "#/hangman/help?pattern=e______t")
    press(page, "What should I call?")
    expect(button(page, "What should I call?")).to_have_count(0)
    expect(page.get_by_test_id("call")).to_have_count(0)
    check_screen(page)
    press(page, "Yes, given")
    expect(page.get_by_test_id("likely-words")).to_contain_text("elephant")

    page.evaluate("location.hash = '#/hangman/hardest?lives=6'")
    expect(page.get_by_text(re.compile("^Best plays every word .* with 6 lives"))).to_be_in_viewport()


def test_the_evil_host_keeps_its_words_and_replies(site, new_context):
    page = new_context(storage_state=fixed_saves(site)).new_page()
    page.goto(site + "#/hangman/evil.")
    expect(page.get_by_role("main")).to_contain_text("It has 507 words")  # as the first release left it

    # It goes on with the words that it saved, even if no list has them.
    saves = json.loads(page.evaluate("localStorage['abecedary.games.evil.v1']"))
    saves["games"]["en"]["rounds"][0]["host"]["words"] = ["lorp", "glop"]
    page.evaluate("(text) => localStorage.setItem('abecedary.games.evil.v1', text)", json.dumps(saves))
    page.reload()
    guess_word(page, "glop")
    expect_lives(page, 7)
    type_keys(page, "lorpa")
    expect_verdict(page, "Won with 3 misses")
    expect(page.get_by_test_id("board")).to_have_text("lorp")
    expect(page.get_by_test_id("dodges").get_by_role("listitem")).to_have_count(7)
    assert json.loads(page.evaluate("localStorage['abecedary.games.evil.v1']"))["won"] == saves["won"] + 1


def test_practice_that_was_left_halfway_goes_on(site, new_context):
    page = device_without_python(new_context).new_page()
    page.goto(f"{site}#/p/{fixed_code('titled set')}")
    type_keys(page, "cat")
    press(page, "Next word", "z", "x", "Next word", "e", "n", "See how you did", "Practise the ones I missed", "i")
    page.go_back()
    press(page, "Practise the ones I missed")
    expect(button(page, "i")).to_be_disabled()
