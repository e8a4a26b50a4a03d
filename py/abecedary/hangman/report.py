"""A report's secrets and its results: the hardest, the easiest, and how many took each number of misses."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from heapq import nsmallest
from typing import NamedTuple

from abecedary.alphabet import Alphabet
from abecedary.errors import InputError
from abecedary.hangman.board import Pattern, secret_of
from abecedary.hangman.simulate import Outcome, outcomes
from abecedary.hangman.strategy import SolverOptions, Strategy
from abecedary.hangman.word_index import by_length
from abecedary.steps import Steps, as_part, batched
from abecedary.wordlist.index import WordList

WORDS_A_REPORT = 20  # as the hardest, and as the easiest


class LengthGroup(NamedTuple):
    """Secrets of one length."""

    texts: list[str]
    solved: list[Pattern]


class Result(NamedTuple):
    text: str
    outcome: Outcome


@dataclass
class Totals:
    """Secrets that tie keep their order. One that the solver gave up on is never among the easiest."""

    histogram: Counter[int] = field(default_factory=Counter)
    lost: int = 0
    hardest: list[Result] = field(default_factory=list)
    easiest: list[Result] = field(default_factory=list)

    def add(self, results: list[Result], lives: int) -> None:
        self.histogram.update(result.outcome.misses for result in results)
        self.lost += sum(not result.outcome.won(lives) for result in results)
        found = [result for result in results if result.outcome.found]
        self.hardest = nsmallest(WORDS_A_REPORT, self.hardest + results, key=lambda result: -result.outcome.misses)
        self.easiest = nsmallest(WORDS_A_REPORT, self.easiest + found, key=lambda result: result.outcome.misses)


def listed_groups(word_list: WordList, length: int | None) -> Steps[list[LengthGroup]]:
    """The list's words, shortest first and then commonest first."""
    groups = []
    for size, places in (yield from by_length(word_list)).items():
        if length in (None, size):
            groups.append(LengthGroup([word_list.words[number] for number in places.values()], list(places)))
            yield None
    return groups


def secret_groups(lines: Iterable[str], length: int | None, alphabet: Alphabet) -> Steps[list[LengthGroup]]:
    """The secret on each line that is not blank, shortest first."""
    groups: dict[int, LengthGroup] = defaultdict(lambda: LengthGroup([], []))
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                secret = secret_of(line, alphabet)
            except InputError as error:
                raise InputError(f"Line {number:,} of the secrets: {error}") from None
            groups[len(secret.cells)].texts.append(secret.text)
            groups[len(secret.cells)].solved.append(secret.solved)
        yield None
    if not groups:
        raise InputError("There are no secrets to play.")
    return [groups[size] for size in sorted(groups) if length in (None, size)]


def totals_of(
    word_list: WordList,
    strategy: Strategy,
    options: SolverOptions,
    groups: Sequence[LengthGroup],
    *,
    whole_lengths: bool,
) -> Steps[Totals]:
    """`whole_lengths` is the short cut that `simulate.outcomes` describes."""
    totals = Totals()
    games = sum(len(texts) for texts, _ in groups)
    for texts, solved in groups:
        played = outcomes(word_list, strategy, options, dict.fromkeys(solved), whole_lengths=whole_lengths)
        ended = yield from as_part(played, totals.histogram.total() / games, len(texts) / games)
        for batch in batched(zip(texts, solved, strict=True)):
            totals.add([Result(text, ended[pattern]) for text, pattern in batch], options.lives)
            yield None
    return totals
