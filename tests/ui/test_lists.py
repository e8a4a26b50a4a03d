"""Choosing a list, and bringing one's own."""

import gzip
import re
from itertools import islice, product

import pytest
from playwright.sync_api import expect

from abecedary.alphabet import ALPHABETS
from abecedary.languages import LANGUAGES
from tests.logic.reader.files import NATIVE, RUSSIAN, UNICODE, lines, workbook
from tests.ui.helpers import button, check_screen, press
from tools.site.paths import DIST

CLASS_WORDS = ["almost", "jumpy", "quiz", "brow", "vex", "fjord", "sphinx", "gecko"]
LONG_WORD = "antidisestablishmentarianism"

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
STORAGE_BLOCKED = "IDBFactory.prototype.open = () => { throw new DOMException('Blocked', 'SecurityError') }"
FAILING_READS = """{
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    if (sessionStorage.failures-- > 0) this.close();
    return transaction.apply(this, args);
  };
}"""
STORAGE_FULL = """{
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    if (window.roomMade) return put.apply(this, args);
    throw new DOMException("Full", "QuotaExceededError");
  };
}"""


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def open_chooser(page):
    page.get_by_role("link", name="Word list: ").click()


def upload(page, name, content):
    page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})


def paste(page, text):
    page.get_by_label("Or paste words").fill(text)
    press(page, "Read these words")


def expect_sample(page, words):
    expect(page.get_by_role("list", name="The first words").get_by_role("listitem")).to_have_text(words)


def save(page, name):
    page.get_by_label("Name", exact=True).fill(name)
    press(page, "Save list")
    expect(page.get_by_role("radio", name=name)).to_be_checked()


def expect_in_order(page, word):
    follow(page, "Abecedarian")
    expect(page.get_by_test_id("abecedarian-words").get_by_role("listitem").first).to_have_text(word)


def pangram(page, lang):
    follow(page, "Pangrams")
    press(page, "New pangram")
    every_letter = "".join(f"(?=.*{letter})" for letter in ALPHABETS[lang].letters)
    expect(page.get_by_test_id("pangram")).to_have_text(re.compile(every_letter, re.IGNORECASE | re.DOTALL))
    return page.get_by_test_id("pangram").text_content().lower().split()


def expect_solved(page, secret):
    follow(page, "Hangman")
    page.get_by_role("textbox", name="Your word").fill(secret)
    press(page, "Solve")
    page.get_by_role("button", name=re.compile("Skip")).click()
    expect(page.get_by_test_id("verdict")).to_be_visible()
    expect(page.get_by_test_id("board")).to_contain_text(re.compile(r"\W*".join(secret), re.IGNORECASE))


def expect_other_libraries(page):
    for name, content in (("list.xlsx", workbook(Words=[["gnu"], ["yak"]])), ("list.json", b"['gnu', 'yak',]")):
        press(page, "Change file")
        upload(page, name, content)
        expect_sample(page, ["gnu", "yak"])


def test_an_imported_list_outlasts_a_reload_and_serves_all_three_tasks(page, site):
    page.goto(site + "#/lists")
    follow(page, "Add your own list")
    check_screen(page)
    rows = lines("{n};{w};{c}", [*CLASS_WORDS, LONG_WORD, "ice cream", "Paris"])
    upload(page, "week_3.csv", f"No;Word;Count\n{rows}".encode("utf-16"))
    preview = page.get_by_test_id("list-preview")
    expect(preview).to_contain_text("Skipped 1 with spaces: “ice cream”")
    page.get_by_label("Leave out names").check()
    expect_sample(page, [*CLASS_WORDS, LONG_WORD])
    expect(page.get_by_label("Name", exact=True)).to_have_value("week 3")
    page.get_by_text("Change how it is read").click()
    check_screen(page)
    save(page, "<b>Class</b>")

    page.reload()
    expect(page.get_by_role("radio", name="<b>Class</b> 9 words, English")).to_be_checked()
    expect_in_order(page, "almost")
    assert set(pangram(page, "en")) <= {*CLASS_WORDS, LONG_WORD}
    expect_solved(page, "gecko")

    open_chooser(page)
    press(page, "Rename, export or delete <b>Class</b>")
    page.get_by_label("Name", exact=True).fill(" ")
    press(page, "Rename")
    expect(page.get_by_role("alert")).to_have_text("Give the list a name.")
    page.get_by_label("Name", exact=True).fill(LONG_WORD)
    press(page, "Rename")
    expect(page.get_by_role("radio", name=LONG_WORD)).to_be_checked()
    with page.expect_download() as download:
        press(page, "Export")
    assert download.value.suggested_filename == f"{LONG_WORD}.txt"
    exported = [line.split("\t")[0] for line in download.value.path().read_text().splitlines()]
    assert exported == ["word", *sorted([*CLASS_WORDS, LONG_WORD])]

    press(page, "Delete")
    check_screen(page)
    press(page, "Delete for good")
    expect(page.get_by_role("radio", name="Standard")).to_be_checked()
    expect(page.get_by_role("radio")).to_have_count(3)
    page.reload()
    expect(page.get_by_role("radio", name="Standard")).to_be_checked()


def test_every_encoding_is_read_in_the_page(page, site):
    page.goto(site + "#/lists")
    for lang, words in NATIVE.items():
        page.get_by_label("Language").select_option(lang)
        follow(page, "Add your own list")
        windows, rare = LANGUAGES[lang].code_pages[0], LANGUAGES[lang].rare_code_pages[0]
        for encoding in (*UNICODE, windows) if lang in ("en", "ru") else (windows,):
            content = lines("{w}", words).encode(encoding)
            upload(page, encoding, gzip.compress(content) if encoding == "utf-16" else content)
            expect_sample(page, words)
            button(page, "Change file").press("Enter")  # a second tap in one place would have to wait
        upload(page, rare, lines("{w}", words).encode(rare))
        press(page, f"Read it as {rare}")
        expect_sample(page, words)
        press(page, "Change file")
        follow(page, "Word lists")


def test_mistakes_can_be_put_right_and_bad_files_change_nothing(page, site, tmp_path):
    page.goto(site + "#/lists")
    page.get_by_role("radio", name="Everyday").check()
    page.evaluate(DROP, ["two.tsv", "gato\tcat\nperro\tdog\n"])
    expect_sample(page, ["cat", "dog"])
    check_screen(page)
    page.get_by_label("Language").select_option("es")
    expect_sample(page, ["gato", "perro"])
    page.get_by_text("Change how it is read").click()
    page.get_by_label("Layout").select_option("json")
    expect(page.get_by_role("alert")).to_contain_text("That JSON is broken at line 1")
    page.get_by_label("Layout").select_option("across")
    expect_sample(page, ["gato", "cat", "perro", "dog"])
    press(page, "Change file")

    paste(page, " ".join(RUSSIAN))
    expect(page.get_by_role("heading", name="No words found")).to_be_visible()
    expect(page.get_by_role("button", name="Save list")).to_have_count(0)
    press(page, "Read them as Russian")
    expect_sample(page, RUSSIAN)
    press(page, "Edit words")
    expect(page.get_by_label("Or paste words")).to_have_value(" ".join(RUSSIAN))

    long = tmp_path / "long.csv"  # Playwright is slow to send this much as a buffer
    long.write_text(lines("{w},{c}", list(map("".join, islice(product("bcdfg", repeat=9), 900_000)))))
    page.locator("input[type=file]").set_input_files(long)
    expect(page.get_by_text(re.compile(r"Reading: [\d,]+ words"))).to_be_visible()
    press(page, "Stop")
    expect(page.get_by_role("button", name="Start again")).to_be_visible()
    press(page, "Change file")

    for name, content, message in [
        ("empty.txt", b"", "empty"),
        ("photo.png", b"\x89PNG\r\n\x1a\n", "a picture"),
        ("paper.pdf", b"%PDF-1.7", "a PDF"),
        ("class.xlsx", b"PK\x03\x04\0\0xl/workbook.xml", "workbook is damaged"),
        ("deep.json", b"[" * 100_000, "nested too deeply"),
        ("big.gz", gzip.compress(b"a\n" * 25_000_001, 1), "over 50 MB"),
    ]:
        upload(page, name, content)
        expect(page.get_by_role("alert")).to_contain_text(re.compile(f"{name}: .*{message}"))
    check_screen(page)
    follow(page, "Word lists")
    expect(page.get_by_role("radio", name="Everyday")).to_be_checked()
    expect(page.get_by_role("radio")).to_have_count(3)


def test_a_code_page_and_the_notices_are_read_from_disk(new_context):
    page = new_context(offline=True).new_page()
    page.goto((DIST / "abecedary.html").as_uri() + "#/lists/add")
    upload(page, "list.txt", lines("{W}", RUSSIAN).encode("koi8-r"))
    page.get_by_label("Language").select_option("ru")
    press(page, "Read it as koi8-r")
    expect_sample(page, RUSSIAN)
    expect_other_libraries(page)
    press(page, "Change file")
    upload(page, "list.txt", lines("{W}", RUSSIAN).encode())
    press(page, "Read them as Russian")
    expect_sample(page, RUSSIAN)
    save(page, "Слова")
    page.reload()
    expect(page.get_by_role("radio", name="Слова 7 words, Russian")).to_be_checked()

    follow(page, "Credits and licences")
    expect(page.get_by_text("J Ross Beresford 1993-1999")).to_be_visible()
    expect(page.get_by_text("I would like to see the list distributed as widely as possible.")).to_be_visible()
    for summary in page.locator("summary").all():
        summary.click()
    expect(page.get_by_text("Loading…")).to_have_count(0)
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.get_by_text("WordNet 3.0 Copyright 2006 by Princeton University").first).to_be_visible()
    check_screen(page)


@pytest.mark.parametrize("fault", [STORAGE_BLOCKED, STORAGE_FULL], ids=["blocked", "full"])
def test_a_list_that_storage_refuses_lasts_for_the_visit(page, site, fault):
    page.add_init_script(fault)
    page.goto(site + "#/lists/add")
    paste(page, "abbey, cat")
    save(page, "Pair")
    expect(page.get_by_text("storage is blocked or full")).to_be_visible()
    expect_in_order(page, "abbey")
    if fault == STORAGE_FULL:
        open_chooser(page)
        check_screen(page)
        page.evaluate("window.roomMade = true")
        press(page, "Save again")
        expect(page.get_by_text("storage is blocked or full")).to_have_count(0)
        page.reload()
        expect(page.get_by_role("radio", name="Pair 2 words")).to_be_checked()
    else:
        page.reload()
        expect(page.get_by_text("Your list “Pair” could not be read")).to_be_visible()
        expect(page.get_by_test_id("abecedarian-words")).to_contain_text("billowy")
        press(page, "Keep “Standard”")
        expect(page.get_by_text("could not be read")).to_have_count(0)


def test_a_failed_read_of_a_list_is_told_from_its_absence(page, site):
    found = page.get_by_test_id("abecedarian-words")
    page.add_init_script(FAILING_READS)
    page.goto(site + "#/lists/add")
    paste(page, "abbey, cat")
    save(page, "Pair")

    def reload_with(failures):
        page.evaluate("(failures) => sessionStorage.failures = failures", failures)
        page.goto(site + "#/abecedarian")
        page.reload()

    reload_with(1000)
    expect(page.get_by_text("Your list “Pair” could not be read")).to_be_visible()
    expect(found).to_contain_text("billowy")
    page.evaluate("sessionStorage.failures = 1")  # a dropped connection, which is opened again
    press(page, "Try again")
    expect(found).not_to_contain_text("billowy")
    expect(found).to_contain_text("abbey")

    page.evaluate("void indexedDB.deleteDatabase('abecedary.lists.v1')")
    reload_with(0)
    expect(page.get_by_text("Your list “Pair” is no longer on this device")).to_be_visible()
    press(page, "OK")
    expect(page.get_by_text("no longer on this device")).to_have_count(0)


def test_the_chooser_sets_language_list_and_filter_for_the_whole_app(page, site):
    page.goto(site + "#/abecedarian?strict=1")
    open_chooser(page)
    check_screen(page)
    page.get_by_label("Language").select_option("el")
    follow(page, "Done")
    expect(page).to_have_url(site + "#/abecedarian?strict=1")
    expect_in_order(page, re.compile("[α-ω]{3}"))
    expect_solved(page, "γάτα")
    page.goto(site + "#/hangman/help?pattern=γ_τ_")
    press(page, "What should I call?")
    expect(page.get_by_test_id("likely-words")).to_contain_text("γάτα")

    page.goto(site + "#/abecedarian")
    open_chooser(page)
    page.get_by_label("Language").select_option("ru")
    page.get_by_label("Family filter").uncheck()
    page.reload()
    expect(page.get_by_label("Family filter")).not_to_be_checked()
    expect(page.get_by_label("Language")).to_have_value("ru")
    expect_in_order(page, re.compile("[а-я]{5}"))
    pangram(page, "ru")
    expect_solved(page, "берёза")


def test_the_first_stored_format_is_still_read(page, site):
    page.goto(site + "#/credits")
    page.evaluate("""() => new Promise((done) => {
      localStorage.setItem("abecedary.list.v1", '{"name":"Old","lang":"es","family":true,"own":"1-2"}');
      const request = indexedDB.open("abecedary.lists.v1");
      request.onupgradeneeded = () => {
        const lists = request.result.createObjectStore("lists");
        lists.put({ id: "1-2", name: "Old", lang: "es", count: 2, added: 0 }, "about/1-2");
        lists.put("año\\t0\\nsol\\t40\\n", "words/1-2");
        lists.put("damaged", "about/3-4");
      };
      request.onsuccess = () => done();
    })""")
    page.goto(site + "#/lists")
    page.reload()
    expect(page.get_by_role("radio", name="Old 2 words, Spanish")).to_be_checked()
    expect(page.get_by_role("radio")).to_have_count(2)
    expect_in_order(page, "año")
