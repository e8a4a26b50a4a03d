"""Perfect pangrams, which have each letter exactly once: counted, numbered and listed.

Letters are taken rarest first. A word that brings the rarest missing letter can have no rarer one, since those are
all used, so each word stands on one shelf only: that of its own rarest letter.
"""

from collections import defaultdict
from collections.abc import Callable, Generator, Iterator
from functools import cache, partial
from itertools import compress, product
from operator import eq
from random import Random
from typing import NamedTuple

from abecedary.alphabet import Mask, Word
from abecedary.pangram.covers import priced
from abecedary.pangram.lanes import Lanes, bits_of, letter_index
from abecedary.pangram.limits import Limits
from abecedary.pangram.pool import CHUNK, Pool
from abecedary.pangram.prices import Problem
from abecedary.pangram.quest import Answer
from abecedary.steps import Progress, Steps, finish
from abecedary.wordlist.index import WordSet

COUNTS_KEPT = 690_000  # just under the size at which a dict would double its memory

_COUNTS_IN_A_STEP = 512


class Anagrams(NamedTuple):
    mask: Mask
    words: list[Word]


class Shelf(NamedTuple):
    letter: Mask
    entries: list[Anagrams]
    lacking: Callable[[Mask], WordSet]  # the entries with none of these letters, from a third of the alphabet


class Perfects:
    """All the perfect pangrams of a pool, in a fixed order, without holding them."""

    def __init__(self, include: Answer, goal: Mask, shelves: list[Shelf]) -> None:
        self._include, self._goal, self._shelves = include, goal, shelves
        width = goal.bit_length() // 3
        low, two_thirds = (1 << width) - 1, (1 << 2 * width) - 1
        self._thirds = goal & low, goal & two_thirds & ~low, goal & ~two_thirds
        self._counts: dict[Mask, int] = {0: 1}  # by missing letters
        self._most_counts: int | None = None
        self._turn = 0

    def confine(self, most_counts: int, rng: Random) -> None:
        """From now on, know only those pangrams that so many counts reach, starting from a random corner."""
        self._most_counts, self._turn = most_counts, rng.randrange(1 << 30)

    @property
    def is_confined(self) -> bool:
        """Whether some pangrams may have been left out."""
        return self._most_counts is not None and len(self._counts) >= self._most_counts

    def count(self) -> Steps[int]:
        if not self._goal:
            return 1
        total, (shelf, branches) = 0, self._branches(self._goal, 0)
        for done, (mask, words) in enumerate(branches, 1):
            total += len(words) * (yield from self._count(self._goal ^ mask, shelf))
            yield Progress(note=f"Counted {total:,} so far", fraction=done / len(branches))
        return total

    def at(self, place: int) -> Steps[Answer]:
        """The pangram at this place, which is below the count."""
        chosen, missing, shelf = list(self._include), self._goal, 0
        while missing:
            shelf, branches = self._branches(missing, shelf)
            for mask, words in branches:
                count = len(words) * (yield from self._count(missing ^ mask, shelf))
                if place < count:
                    break
                place -= count
            place, spelling = divmod(place, len(words))
            chosen.append(words[spelling])
            missing ^= mask
        return tuple(chosen)

    def __iter__(self) -> Iterator[Answer]:
        for choices in self._choices(self._goal, 0):
            for words in product(*choices):
                yield (*self._include, *words)

    def _choices(self, missing: Mask, shelf: int) -> Iterator[list[list[Word]]]:
        if not missing:
            yield []
            return
        shelf, branches = self._branches(missing, shelf)
        for mask, words in branches:
            if self._counts.get(missing ^ mask) != 0 and finish(self._count(missing ^ mask, shelf)):
                for rest in self._choices(missing ^ mask, shelf):
                    yield [words, *rest]

    def _branches(self, missing: Mask, shelf: int) -> tuple[int, list[Anagrams]]:
        """The first shelf from here on whose letter is missing, and its entries that repeat nothing."""
        while not missing & self._shelves[shelf].letter:
            shelf += 1
        _, entries, lacking = self._shelves[shelf]
        (low, middle, high), used = self._thirds, self._goal ^ missing
        fitting = lacking(used & low) & lacking(used & middle) & lacking(used & high)
        if not fitting:
            return shelf, []
        branches = list(map(entries.__getitem__, bits_of(fitting)))
        start = self._turn % len(branches)
        return shelf, branches[start:] + branches[:start] if start else branches

    def _count(self, missing: Mask, shelf: int) -> Generator[None, None, int]:
        counts = self._counts
        if missing in counts or (self._most_counts and len(counts) >= self._most_counts):
            return counts.get(missing, 0)
        total, (shelf, branches) = 0, self._branches(missing, shelf)
        for mask, words in branches:
            known = counts.get(missing ^ mask)
            total += len(words) * ((yield from self._count(missing ^ mask, shelf)) if known is None else known)
        counts[missing] = total
        if len(counts) % _COUNTS_IN_A_STEP == 0:
            if not self._most_counts and len(counts) >= COUNTS_KEPT:
                counts.clear()
                counts[0] = 1
            yield None
        return total


def perfects_of(pool: Pool, limits: Limits) -> Steps[Perfects | None]:
    """None if it is plain that there are none."""
    taken = limits.included_letters
    if len(limits.alphabet.keys("".join(limits.include))) != taken.bit_count():
        return None
    goal = limits.alphabet.full_mask ^ taken
    anagrams = yield from _without_repeats(pool, goal)
    if masks := list(anagrams):
        letters = yield from priced(Problem(goal, masks, [mask.bit_count() for mask in masks]))
        if letters.least_cost > goal.bit_count():
            return None
    return Perfects(limits.include, goal, (yield from _shelved(anagrams, goal)))


def _without_repeats(pool: Pool, goal: Mask) -> Steps[dict[Mask, list[Word]]]:
    anagrams = defaultdict(list)
    for start in range(0, pool.start_of(goal.bit_count() + 1), CHUNK):
        part = slice(start, start + CHUNK)
        all_new = map(eq, map(int.bit_count, map(goal.__and__, pool.masks[part])), pool.lengths[part])
        for mask, word in compress(zip(pool.masks[part], pool.words[part], strict=True), all_new):
            anagrams[mask].append(word)
        yield None
    return anagrams


def _shelved(anagrams: dict[Mask, list[Word]], goal: Mask) -> Steps[list[Shelf]]:
    left, shelves = list(anagrams), []
    lanes = Lanes(left)
    for letter in sorted(bits_of(goal), key=lambda letter: lanes.flags(letter).count(1)):
        masks = [mask for mask in left if mask >> letter & 1]
        left = [mask for mask in left if not mask >> letter & 1]
        index = yield from letter_index(masks, goal)
        entries = [Anagrams(mask, anagrams[mask]) for mask in masks]
        shelves.append(Shelf(1 << letter, entries, cache(partial(index.with_none, index.everything))))
        yield None
    return shelves
