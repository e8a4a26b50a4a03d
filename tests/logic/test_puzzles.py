import json
from pathlib import Path

import pytest

from abecedary.alphabet import ALPHABETS
from abecedary.api.puzzles import keyboard_of, make, plain_characters, puzzle_of
from abecedary.errors import InputError
from abecedary.hangman.board import secret_of

VECTORS = json.loads((Path(__file__).parents[1] / "puzzle_vectors.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("lang", ALPHABETS)
def test_keyboards_match_the_vectors_that_the_page_is_tested_on(lang):
    assert " ".join(keyboard_of(ALPHABETS[lang])["keys"]) == VECTORS["keyboards"][lang]


@pytest.mark.parametrize("game", VECTORS["games"], ids=lambda game: game["secret"])
def test_games_match_the_vectors_that_the_page_is_tested_on(game):
    alphabet = ALPHABETS[game["lang"]]
    (puzzle,) = make([{"answer": game["secret"], "clue": ""}], lang=game["lang"])["puzzles"]
    assert [shown for shown, _ in puzzle["cells"]] == list(game["shown"])
    assert [letter or " " for _, letter in puzzle["cells"]] == list(game["letters"])

    secret, called = secret_of(game["secret"], alphabet), set(alphabet.keys(game["typed"]))
    assert secret.board(called) == game["board"]
    assert len(called - set(secret.solved)) == game["misses"]


@pytest.mark.parametrize("alphabet", ALPHABETS.values(), ids=ALPHABETS)
def test_every_character_on_a_key_folds_to_its_letter(alphabet):
    for key in keyboard_of(alphabet)["keys"]:
        assert set(alphabet.keys(key)) == {key[0]}


def test_a_clue_keeps_any_script():
    clue = "बिल्ली 👩‍👧 <b>"
    assert make([{"answer": "cat", "clue": f" {clue}\x00\n"}])["puzzles"][0]["clue"] == clue


def test_each_fault_names_its_row_and_field():
    entries = [("cat", ""), ("123", ""), ("кот", ""), ("dog", "a" * 201)]
    made = make([{"answer": answer, "clue": clue} for answer, clue in entries])
    assert made["puzzles"] == []
    assert [(fault["place"], fault["field"]) for fault in made["faults"]] == [(1, "answer"), (2, "answer"), (3, "clue")]
    with pytest.raises(InputError, match="31 words"):
        make([{"answer": "cat", "clue": ""}] * 31)


@pytest.mark.parametrize("alphabet", ALPHABETS.values(), ids=ALPHABETS)
def test_a_plain_character_has_the_cell_that_the_link_format_gives_it(alphabet):
    keys = keyboard_of(alphabet)["keys"]
    for char in plain_characters(alphabet):
        pressed = next((key[0] for form in (char, char.lower()[0]) for key in keys if form in key), "")
        assert puzzle_of(keys[0][0] + char + keys[0][0], alphabet)["cells"][1:-1] == [(char, pressed)]
