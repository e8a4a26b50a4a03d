import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from abecedary.alphabet import ALPHABETS
from abecedary.api.puzzles import keyboard_of, make, make_set
from abecedary.errors import InputError
from abecedary.hangman.board import secret_of

VECTORS = json.loads((Path(__file__).parents[1] / "puzzle_vectors.json").read_text(encoding="utf-8"))
PETS = [("cat", "It purrs"), ("guinea pig", "Small, and it squeaks"), ("yo-yo", "Not a pet")]


def read(text, lang="en"):
    return [(puzzle["answer"], puzzle["clue"]) for puzzle in make_set(text, lang=lang)["puzzles"]]


@pytest.mark.parametrize("lang", ALPHABETS)
def test_keyboards_match_the_vectors_that_the_page_is_tested_on(lang):
    assert " ".join(keyboard_of(ALPHABETS[lang])["keys"]) == VECTORS["keyboards"][lang]


@pytest.mark.parametrize("game", VECTORS["games"], ids=lambda game: game["secret"])
def test_games_match_the_vectors_that_the_page_is_tested_on(game):
    alphabet = ALPHABETS[game["lang"]]
    (puzzle,) = make(game["secret"], lang=game["lang"])["puzzles"]
    assert [shown for shown, _ in puzzle["cells"]] == list(game["shown"])
    assert [letter or " " for _, letter in puzzle["cells"]] == list(game["letters"])

    secret, called = secret_of(game["secret"], alphabet), set(alphabet.keys(game["typed"]))
    assert secret.board(called) == game["board"]
    assert len(called - set(secret.solved)) == game["misses"]


@pytest.mark.parametrize("alphabet", ALPHABETS.values(), ids=ALPHABETS)
def test_every_character_on_a_key_folds_to_its_letter(alphabet):
    for key in keyboard_of(alphabet)["keys"]:
        assert set(alphabet.keys(key)) == {key[0]}


@pytest.mark.parametrize(
    "form",
    [
        "{word}\t{clue}",
        "{word}\t{clue}\t\t",
        "{word}: {clue}",
        "{word}:{clue}",
        "{word} - {clue}",
        "{word}- {clue}",
        "{word} – {clue}",
        "{word}—{clue}",
        "{word} = {clue}",
        "{word} -> {clue}",
        "{word} | {clue}",
        "{word}, {clue}",
        "{word};{clue}",
        "{word} ({clue})",
        '{word},"{clue}"',
        '"{word}","{clue}"',
        "{n}. {word} - {clue}",
        "{n}){word}: {clue}",
        "{n} {word}: {clue}",
        "{n} - {word} - {clue}",
        "{n}\t{word}\t{clue}",
        "{n},{word},{clue}",
        "•\t{word}: {clue}",
        "  - {word} ({clue})  ",
    ],
)
@pytest.mark.parametrize("heading", ["", "Week 5 spellings:\n", "Word,Clue\n"])
def test_the_usual_forms_of_a_list(form, heading):
    lines = [form.format(n=n, word=word, clue=clue) for n, (word, clue) in enumerate(PETS, 1)]
    assert read(heading + "\r\n\r\n".join(lines) + "\r\n") == PETS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cat, dog, ice cream", [("cat", ""), ("dog", ""), ("ice cream", "")]),
        ("cat, dog", [("cat", ""), ("dog", "")]),
        ("cat,dog,hen,\nowl,ant", [("cat", ""), ("dog", ""), ("hen", ""), ("owl", ""), ("ant", "")]),
        ("cat\tdog\then\towl", [("cat", ""), ("dog", ""), ("hen", ""), ("owl", "")]),
        ("cat, a pet", [("cat", "a pet")]),
        ("gato,cat\nperro,dog", [("gato", "cat"), ("perro", "dog")]),
        ("cat\nwaste not, want not\ndog", [("cat", ""), ("waste not, want not", ""), ("dog", "")]),
        ("Ready, steady, go: a start\ncat", [("Ready, steady, go", "a start"), ("cat", "")]),
        ("cat: a pet - or not\ndog (barks: loudly)", [("cat", "a pet - or not"), ("dog", "barks: loudly")]),
        ("cat,a pet\ndog,a pet (barks)\nhen,lays", [("cat", "a pet"), ("dog", "a pet (barks)"), ("hen", "lays")]),
        ("101 Dalmatians\n3.14 is pi\ntea at 4:30", [("101 Dalmatians", ""), ("3.14 is pi", ""), ("tea at 4:30", "")]),
        ("My pets\n1. cat\n2. dog", [("cat", ""), ("dog", "")]),
        ('cat,"says ""miaow"""\ndog,', [("cat", 'says "miaow"'), ("dog", "")]),
    ],
)
def test_lists_that_could_be_misread(text, expected):
    assert read(text) == expected


def test_a_heading_that_is_left_out_is_reported():
    assert make_set("Week 5:\ncat\ndog")["heading"] == "Week 5:"


def test_a_clue_keeps_any_script():
    clue = "बिल्ली 👩‍👧 <b>"
    assert make("cat", clue=f" {clue}\x00\n")["puzzles"][0]["clue"] == clue


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "empty"),
        ("cat\n" * 31, "31 words"),
        ("cat\n\n123", "Line 3: The secret has no letters"),
        ("cat\nкот", "Line 2: .* switch the language to Russian"),
        ("cat: " + "a" * 201, "Line 1: The clue has 201 characters"),
        ("cat " * 9000, "too much text"),
    ],
)
def test_a_bad_list_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError, match=message):
        make_set(text)


@given(st.text(st.sampled_from('ab1 ,;:-"()\t\n.|é') | st.characters()), st.sampled_from(list(ALPHABETS)))
def test_any_text_gives_playable_puzzles_or_is_refused(text, lang):
    with suppress(InputError):
        for puzzle in make_set(text, lang=lang)["puzzles"]:
            letters = {letter for _, letter in puzzle["cells"]} - {""}
            assert letters
            assert letters <= set(ALPHABETS[lang].letters)
