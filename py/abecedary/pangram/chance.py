"""Pangrams by chance: `random` aims at a missing letter, and `naive` aims at nothing."""

from array import array
from collections.abc import Callable, Sequence
from functools import cache
from itertools import compress

from abecedary.alphabet import Mask
from abecedary.pangram.lanes import Lanes, bits_of
from abecedary.pangram.quest import Answer, Identity, Outcome, Quest
from abecedary.steps import Progress, Steps

_REPEATS_ALLOWED = 50  # draws that give nothing new, before a tiny list is taken to have no more
_FAMILIAR_WORDS = 4000  # on a bundled list, a typical pick is about this far down by commonness
_DRAWS_BETWEEN_PAUSES = 2000


def random_pangrams(quest: Quest) -> Steps[Outcome]:
    """Pick a missing letter, then a word that has it, until none is missing."""
    pool, rng = quest.pool, quest.rng
    lanes = Lanes(pool.masks)

    @cache
    def words_with(letter: int) -> Sequence[int]:
        return array("I", compress(range(len(pool)), lanes.flags(letter)))

    def pick(missing: Mask) -> int:
        words = words_with(rng.choice(list(bits_of(missing))))
        # The most familiar of a few. Few words get few draws, or the same one would always win.
        draws = 1 + min(len(pool) // _FAMILIAR_WORDS, len(words) // 10) if quest.bundled else 1
        return max((rng.choice(words) for _ in range(draws)), key=pool.commonness.__getitem__)

    return (yield from _distinct(quest, pick, pause_every=1))


def naive_pangrams(quest: Quest) -> Steps[Outcome]:
    """Add random words until every letter has appeared."""
    return _distinct(quest, lambda _missing: quest.rng.randrange(len(quest.pool)), _DRAWS_BETWEEN_PAUSES)


def _distinct(quest: Quest, pick: Callable[[Mask], int], pause_every: int) -> Steps[Outcome]:
    found: dict[Identity, Answer] = {}
    repeats = 0
    while len(found) < quest.number and repeats < _REPEATS_ALLOWED:
        answer = yield from _draw(quest, pick, pause_every)
        if frozenset(answer) in found or not quest.is_new(answer):
            repeats += 1
            continue
        found[frozenset(answer)] = answer
        if len(found) == 1:
            yield Progress(best=Outcome((answer,)))
    return Outcome(tuple(found.values()))


def _draw(quest: Quest, pick: Callable[[Mask], int], pause_every: int) -> Steps[Answer]:
    chosen: dict[int, None] = {}
    missing, draws = quest.goal, 0
    while missing:
        place = pick(missing)
        chosen[place] = None
        missing &= ~quest.pool.masks[place]
        draws += 1
        if draws % pause_every == 0:
            yield None
    return (*quest.limits.include, *(quest.pool.words[place] for place in chosen))
