import gzip
import io
import sys
import zipfile

import pytest

from abecedary.alphabet import ALPHABETS
from abecedary.errors import InputError, MissingDataError
from abecedary.wordlist.reader import tally, unpacking
from abecedary.wordlist.reader.code_pages import OF_LANGUAGE
from tests.logic.reader.files import NATIVE, RUSSIAN, UNICODE, WORDS, Read, lines

PLAIN = lines("{w}").encode()


def zipped(*names):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in names:
            archive.writestr(name, "cat")
    return packed.getvalue()


@pytest.mark.parametrize("lang", NATIVE)
def test_every_encoding_of_every_language(lang):
    text = lines("{w}", NATIVE[lang], end="\r\n")
    for encoding in [*UNICODE, *OF_LANGUAGE[lang]]:
        assert Read(text.encode(encoding), lang=lang).words == sorted(NATIVE[lang]), encoding


@pytest.mark.parametrize("lang", ["es", "fr", "ru", "tr"])
def test_every_code_page_in_capitals(lang):
    text = ALPHABETS[lang].upper(lines("{w}", NATIVE[lang]))
    for encoding in OF_LANGUAGE[lang]:
        assert Read(text.encode(encoding), lang=lang).words == sorted(NATIVE[lang]), encoding


def test_one_accent_at_the_end_of_a_long_file():
    assert Read(b"cat\n" * 50_000 + "café\n".encode("cp1252")).words == ["café", "cat"]


def test_windows_punctuation_is_not_taken_for_letters():
    read = Read("cat\n“dog”\ndon’t\n• pear\n".encode("cp1252"))
    assert (read.words, read.skipped) == (["cat", "dog", "pear"], {"joined": 1})


def test_a_bad_byte_in_utf8_costs_one_entry():
    read = Read(lines("{w}", RUSSIAN).encode() + b"\xd0\xba\xd0", lang="ru")
    assert (read.words, read.skipped) == (sorted(RUSSIAN), {"unreadable": 1})


def test_the_encoding_can_be_given():
    assert Read("país".encode("mac-roman"), encoding="MacRoman").words == ["país"]
    assert Read("кот".encode("utf-16-be"), encoding="UTF16", lang="ru").words == ["кот"]
    for name in ("klingon", "hex", "\0"):
        with pytest.raises(InputError, match="no text encoding"):
            Read(PLAIN, encoding=name)


def test_only_code_pages_need_the_extras(monkeypatch):
    monkeypatch.setitem(sys.modules, "charset_normalizer", None)
    for encoding in UNICODE:
        assert Read(gzip.compress(lines("{w},{c}").encode(encoding)), encoding=encoding).words == WORDS
    for options in ({}, {"encoding": "cp1252"}):
        with pytest.raises(MissingDataError, match="extras"):
            Read("café".encode("cp1252"), **options)


@pytest.mark.parametrize(
    ("lang", "encoding"), [("ru", "utf-8"), ("ru", "cp1251"), ("el", "cp1253"), ("tr", "cp1254"), ("de", "utf-8")]
)
def test_another_language_is_suggested(lang, encoding):
    read = Read(lines("{w}", NATIVE[lang] + ["größe"] * (lang == "de")).encode(encoding))
    assert (read.summary["suggested"], read.fixes[0]) == (lang, ("lang", lang))


def test_a_few_loan_words_suggest_nothing():
    assert Read(lines("{w}", [*WORDS, "jalapeño", "piñata", "кот"])).summary["suggested"] is None


def test_gzip_in_several_members():
    assert Read(gzip.compress(PLAIN[:9]) + gzip.compress(PLAIN[9:]) + b"\0\0").words == WORDS


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (gzip.compress(b""), "empty"),
        (b"\x89PNG\r\n\x1a\n", "a picture"),
        (b"\xff\xd8\xff\xe0", "a picture"),
        (gzip.compress(b"%PDF-1.7"), "a PDF"),
        (zipped("[Content_Types].xml", "xl/workbook.xml"), "workbook; save the sheet as CSV"),
        (zipped("word/document.xml"), "word-processor document"),
        (zipped("list.txt"), "an archive"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Excel workbook"),
        (b"{\\rtf1\\ansi cat}", "plain text"),
        (b"<!DOCTYPE html>\n<p>\ncat", "a web page"),
        (bytes(range(256)) * 4, "not a text file"),
        (bytes(100), "not a text file"),
        (gzip.compress(PLAIN)[:-9], "cut short"),
        (gzip.compress(PLAIN)[:10] + b"\xff" * 20, "damaged"),
        (b"[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_list_is_named(content, message):
    with pytest.raises(InputError, match=message):
        Read(content)


def test_too_many_bytes_are_refused_even_when_packed():
    large = b"a\n" * (unpacking.MOST_BYTES // 2 + 1)
    for content in (large, gzip.compress(large, 1)):
        with pytest.raises(InputError, match="over 50 MB"):
            Read(content)


def test_too_many_entries_are_refused(monkeypatch):
    with pytest.raises(InputError, match="over 2,000,000 entries"):
        Read(b"a\n" * 2_000_001)
    monkeypatch.setattr(tally, "MOST_WORDS", 3)
    assert Read("a b c").words == ["a", "b", "c"]
    with pytest.raises(InputError, match="over 3 entries"):
        Read("a b c d")
