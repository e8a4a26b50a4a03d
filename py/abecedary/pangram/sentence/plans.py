"""Drawing shapes that have a slot for each included word."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple, TypeAlias

from abecedary.alphabet import Word
from abecedary.pangram.sentence.grammar import FORMS, Slot, random_shape
from abecedary.pangram.sentence.lexicon import QUOTED, Lexicon, Role
from abecedary.steps import Steps

_DRAWS = 4000  # for a shape that places every included word, or else the most of them
_DRAWS_FOR_EACH_OTHER = 40
_DRAWS_BETWEEN_PAUSES = 100


class Included(NamedTuple):
    """An included word."""

    word: Word
    spelling: str  # as it is to be printed
    roles: frozenset[Role]


Plan: TypeAlias = tuple[Slot | Included | str, ...]  # a shape, with included words in some of its slots


class Placement(NamedTuple):
    form: str
    plan: Plan
    unplaced: tuple[Included, ...]  # the words that it has no room for


def candidate_plans(included: Sequence[Included], lexicon: Lexicon, number: int, rng: Random) -> Steps[list[Plan]]:
    """Up to `number` plans of one form, so that choosing the shortest does not always favour the same form.

    Included words that do not fit into one sentence get more sentences. No plans means that the lexicon is too thin.
    """
    placement = yield from _best_placement(included, lexicon, rng)
    if placement is None:
        quoted = [word._replace(roles=frozenset([QUOTED])) for word in included]
        return (yield from candidate_plans(quoted, lexicon, number, rng)) if quoted != list(included) else []
    if placement.unplaced:
        rest = yield from candidate_plans(placement.unplaced, lexicon, number, rng)
        return [placement.plan + plan for plan in rest]
    plans = {placement.plan: None}
    for _ in range(number - 1):
        others = _placements([placement.form], included, lexicon, _DRAWS_FOR_EACH_OTHER, rng)
        plans[next((other.plan for other in others if not other.unplaced), placement.plan)] = None
        yield None
    return list(plans)


def _best_placement(included: Sequence[Included], lexicon: Lexicon, rng: Random) -> Steps[Placement | None]:
    best, fewest_unplaced = None, len(included)
    for _ in range(_DRAWS // _DRAWS_BETWEEN_PAUSES):
        for placement in _placements(FORMS, included, lexicon, _DRAWS_BETWEEN_PAUSES, rng):
            if not placement.unplaced:
                return placement
            if len(placement.unplaced) < fewest_unplaced:
                best, fewest_unplaced = placement, len(placement.unplaced)
        yield None
    return best


def _placements(
    forms: Sequence[str], included: Sequence[Included], lexicon: Lexicon, draws: int, rng: Random
) -> Iterator[Placement]:
    """Those of some random shapes in which every slot that must be filled can be."""
    fewest_roles_first = sorted(included, key=lambda word: len(word.roles))
    for _ in range(draws):
        form = rng.choice(forms)
        plan: list[Slot | Included | str] = list(random_shape(form, rng))
        unplaced = tuple(word for word in fewest_roles_first if not _place(word, plan, rng))
        required = [part for part in plan if isinstance(part, Slot) and not part.optional]
        if all(any(map(lexicon.get, slot.roles)) for slot in required):
            yield Placement(form, tuple(plan), unplaced)


def _place(word: Included, plan: list[Slot | Included | str], rng: Random) -> bool:
    places = [n for n, part in enumerate(plan) if isinstance(part, Slot) and not word.roles.isdisjoint(part.roles)]
    if places:
        plan[rng.choice(places)] = word
    return bool(places)
