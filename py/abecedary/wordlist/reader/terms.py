"""What the stages of the reader hand to each other, and its limits."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias, TypedDict

from abecedary.alphabet import Alphabet
from abecedary.errors import InputError

MOST_BYTES = 50_000_000
MOST_ENTRIES = 2_000_000

Row: TypeAlias = Sequence[str]
Layout: TypeAlias = Literal["lines", "definitions", "across", "table", "hunspell", "json"]


@dataclass(frozen=True)
class Options:
    """What the person said about the file. Whatever is None is worked out."""

    alphabet: Alphabet
    file_name: str = ""
    encoding: str | None = None
    sheet: str | None = None
    layout: Layout | None = None
    column: str | None = None  # a heading, or a number from 1
    header: bool | None = None  # whether the file opens with a title or a row of headings
    phrases: bool = False  # whether an entry may have several words, as a secret may


class Fix(TypedDict):
    option: Literal["lang", "encoding", "sheet", "layout", "column", "header"]
    value: str | bool
    effect: str  # completes "Use this to …"


class Doubt(TypedDict):
    text: str
    fixes: list[Fix]


class Source(NamedTuple):
    text: str
    encoding: str
    sheet: str | None
    doubts: list[Doubt]


@dataclass
class Rows:
    layout: Layout
    sample: list[Row]  # the first rows, then some from further on
    batches: Iterable[tuple[list[Row], float]]  # every row; each batch with the fraction that is then done
    size: int  # about how many there are
    keys: Row | None = None  # the headings, where they are known not to be among the rows
    column_used: bool = False  # whether the column that was asked for named one of several lists in JSON
    titles: list[str] = field(default_factory=list)
    asides: Iterable[str] = ()  # comments, and the names of sections
    doubts: list[Doubt] = field(default_factory=list)


def refuse_too_many(entries: int) -> None:
    if entries > MOST_ENTRIES:
        raise InputError(f"That has over {MOST_ENTRIES:,} entries, which is more than a word list may.")


def share(facts: Iterable[object]) -> float:
    """The fraction that are true."""
    truths = list(map(bool, facts))
    return sum(truths) / len(truths) if truths else 0


def brief(text: str, longest: int = 40) -> str:
    """The text made fit for a message: one short line, with nothing that a terminal would obey."""
    return "".join(char if char.isprintable() else " " for char in text[:longest]) + "…" * (len(text) > longest)


def median(numbers: Iterable[int]) -> int:
    """The higher of the middle two; 0 if there are none. The page does not load `statistics`."""
    ordered = sorted(numbers) or [0]
    return ordered[len(ordered) // 2]
