"""What one hypothesis about the secret says of a word of the board, and how hypotheses are weighed together."""

from collections.abc import Mapping, Sequence
from math import fsum
from typing import NamedTuple

from abecedary.alphabet import Letter
from abecedary.hangman.board import Pattern
from abecedary.hangman.strategy import Chance
from abecedary.hangman.word_index import WordIndex
from abecedary.wordlist.index import WordSet


class Evidence(NamedTuple):
    mass: Chance  # that this hypothesis gives a word that fits the board
    chances: Mapping[Letter, Chance]  # that such a word has each uncalled letter in a blank

    def times(self, chance: Chance) -> "Evidence":
        return Evidence(self.mass * chance, self.chances)


def evidence_of(index: WordIndex, words: WordSet, pattern: Pattern, uncalled: str, scale: float) -> Evidence:
    """The evidence of these words, where `scale` turns a weight into a chance."""
    total, having = index.hits(words, pattern, uncalled)
    return Evidence(total * scale, {letter: weight / (total or 1) for letter, weight in having.items()})


def joined(first: Evidence, second: Evidence) -> Evidence:
    """The evidence for two independent parts, one after the other."""
    chances = {letter: 1 - (1 - chance) * (1 - second.chances[letter]) for letter, chance in first.chances.items()}
    return Evidence(first.mass * second.mass, chances)


def mixed(hypotheses: Sequence[Evidence]) -> Evidence:
    """The first hypothesis stands alone if none has any mass, as when a very long word's is too small for a float."""
    live = [hypothesis for hypothesis in hypotheses if hypothesis.mass]
    if len(live) < 2:
        return (live or hypotheses)[0]
    mass = fsum(hypothesis.mass for hypothesis in live)
    chances = {letter: fsum([it.mass * it.chances[letter] for it in live]) / mass for letter in live[0].chances}
    return Evidence(mass, chances)
