"""What every pangram search is given, and what it gives back."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random
from typing import TypeAlias

from abecedary.alphabet import Mask, Word
from abecedary.pangram.limits import Limits
from abecedary.pangram.pool import Pool
from abecedary.steps import Steps

Answer: TypeAlias = tuple[Word, ...]  # the included words as well as the chosen ones
Identity: TypeAlias = frozenset[Word]  # answers that differ only in order are the same answer


@dataclass(frozen=True)
class Quest:
    pool: Pool
    limits: Limits
    goal: Mask  # the letters that the chosen words must bring; the pool has them all
    rng: Random
    number: int = 1
    avoid: frozenset[Identity] = frozenset()
    effort: int = 1  # multiplies the search's budget of steps
    bundled: bool = False

    def is_new(self, answer: Iterable[Word]) -> bool:
        return frozenset(answer) not in self.avoid


@dataclass(frozen=True)
class Outcome:
    answers: tuple[Answer, ...] = ()  # equally good, and none of them avoided
    proved: bool = False  # no better answer exists; with no answers, none exists that is not avoided
    no_more: bool = False  # there is no other as good, apart from those avoided
    cut_short: bool = False  # the budget ran out, so more effort could help


# A search yields each improvement as Progress(best=Outcome).
Search: TypeAlias = Callable[[Quest], Steps[Outcome]]
