"""Scores and code outlast a stray tap, a reload and a second tab."""

from playwright.sync_api import expect

from tests.ui.helpers import button, check_screen, press
from tests.ui.playing import device_without_python, expect_board, expect_lives, fixed_code, guess_word, tap
from tests.ui.test_in_one_room import expect_scores, expect_title
from tests.ui.test_write_a_solver import SCREEN, editor, step

COUNT_WRITES = """
  window.writes = 0;
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (...args) { writes++; setItem.apply(this, args); };
"""


def test_projector_games_outlast_renaming_another_set_and_a_new_game(new_context, site):
    page = device_without_python(new_context).new_page()
    address = site + "#/hangman/present/" + fixed_code("titled set")
    team = page.get_by_label("Team 1", exact=True)
    page.goto(address)
    team.fill("Owls")
    team.press("Enter")
    tap(page, "a")
    page.go_back()
    team.fill("Hawks")
    team.press("Enter")
    expect_scores(page, "Hawks 1", "Team 2 0")

    other = page.context.new_page()
    other.goto(site + "#/hangman/present/" + fixed_code(""))
    press(other, "Start")
    tap(other, "e")
    other.close()
    press(page, "Undo")
    page.reload()
    press(page, "Redo")
    expect_scores(page, "Hawks 1", "Team 2 0")

    press(page, "Teams", "Start a new game")
    team.fill("Wrens")
    page.reload()
    check_screen(page)
    press(page, "Start")
    expect_scores(page, "Wrens 0", "Team 2 0")
    press(page, "Teams", "Go back to it")
    expect_scores(page, "Hawks 1", "Team 2 0")
    expect_board(page, "ca_")


def test_a_match_outlasts_a_change_of_language_and_a_new_match(new_context, site):
    page = device_without_python(new_context).new_page()
    secret = page.get_by_role("textbox", name="Secret word or phrase")
    page.goto(site + "#/hangman/together")
    press(page, "Start")
    secret.fill("otter")
    page.reload()
    expect(secret).to_have_value("otter")
    press(page, "Done", "Type another word")
    expect(secret).to_have_value("")
    page.reload()
    press(page, "Keep the word that I had", "I’m ready")
    guess_word(page, "otter")
    press(page, "Next word")

    page.get_by_text("6 lives, English").click()
    page.get_by_role("main").get_by_label("Language").select_option("ru")
    page.get_by_label("Player 2", exact=True).fill("Ben")
    secret.fill("кот")
    press(page, "Done", "I’m ready")
    tap(page, "кя")
    press(page, "New match", "Yes, a new match")
    page.reload()
    expect_title(page, "Play together")
    press(page, "Delete", "Keep them", "Go back to it")
    expect_scores(page, "Player 1 0", "Ben 1")
    expect_board(page, "к__")
    expect_lives(page, 5)

    press(page, "New match", "Yes, a new match", "Delete", "Yes, delete them")
    expect(page.get_by_test_id("earlier-contest")).to_have_count(0)


def test_code_has_a_way_back_from_the_example(new_context, site):
    page = device_without_python(new_context).new_page()
    page.goto(site + SCREEN)
    expect(page.get_by_test_id("score-to-beat")).to_contain_text("of 500 won")
    editor(page).fill("# first try")
    press(page, "Undo", "Redo", "Restore the example")
    expect(editor(page)).to_contain_text("aeiou")
    expect(button(page, "Bring my code back")).to_be_in_viewport()
    page.reload()
    press(page, "Bring my code back")
    expect(editor(page)).to_have_text("# first try")

    press(page, "Restore the example")
    editor(page).fill("# second try")
    press(page, "Restore the example")
    page.get_by_role("link", name="My code 1: A fixed order").click()
    expect(editor(page)).to_have_text("# first try")
    press(page, "Delete this code", "Yes, delete it")
    expect(page.get_by_role("link", name="My code")).to_have_text(["My code 2: A fixed order"])


def test_an_idle_tab_shows_the_code_and_never_saves_it_and_each_tab_keeps_its_step(new_context, site):
    device = device_without_python(new_context)
    idle, typing = device.new_page(), device.new_page()
    idle.add_init_script(COUNT_WRITES)
    for page in (idle, typing):
        page.goto(site + SCREEN)
        expect(editor(page)).to_be_visible()
    editor(typing).fill("# ")
    typing.keyboard.type("the quick brown fox")
    for page in (idle, typing):
        expect(editor(page)).to_have_text("# the quick brown fox")
    assert idle.evaluate("writes") == 0

    step(typing, 2).click()
    expect(editor(typing)).to_contain_text("game.candidates")
    editor(typing).fill("# on step 2")
    expect(editor(idle)).to_have_text("# the quick brown fox")
    editor(idle).fill("# on step 1")
    idle.reload()
    expect(editor(idle)).to_have_text("# on step 1")
    typing.reload()
    expect(editor(typing)).to_have_text("# on step 2")
    step(typing, 1).click()
    expect(editor(typing)).to_have_text("# on step 1")
    step(idle, 2).click()
    expect(editor(idle)).to_have_text("# on step 2")
