import json
import re
from datetime import UTC, date, datetime
from pathlib import Path

from playwright.sync_api import expect

from tests.ui.helpers import button, check_screen
from tests.ui.playing import (
    device_without_python,
    expect_board,
    expect_lives,
    expect_verdict,
    fits_without_scrolling,
    fixed_code,
    tap,
    type_keys,
)
from tools.page_data.daily import schedule

FIXED_SAVES = json.loads(Path(__file__).with_name("fixed_saves.json").read_text(encoding="utf-8"))
CHRISTMAS_NOON = datetime(2026, 12, 25, 12, tzinfo=UTC)
EVERY_LETTER = "etaoinshrdlucmfwypvbgkqjxz"

# A busy tab hears nothing of another's writes, so its own is made on a stale copy of the storage.
GUESS_WHILE_DEAF = """(key) => void setTimeout(() => {
  for (const start = performance.now(); performance.now() < start + 700; );
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
})"""


def daily_word(day):
    start, words = schedule()
    return words[(date(2026, 12, day) - start).days]


def device_on_christmas_day(new_context, timezone="UTC", **options):
    context = device_without_python(new_context, timezone_id=timezone, **options)
    context.clock.set_fixed_time(CHRISTMAS_NOON)
    return context


def fixed_saves(site):
    items = [{"name": name, "value": json.dumps(value)} for name, value in FIXED_SAVES.items()]
    return {"cookies": [], "origins": [{"origin": re.match(r"\w+://[^/]+", site)[0], "localStorage": items}]}


def test_the_daily_word_follows_the_local_date_and_needs_no_python(site, new_context):
    page = device_on_christmas_day(new_context, permissions=["clipboard-read", "clipboard-write"]).new_page()
    page.goto(site)
    page.get_by_test_id("daily-card").click()
    word = daily_word(25)
    expect_board(page, "_" * len(word))
    assert fits_without_scrolling(page)
    tap(page, word[0])

    # Midnight passes in the middle of the game.
    page.clock.set_fixed_time(datetime(2026, 12, 26, 0, 1, tzinfo=UTC))
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text("25 December 2026")
    type_keys(page, word)
    expect_board(page, word)
    button(page, "Play today’s word").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Today’s word")
    type_keys(page, daily_word(26))
    expect(page.get_by_test_id("streak")).to_contain_text("Streak: 2 days")
    check_screen(page)
    button(page, "Share").click()
    expect(button(page, "Copied")).to_be_visible()
    line, link = page.evaluate("navigator.clipboard.readText()").split("\n")
    assert re.fullmatch("Abecedary, 26 December 2026: 🟩+ Won with no misses", line)
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_test_id("daily-card")).to_contain_text("Won with no misses · Streak: 2 days")

    # The link is the same word for everyone, and counts as the daily word where it is the 26th already.
    for timezone, title in {"Pacific/Auckland": "Today’s word", "America/Chicago": "A puzzle for you"}.items():
        friend = device_on_christmas_day(new_context, timezone).new_page()
        friend.goto(link)
        expect(friend.get_by_role("heading", level=1)).to_have_text(title)
        type_keys(friend, daily_word(26))
        expect_verdict(friend, "Won with no misses")


def test_two_tabs_lose_nothing_and_count_a_game_once(site, new_context):
    device = device_on_christmas_day(new_context)
    first, same, other = (device.new_page() for _ in range(3))
    for page, name in ((first, "English word"), (same, "English word"), (other, "class set")):
        page.goto(f"{site}#/p/{fixed_code(name)}")
    for page, letters in ((first, "wa"), (other, "ca"), (same, "lr"), (first, "u")):
        tap(page, letters)
    other.evaluate(GUESS_WHILE_DEAF, "t")
    same.keyboard.press("s")
    for page in (other, first, same):
        expect_verdict(page, "Won with no misses")

    first.goto(site + "#/hangman/daily")
    type_keys(first, daily_word(25))
    expect(first.get_by_test_id("totals")).to_contain_text("won 3 of 3 games")


def test_games_saved_by_the_first_release_still_open(site, new_context):
    page = device_on_christmas_day(new_context, storage_state=fixed_saves(site)).new_page()
    page.goto(f"{site}#/p/{fixed_code('English word')}")
    expect_board(page, "_a____")
    expect_lives(page, 4)
    expect(page.get_by_test_id("speech")).to_have_text("Try W!")

    page.goto(f"{site}#/p/{fixed_code('class set')}")
    expect_board(page, "h__")
    tap(page, "en")
    button(page, "See how you did").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("You got 2 of 3")

    page.goto(site + "#/hangman/help")
    expect(page.get_by_test_id("call")).to_contain_text("You called A")
    expect(page.get_by_role("main")).to_contain_text("Missed T, S 4 lives left")
    button(page, "Undo").click()
    expect(button(page, "What should I call?")).to_be_visible()

    [[challenge, finish]] = FIXED_SAVES["abecedary.pangram-finishes.v1"]
    page.goto(f"{site}#/p/{challenge}")
    expect(page.get_by_role("textbox", name="Your words")).to_have_value(finish)

    page.goto(site + "#/hangman/play?level=hard")
    expect_board(page, "_____s")
    page.goto(site + "#/hangman/daily")
    expect(page.get_by_role("heading", level=1)).to_have_text("Today’s word")
    type_keys(page, daily_word(25))
    expect(page.get_by_test_id("streak")).to_contain_text("Streak: 3 days. Best: 3 days.")
    expect(page.get_by_test_id("totals")).to_contain_text("won 16 of 22 games")


def test_a_game_can_be_finished_when_storage_is_blocked(site, new_context):
    device = device_without_python(new_context)
    device.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked') } })")
    page = device.new_page()
    page.goto(f"{site}#/p/{fixed_code('English word')}")
    tap(page, "walrus")
    expect_verdict(page, "You got it!")
    expect(page.get_by_text("storage is blocked or full")).to_be_visible()


def test_the_evil_host_and_the_random_word(site, new_context):
    page = new_context(storage_state=fixed_saves(site)).new_page()
    page.goto(site + "#/hangman/evil")
    expect_lives(page, 8)
    assert fits_without_scrolling(page)
    button(page, "Hint").click()
    expect(page.get_by_test_id("speech")).to_have_text(re.compile("Maybe [A-Z]!"))
    page.keyboard.type(EVERY_LETTER[::-1])
    expect_verdict(page, "Lost with 10 misses, 1 hint")
    answer = page.get_by_test_id("board").inner_text().lower()
    dodges = page.get_by_test_id("dodges").get_by_role("listitem").all_text_contents()
    assert sum(dodge[1:].startswith("Miss") for dodge in dodges) == 10
    assert all((dodge[0] in answer) == dodge[1:].startswith("Hit") for dodge in dodges)
    check_screen(page)
    button(page, "Play again").click()
    expect_lives(page, 10)
    expect(page.get_by_test_id("announcer")).to_contain_text("The evil host. blank, blank")
    expect(page.locator("main:focus-within")).to_have_count(1)

    page.goto(site + "#/hangman/play")
    board, answers = page.get_by_test_id("board"), set()
    for _ in range(3):
        expect(board).to_have_text(re.compile("^_+$"))
        assert fits_without_scrolling(page)
        type_keys(page, EVERY_LETTER)
        expect(page.get_by_test_id("review")).to_contain_text("Solver")
        answers.add(board.text_content())
        button(page, "New word").click()
    assert len(answers) == 3

    tap(page, "e")
    begun = board.text_content()
    page.get_by_role("radio", name="Hard").check()
    expect_board(page, "_____s")
    page.go_back()
    page.reload()
    expect_board(page, begun)
    expect(button(page, "e")).to_be_disabled()
    type_keys(page, EVERY_LETTER)
    expect(page.get_by_test_id("totals")).to_contain_text("of 25 games")
