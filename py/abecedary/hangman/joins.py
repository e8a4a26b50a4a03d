"""Unlisted English words that are made from listed ones: "un" + "witty", "mop" + "like", "moon" + "snail"."""

import json
from collections.abc import Mapping
from typing import NamedTuple, TypedDict

from abecedary import datafiles
from abecedary.hangman.board import Pattern
from abecedary.hangman.evidence import Evidence, shelved
from abecedary.hangman.shelf import Shelf, even_shelf, shelve
from abecedary.steps import Steps
from abecedary.wordlist.index import WordList

JOINS_FILE = "en/solver/joins.json"
MILLION = 1_000_000
SHORTEST_STEM = 3


class Stored(TypedDict):
    """Each weight is in unlisted words per million."""

    prefixes: dict[str, int]
    suffixes: dict[str, int]
    compounds: int
    stem_lengths: dict[str, list[int]]  # for each of those three, how many in a million stems have each length


class _Tables(NamedTuple):
    stored: Stored
    prefixes: Mapping[int, Shelf]  # by length
    suffixes: Mapping[int, Shelf]


def joined(word_list: WordList, pattern: Pattern, called: str, uncalled: str) -> Steps[list[Evidence]]:
    """The evidence for each way to cut the word in two."""
    stored, prefixes, suffixes = yield from word_list.table(_tables)

    def fit(shelf: Shelf | None, piece: Pattern, weight: int) -> Evidence | None:
        words = shelf.fitting(piece, called) if shelf else 0
        return shelved(shelf, words, uncalled, 1 / weight) if shelf and words else None

    def stem(piece: Pattern) -> Steps[Evidence | None]:
        if not SHORTEST_STEM <= len(piece) < len(stored["stem_lengths"]["compounds"]):
            return None
        shelf = yield from word_list.table(even_shelf, len(piece))
        return fit(shelf, piece, shelf.total)

    def share(kind: str, piece: Pattern) -> float:
        return stored["stem_lengths"][kind][len(piece)] / MILLION

    found = []
    for cut in range(1, len(pattern)):
        start, end = pattern[:cut], pattern[cut:]
        first, last = (yield from stem(start)), (yield from stem(end))
        if last and (prefix := fit(prefixes.get(len(start)), start, MILLION)):
            found.append(_both(prefix, last).times(share("prefixes", end)))
        if first and (suffix := fit(suffixes.get(len(end)), end, MILLION)):
            found.append(_both(first, suffix).times(share("suffixes", start)))
        if first and last:
            chance = stored["compounds"] / MILLION * share("compounds", start) * share("compounds", end)
            found.append(_both(first, last).times(chance))
        yield None
    return found


def _both(first: Evidence, second: Evidence) -> Evidence:
    chances = {letter: 1 - (1 - chance) * (1 - second.chances[letter]) for letter, chance in first.chances.items()}
    return Evidence(first.mass * second.mass, chances)


def _tables(word_list: WordList) -> Steps[_Tables]:
    stored: Stored = json.loads(datafiles.read_text(JOINS_FILE))
    prefixes = yield from _shelves(stored["prefixes"], word_list)
    return _Tables(stored, prefixes, (yield from _shelves(stored["suffixes"], word_list)))


def _shelves(affixes: Mapping[str, int], word_list: WordList) -> Steps[dict[int, Shelf]]:
    shelves = {}
    for length in sorted(set(map(len, affixes))):
        weights = {affix: weight for affix, weight in affixes.items() if len(affix) == length}
        shelves[length] = yield from shelve(weights, length, word_list.alphabet)
    return shelves
