"""Perfect pangrams drawn at random."""

from dataclasses import replace

from abecedary.pangram.fewest import fewest_letters
from abecedary.pangram.perfect import COUNTS_KEPT, Perfects, perfects_of
from abecedary.pangram.quest import Answer, Outcome, Quest
from abecedary.steps import Progress, Steps, converted

_COUNTS = 200_000


def perfect_pangrams(quest: Quest) -> Steps[Outcome]:
    """A uniform draw from all that the budget lets it count. The shortest pangram comes first, or is the nearest."""
    shortest = fewest_letters(replace(quest, number=1, avoid=frozenset()))
    first = yield from converted(shortest, lambda outcome: _judged(outcome, quest))
    if quest.missing or (first.nearest and first.proved):
        return first
    perfects = yield from perfects_of(quest.pool, quest.limits)
    if perfects is None:
        return replace(first, proved=True, cut_short=False)
    yield Progress(best=first)
    perfects.confine(min(_COUNTS * quest.effort, COUNTS_KEPT), quest.rng)
    count = yield from perfects.count()
    answers = yield from _draw(quest, perfects, count)
    if perfects.is_confined:
        some = Outcome(answers[: quest.number], proved=True, remark=f"drawn from the {count:,} counted so far")
        return replace(some if answers else first, cut_short=_COUNTS * quest.effort < COUNTS_KEPT)
    if not count:
        return replace(first, proved=True, cut_short=False)
    remark = f"drawn from all {count:,} perfect pangrams" if count > 1 else "the only perfect pangram"
    return Outcome(answers[: quest.number], proved=True, no_more=len(answers) <= quest.number, remark=remark)


def _judged(shortest: Outcome, quest: Quest) -> Outcome:
    alphabet, answer = quest.limits.alphabet, shortest.answers[0]
    if len(alphabet.keys("".join(answer))) == len(alphabet):
        return Outcome((answer,), proved=True) if quest.is_new(answer) else Outcome()
    return Outcome(proved=shortest.proved, nearest=answer, obstacle="every pangram of these words repeats a letter")


def _draw(quest: Quest, perfects: Perfects, count: int) -> Steps[tuple[Answer, ...]]:
    """One more than was asked for, if there are so many."""
    answers: list[Answer] = []
    drawn: set[int] = set()
    while len(answers) <= quest.number and len(drawn) < count:
        place = quest.rng.randrange(count)
        if place not in drawn:
            drawn.add(place)
            answer = yield from perfects.at(place)
            if quest.is_new(answer):
                answers.append(answer)
            yield None
    return tuple(answers)
