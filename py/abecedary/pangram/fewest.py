"""The pangram of fewest letters, and the one of fewest words."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from itertools import chain
from operator import or_

from abecedary.pangram.columns import Columns, columns_of
from abecedary.pangram.covers import Covers, Priced, priced
from abecedary.pangram.equals import Equals
from abecedary.pangram.lanes import Lanes, bits_of
from abecedary.pangram.prices import Cover, Problem
from abecedary.pangram.quest import Budget, Outcome, Quest
from abecedary.steps import Progress, Steps

_STEPS = 2500
_FIRST_TURN = 16
_LETTERS_MORE = 8  # further answers with as few words are sought in order of length, up to this many letters more


def fewest_letters(quest: Quest) -> Steps[Outcome]:
    if not quest.goal:
        return _nothing_to_choose(quest)
    columns = yield from columns_of(quest.pool, quest.goal)
    equals = Equals(quest, columns, any_length=False)
    cover = _any_cover(columns)
    yield equals.news(cover)
    letters = yield from priced(Problem(quest.goal, columns.masks, columns.lengths))
    cover, proved = yield from _cheapest(letters, cover, Budget(_STEPS * quest.effort), equals.news)
    yield equals.news(cover, proved)
    outcome = yield from equals.gather(letters, cover, letters.covers(letters.problem.cost(cover)))
    return _concluded(outcome, proved, cut_short=not proved)


def fewest_words(quest: Quest) -> Steps[Outcome]:
    """The fewest words, and then as few letters as that many words allow."""
    if not quest.goal:
        return _nothing_to_choose(quest)
    columns = yield from columns_of(quest.pool, quest.goal)
    equals = Equals(quest, columns, any_length=True)
    cover = _any_cover(columns)
    yield equals.news(cover)
    words = yield from priced(Problem(quest.goal, columns.masks, [1] * len(columns)))
    cover, proved = yield from _cheapest(words, cover, Budget(_STEPS * quest.effort), equals.news)
    yield equals.news(cover, proved)
    letters = yield from priced(Problem(quest.goal, columns.masks, columns.lengths, most_words=len(cover)))
    cover, shortest = yield from _cheapest(
        letters, cover, Budget(_STEPS * quest.effort // 2), lambda better: equals.news(better, proved)
    )
    length = letters.problem.cost(cover)
    by_length = chain.from_iterable(map(letters.covers, range(length, length + _LETTERS_MORE)))
    outcome = yield from equals.gather(letters, cover, chain(by_length, words.covers(len(cover))))
    return _concluded(outcome, proved, cut_short=not (proved and shortest))


def _nothing_to_choose(quest: Quest) -> Outcome:
    answer = quest.limits.include
    return Outcome((answer,) if quest.is_new(answer) else (), proved=True, no_more=True)


def _concluded(outcome: Outcome, proved: bool, cut_short: bool) -> Outcome:
    proved = proved if outcome.answers else outcome.no_more
    return replace(outcome, proved=proved, cut_short=cut_short or outcome.cut_short)


def _any_cover(columns: Columns) -> Cover:
    """The shortest word for each letter, less those that the others make needless."""
    lanes = Lanes(columns.masks)
    firsts = {lanes.flags(letter).index(1) for letter in bits_of(columns.goal)}
    return _trimmed(Problem(columns.goal, columns.masks, columns.lengths), tuple(sorted(firsts)))


def _trimmed(problem: Problem, cover: Cover) -> Cover:
    for column in cover:
        others = tuple(other for other in cover if other != column)
        if reduce(or_, map(problem.masks.__getitem__, others), 0) == problem.goal:
            cover = others
    return cover


def _cheapest(
    priced: Priced, best: Cover, budget: Budget, news: Callable[[Cover], Progress | None]
) -> Steps[tuple[Cover, bool]]:
    """The cheapest cover found, and whether every cheaper one is ruled out.

    Low targets give proofs and high ones give answers, so every target still in doubt gets a turn, ever longer.
    """
    problem, least, turn = priced.problem, priced.least_cost, _FIRST_TURN
    searches: dict[int, Covers] = {}
    while least < problem.cost(best) and budget.steps > 0:
        for target in range(least, problem.cost(best)):
            search = searches.setdefault(target, priced.covers(target))
            cover = yield from _first_cover(search, turn, budget)
            if cover is None:
                least = target + 1
                del searches[target]
            elif cover:
                best = _trimmed(problem, cover)
                yield news(best)
                break
        searches = {target: search for target, search in searches.items() if least <= target < problem.cost(best)}
        turn *= 2
    return best, least >= problem.cost(best)


def _first_cover(search: Covers, turn: int, budget: Budget) -> Steps[Cover | None]:
    """The search's next cover; an empty one if its turn ends first; None if it has no more."""
    for _ in range(min(turn, budget.steps)):
        cover = next(search, ())
        if cover is not None:
            return cover or None
        budget.steps -= 1
        yield None
    return ()
