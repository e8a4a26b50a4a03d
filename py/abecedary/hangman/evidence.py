"""What one account of the secret says about a word of the board, and how such accounts are weighed together."""

from collections.abc import Mapping, Sequence
from math import fsum
from typing import NamedTuple

from abecedary.alphabet import Letter
from abecedary.hangman.shelf import Shelf
from abecedary.hangman.strategy import Chance
from abecedary.wordlist.index import WordSet


class Evidence(NamedTuple):
    mass: Chance  # that this account gives a word that fits the board
    chances: Mapping[Letter, Chance]  # that such a word has each uncalled letter

    def times(self, chance: Chance) -> "Evidence":
        return Evidence(self.mass * chance, self.chances)


def shelved(shelf: Shelf, words: WordSet, uncalled: str, scale: float) -> Evidence:
    """The evidence of these words, where `scale` turns a weight into a chance."""
    total, having = shelf.tally(words, uncalled)
    return Evidence(total * scale, {letter: weight / (total or 1) for letter, weight in having.items()})


def mixed(accounts: Sequence[Evidence]) -> Evidence:
    """The first account stands alone if none has any mass, as when a very long word's is too small for a float."""
    live = [account for account in accounts if account.mass]
    if len(live) < 2:
        return (live or accounts)[0]
    mass = fsum(account.mass for account in live)
    chances = {letter: fsum([it.mass * it.chances[letter] for it in live]) / mass for letter in live[0].chances}
    return Evidence(mass, chances)
