import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from abecedary.alphabet import ALPHABETS, alphabet_for
from abecedary.errors import InputError


@pytest.mark.parametrize(
    ("lang", "text", "keys"),
    [
        ("en", "Café naïve", "cafenaive"),
        ("en", "Piñata Straße", "pinatastrasse"),
        ("fr", "Cœur ÆGIR péché", "coeuraegirpeche"),
        ("es", "AÑO pingüino bú", "añopinguinobu"),
        ("de", "Größe GRÖẞE Café", "größegrößecafe"),
        ("ru", "Ёлка йод моло́ко", "ёлкайодмолоко"),
        ("tr", "IŞIK İzmir kâğıt", "ışıkizmirkağıt"),
        ("tr", "ILIK", "ılık"),
        ("el", "ΟΔΌΣ οδός προϊόν", "οδοσοδοσπροιον"),
        ("en", "İstanbul αβ 42", "istanbul"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_text_folds_to_the_alphabets_letters(lang, text, keys, form):
    assert alphabet_for(lang).keys(unicodedata.normalize(form, text)) == keys


@pytest.mark.parametrize("alphabet", ALPHABETS.values(), ids=ALPHABETS)
def test_every_capital_is_one_character_and_folds_back(alphabet):
    capitals = alphabet.upper(alphabet.letters)
    assert len(set(capitals)) == len(capitals) == len(alphabet)
    assert alphabet.fold(capitals) == alphabet.letters


@given(st.sampled_from(list(ALPHABETS.values())), st.text())
def test_keys_are_letters_and_fold_to_themselves(alphabet, text):
    keys = alphabet.keys(text)
    assert alphabet.fold(keys) == keys
    assert set(alphabet.letters_in(alphabet.mask(keys))) == set(keys)


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("es", ["anzuelo", "año", "aorta"]),
        ("ru", ["еда", "ёж", "жук"]),
        ("tr", ["hız", "ılık", "ilik"]),
        ("fr", ["cœur", "coin", "écu", "eu"]),
    ],
)
def test_words_sort_in_the_languages_order(lang, words):
    assert sorted(words[1:] + words[:1], key=alphabet_for(lang).sort_key) == words


@pytest.mark.parametrize("text", ["", "ice cream", "it's", "r2d2", "co-op", "catсat"])
def test_only_whole_words_are_spelt(text):
    assert not alphabet_for("en").spells(text)


def test_a_foreign_letter_is_named_with_its_language():
    with pytest.raises(InputError, match=r"“щ” .* English .* Russian"):
        alphabet_for("en").refuse_foreign_letters("Щука")


def test_an_unknown_language_lists_the_known_ones():
    with pytest.raises(InputError, match="en, es, fr"):
        alphabet_for("klingon")
