"""Perfect pangrams, which have each letter exactly once: counted, listed, and drawn at random."""

from collections import defaultdict
from collections.abc import Generator, Iterator
from dataclasses import replace
from itertools import compress, product
from operator import eq

from abecedary.alphabet import Mask, Word
from abecedary.pangram.covers import priced
from abecedary.pangram.fewest import fewest_letters
from abecedary.pangram.lanes import LetterIndex, letter_index
from abecedary.pangram.limits import Limits
from abecedary.pangram.pool import CHUNK, Pool
from abecedary.pangram.prices import Problem
from abecedary.pangram.quest import Answer, Budget, Outcome, Quest, converted, quietly
from abecedary.steps import Progress, Steps, finish
from abecedary.wordlist.index import WordSet

_STEPS = 2500

_COUNTS_KEPT = 600_000
_WORK_IN_A_STEP = 600


class Perfects:
    """All the perfect pangrams of a pool, in a fixed order, without holding them. Anagrams share a column."""

    def __init__(self, limits: Limits, anagrams: dict[Mask, list[Word]], index: LetterIndex) -> None:
        self._include = limits.include
        self._goal = limits.alphabet.full_mask & ~limits.included_letters
        self._masks, self._words, self._index = list(anagrams), list(anagrams.values()), index
        self._counts: dict[Mask, int] = {}  # by missing letters
        self._work = 0

    def count(self) -> Steps[int]:
        if not self._goal:
            return 1
        total, branches = 0, self._index.with_rarest(self._index.everything, self._goal)
        for done, column in enumerate(branches, 1):
            total += yield from self._count_with(column, self._goal, self._index.everything)
            yield Progress(note=f"Counted {total:,} so far", fraction=done / len(branches))
        return total

    def at(self, place: int) -> Steps[Answer]:
        """The pangram at this place, which is below the count."""
        words, missing, alive = list(self._include), self._goal, self._index.everything
        while missing:
            for column in self._index.with_rarest(alive, missing):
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
        for column in self._index.with_rarest(alive, missing):
            if finish(self._count_with(column, missing, alive)):
                mask = self._masks[column]
                for rest in self._choices(missing ^ mask, self._index.with_none(alive, mask)):
                    yield [self._words[column], *rest]

    def _count_with(self, column: int, missing: Mask, alive: WordSet) -> Generator[None, None, int]:
        """In how many ways the missing letters can be had with a word of this column among them."""
        rest = missing ^ self._masks[column]
        count = self._counts.get(rest) if rest else 1
        if count is None:
            alive = self._index.with_none(alive, self._masks[column])
            count = 0
            for following in self._index.with_rarest(alive, rest):
                count += yield from self._count_with(following, rest, alive)
            if len(self._counts) >= _COUNTS_KEPT:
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


def perfect_pangrams(quest: Quest) -> Steps[Outcome]:
    """Drawn uniformly where the budget allows a count. The shortest pangram is the first answer, or the nearest."""
    alphabet = quest.limits.alphabet

    def judged(shortest: Outcome) -> Outcome:
        answer = shortest.answers[0]
        if len(alphabet.keys("".join(answer))) == len(alphabet):
            return Outcome((answer,) if quest.is_new(answer) else (), proved=quest.is_new(answer))
        obstacle = "every pangram of these words repeats a letter"
        return Outcome(proved=shortest.proved, cut_short=not shortest.proved, nearest=answer, obstacle=obstacle)

    first = yield from converted(fewest_letters(replace(quest, number=1, avoid=frozenset())), judged)
    if quest.missing or (first.nearest and first.proved):
        return first
    yield Progress(best=first)
    perfects = yield from perfects_of(quest.pool, quest.limits)
    count = (yield from Budget(_STEPS * quest.effort).spent_on(perfects.count())) if perfects else 0
    if count is None:
        return (yield from _without_count(quest, first))
    if not perfects or not count:
        return replace(first, proved=True)
    return (yield from _draw(quest, perfects, count))


def _draw(quest: Quest, perfects: Perfects, count: int) -> Steps[Outcome]:
    answers: list[Answer] = []
    drawn: set[int] = set()
    while len(answers) <= quest.number and len(drawn) < count:
        place = quest.rng.randrange(count)
        if place not in drawn:
            drawn.add(place)
            answer = yield from perfects.at(place)
            answers += [answer] if quest.is_new(answer) else []
            yield None
    return Outcome(tuple(answers[: quest.number]), proved=True, no_more=len(answers) <= quest.number, drawn_from=count)


def _without_count(quest: Quest, first: Outcome) -> Steps[Outcome]:
    """There are too many to count within the budget, so take the first that the search for the shortest comes to."""
    if first.nearest:
        return first
    shortest = yield from quietly(fewest_letters(quest))
    return replace(shortest, cut_short=True)
