"""Every cover within a given cost, by branch and bound.

A cover costs the prices' floor plus the waste of its words, where a letter's price is credited only to the first word
that brings it. So a target cost leaves a fixed slack, and a word whose waste exceeds what is left of it is ruled out.
"""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import compress, islice
from typing import TypeAlias

from abecedary.alphabet import Mask
from abecedary.pangram.lanes import bits_of, letter_index
from abecedary.pangram.prices import SCALE, Cover, Money, Prices, Problem, best_prices, least_of
from abecedary.steps import Steps
from abecedary.wordlist.index import WordSet

# Gives covers, perhaps more than once, and None after each step of work.
Covers: TypeAlias = Iterator[Cover | None]
# Entry n holds the columns that waste less than n + 1 grades. Rounding only ever lets in too many.
Grades: TypeAlias = list[WordSet]

_GRADES = 8
_FAILURES_KEPT = 50_000
_WORK_IN_A_STEP = 400
_CORE_COLUMNS = 2000
_CORE_TURNS = 12


@dataclass(frozen=True)
class Priced:
    problem: Problem
    prices: Prices
    wastes: list[Money]

    @property
    def least_cost(self) -> int:
        return -(-self.prices.floor(self.problem) // SCALE)

    def slack(self, target: int) -> Money:
        return target * SCALE - self.prices.floor(self.problem)

    def usable(self, target: int) -> list[int]:
        """The columns that a cover within the target could hold."""
        return list(compress(range(len(self.wastes)), map(self.slack(target).__ge__, self.wastes)))

    def only(self, kept: list[int]) -> "Priced":
        problem = self.problem
        masks, costs, wastes = (
            list(map(each.__getitem__, kept)) for each in (problem.masks, problem.costs, self.wastes)
        )
        return Priced(replace(problem, masks=masks, costs=costs), self.prices, wastes)

    def covers(self, target: int, columns: list[int] | None = None) -> Covers:
        """Each cover that costs at most `target`, but for some that have a word to spare."""
        columns = self.usable(target) if columns is None else columns
        yield None
        if len(columns) > 4 * _CORE_COLUMNS:
            # Indexing so many takes longer than it often takes to find a cover among the best of them.
            core = least_of(list(map(self.wastes.__getitem__, columns)), _CORE_COLUMNS)
            yield None
            yield from islice(_Search(self, target, [columns[place] for place in core]), _CORE_TURNS)
        if columns:
            yield from _Search(self, target, columns)


def priced(problem: Problem) -> Steps[Priced]:
    prices, wastes = yield from best_prices(problem)
    return Priced(problem, prices, wastes)


class _Search:
    def __init__(self, priced: Priced, target: int, columns: list[int]) -> None:
        self._priced, self._target = priced, target
        # Least waste first, so that the sets shrink to short integers as the slack runs out.
        self._columns = sorted(columns, key=priced.wastes.__getitem__)
        self._grade = priced.slack(target) // _GRADES + 1
        self._failed: dict[int, Money] = {}  # the most slack that has failed, by missing letters and words left
        self._work = self._found = 0

    def __iter__(self) -> Covers:
        problem, slack = self._priced.problem, self._priced.slack(self._target)
        yield None
        self._masks = list(map(problem.masks.__getitem__, self._columns))
        self._costs = list(map(problem.costs.__getitem__, self._columns))
        yield None
        self._index = yield from letter_index(self._masks, problem.goal)
        yield None
        ends = range(self._grade, slack + self._grade + 1, self._grade)
        grades = [(1 << bisect_left(self._columns, end, key=self._priced.wastes.__getitem__)) - 1 for end in ends]
        yield from self._extend((), problem.goal, slack, grades)

    def _extend(self, chosen: Cover, missing: Mask, slack: Money, grades: Grades) -> Covers:
        most_words = self._priced.problem.most_words
        words_left = 0 if most_words is None else most_words - len(chosen)
        for waste, option, brought in self._options(grades[-1], missing):
            if waste > slack:
                break
            rest, left = missing ^ brought, slack - waste
            if not rest:
                yield from self._report((*chosen, option))
            elif words_left == 2:
                self._work += 2
                for last in self._index.with_all(grades[-1], rest):
                    yield from self._report((*chosen, option, last))
            elif words_left != 1 and self._failed.get(state := rest << 6 | words_left, -1) < left:
                found = self._found
                narrowed = self._narrowed(grades[: left // self._grade + 1], brought)
                yield from self._extend((*chosen, option), rest, left, narrowed)
                if found == self._found and len(self._failed) < _FAILURES_KEPT:
                    self._failed[state] = left
            if self._work >= _WORK_IN_A_STEP:
                self._work = 0
                yield None

    def _options(self, alive: WordSet, missing: Mask) -> list[tuple[Money, int, Mask]]:
        """The ways to get the rarest missing letter, least waste first, each with the letters that it brings."""
        options = self._index.with_rarest(alive, missing)
        self._work += 8 + alive.bit_length() // 1024 + len(options) // 2
        if not options:
            return []
        brought = [self._masks[option] & missing for option in options]
        wastes = self._priced.prices.wastes(brought, [self._costs[option] for option in options])
        return sorted(zip(wastes, options, brought, strict=True))

    def _narrowed(self, grades: Grades, letters: Mask) -> Grades:
        """The grades once these letters are in hand: a column that has one now wastes its price too."""
        for letter in bits_of(letters):
            if shift := self._priced.prices.letters[letter] // self._grade:
                lacking = self._index.lacking[letter]
                grades = [
                    columns & lacking | grades[grade - shift] if grade >= shift else columns & lacking
                    for grade, columns in enumerate(grades)
                ]
        return grades

    def _report(self, chosen: Cover) -> Iterator[Cover]:
        # A cover of fewer words than the most pays fewer tolls, so it can be within the slack and yet cost too much.
        if sum(map(self._costs.__getitem__, chosen)) <= self._target:
            self._found += 1
            self._work += 4
            yield tuple(map(self._columns.__getitem__, chosen))
