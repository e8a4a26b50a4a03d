"""Cutting long work into steps, and telling how far it has got."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

from abecedary.steps import Steps

T = TypeVar("T")


def in_batches(items: Iterable[T], size: int = 2000) -> Iterator[list[T]]:
    """As `itertools.batched`, which Python 3.11 lacks."""
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def as_part(steps: Steps[T], start: float, share: float) -> Steps[T]:
    """The steps, with their progress given as a part of the whole."""
    yield {"fraction": start}
    while True:
        try:
            progress = next(steps)
        except StopIteration as done:
            result: T = done.value
            return result
        yield {"fraction": start + share * progress["fraction"]} if progress and "fraction" in progress else None
