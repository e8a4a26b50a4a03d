"""The words that have the most of some missing letters, quickly enough to follow each keystroke."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice

from abecedary.alphabet import Mask, Word
from abecedary.pangram.lanes import Lanes, bits_of
from abecedary.pangram.limits import Limits
from abecedary.pangram.pool import Pool, pool_of
from abecedary.steps import Steps
from abecedary.wordlist.index import WordList


def suggestions(word_list: WordList, limits: Limits, missing: Mask, number: int) -> Steps[list[Word]]:
    """Those that cover the most come first; among equals the shortest, and then the most familiar."""
    pool, flags = yield from word_list.table(_flags, limits.abecedarian)
    covered = sum(flags[letter] for letter in bits_of(missing)).to_bytes(len(pool), "little")
    places = _highest_first(covered, bisect_left(pool.lengths, limits.min_length), missing.bit_count())
    words = map(pool.words.__getitem__, places)
    return list(islice((word for word in words if word not in limits.exclude), number))


def _flags(word_list: WordList, abecedarian: bool) -> Steps[tuple[Pool, list[int]]]:
    """For each letter, an integer with a byte for each word. Adding them counts letters in every word at once."""
    pool = yield from pool_of(word_list, Limits(word_list.alphabet, abecedarian))
    lanes = Lanes(pool.masks)
    flags = []
    for letter in range(len(word_list.alphabet)):
        yield None
        flags.append(int.from_bytes(lanes.flags(letter), "little"))
    return pool, flags


def _highest_first(counts: bytes, start: int, most: int) -> Iterator[int]:
    for count in range(most, 0, -1):
        place = start - 1
        while (place := counts.find(count, place + 1)) >= 0:
            yield place
