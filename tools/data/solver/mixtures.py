"""Chances over words or phrases: mixing them, and rounding them for a weight table."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from math import log2
from typing import TypeVar

from abecedary.hangman.best.weight_table import WHOLE

T = TypeVar("T")


def normalised(odds: Mapping[T, float]) -> dict[T, float]:
    total = sum(odds.values())
    return {item: it / total for item, it in odds.items() if it}


def mixture(parts: Iterable[tuple[float, Mapping[T, float]]]) -> dict[T, float]:
    """Each part is a share, and the odds by which that share is divided."""
    chances: dict[T, float] = defaultdict(float)
    for share, odds in parts:
        for item, chance in normalised(odds).items():
            chances[item] += share * chance
    return dict(chances)


def likeliest(chances: Mapping[T, float], most: int) -> list[T]:
    return sorted(chances, key=chances.__getitem__, reverse=True)[:most]


def power_of(chance: float) -> int:
    """The weight of this chance, as the nearest power of two."""
    return max(round(log2(chance * WHOLE)), 0)
