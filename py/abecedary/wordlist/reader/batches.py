"""Work on a long list, a step's worth at a time."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import TypeVar

from abecedary.steps import Steps, batched

T = TypeVar("T")

_BATCH = 4000


def in_batches(items: Collection[T], size: int = _BATCH) -> Iterator[tuple[list[T], float]]:
    """Each batch comes with the fraction that is then done."""
    for number, batch in enumerate(batched(items, size), 1):
        yield batch, min(1, number * size / len(items))


def sorted_in_steps(texts: Collection[str]) -> Steps[list[str]]:
    """One sort of a million words could not be stopped for a second or two."""
    by_start: defaultdict[str, list[str]] = defaultdict(list)
    for batch in batched(texts, _BATCH):
        for text in batch:
            by_start[text[:2]].append(text)
        yield None
    ordered: list[str] = []
    for start in sorted(by_start):
        ordered += sorted(by_start.pop(start))
        yield None
    return ordered
