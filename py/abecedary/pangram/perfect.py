"""Perfect pangrams, which have each letter exactly once: counted, numbered and listed."""

from collections import defaultdict
from collections.abc import Generator, Iterator
from itertools import compress, product
from operator import eq
from random import Random

from abecedary.alphabet import Mask, Word
from abecedary.pangram.covers import priced
from abecedary.pangram.lanes import LetterIndex, letter_index
from abecedary.pangram.limits import Limits
from abecedary.pangram.pool import CHUNK, Pool
from abecedary.pangram.prices import Problem
from abecedary.pangram.quest import Answer
from abecedary.steps import Progress, Steps, finish
from abecedary.wordlist.index import WordSet

COUNTS_KEPT = 600_000
_WORK_IN_A_STEP = 600


class Perfects:
    """All the perfect pangrams of a pool, in a fixed order, without holding them. Anagrams share a column."""

    def __init__(self, limits: Limits, anagrams: dict[Mask, list[Word]], index: LetterIndex) -> None:
        self._include = limits.include
        self._goal = limits.alphabet.full_mask & ~limits.included_letters
        self._masks, self._words, self._index = list(anagrams), list(anagrams.values()), index
        self._counts: dict[Mask, int] = {}  # by missing letters
        self._work = self._turn = 0
        self._most_counts: int | None = None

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
        total, branches = 0, self._branches(self._goal, self._index.everything)
        for done, column in enumerate(branches, 1):
            total += yield from self._count_with(column, self._goal, self._index.everything)
            yield Progress(note=f"Counted {total:,} so far", fraction=done / len(branches))
        return total

    def at(self, place: int) -> Steps[Answer]:
        """The pangram at this place, which is below the count."""
        words, missing, alive = list(self._include), self._goal, self._index.everything
        while missing:
            for column in self._branches(missing, alive):
                count = yield from self._count_with(column, missing, alive)
                if place < count:
                    break
                place -= count
            place, spelling = divmod(place, len(self._words[column]))
            words.append(self._words[column][spelling])
            missing, alive = missing ^ self._masks[column], self._index.with_none(alive, self._masks[column])
        return tuple(words)

    def __iter__(self) -> Iterator[Answer]:
        for choices in self._choices(self._goal, self._index.everything):
            for words in product(*choices):
                yield (*self._include, *words)

    def _choices(self, missing: Mask, alive: WordSet) -> Iterator[list[list[Word]]]:
        if not missing:
            yield []
        for column in self._branches(missing, alive):
            if finish(self._count_with(column, missing, alive)):
                mask = self._masks[column]
                for rest in self._choices(missing ^ mask, self._index.with_none(alive, mask)):
                    yield [self._words[column], *rest]

    def _branches(self, missing: Mask, alive: WordSet) -> list[int]:
        columns = self._index.with_rarest(alive, missing)
        start = self._turn % (len(columns) or 1)
        return columns[start:] + columns[:start]

    def _count_with(self, column: int, missing: Mask, alive: WordSet) -> Generator[None, None, int]:
        """In how many ways the missing letters can be had with a word of this column among them."""
        rest = missing ^ self._masks[column]
        count = self._counts.get(rest) if rest else 1
        if count is None:
            if self.is_confined:
                return 0
            alive = self._index.with_none(alive, self._masks[column])
            count = 0
            for following in self._branches(rest, alive):
                count += yield from self._count_with(following, rest, alive)
            if self._most_counts is None and len(self._counts) >= COUNTS_KEPT:
                self._counts.clear()
            self._counts[rest] = count
            self._work += 4 + alive.bit_length() // 2048
            if self._work >= _WORK_IN_A_STEP:
                self._work = 0
                yield None
        return count * len(self._words[column])


def perfects_of(pool: Pool, limits: Limits) -> Steps[Perfects | None]:
    """None if it is plain that there are none."""
    taken = limits.included_letters
    if len(limits.alphabet.keys("".join(limits.include))) != taken.bit_count():
        return None
    anagrams = defaultdict(list)
    for start in range(0, pool.start_of(len(limits.alphabet) + 1), CHUNK):
        part = slice(start, start + CHUNK)
        without_repeats = map(eq, map(int.bit_count, pool.masks[part]), pool.lengths[part])
        for mask, word in compress(zip(pool.masks[part], pool.words[part], strict=True), without_repeats):
            if not mask & taken:
                anagrams[mask].append(word)
        yield None
    goal, masks = limits.alphabet.full_mask & ~taken, list(anagrams)
    if masks:
        letters = yield from priced(Problem(goal, masks, [mask.bit_count() for mask in masks]))
        if letters.least_cost > goal.bit_count():
            return None
    return Perfects(limits, anagrams, (yield from letter_index(masks, goal)))
