"""Ladders: a word for each letter of the alphabet, each bringing exactly one letter not seen before."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, product

from abecedary.alphabet import Alphabet, Word
from abecedary.pangram.climb import Climb, climb
from abecedary.pangram.quest import Answer, Budget, Identity, Outcome, Quest
from abecedary.pangram.rungs import Ladder, Rungs, rungs_of
from abecedary.steps import Progress, Steps

_STEPS = 800
_WIDENING = 6
_AMPLE = 36  # wider beams seldom find better ladders, though they may prove them
_WIDEST = 6000  # bounds the memory, whatever the effort


def shortest_ladders(quest: Quest) -> Steps[Outcome]:
    return _ladders(quest, longest=False)


def longest_ladders(quest: Quest) -> Steps[Outcome]:
    return _ladders(quest, longest=True)


def _ladders(quest: Quest, longest: bool) -> Steps[Outcome]:
    rungs = (yield from rungs_of(quest.pool, quest.limits, longest)).within_reach()
    if obstacle := _obstacle(rungs, quest.limits.alphabet):
        nearest = yield from climb(rungs, _AMPLE)
        return Outcome(proved=True, nearest=_words(nearest.ladder or ()), obstacle=obstacle)
    best, width = yield from _best_ladder(rungs, quest)
    cut_short = not best.complete and width < _WIDEST
    if best.ladder is None:
        return Outcome(proved=best.complete, cut_short=cut_short, obstacle="the included words do not fit in one")
    answers, exhausted = yield from _equals(rungs, quest, best, max(width, _AMPLE))
    no_more = exhausted and len(answers) <= quest.number
    cut_short |= len(answers) < quest.number and not exhausted
    return Outcome(tuple(answers[: quest.number]), best.complete if answers else no_more, no_more, cut_short)


def _obstacle(rungs: Rungs, alphabet: Alphabet) -> str:
    if not rungs.goal:
        return "its first word must use a single letter, and no allowed word does"
    out_of_reach = alphabet.letters_in(alphabet.full_mask ^ rungs.goal)
    return out_of_reach and f"no allowed word has exactly one of {', '.join(out_of_reach)}"


def _best_ladder(rungs: Rungs, quest: Quest) -> Steps[tuple[Climb, int]]:
    """Climb with ever wider beams, until one drops nothing or no wider is affordable. Also gives the last width."""
    budget, best, width = Budget(_STEPS * quest.effort), Climb(), 1
    while True:
        before = budget.steps
        attempt = yield from budget.spent_on(climb(rungs, width, best.regret))
        if attempt is None:
            return best, width
        best = replace(best, complete=attempt.complete) if attempt.ladder is None else attempt
        if attempt.ladder and quest.is_new(answer := _words(attempt.ladder)):
            yield Progress(best=Outcome((answer,), attempt.complete))
        affordable = width * budget.steps // (before - budget.steps + 1) * 4 // 5
        wider = min(width * _WIDENING, affordable, _WIDEST)
        if best.complete or wider <= width:
            return best, width
        width = wider


def _equals(rungs: Rungs, quest: Quest, best: Climb, width: int) -> Steps[tuple[list[Answer], bool]]:
    """Ladders as good as the best, and whether they are all that there are.

    Swapping words on the same rungs nearly always gives enough. Any other ladder lacks some word of one already found,
    so banning each of those words in turn and climbing again reaches them all.
    """
    found: dict[Identity, Answer] = {}
    budget, exhausted = Budget(_STEPS * quest.effort), best.complete
    bans: deque[frozenset[Word]] = deque([frozenset()])
    queued = set(bans)
    while bans:
        yield None
        banned = bans.popleft()
        fewer = rungs.without(banned)
        attempt = (yield from budget.spent_on(climb(fewer, width, best.regret + 1))) if banned else best
        if attempt is None:
            return list(found.values()), False
        exhausted &= attempt.complete
        if attempt.ladder is None or attempt.regret != best.regret:
            continue
        for answer in filter(quest.is_new, _swapped(fewer, attempt.ladder)):
            found.setdefault(frozenset(answer), answer)
            if len(found) >= quest.sought:
                return list(found.values()), False
        for word in _words(attempt.ladder):
            if word not in quest.limits.include and banned | {word} not in queued:
                queued.add(banned | {word})
                bans.append(banned | {word})
    return list(found.values()), exhausted


def _swapped(rungs: Rungs, ladder: Ladder) -> Iterator[Answer]:
    """Every ladder with the same order of letters and as good a word on each rung: the most varied first."""
    yield _words(ladder)
    seen_before = accumulate((1 << rung.letter for rung in ladder), initial=0)
    choices = [list(rungs.swaps(seen, rung)) for rung, seen in zip(ladder, seen_before, strict=False)]
    for turn in range(1, max(map(len, choices))):
        yield tuple(words[turn % len(words)] for words in choices)
    yield from product(*choices)


def _words(ladder: Ladder) -> Answer:
    return tuple(rung.word for rung in ladder)
