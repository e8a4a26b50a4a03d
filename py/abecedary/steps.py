"""Long work, as a generator that pauses often enough to be watched and stopped."""

from collections.abc import Callable, Generator
from typing import Any, TypeAlias, TypedDict, TypeVar

T = TypeVar("T")


class Progress(TypedDict, total=False):
    note: str  # what is going on, in words for people
    fraction: float  # 0 to 1, where it is known
    best: Any  # the best answer so far, in the shape of the final one


# Yield every few milliseconds of work: None just to pause, or a Progress when there is news.
Steps: TypeAlias = Generator[Progress | None, None, T]


def finish(steps: Steps[T], watch: Callable[[Progress], object] | None = None) -> T:
    """The result of running the steps to their end."""
    while True:
        try:
            progress = next(steps)
        except StopIteration as done:
            result: T = done.value
            return result
        if progress and watch:
            watch(progress)
