"""The columns of a table as a sample of its rows shows them, and the headings above them."""

from dataclasses import dataclass
from functools import cached_property

from abecedary.wordlist.reader.counts import NUMBER
from abecedary.wordlist.reader.entries import is_wordlike, tidy
from abecedary.wordlist.reader.headings import are_known, meaning_of
from abecedary.wordlist.reader.terms import Row, brief, share

_MOST_COLUMNS = 100
_ROWS_ABOVE_HEADINGS = 6
_MISSING = ("n/a", "na", "#n/a", "nan", "null", "none", "-", "–", "?")


@dataclass(frozen=True)
class Column:
    place: int
    heading: str
    cells: list[str]  # those that are filled

    @cached_property
    def numeric(self) -> bool:
        return share([NUMBER.fullmatch(cell) for cell in self.cells]) > 0.6

    @cached_property
    def words(self) -> list[str]:
        return [tidy(cell).lower() for cell in self.cells if is_wordlike(cell)]

    @property
    def wordy(self) -> bool:
        return len(self.words) >= len(self.cells) / 2

    def cell_in(self, row: Row) -> str:
        return row[self.place] if self.place < len(row) else ""

    @property
    def label(self) -> str:
        return brief(self.heading or ", ".join(self.cells[:2]), 30) or "(empty)"


def columns_of(rows: list[Row], headings: Row = ()) -> list[Column]:
    width = min(_MOST_COLUMNS, max(1, len(headings), *map(len, rows)))
    labels = [*headings, *[""] * width]
    return [Column(at, labels[at], [row[at] for row in rows if at < len(row) and row[at]]) for at in range(width)]


def height_of_headings(rows: list[Row], wanted: str | None) -> int:
    """How many rows come before the words: the headings and any title above them. `wanted` may be a heading."""
    below = columns_of(rows[1:], rows[0] if rows else ())
    for place, row in enumerate(rows[:_ROWS_ABOVE_HEADINGS]):
        is_wanted = wanted and not wanted.isdecimal() and wanted.casefold() in map(str.casefold, row)
        if is_wanted or _are_headings(row, below):
            second_tier = not are_known(row) and any(map(are_known, rows[place + 1 : place + 2]))
            return place + 1 + second_tier
        if _is_data(row, below):
            break
    return 0


def _is_data(row: Row, columns: list[Column]) -> bool:
    if numeric := [column for column in columns if column.numeric]:
        return any(NUMBER.fullmatch(column.cell_in(row)) for column in numeric)
    return sum(map(bool, row)) > 1 and any(map(is_wordlike, row)) and not row[0].endswith(":")


def _are_headings(row: Row, below: list[Column]) -> bool:
    filled = [(cell, column) for column in below if (cell := column.cell_in(row))]
    if not filled or len(filled) < min(2, sum(bool(column.cells) for column in below)):
        return False
    if over_numbers := [cell for cell, column in filled if column.numeric and cell.lower() not in _MISSING]:
        return not any(map(NUMBER.fullmatch, over_numbers))
    if are_known(row):
        return True
    # One known heading may be chance: "word" beside its definition, or in "word,apple,pear".
    if not all(is_wordlike(cell) for cell, _ in filled):
        return False
    in_grid = len(filled) > 2 and all(column.wordy for _, column in filled)
    over_phrases = any(meaning_of(cell) and not column.wordy for cell, column in filled)
    return over_phrases or (meaning_of(filled[0][0]) == "words" and not in_grid)
