"""The words that Best knows, each weighted by how likely a person is to choose it."""

from collections import Counter
from collections.abc import Mapping
from enum import Enum
from math import isqrt
from typing import NamedTuple

from abecedary import datafiles
from abecedary.alphabet import Keys
from abecedary.hangman.shelf import Shelf, Weight, even_shelf, flagged, of_length, shelve
from abecedary.steps import Steps
from abecedary.wordlist.index import Commonness, WordList, WordSet

FAVOURITES_FILE = "en/solver/favourites.txt"
WHOLE: Weight = 1 << 24  # what the weights of all lengths add up to, give or take rounding

_COMMON_ENOUGH: Commonness = 45  # "the" is no likelier a secret than "apple"
_COMMONEST: Commonness = 90

# The pieces that an apostrophe leaves, which no list has as words. Each is weighted by its rough share.
_AFTER_APOSTROPHE = {"en": {"s": 60, "t": 25, "m": 4, "d": 3, "re": 5, "ll": 4, "ve": 3}}
_BEFORE_APOSTROPHE = {"fr": {"l": 30, "d": 25, "c": 10, "j": 10, "n": 10, "s": 8, "m": 4, "t": 3, "qu": 10}}


class Role(Enum):
    """Where a word stands on the board."""

    ALONE = "alone"
    IN_PHRASE = "in a phrase"
    BEFORE_APOSTROPHE = "before an apostrophe"
    AFTER_APOSTROPHE = "after an apostrophe"


FAVOURITES_SHARE = {Role.ALONE: 85, Role.IN_PHRASE: 25}  # per cent; the rest goes by commonness


class Vocabulary(NamedTuple):
    """The known words of one length."""

    shelf: Shelf
    listed: WordSet
    shown: WordSet  # the listed words, and names and places; the others only sway the choice of a letter
    whole: Weight  # of the known words of every length


def is_bundled_english(word_list: WordList) -> bool:
    return word_list.bundled and word_list.alphabet.code == "en"


def vocabulary(word_list: WordList, length: int, role: Role) -> Steps[Vocabulary]:
    """Use through `word_list.table`."""
    if role in (Role.BEFORE_APOSTROPHE, Role.AFTER_APOSTROPHE):
        return (yield from _elisions(word_list, length, role))
    if not any(word_list.commonness):
        shelf = yield from word_list.table(even_shelf, length)
        return Vocabulary(shelf, -1, -1, len(word_list))
    share = FAVOURITES_SHARE[role] if is_bundled_english(word_list) else 0
    favourites, names = (
        _favourites_of_length((yield from word_list.table(_favourites)).get(length, "")) if share else ({}, set())
    )
    by_commonness = yield from word_list.table(_weights_by_commonness, role, WHOLE * (100 - share) // 100)
    places = yield from of_length(word_list, length)
    weights = {keys: by_commonness[word_list.commonness[index]] for keys, index in places.items()}
    yield None
    for keys, weight in favourites.items():
        weights[keys] = weights.get(keys, 0) + weight * share // 100 + 1
    shelf = yield from shelve(weights, length, word_list.alphabet)
    listed = flagged(map(places.__contains__, shelf.keys))
    return Vocabulary(shelf, listed, listed | flagged(map(names.__contains__, shelf.keys)), WHOLE)


def _elisions(word_list: WordList, length: int, role: Role) -> Steps[Vocabulary]:
    by_language = _AFTER_APOSTROPHE if role is Role.AFTER_APOSTROPHE else _BEFORE_APOSTROPHE
    pieces = by_language.get(word_list.alphabet.code, {})
    weights = {keys: weight for keys, weight in pieces.items() if len(keys) == length}
    if not weights:
        return (yield from word_list.table(vocabulary, length, Role.IN_PHRASE))
    return Vocabulary((yield from shelve(weights, length, word_list.alphabet)), -1, -1, sum(pieces.values()))


def _weights_by_commonness(word_list: WordList, role: Role, whole: Weight) -> Steps[dict[Commonness, Weight]]:
    """In a phrase a word is as likely as it is common. Alone, it goes by the square root of that."""
    words = Counter(word_list.commonness)
    yield None
    if role is Role.ALONE:
        uses = {level: isqrt(_uses(min(level, _COMMON_ENOUGH))) for level in words}
    else:
        uses = {level: _uses(min(level, _COMMONEST)) for level in words}
    total = sum(uses[level] * number for level, number in words.items())
    return {level: uses[level] * whole // total or 1 for level in words}


def _uses(commonness: Commonness) -> int:
    """In proportion to 10 ** (commonness / 10), in whole numbers so that every platform agrees."""
    level = max(commonness, 0)
    return int(1000 * 1259**level // 1000**level)


def _favourites(_: WordList) -> Steps[dict[int, str]]:
    """The lines of the file by word length, unread until a game needs them."""
    lines = datafiles.read_text(FAVOURITES_FILE).splitlines()
    yield None
    return {int(length): entries for length, _, entries in (line.partition(" ") for line in lines)}


def _favourites_of_length(line: str) -> tuple[Mapping[Keys, Weight], set[Keys]]:
    """Each entry is a level, then what the word does not share with the one before. A name ends in "*"."""
    weights, names = {}, set()
    word = ""
    length = None
    for entry in line.split():
        ending = entry[1:].rstrip("*")
        length = length or len(ending)
        word = word[: length - len(ending)] + ending
        weights[word] = 1 << ord(entry[0]) - ord("A")
        if entry.endswith("*"):
            names.add(word)
    return weights, names
