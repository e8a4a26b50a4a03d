"""The pangram screens. Starting Python is dear, so one page walks through them all, a function to a part."""

import re
import string
from itertools import product

from playwright.sync_api import expect

from tests.ui.helpers import button, check_screen, field, press
from tests.ui.playing import device_without_python, fixed_saves

ALPHABET = set(string.ascii_lowercase)
CLIPBOARD = ["clipboard-read", "clipboard-write"]
AS_TYPED = "Wow - the quick brown fox jumps\nover 2  well-fed lazy dogs, Sam!"
LONG_WORD = "antidisestablishmentarianism"
# The page hears of the change first, and has drawn the new screen before the next task.
VISIT = """(address) => new Promise((done) => {
  if (location.hash === address) done();
  addEventListener("hashchange", () => setTimeout(done), { once: true });
  location.hash = address;
})"""
# Whether anything is drawn over the middle of a letter of the strip. The patch that follows a tap is clear.
STRIP_IS_COVERED = """() => [...document.querySelectorAll(".strip span")].some((letter) => {
  const { x, y, width, height } = letter.getBoundingClientRect();
  const found = document.elementsFromPoint(x + width / 2, y + height / 2).find((one) => !one.matches(".tap-patch"));
  return found && found !== letter;
})"""


def settled(page):
    """The pangram on view, once its search has ended."""
    expect(page.get_by_role("region", name="Result")).to_have_attribute("aria-busy", "false")
    return page.get_by_test_id("pangram").inner_text()


def copy(page):
    button(page, "Copy").click()
    return page.evaluate("navigator.clipboard.readText()")


def visit(page, address):
    page.evaluate(VISIT, address)


def revisit(page):
    """The screen starts afresh from its address, as after a reload, but Python keeps running."""
    address = page.evaluate("location.hash")
    visit(page, "#/credits")
    expect(page).to_have_title(re.compile("Credits"))
    visit(page, address)


def radio(page, name):
    return page.get_by_role("radio", name=name, exact=True)


def choose_language(page, name, then="#/pangrams"):
    visit(page, "#/lists")
    page.get_by_label("Language").select_option(label=name)
    visit(page, then)


def test_finding_writing_and_sharing_pangrams(site, new_context):
    page = new_context(storage_state=fixed_saves(site), permissions=CLIPBOARD).new_page()
    friend = device_without_python(new_context, permissions=CLIPBOARD).new_page()
    page.goto(site + "#/pangrams")
    share_a_sentence(page, friend)
    write_your_own(page)
    share_it_as_typed(page, friend)
    make_and_play_a_challenge(page)

    keep_and_ban_words_of_a_sentence(page)
    give_limits(page)
    get_twenty(page)
    get_the_shortest(page)
    borrow_a_word_in_order(page)
    climb_ladders_and_stop_a_search(page)
    get_perfect_ones(page)

    search_an_own_list(page)
    write_in_greek(page)
    set_aside_what_another_language_cannot_use(friend)


def share_a_sentence(page, friend):
    sentence = settled(page)
    button(page, "Share").click()
    friend.goto(field(page, "Link to this pangram").input_value())
    expect(friend.get_by_test_id("pangram")).to_have_text(sentence)
    assert copy(friend) == sentence
    assert not friend.workers
    check_screen(friend)


def write_your_own(page):
    page.get_by_role("radio", name="Write your own").check()
    text = field(page, "Your pangram")
    expect(text).to_have_value("Sphinx of black")
    text.fill(f"Jack zzz {LONG_WORD}")
    expect(page.get_by_test_id("summary")).to_have_text("10 to go. 3 words, 35 letters.")
    expect(page.get_by_test_id("findings")).to_contain_text("not “zzz”")
    expect(page.get_by_test_id("findings")).not_to_contain_text(re.compile("Abecedarian|Ladder"))
    suggestion = page.get_by_role("group", name="most missing letters").get_by_role("button").first
    word, gain = suggestion.inner_text().split()
    check_screen(page)
    suggestion.click()
    typed = f"Jack zzz {LONG_WORD} {word} "
    expect(text).to_have_value(typed)
    expect(page.get_by_test_id("summary")).to_contain_text(f"{10 - int(gain)} to go")

    button(page, "Finish it for me").click()
    expect(page.get_by_role("main")).to_contain_text("familiar word")
    page.get_by_role("radio", name="Fewest letters").check()
    expect(page.get_by_role("main")).to_contain_text("proved the fewest letters")
    expect(page.get_by_test_id("summary")).to_contain_text("A pangram!")
    button(page, "Undo the finish").click()
    expect(text).to_have_value(typed)
    expect(page).to_have_url(re.compile(rf"text=Jack.*{word}\+$"))


def share_it_as_typed(page, friend):
    field(page, "Your pangram").fill(AS_TYPED)
    page.get_by_text("Share it").click()
    expect(page.get_by_label("Share this pangram")).not_to_have_attribute("inert", "")
    friend.goto(field(page, "Link to this pangram").input_value())
    expect(button(friend, "well-fed")).to_have_attribute("title", "brings l, d")
    expect(friend.get_by_test_id("pangram").get_by_role("button").nth(1)).to_have_text("the")
    assert friend.get_by_test_id("pangram").text_content() == copy(friend) == AS_TYPED


def make_and_play_a_challenge(page):
    page.get_by_role("link", name="Challenge a friend").click()
    field(page, "Starting words").fill("123")
    button(page, "Create link").click()
    expect(page.get_by_role("alert")).to_contain_text("Type a word")
    field(page, "Starting words").fill("The <b>quick</b> brown fox jumps")
    button(page, "Create link").click()
    challenge_link = field(page, "Puzzle link").input_value()
    par = int(re.search(r"Par is (\d+)", page.get_by_role("main").inner_text())[1])
    check_screen(page)
    page.goto(challenge_link)
    expect(page.get_by_test_id("start")).to_be_visible()
    page.go_back()
    expect(field(page, "Puzzle link")).to_have_value(challenge_link)

    page.goto(challenge_link)
    expect(page.get_by_test_id("start")).to_contain_text("The <b>quick</b> brown fox jumps")
    field(page, "Your words").fill("adglvyz")
    expect(page.get_by_role("alert")).to_have_text("Not in the standard list: adglvyz.")
    expect(page.get_by_test_id("verdict").or_(page.locator(".good"))).to_have_count(0)
    expect(page.get_by_test_id("summary")).not_to_contain_text("A pangram")
    field(page, "Your words").fill("over the lazy dog")
    expect(page.get_by_test_id("verdict")).to_contain_text(f"14 letters: {14 - par} over par")
    page.get_by_text("Show an answer").click()
    answer = page.locator("details b").inner_text()
    field(page, "Your words").fill(answer)
    expect(page.get_by_test_id("verdict")).to_have_text(f"{par} letters: right on par!")
    check_screen(page)
    button(page, "Share result").click()
    assert page.evaluate("navigator.clipboard.readText()").endswith(f"right on par.\n{challenge_link}")
    revisit(page)
    expect(field(page, "Your words")).to_have_value(answer)


def keep_and_ban_words_of_a_sentence(page):
    visit(page, "#/pangrams?mode=sentence&seed=1")
    first = settled(page)
    assert set(first.lower()) >= ALPHABET
    assert re.fullmatch(r"[A-Z].+[.?!]", first)
    expect(page.get_by_test_id("summary")).to_contain_text(f"{sum(map(str.isalpha, first))} letters")
    expect(button(page, "New pangram")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("region", name="Result").locator("[data-note]")).to_have_count(0)
    assert copy(page) == first
    expect_the_strip_uncovered(page)
    expect_the_main_button_sideways(page)

    button(page, "New pangram").click()
    assert settled(page) != first
    page.go_back()
    expect(page.get_by_test_id("pangram")).to_have_text(first)

    with_q = next(word for word in first.split() if "q" in word.lower())
    word = page.get_by_test_id("pangram").get_by_role("button", name=with_q, exact=True)
    word.press("Enter")
    expect(button(page, "Keep it")).to_be_focused()
    page.keyboard.press("Escape")
    expect(word).to_be_focused()
    word.click()
    expect(page.locator(".strip .picked[data-letter=q]")).to_be_visible()
    check_screen(page)
    button(page, "Ban it").click()
    assert with_q.lower().strip(",.?!") not in re.findall("[a-z]+", settled(page).lower())


def give_limits(page):
    visit(page, "#/pangrams?mode=random&exclude=quiz")
    page.get_by_text("More", exact=True).click()
    expect(field(page, "Seed").or_(radio(page, "Blind luck"))).to_have_count(0)
    too_many = " ".join(map("".join, product("abcdefghij", repeat=4)))
    field(page, "Words to leave out").fill(too_many)
    button(page, "Leave out").click()
    expect(page.get_by_role("alert")).to_contain_text("the most is 2,000")
    expect(page.get_by_test_id("limits").get_by_role("button")).to_have_count(1)
    field(page, "Words to leave out").fill(too_many[: 5 * 100])
    button(page, "Leave out").click()
    button(page, "Remove the limit: without 101 words").click()

    field(page, "Names to include").fill("priya rose")
    field(page, "Names to include").press("Enter")
    named = settled(page)
    assert "Priya Rose" in named
    revisit(page)
    assert settled(page) == named
    page.get_by_test_id("pangram").get_by_role("button", name="Priya").click()
    button(page, "Stop keeping").click()
    assert "Priya" not in settled(page)

    only = "quiz vex fjord nymph twigs black"
    visit(page, "#/pangrams?mode=random&include=" + "&include=".join(only.split()))
    assert settled(page) == only
    button(page, "New pangram").click()
    expect(page.get_by_role("main").get_by_text("Nothing new came up this time.")).to_be_visible()
    assert settled(page) == only

    visit(page, "#/pangrams?mode=random&include=r2d2")
    expect(page.get_by_role("alert")).to_contain_text("a word is made of letters")


def get_twenty(page):
    visit(page, "#/pangrams?mode=naive&seed=1")
    assert set(settled(page)) >= ALPHABET
    expect(radio(page, "Blind luck")).to_be_checked()
    radio(page, "Any words").check()
    button(page, "Give me 20").click()
    expect(page.get_by_test_id("pangram-list").get_by_role("listitem")).to_have_count(20)
    lines = copy(page).splitlines()
    assert len(set(lines)) == 20
    assert all(set(line) >= ALPHABET for line in lines)
    check_screen(page)
    button(page, "Just one").click()


def get_the_shortest(page):
    """On the few abecedarian words, since the searches themselves are checked in tests/logic."""
    visit(page, "#/pangrams?mode=sentence&seed=1")
    page.get_by_text("More", exact=True).evaluate("(summary) => { summary.parentElement.open = true }")
    page.get_by_label("Abecedarian words only").check()
    expect(radio(page, "Any words")).to_be_checked()
    radio(page, "Shortest").check()
    shortest = settled(page)
    expect(page.get_by_test_id("summary")).to_contain_text("proved the shortest")
    kept = shortest.split()[-1]
    page.get_by_test_id("pangram").get_by_role("button", name=kept, exact=True).click()
    button(page, "Keep it").click()
    assert kept in settled(page).split()
    assert f"include={kept}" in page.url
    button(page, f"Remove the limit: with {kept}").click()
    before = settled(page)
    button(page, "New pangram").click()
    after = settled(page)
    assert set(after.split()) != set(before.split())
    assert len(after.replace(" ", "")) == len(shortest.replace(" ", ""))
    page.go_back()
    expect(page.get_by_test_id("pangram")).to_have_text(before)
    page.go_forward()
    revisit(page)
    assert settled(page) == after

    radio(page, "Fewest words").check()
    assert set(settled(page)) >= ALPHABET
    expect(page.get_by_test_id("summary")).to_contain_text("proved the fewest words")


def borrow_a_word_in_order(page):
    expect(page.get_by_test_id("outside")).to_contain_text("alloquy is an old word")
    expect(page.get_by_test_id("pangram").locator(".outside")).to_have_text("alloquy")
    press(page, "alloquy", "Ban it")
    assert ALPHABET - set(settled(page)) == {"q"}
    expect(page.get_by_test_id("strip")).to_have_accessible_name("Missing letters: q")
    expect(page.get_by_test_id("outside")).to_have_count(0)
    check_screen(page)
    page.get_by_role("button", name="Allow").first.click()
    assert set(settled(page)) >= ALPHABET


def climb_ladders_and_stop_a_search(page):
    visit(page, "#/pangrams?mode=shortest&abecedarian=1")
    radio(page, "Ladder").check()
    assert set(settled(page)) >= ALPHABET
    expect(page.get_by_test_id("summary")).to_contain_text("shortest ladder")
    expect(page.get_by_test_id("summary")).to_be_in_viewport(ratio=1)
    rungs = page.get_by_test_id("pangram").get_by_role("button")
    assert sorted(rungs.locator("b").all_inner_texts()) == sorted(ALPHABET)
    assert len(rungs.evaluate_all("(rungs) => [...new Set(rungs.map((rung) => rung.offsetTop))]")) == len(ALPHABET)
    check_screen(page)

    # This one uses up its budget cheaply.
    visit(page, "#/pangrams?mode=ladder-shortest&abecedarian=1&include=wizard&include=jinx")
    button(page, "Search longer").click()
    expect(page).to_have_url(re.compile("effort=4"))

    visit(page, "#/pangrams?mode=ladder-longest&effort=1000")  # it cannot end before the click lands
    expect(radio(page, "Long")).to_be_checked()
    expect(page.get_by_test_id("limits")).to_have_count(0)
    expect(page.get_by_test_id("summary")).to_contain_text("the best found")
    expect(button(page, "Stop")).to_be_in_viewport()
    button(page, "Stop").click()
    assert set(settled(page)) >= ALPHABET
    expect(page.get_by_role("main")).to_contain_text("Stopped")
    expect(page.get_by_test_id("summary")).not_to_contain_text("proved")
    expect_the_strip_uncovered(page)


def expect_the_strip_uncovered(page):
    size = page.viewport_size
    for width, height in ((320, 480), (568, 320)):
        page.set_viewport_size({"width": width, "height": height})
        for top in (0, 120, 600):
            page.evaluate("(top) => scrollTo(0, top)", top)
            assert not page.evaluate(STRIP_IS_COVERED), (width, top)
    page.set_viewport_size(size)


def expect_the_main_button_sideways(page):
    size = page.viewport_size
    page.set_viewport_size({"width": 568, "height": 320})
    page.evaluate("scrollTo(0, 0)")
    expect(button(page, "New pangram")).to_be_in_viewport(ratio=1)
    page.set_viewport_size(size)


def get_perfect_ones(page):
    perfect, main = "#/pangrams?mode=perfect&include=cwm&include=fjord", page.get_by_role("main")
    visit(page, f"{perfect}&include=glyphs&include=vext&include=bank")
    assert sorted(settled(page).replace(" ", "")) == sorted(ALPHABET)
    expect(page.get_by_test_id("summary")).to_contain_text("the only perfect pangram")
    expect(main).not_to_contain_text("Huge")

    visit(page, f"{perfect}&include=glyphs&name=anna")
    expect(main).to_contain_text("There is no perfect pangram: the names and words to include repeat a, n.")
    assert set(settled(page).lower()) >= ALPHABET
    expect(page.get_by_test_id("summary")).to_contain_text("The nearest")
    expect(main).not_to_contain_text("Huge")

    visit(page, f"{perfect}&include=vughs")
    expect(page.get_by_test_id("summary")).to_contain_text("26 letters: drawn from")
    expect(main).to_contain_text("this search uses the Huge list")
    expect(page.get_by_role("link", name="Word list: Standard")).to_be_visible()


def search_an_own_list(page):
    visit(page, "#/lists/add")
    field(page, "Or paste words").fill("the\nquick\nbrown\nfox\njumps\nover\nlazy\ndog")
    button(page, "Read these words").click()
    expect(page.get_by_role("list", name="The first words")).to_be_visible()
    button(page, "Save list").click()
    expect(page).not_to_have_url(re.compile("lists/add"))
    visit(page, "#/pangrams?mode=shortest")
    only = settled(page)
    assert len(only.split()) == 8
    button(page, "New pangram").click()
    expect(page.get_by_role("main")).to_contain_text("There is no other")
    assert settled(page) == only
    revisit(page)
    expect(page.get_by_role("main")).to_contain_text("There is no other")
    expect(page.get_by_test_id("pangram")).to_have_text(only)
    visit(page, "#/pangrams/challenge")
    expect(page.get_by_role("main")).to_contain_text("your own list stays on this device")
    visit(page, "#/abecedarian/hunt")
    expect(page.get_by_role("main")).to_contain_text("flmoppsty")  # the saved game goes on
    button(page, "New row").click()
    expect(page.get_by_role("main")).to_contain_text("too few words in order for a new row")


def write_in_greek(page):
    choose_language(page, "Greek")
    radio(page, "Write your own").check()
    text = field(page, "Your pangram")
    expect(text).to_have_value(AS_TYPED)
    expect(page).to_have_url(re.compile("text=Wow"))
    page.get_by_role("link", name="Pangrams", exact=True).click()
    expect(text).to_have_value(AS_TYPED)
    text.fill("άβγδεζηθικλμνξοπρςτυφχψ")
    expect(page.get_by_test_id("strip")).to_have_accessible_name("Missing letters: ω")


def set_aside_what_another_language_cannot_use(page):
    choose_language(page, "Russian", then="#/pangrams?mode=sentence&include=quiz")
    expect(page.get_by_role("main")).to_contain_text("so this is “Easy words”.")
    expect(page.get_by_role("main")).to_contain_text("“quiz” is not spelt in the Russian alphabet")
    expect(radio(page, "Easy words")).to_be_checked()
    expect(radio(page, "Sentence")).to_have_count(0)
    assert "ъ" in settled(page)
