"""A model of how words are spelt: the chance of each letter, given the few before it.

It is a trie of n-grams, stored breadth first as three lines of text with one character for each n-gram:

1. its last letter, as a rank among the letters that may follow its context less the first letter;
2. its odds, as a power of two, against backing off to that shorter context;
3. how many longer n-grams start with it.

Only the contexts that a game reaches are ever decoded, so a large model is ready at once.
"""

from functools import lru_cache
from itertools import accumulate
from typing import TypeAlias

from abecedary.alphabet import Alphabet

EDGE = " "  # comes before a word's first letter and after its last
CHANCE_BITS = 20  # chances are whole numbers out of 2 ** CHANCE_BITS
EVEN_ODDS = 5  # the level of an n-gram that is as likely as backing off
ZERO = ord("0")  # the character that stands for 0 in the stored lines

_BLOCK = 64  # nodes between the stored running totals of children, from which a node's first child is found
_ROWS_KEPT = 30_000  # decoded contexts, which bounds the memory

Context: TypeAlias = str  # the last few letters of an unfinished word; EDGE at its start

# These are plain tuples, which the garbage collector learns to skip. As objects they made it stall a move.
# An arc is a letter that was seen after a context. It holds the longest context that the letter leads to; the letter's
# whole chance; the part of that not owed to backing off; and where the letter leads from the shorter context, and its
# chance there.
Arc: TypeAlias = tuple[Context, int, int, Context, int]
# A row holds a context's arcs, its chance of backing off, and the node of its first arc.
Row: TypeAlias = tuple[dict[str, Arc], int, int]


class LetterModel:
    def __init__(self, text: str, alphabet: Alphabet) -> None:
        numbers = bytes((code - ZERO) % 256 for code in range(256))
        self._ranks, self._levels, self._children = (line.encode().translate(numbers) for line in text.split())
        blocks = (sum(self._children[start : start + _BLOCK]) for start in range(0, len(self._children), _BLOCK))
        self._first_child = list(accumulate(blocks, initial=1))  # of the first node in each block
        self._symbols = EDGE + alphabet.letters
        self.row = lru_cache(_ROWS_KEPT)(self._decoded)

    def _decoded(self, context: Context) -> Row:
        if not context:
            return self._root()
        siblings, _, first_sibling = self.row(context[:-1])
        first, odds = self._odds(first_sibling + list(siblings).index(context[-1]))
        total = sum(odds) + (1 << EVEN_ODDS)
        backoff = (1 << EVEN_ODDS + CHANCE_BITS) // total or 1
        shorter_arcs = list(self.row(context[1:])[0].items())
        arcs = {}
        for node, weight in enumerate(odds, first):
            letter, (shorter, shorter_chance, _, _, _) = shorter_arcs[self._ranks[node]]
            own = (weight << CHANCE_BITS) // total
            chance = own + (backoff * shorter_chance >> CHANCE_BITS) or 1
            arcs[letter] = (context + letter if self._children[node] else shorter, chance, own, shorter, shorter_chance)
        return arcs, backoff, first

    def _root(self) -> Row:
        """Every letter follows the empty context, and leads to a context of its own."""
        first, odds = self._odds(0)
        arcs = {}
        for node, weight in enumerate(odds, first):
            letter, chance = self._symbols[self._ranks[node]], (weight << CHANCE_BITS) // sum(odds) or 1
            arcs[letter] = (letter, chance, chance, letter, 0)
        return arcs, 0, first

    def _odds(self, node: int) -> tuple[int, list[int]]:
        """The node's first child, and the odds of each child."""
        block, place = divmod(node, _BLOCK)
        first = self._first_child[block] + sum(self._children[node - place : node])
        return first, [1 << level for level in self._levels[first : first + self._children[node]]]
