"""Ladders: a word for each letter of the alphabet, each bringing exactly one letter not seen before.

Start with `search`, which widens the `beam` search until it is proved or the budget ends. `rungs` finds the words that
can come next.
"""

from abecedary.pangram.ladder.search import longest_ladders, shortest_ladders

__all__ = ["longest_ladders", "shortest_ladders"]
