"""What the words of an English phrase say about their neighbours: "a year", but "to hear".

Each word belongs to a class, and each pair of classes has odds of standing side by side. One pass from each end of
the phrase sums those odds over every way to fill it.
"""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import fsum
from typing import NamedTuple, TypeAlias, TypedDict

from abecedary import datafiles
from abecedary.alphabet import Keys, Letter
from abecedary.hangman.best import weight_table
from abecedary.hangman.best.vocabulary import PROSE_FILE
from abecedary.hangman.board import Pattern
from abecedary.hangman.strategy import Chance
from abecedary.steps import Steps
from abecedary.wordlist.index import WordList

GRAMMAR_FILE = "en/solver/grammar.json"
FIRST_CLASS = ord("0")  # the character that stands for class 0, the edge of a phrase

WordClass: TypeAlias = int
ByClass: TypeAlias = Mapping[WordClass, float]
Odds: TypeAlias = Sequence[Sequence[int]]


class Stored(TypedDict):
    words: list[str]  # for each length, the class of each word of the prose table
    endings: str  # the class of any other word, by its last letter
    odds: list[list[int]]  # in tenths, against chance, that a word of one class is followed by a word of another


class Reading(NamedTuple):
    """What one word of the board may be."""

    pattern: Pattern
    likeliest: list[tuple[Keys, Chance]]  # of the known words, likeliest first
    chances: Mapping[Letter, Chance]  # that it has each uncalled letter, whether it is among those or not


class Grammar(NamedTuple):
    classes: dict[Keys, WordClass]
    endings: dict[Letter, WordClass]
    odds: Odds

    def class_of(self, word: Pattern) -> WordClass:
        """A word that ends in a blank is taken to end in E, which says least about it."""
        return self.classes.get(word) or self.endings.get(word[-1], self.endings["e"])


def in_context(grammar: Grammar, words: Sequence[Reading]) -> Steps[list[Reading]]:
    """The readings of a phrase's words, each weighed afresh by how well it goes with the others."""
    shares = [_class_shares(word, grammar) for word in words]
    from_left = yield from _passed_along(shares, grammar.odds)
    from_right = yield from _passed_along(shares[::-1], list(zip(*grammar.odds, strict=True)))
    readings = []
    for word, share, left, right in zip(words, shares, from_left, reversed(from_right), strict=True):
        total = fsum([share[it] * left[it] * right[it] for it in share])
        readings.append(_reweighed(word, {it: left[it] * right[it] / total for it in share}, grammar))
        yield None
    return readings


def _class_shares(word: Reading, grammar: Grammar) -> ByClass:
    shares: dict[WordClass, Chance] = defaultdict(float)
    shares[grammar.class_of(word.pattern)] = max(1 - fsum([chance for _, chance in word.likeliest]), 0)
    for keys, chance in word.likeliest:
        shares[grammar.class_of(keys)] += chance
    return shares


def _passed_along(shares: Sequence[ByClass], odds: Odds) -> Steps[list[ByClass]]:
    """For each word, the odds of each of its classes given all the words before it."""
    found: list[ByClass] = []
    before: ByClass = {0: 1}
    for share in shares:
        here = {it: fsum([chance * odds[last][it] for last, chance in before.items()]) for it in share}
        total = fsum([share[it] * here[it] for it in share])
        before = {it: share[it] * here[it] / total for it in share}
        found.append(here)
        yield None
    return found


def _reweighed(word: Reading, factors: ByClass, grammar: Grammar) -> Reading:
    of_others = factors[grammar.class_of(word.pattern)]
    chances = {letter: chance * of_others for letter, chance in word.chances.items()}
    likeliest = []
    for keys, chance in word.likeliest:
        factor = factors[grammar.class_of(keys)]
        likeliest.append((keys, min(chance * factor, 1)))
        for letter in chances.keys() & keys:
            chances[letter] += chance * (factor - of_others)
    likeliest.sort(key=lambda pair: -pair[1])
    # Rounding must not make a sure letter doubtful, nor a doubtful one more than sure.
    chances = {letter: 1 if word.chances[letter] == 1 else min(max(it, 0), 1) for letter, it in chances.items()}
    return Reading(word.pattern, likeliest, chances)


def english_grammar(word_list: WordList) -> Steps[Grammar]:
    """Use through `word_list.table`."""
    stored: Stored = json.loads(datafiles.read_text(GRAMMAR_FILE))
    prose = datafiles.read_text(PROSE_FILE)
    classes: dict[Keys, WordClass] = {}
    for length, marks in enumerate(stored["words"]):
        classes |= _classes(list(weight_table.of_length(prose, length).weights), marks)
        yield None
    return Grammar(classes, _classes(word_list.alphabet.letters, stored["endings"]), stored["odds"])


def _classes(words: Sequence[str], marks: str) -> dict[str, WordClass]:
    return {word: ord(mark) - FIRST_CLASS for word, mark in zip(words, marks, strict=True)}
