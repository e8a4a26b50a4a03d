"""Drawing shapes that have a seat for each included word."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple, TypeAlias

from abecedary.alphabet import Word
from abecedary.pangram.sentence.grammar import FORMS, Slot, random_shape
from abecedary.pangram.sentence.lexicon import QUOTED, Lexicon, Role
from abecedary.steps import Steps

_DRAWS = 4000  # for a shape that seats every guest, before settling for one that seats the most
_DRAWS_FOR_EACH_RIVAL = 40
_DRAWS_BETWEEN_PAUSES = 100


class Guest(NamedTuple):
    """An included word."""

    word: Word
    spelling: str  # as it is to be printed
    roles: frozenset[Role]


Plan: TypeAlias = tuple[Slot | Guest | str, ...]  # a shape, with guests in some of its slots


class Seating(NamedTuple):
    form: str
    plan: Plan
    standing: tuple[Guest, ...]  # the guests that it has no room for


def rival_plans(guests: Sequence[Guest], lexicon: Lexicon, number: int, rng: Random) -> Steps[list[Plan]]:
    """Up to `number` plans of one form, so that choosing the shortest does not always favour the same form.

    Guests that do not fit into one sentence get more sentences. No plans means that the lexicon is too thin.
    """
    seating = yield from _best_seating(guests, lexicon, rng)
    if seating is None:
        quoted = [guest._replace(roles=frozenset([QUOTED])) for guest in guests]
        return (yield from rival_plans(quoted, lexicon, number, rng)) if quoted != list(guests) else []
    if seating.standing:
        rest = yield from rival_plans(seating.standing, lexicon, number, rng)
        return [seating.plan + plan for plan in rest]
    plans = {seating.plan: None}
    for _ in range(number - 1):
        rivals = _seatings([seating.form], guests, lexicon, _DRAWS_FOR_EACH_RIVAL, rng)
        plans[next((rival.plan for rival in rivals if not rival.standing), seating.plan)] = None
        yield None
    return list(plans)


def _best_seating(guests: Sequence[Guest], lexicon: Lexicon, rng: Random) -> Steps[Seating | None]:
    best, fewest_standing = None, len(guests)
    for _ in range(_DRAWS // _DRAWS_BETWEEN_PAUSES):
        for seating in _seatings(FORMS, guests, lexicon, _DRAWS_BETWEEN_PAUSES, rng):
            if not seating.standing:
                return seating
            if len(seating.standing) < fewest_standing:
                best, fewest_standing = seating, len(seating.standing)
        yield None
    return best


def _seatings(
    forms: Sequence[str], guests: Sequence[Guest], lexicon: Lexicon, draws: int, rng: Random
) -> Iterator[Seating]:
    """Those of some random shapes in which every slot that must be filled can be."""
    fussiest_first = sorted(guests, key=lambda guest: len(guest.roles))
    for _ in range(draws):
        form = rng.choice(forms)
        plan: list[Slot | Guest | str] = list(random_shape(form, rng))
        standing = tuple(guest for guest in fussiest_first if not _seat(guest, plan, rng))
        required = [part for part in plan if isinstance(part, Slot) and not part.optional]
        if all(any(map(lexicon.get, slot.roles)) for slot in required):
            yield Seating(form, tuple(plan), standing)


def _seat(guest: Guest, plan: list[Slot | Guest | str], rng: Random) -> bool:
    seats = [n for n, part in enumerate(plan) if isinstance(part, Slot) and not guest.roles.isdisjoint(part.roles)]
    if seats:
        plan[rng.choice(seats)] = guest
    return bool(seats)
