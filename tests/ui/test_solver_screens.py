import re

from playwright.sync_api import expect

import abecedary
from abecedary.hangman.best.belief import LETTERS_FILE
from tests.ui.helpers import check_screen, press


def solve(page, secret):
    page.get_by_role("textbox", name="Your word").fill(secret)
    press(page, "Solve")


def guesses(page):
    return page.get_by_role("region", name="The solver’s game").get_by_role("listitem")


def test_the_solver_gets_its_model_while_a_word_is_typed(page, site):
    has_model = (
        f"pyodide.runPython('from abecedary import datafiles; (datafiles.FOLDER / \"{LETTERS_FILE}\").exists()')"
    )
    page.goto(site)
    page.wait_for_function("() => python.status.value.state === 'ready'")
    assert not page.workers[0].evaluate(has_model)
    page.get_by_role("textbox", name="Your word").fill("j")
    for _ in range(300):
        if page.workers[0].evaluate(has_model):
            break
        page.wait_for_timeout(100)
    assert page.workers[0].evaluate(has_model)
    expect(page.get_by_test_id("board")).to_have_count(0)


def test_watching_the_solver_and_sharing_its_game(page, new_context, site):
    game = abecedary.solve_hangman(abecedary.bundled_list(), "Blorptastic")
    board, verdict = page.get_by_test_id("board"), page.get_by_test_id("verdict")
    page.goto(site)
    solve(page, "  Blorptastic ")  # before Python has loaded

    press(page, "Pause")
    while guesses(page).count():
        press(page, "Step back")
    expect(board).to_have_accessible_name(", ".join(["blank"] * 11))
    press(page, "Step", "Step")
    expect(board).to_have_text(game["moves"][1]["pattern"])
    expect(page.get_by_test_id("reason")).to_contain_text(game["moves"][1]["reason"])
    expect(verdict).to_have_count(0)
    press(page, "Play")
    expect(guesses(page).nth(2)).to_be_visible()

    press(page, "Skip to the end")
    expect(verdict).to_contain_text(f"{game['misses']} miss")
    expect(page.get_by_test_id("announcer")).to_contain_text("B, L, O, R, P, T, A, S, T, I, C.")
    expect(guesses(page)).to_have_text([f"{m['guess']} {'hit' if m['hit'] else 'missed'}" for m in game["moves"]])
    page.get_by_text("How did it know?").click()
    expect(page.get_by_test_id("comparison")).to_contain_text("Gave up")
    page.get_by_text("Share this game").click()
    link, said = page.get_by_role("textbox", name="Link to this game").input_value(), verdict.text_content()
    check_screen(page)
    press(page, "Step back")
    expect(page.get_by_test_id("reason")).to_contain_text("Off the dictionary")

    friend = new_context().new_page()
    friend.goto(link)
    press(friend, "Skip to the end")
    expect(friend.get_by_test_id("verdict")).to_have_text(said)
    check_screen(friend)


def test_bad_and_awkward_secrets(page, site):
    field = page.get_by_role("textbox", name="Your word")
    page.goto(site)
    check_screen(page)
    for secret, cause in [("", "empty"), ("1234", "no letters"), ("a" * 201, "200"), ("щука", "Russian")]:
        solve(page, secret)
        expect(page.get_by_role("alert")).to_contain_text(cause)
        expect(field).to_have_value(secret)

    for secret in ["<b>x</b> & co", "antidisestablishmentarianism"]:
        field.fill(secret)
        field.press("Enter")
        press(page, "Skip to the end")
        expect(page.get_by_test_id("verdict")).to_contain_text(f"“{secret}”")
        expect(page.get_by_test_id("board")).to_have_text(secret)
    check_screen(page)
    page.go_back()
    expect(field).to_have_value("<b>x</b> & co")

    page.get_by_text("Options:").click()
    page.get_by_role("radio", name="Classic").check()
    press(page, "Lives: one more")
    expect(page.get_by_test_id("verdict")).to_contain_text("Classic gave up")
    expect(page.get_by_text("of 7", exact=True)).to_be_visible()

    field.fill("H A _ _ M A _")
    page.get_by_role("link", name="Open it in").click()
    expect(page.get_by_role("group", name="H, A, blank, blank, M, A, blank")).to_be_visible()
    press(page, "What should I call?")
    expect(page.get_by_test_id("likely-words")).to_contain_text("hangman")


def test_help_with_a_two_word_game(page, site):
    board, call = page.get_by_test_id("board"), page.get_by_test_id("call")
    page.goto(site)
    page.get_by_role("link", name="Help with my game").click()
    press(page, "Add a word", "Word 1, place 2: blank", "o", "o")
    expect(page.get_by_role("alert")).to_contain_text("“O” is both shown")
    check_screen(page)
    page.keyboard.type("ots")
    expect(page.get_by_test_id("announcer")).to_contain_text("next word, blank, blank, blank, blank. Missed T, S.")
    press(page, "Lives left: one less")
    page.get_by_role("button", name="What should I call?").press("Enter")
    expect(page.get_by_role("region", name="This turn")).to_be_focused()
    hint = abecedary.hangman_hint(abecedary.bundled_list(), "_o___ ____", "ts", lives=5)
    expect(call).to_contain_text(f"Call {hint['letter'].upper()}")
    check_screen(page)

    press(page, "Not there")
    expect(page.get_by_text("2 lives left")).to_be_visible()
    press(page, "Undo")
    expect(page.get_by_text("3 lives left")).to_be_visible()
    expect(page.get_by_role("button", name="Undo")).to_be_focused()
    page.keyboard.type("z")
    expect(page.get_by_test_id("announcer")).to_contain_text("You called Z")

    page.get_by_text("I called another letter").click()
    press(page, "a")
    page.reload()
    expect(call).to_contain_text("You called A")
    press(page, "Word 1, place 4: blank", "Word 2, place 3: blank", "Next letter")
    expect(board).to_have_text("_o_a_ __a_")
    hint = abecedary.hangman_hint(abecedary.bundled_list(), "_o_a_ __a_", "ts", lives=5)
    for word in hint["words"]:
        expect(page.get_by_test_id("likely-words")).to_contain_text(word["candidates"][0]["word"])

    press(page, "Edit board")
    page.get_by_text("Paste a pattern instead").click()
    page.get_by_role("textbox", name="Pattern").fill("qqx" + "." * 25)
    press(page, "Use it")
    expect(board).to_have_text("qqx" + "_" * 25)
    press(page, "What should I call?")
    expect(page.get_by_test_id("likely-words")).to_contain_text("No known word fits")
    expect(call).to_contain_text(re.compile("Call [A-Z]"))
    check_screen(page)

    # No Russian key could take back an English letter.
    for language, shown in ("Russian", "_____"), ("English", "qqx" + "_" * 25):
        page.get_by_role("link", name="Word list").click()
        page.get_by_label("Language").select_option(label=language)
        page.get_by_role("link", name="Done").click()
        expect(board).to_have_text(shown)


def test_hardest_words_arrive_by_length_and_can_be_watched(page, site):
    words = abecedary.bundled_list("everyday")
    report = abecedary.hangman_report(words, "classic", length=3)
    page.goto(site + "#/lists")
    page.get_by_role("radio", name="Everyday").check()
    page.goto(site + "#/hangman/hardest?strategy=classic")
    three = page.locator("section", has=page.get_by_role("heading", name="3 letters", exact=True))
    expect(three).to_contain_text(f"{report['games']} words")
    press(page, "Stop")
    expect(page.get_by_role("heading", name="So far")).to_be_visible()
    check_screen(page)

    hardest = report["hardest"][0]
    three.get_by_role("link").first.click()
    press(page, "Skip to the end")
    expect(page.get_by_test_id("verdict")).to_contain_text(f"“{hardest['word']}” took {hardest['misses']} misses")

    page.go_back()
    expect(page.get_by_role("heading", name="The whole list")).to_be_visible()
    counts = page.get_by_test_id("histogram").get_by_role("cell").all_text_contents()
    assert sum(int(count.replace(",", "")) for count in counts) == len(set(words.keys))


def test_an_unknown_address_leads_home(page, site):
    page.goto(site + "#/no/such/screen")
    page.get_by_role("link", name="Go to the start").click()
    expect(page.get_by_role("textbox", name="Your word")).to_be_visible()
