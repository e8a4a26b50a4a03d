"""Turning secrets into puzzles that the page can play without Python: cells, and a keyboard to match them to."""

import unicodedata
from typing import TypedDict

from abecedary.alphabet import Alphabet, alphabet_for
from abecedary.errors import InputError
from abecedary.hangman.board import secret_of
from abecedary.hangman.lesson import Entry, lesson_in

__all__ = ["make", "make_set"]

MOST_PUZZLES = 30
LONGEST_CLUE = 200
LONGEST_LINE = 1_000
LONGEST_PASTE = 30_000

# The accented forms that real keyboards have: Latin-1, Latin Extended-A, modern Greek and Cyrillic.
_TYPED_BLOCKS = (range(0x180), range(0x390, 0x3CF), range(0x450, 0x460))


class Keyboard(TypedDict):
    lang: str
    keys: list[str]  # each a letter, then its capital, then the other characters that press it: "eEèéêë"


class Puzzle(TypedDict):
    answer: str
    clue: str
    cells: list[tuple[str, str]]  # what is shown, and the letter that reveals it; "" where it is shown from the start


class Made(TypedDict):
    keyboard: Keyboard
    puzzles: list[Puzzle]
    heading: str  # a first line that was left out


def make(secret: str, *, clue: str = "", lang: str = "en") -> Made:
    """One puzzle."""
    alphabet = alphabet_for(lang)
    return {"keyboard": keyboard_of(alphabet), "puzzles": [puzzle_of(secret, alphabet, clue)], "heading": ""}


def make_set(text: str, *, lang: str = "en") -> Made:
    """A puzzle for each line of a pasted list."""
    alphabet = alphabet_for(lang)
    if len(text) > LONGEST_PASTE or any(len(line) > LONGEST_LINE for line in text.splitlines()):
        raise InputError(f"That is too much text for one link, which holds up to {MOST_PUZZLES} words, one a line.")
    entries, heading = lesson_in(text)
    if not entries:
        raise InputError("The list is empty; put one word or phrase on each line.")
    if len(entries) > MOST_PUZZLES:
        raise InputError(f"That is {len(entries):,} words, and one link holds up to {MOST_PUZZLES}.")
    puzzles = [_puzzle_on_line(entry, alphabet) for entry in entries]
    return {"keyboard": keyboard_of(alphabet), "puzzles": puzzles, "heading": heading}


def keyboard_of(alphabet: Alphabet) -> Keyboard:
    keys = {letter: letter + alphabet.upper(letter) for letter in alphabet.letters}
    for form, letters in sorted(alphabet.forms.items()):
        # A ligature such as œ would be two guesses at once, so it presses nothing.
        if len(set(letters)) == 1 and any(ord(form) in block for block in _TYPED_BLOCKS):
            keys[letters[0]] += form
    return {"lang": alphabet.code, "keys": list(keys.values())}


def puzzle_of(secret: str, alphabet: Alphabet, clue: str = "") -> Puzzle:
    hidden = secret_of(secret, alphabet)
    return {
        "answer": hidden.text,
        "clue": _tidy_clue(clue),
        "cells": [(shown, key or "") for shown, key in hidden.cells],
    }


def _puzzle_on_line(entry: Entry, alphabet: Alphabet) -> Puzzle:
    try:
        return puzzle_of(entry.secret, alphabet, entry.clue)
    except InputError as error:
        raise InputError(f"Line {entry.line}: {error}") from None


def _tidy_clue(clue: str) -> str:
    """A clue may be in any script, or emoji, so its marks and joiners stay."""
    clue = " ".join(unicodedata.normalize("NFC", clue).split())
    if len(clue) > LONGEST_CLUE:
        raise InputError(f"The clue has {len(clue):,} characters, and the most is {LONGEST_CLUE}.")
    return "".join(char for char in clue if unicodedata.category(char) not in ("Cc", "Cs"))
