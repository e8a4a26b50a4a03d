"""A model of how words are spelt: the chance of each letter, given the few before it.

It is a trie of n-grams, stored breadth first as three lines of text with one character for each n-gram:

1. its last letter, as a rank among the letters that may follow its context less the first letter;
2. its odds, as a power of two, against backing off to that shorter context;
3. how many longer n-grams start with it.

Only the contexts that a game reaches are ever decoded, so a large model is ready at once.
"""

from itertools import accumulate
from typing import NamedTuple

from abecedary.alphabet import Alphabet

EDGE = " "  # comes before a word's first letter and after its last
CHANCE_BITS = 20  # chances are whole numbers out of 2 ** CHANCE_BITS
EVEN_ODDS = 5  # the level of an n-gram that is as likely as backing off
ZERO = ord("0")  # the character that stands for 0 in the stored lines

_BLOCK = 64
_CONTEXTS_KEPT = 30_000


class Arc(NamedTuple):
    """A letter that was seen after a context."""

    target: "Context"  # the longest context that the letter leads to
    chance: int  # in all
    own: int  # the part of the chance that is not owed to backing off
    shadowed: "Arc | None"  # the shorter context's arc for the same letter, if that leads somewhere else


class Context:
    """The last few letters of an unfinished word."""

    __slots__ = ("arcs", "backoff", "length", "letter", "node", "shorter")

    def __init__(self, node: int, letter: str, shorter: "Context | None") -> None:
        self.node = node
        self.letter = letter  # the last one
        self.shorter = shorter or self  # without its first letter
        self.length: int = shorter.length + 1 if shorter else 0
        self.arcs: dict[str, Arc] | None = None  # until it is decoded
        self.backoff = 0


class LetterModel:
    def __init__(self, text: str, alphabet: Alphabet) -> None:
        numbers = bytes((code - ZERO) % 256 for code in range(256))
        self._ranks, self._levels, self._children = (line.encode().translate(numbers) for line in text.split())
        blocks = (sum(self._children[start : start + _BLOCK]) for start in range(0, len(self._children), _BLOCK))
        self._first_child = list(accumulate(blocks, initial=1))  # of the first node in each block
        self._symbols = EDGE + alphabet.letters
        self._root = Context(0, "", None)
        self._decoded = 0

    def start(self) -> Context:
        """The context of a word's first letter."""
        if self._decoded > _CONTEXTS_KEPT:
            self._root, self._decoded = Context(0, "", None), 0
        return self.arcs(self._root)[EDGE].target

    def arcs(self, context: Context) -> dict[str, Arc]:
        if context.arcs is None:
            context.arcs = self._decode(context) if context.length else self._decode_root(context)
            self._decoded += 1
        return context.arcs

    def _odds(self, context: Context) -> dict[int, int]:
        block, place = divmod(context.node, _BLOCK)
        first = self._first_child[block] + sum(self._children[context.node - place : context.node])
        return {node: 1 << self._levels[node] for node in range(first, first + self._children[context.node])}

    def _decode_root(self, root: Context) -> dict[str, Arc]:
        """Every letter follows the root, and leads to a context of its own."""
        odds = self._odds(root)
        arcs = {}
        for node in odds:
            letter, chance = self._symbols[self._ranks[node]], (odds[node] << CHANCE_BITS) // sum(odds.values()) or 1
            arcs[letter] = Arc(Context(node, letter, root), chance, chance, None)
        return arcs

    def _decode(self, context: Context) -> dict[str, Arc]:
        odds = self._odds(context)
        total = sum(odds.values()) + (1 << EVEN_ODDS)
        context.backoff = (1 << EVEN_ODDS + CHANCE_BITS) // total or 1
        shorter = list(self.arcs(context.shorter).items())
        arcs = {}
        for node in odds:
            letter, below = shorter[self._ranks[node]]
            own = (odds[node] << CHANCE_BITS) // total
            chance = own + (context.backoff * below.chance >> CHANCE_BITS) or 1
            if self._children[node]:
                arcs[letter] = Arc(Context(node, letter, below.target), chance, own, below)
            else:
                arcs[letter] = Arc(below.target, chance, own, None)
        return arcs
