"""Write a solver: a good strategy, a broken one and an endless one."""

import json
import re
from itertools import product

from playwright.sync_api import expect

from abecedary.api.own_solver import IMPORTABLE
from abecedary.cli import main
from tests.ui.helpers import button, check_screen, press
from tests.ui.hosting import call
from tests.ui.playing import fixed_saves
from tests.ui.test_lists import follow, paste, save
from tools.page_data.own_solver import examples
from tools.site.paths import DIST

SCREEN = "#/hangman/code"


def editor(page):
    return page.get_by_role("textbox", name="Your solver’s code")


def step(page, number):
    return page.get_by_role("link", name=f"Step {number}:")


def write(page, source):
    editor(page).focus()
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.insert_text(source)


def try_word(page, word):
    page.get_by_role("textbox", name="Try it on one word").fill(word)
    press(page, "Try")


def run(page, source):
    write(page, source)
    press(page, "Run")


def test_a_good_strategy_is_scored_replayed_kept_and_saved(page, site, tmp_path, capsys):
    page.goto(site + SCREEN)
    won = re.search(r"(\d+) of 500 won", page.get_by_text("Score to beat:").inner_text())[1]
    expect(button(page, "Run")).to_be_in_viewport(ratio=1)
    press(page, "Run")
    score = page.get_by_test_id("score")
    expect(score).to_contain_text(f"Your solver won {won} of 500 games")
    expect(score).to_contain_text("Level with the example")
    first_figures = score.get_by_role("row", name="Yours").get_by_role("cell").all_inner_texts()

    run(page, examples()["first_word"]["source"])
    expect(score).to_contain_text(re.compile(r"Your solver won 3\d\d of 500 games.*You beat the example!"))
    expect(score.get_by_role("row", name="Last run").get_by_role("cell")).to_have_text(first_figures)
    expect(score).to_contain_text(re.compile(r"Since your last run: wins\s\+3\d\d, misses\s-\d"))
    expect(score.get_by_role("row", name=re.compile(r"^Classic 9\d\.\d%"))).to_be_visible()
    expect(page.get_by_test_id("histogram")).to_be_visible()

    worst = score.get_by_role("listitem").first
    word, misses = worst.inner_text().split()[:2]
    worst.get_by_role("button").click()
    press(page, "Skip to the end")
    expect(page.get_by_test_id("verdict")).to_contain_text(f"It took {misses} misses")
    check_screen(page)
    page.go_back()
    expect(page.get_by_test_id("board")).to_have_count(0)

    with page.expect_download() as started:
        press(page, "Save as a file")
    started.value.save_as(file := tmp_path / started.value.suggested_filename)
    assert main(["hangman", word, "--strategy", str(file), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["misses"] == int(misses)

    editor(page).press("ControlOrMeta+End")
    page.keyboard.type("# mine")
    page.keyboard.press("Tab")
    expect(button(page, "Indent")).to_be_focused()
    expect(score).to_contain_text("The code has changed since")
    page.get_by_role("link", name="Next step").click()
    expect(page.get_by_role("heading", name="2. The first word that fits")).to_be_focused()
    expect(score).to_have_count(0)
    page.go_back()
    expect(score).to_be_visible()
    page.reload()
    expect(step(page, 1)).to_have_accessible_name("Step 1: A fixed order (beaten)")
    expect(editor(page)).to_contain_text("# mine")
    expect(score).to_have_count(0)


def test_an_own_list_has_its_score_to_beat_and_the_whole_list_is_shown_beside_the_sample(page, site):
    page.goto(site + "#/lists")
    follow(page, "Add your own list")
    paste(page, "\n".join(map("".join, product("abcdeilo", repeat=3))))
    save(page, "Triples")
    page.goto(site + SCREEN)
    press(page, "Run")
    score, whole = page.get_by_test_id("score"), page.get_by_test_id("whole-score")
    expect(score).to_contain_text(re.compile(r"won (\d+) of 500 games.*Level with the example.*beat: \1 of 500 won"))
    headline = score.get_by_role("heading").first.inner_text()
    press(page, "Play the whole list")
    expect(whole).to_contain_text("of 512 games")
    expect(score.get_by_role("heading").first).to_have_text(headline)
    expect(score.get_by_role("row", name="Yours")).to_have_count(2)


def test_a_word_is_tried_move_by_move_and_a_broken_strategy_is_shown_at_its_line(new_context, site):
    page = new_context(storage_state=fixed_saves(site)).new_page()
    page.goto(site + SCREEN)
    expect(editor(page)).to_contain_text("# kept from an earlier visit")
    alert, call_made = page.get_by_role("alert"), page.get_by_test_id("call")

    try_word(page, "кот")
    expect(alert).to_contain_text("alphabet")
    answer = "'cat'[game.pattern.index('_')] if game.missed else 'z'"
    write(page, f"def guess(game):\n    print('lives', game.lives)\n    return {answer}")
    try_word(page, "cat")
    expect(page.get_by_test_id("trial-verdict")).to_contain_text("Your solver won.It took 1 miss.")
    expect(call_made).to_contain_text(re.compile('pattern"___".*lives 6.*"z" · missed', re.DOTALL))
    press(page, "Next move")
    expect(call_made).to_contain_text(re.compile('missed"z".*lives 5.*"c" · hit', re.DOTALL))
    expect(page.get_by_test_id("trial-board")).to_have_text("c__")
    try_word(page, "cab")
    expect(alert).to_contain_text("Line 3: guess returned 't', which has been called already")
    expect(page.get_by_test_id("trial")).to_contain_text("Move 5 of 5")
    expect(call_made.get_by_test_id("printed")).to_have_text("lives 4")
    expect(page.locator(".fault-line")).to_contain_text("return 'cat'")
    check_screen(page)

    run(page, f"import {', '.join(IMPORTABLE)}\ndef guess(game):\n    print('<b>é', game.lives)\n    return 1 / 0\n")
    expect(alert).to_contain_text("Line 4: ZeroDivisionError")
    expect(alert).to_contain_text('The pattern was "__')
    expect(page.locator(".fault-line")).to_have_text("return 1 / 0")
    expect(page.get_by_test_id("printed")).to_have_text("<b>é 6")
    expect(page.get_by_test_id("score")).to_have_count(0)

    run(page, "import random\ndef guess(game):\n    return random.choice('e')\n")
    expect(alert).to_contain_text("Line 3: guess returned 'e', which has been called already")
    editor(page).fill("def guess(game)\n")
    page.keyboard.press("ControlOrMeta+Enter")
    expect(alert).to_contain_text("Line 1: SyntaxError")
    page.keyboard.type("# changed")
    expect(alert).to_contain_text(re.compile("Line 1: SyntaxError.*The code has changed since"))
    expect(page.locator(".fault-line")).to_have_count(0)
    run(page, "def guess(game):\n    return input()\n")
    expect(alert).to_contain_text("Line 2: EOFError: input() does not work here")
    run(page, "def guess(game):\n    return bytearray(600_000_000)\n")
    expect(alert).to_contain_text("Line 2: MemoryError")


def test_an_endless_strategy_is_stopped_and_harms_nothing_in_the_single_file(page, site):
    endless = "def guess(game):\n    print('going in')\n    while True: pass\n"
    page.goto((DIST / "abecedary.html").as_uri() + SCREEN)
    run(page, endless)
    expect(page.get_by_test_id("printed")).to_have_text("going in")
    assert call(page, "abecedarian.judge", word="almost")["verdict"] == "In order!"
    press(page, "Stop")
    expect(page.get_by_text("Stopped.")).to_be_visible()

    # Left alone, it is ended from inside. Here the worker's clock jumps a minute once the code has printed.
    run(page, "raise ValueError('ready')")
    expect(page.get_by_role("alert")).to_contain_text("ready")
    page.workers[-1].evaluate("""() => {
      const [real, decode] = [Date.now, TextDecoder.prototype.decode];
      TextDecoder.prototype.decode = function (...args) {
        const text = decode.apply(this, args);
        if (text.startsWith("going in")) Date.now = () => real() + 60_000;
        return text;
      };
    }""")
    run(page, endless)
    expect(page.get_by_role("alert")).to_contain_text("no answer after 30 seconds")
