"""What the stages of the reader hand to each other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias, TypedDict

from abecedary.alphabet import Alphabet

Entry: TypeAlias = str  # what stands where a word should: "Apple", "ice cream", "3. pear"
Row: TypeAlias = Sequence[str]
Layout: TypeAlias = Literal["lines", "definitions", "across", "table", "hunspell", "json"]


@dataclass(frozen=True)
class Options:
    """What the person said about the file. Whatever is None is worked out."""

    alphabet: Alphabet
    file_name: str = ""
    encoding: str | None = None
    layout: Layout | None = None
    column: str | None = None  # a heading, or a number from 1
    header: bool | None = None  # whether the file opens with a title or a row of headings
    names: bool = True  # whether to keep capitalised words


class Fix(TypedDict):
    option: Literal["lang", "encoding", "layout", "column", "header"]
    value: str | bool
    effect: str  # completes "Use this to …"


class Doubt(TypedDict):
    text: str
    fixes: list[Fix]


class Batch(NamedTuple):
    entries: list[Entry]
    fraction: float  # how much of the file has been read
    counts: list[float] | None = None  # one for each entry


@dataclass
class Plan:
    """How a file is to be read."""

    layout: Layout
    batches: Iterator[Batch]
    columns: list[str] = field(default_factory=list)  # a label for each
    column: int | None = None  # the place among them of the words
    titles: list[str] = field(default_factory=list)  # the lines above the list
    doubts: list[Doubt] = field(default_factory=list)


def share(facts: Sequence[object]) -> float:
    """The fraction that are true."""
    return sum(map(bool, facts)) / len(facts) if facts else 0


def brief(text: str, longest: int = 40) -> str:
    """The text made fit for a message: one short line, with nothing that a terminal would obey."""
    shown = "".join(char if char.isprintable() else " " for char in text[:longest])
    return shown + "…" * (len(text) > longest)
