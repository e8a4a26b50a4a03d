"""Work on a long list, a step's worth at a time."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import islice
from typing import TypeVar

from abecedary.steps import Steps

T = TypeVar("T")

_BATCH = 4000


def in_batches(items: Collection[T], size: int = _BATCH) -> Iterator[tuple[list[T], float]]:
    """Each batch comes with the fraction that is then done."""
    remaining = iter(items)
    for start in range(0, len(items), size):
        yield list(islice(remaining, size)), min(1, (start + size) / len(items))


def sorted_in_steps(texts: Collection[str]) -> Steps[list[str]]:
    """One sort of a million words could not be stopped for a second or two."""
    by_start: defaultdict[str, list[str]] = defaultdict(list)
    for batch, _ in in_batches(texts):
        for text in batch:
            by_start[text[:2]].append(text)
        yield None
    ordered: list[str] = []
    for start in sorted(by_start):
        ordered += sorted(by_start.pop(start))
        yield None
    return ordered
