"""Weights for English words, stored compactly and read one length at a time.

Each line is a length and then its words in order. A word is a capital for its weight (A is 1, B is 2, C is 4), then
the letters that it does not share with the word before, then "*" if it is a name that may be shown.
"""

from collections.abc import Container, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from abecedary.alphabet import Keys
from abecedary.hangman.word_index import Weight

_NAME = "*"


class Weighted(NamedTuple):
    weights: dict[Keys, Weight]
    names: set[Keys]


def of_length(table: str, length: int) -> Weighted:
    line = f"\n{table}".partition(f"\n{length} ")[2].partition("\n")[0]
    found = Weighted({}, set())
    word = ""
    for entry in line.split():
        ending = entry[1:].rstrip(_NAME)
        word = word[: length - len(ending)] + ending
        found.weights[word] = 1 << ord(entry[0]) - ord("A")
        if entry.endswith(_NAME):
            found.names.add(word)
    return found


def dump(powers: Mapping[Keys, int], names: Container[Keys] = ()) -> str:
    """The table in which each word's weight is two to its power."""
    by_length = groupby(sorted(powers, key=lambda word: (len(word), word)), key=len)
    return "".join(f"{length} {' '.join(_entries(list(words), powers, names))}\n" for length, words in by_length)


def _entries(words: list[Keys], powers: Mapping[Keys, int], names: Container[Keys]) -> Iterator[str]:
    for before, word in zip(["", *words], words, strict=False):
        shared = next(place for place in range(len(word)) if not before.startswith(word[: place + 1]))
        yield chr(ord("A") + powers[word]) + word[shared:] + _NAME * (word in names)
