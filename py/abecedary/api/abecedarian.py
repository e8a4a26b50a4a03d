"""Listing and testing abecedarian words."""

from itertools import groupby
from typing import TypedDict

from abecedary.abecedarian import Order, words_in_order
from abecedary.alphabet import alphabet_for
from abecedary.errors import InputError
from abecedary.steps import Steps
from abecedary.wordlist.index import WordList

__all__ = ["find", "judge"]

LONGEST_WORD = 200


class Group(TypedDict):
    length: int
    words: list[str]


class Found(TypedDict):
    words: list[str]
    groups: list[Group]


class Judged(TypedDict):
    letters: str
    breaks: list[int]  # the places of the letters that are out of order
    verdict: str


def find(word_list: WordList, *, strict: bool = False, reverse: bool = False) -> Steps[Found]:
    """Every word whose letters are in order: longest first, then alphabetical."""
    alphabet = word_list.alphabet
    words = yield from words_in_order(word_list, Order(alphabet, strict, reverse))
    by_length = groupby(words, key=lambda word: len(alphabet.fold(word)))
    return {"words": words, "groups": [{"length": length, "words": list(group)} for length, group in by_length]}


def judge(word: str, *, lang: str = "en", strict: bool = False, reverse: bool = False) -> Judged:
    """Where the order of any word breaks, listed or not."""
    alphabet = alphabet_for(lang)
    if len(word) > LONGEST_WORD:
        raise InputError(f"That has {len(word):,} characters, and the most is {LONGEST_WORD}.")
    alphabet.refuse_foreign_letters(word)
    keys = alphabet.keys(word)
    if not keys:
        raise InputError("That has no letters in it.")
    order = Order(alphabet, strict, reverse)
    breaks = order.breaks(keys)
    return {"letters": keys, "breaks": breaks, "verdict": _verdict(order, keys, breaks)}


def _verdict(order: Order, keys: str, breaks: list[int]) -> str:
    if not breaks:
        return "In reverse order!" if order.reverse else "In order!"
    before, after = map(order.alphabet.upper, keys[breaks[0] - 1 : breaks[0] + 1])
    if before == after:
        return f"{after} is repeated."
    return f"{after} comes {'after' if order.reverse else 'before'} {before} in the alphabet."
