"""Takes the words and their counts from the rows of a table."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from math import fsum

from abecedary.errors import InputError
from abecedary.wordlist.reader import counts
from abecedary.wordlist.reader.columns import Column, columns_of, height_of_headings
from abecedary.wordlist.reader.headings import meaning_of, names_language
from abecedary.wordlist.reader.terms import Batch, Doubt, Fix, Layout, Options, Plan, Row, brief

_NEARLY_AS_GOOD = 0.7
_TOTALS = ("total", "totals", "sum", "grand total", "summe", "итого")


@dataclass(frozen=True)
class Table:
    sample: list[Row]
    size: int  # roughly how many rows there are in all
    options: Options
    keys: Row | None = None  # headings that are known, and are not among the rows

    @cached_property
    def top(self) -> int:
        """How many rows come before the words."""
        if self.keys is not None or self.options.header is False:
            return 0
        return height_of_headings(self.sample, self.options.column) or int(bool(self.options.header and self.sample))

    @cached_property
    def columns(self) -> list[Column]:
        return columns_of(self.sample[self.top :], self.sample[self.top - 1] if self.top else self.keys or ())

    @cached_property
    def chosen(self) -> Column:
        if self.options.column:
            return self._asked_for(self.options.column)
        return self._headed_as_words or self._likely[0]

    def plan(self, layout: Layout, rows: Iterable[tuple[list[Row], float]]) -> Plan:
        return Plan(
            layout,
            self._batches(rows),
            columns=[column.label for column in self.columns],
            column=self.chosen.place,
            titles=[", ".join(filter(None, row)) for row in self.sample[: self.top]],
            doubts=self._doubts(),
        )

    def _asked_for(self, name: str) -> Column:
        by_heading = (column for column in self.columns if column.heading.casefold() == name.casefold())
        by_number = (column for column in self.columns if str(column.place + 1) == name)
        if column := next(by_number, None) or next(by_heading, None):
            return column
        known = "; ".join(f"{column.place + 1} ({column.label})" for column in self.columns[:10])
        raise InputError(f"There is no column “{brief(name)}”; the columns are {known}.")

    @cached_property
    def _headed_as_words(self) -> Column | None:
        filled = [column for column in self.columns if column.words]
        in_language = (column for column in filled if names_language(column.heading, self.options.alphabet.code))
        as_words = (column for column in filled if meaning_of(column.heading) == "words")
        return next(in_language, None) or next(as_words, None)

    @cached_property
    def _likely(self) -> list[Column]:
        """Those with the most different words, in the alphabet if any are. A column of "noun" and "verb" has few."""
        spells = self.options.alphabet.spells
        unclaimed = [column for column in self.columns if column.words and meaning_of(column.heading) != "other"]
        columns = unclaimed or self.columns
        scores = [len(set(column.words)) + 3 * len(set(filter(spells, column.words))) for column in columns]
        enough = _NEARLY_AS_GOOD * max(scores)
        likely = [column for column, score in zip(columns, scores, strict=True) if score >= enough]
        first = next((column for column in columns if column.cells and not column.numeric), likely[0])
        # Phrases among the words, or one-word meanings beside them, must not hand the choice to a later column.
        leads = len(set(filter(spells, first.words))) >= max(2, 0.5 * len(first.cells)) and first not in likely
        return [first, *likely] if leads else likely

    @cached_property
    def _counted(self) -> Column | None:
        numeric = [column for column in self.columns if column.numeric]
        named = (column for column in numeric if meaning_of(column.heading) == "counts")
        unnamed = (c for c in numeric if not meaning_of(c.heading) and counts.are_counts(c.cells, self.size))
        return next(named, None) or next(unnamed, None)

    def _doubts(self) -> list[Doubt]:
        if self.options.column or self._headed_as_words or len(self._likely) < 2:
            return []
        fixes = [
            Fix(option="column", value=str(column.place + 1), effect=f"take “{column.label}”")
            for column in self._likely[1:4]
        ]
        return [Doubt(text=f"More than one column holds words, and “{self.chosen.label}” was taken.", fixes=fixes)]

    def _batches(self, batches: Iterable[tuple[list[Row], float]]) -> Iterator[Batch]:
        above = self.top
        headings = self.sample[above - 1] if above else None
        decimal = counts.decimal_mark(self._counted.cells) if self._counted else ""
        for batch, fraction in batches:
            rows = [row for row in batch[above:] if row != headings]  # joined files repeat their headings
            above = max(0, above - len(batch))
            if fraction == 1 and headings and rows and self._is_total(rows[-1], rows[:-1]):
                rows.pop()
            numbers = _numbers(rows, self._counted, decimal) if self._counted else None
            yield Batch(list(map(self.chosen.cell_in, rows)), fraction, numbers)

    def _is_total(self, last: Row, rows: list[Row]) -> bool:
        """A spreadsheet's sum, and not the word "total": its number is at least that of the rows above it."""
        if next(filter(None, last), "").lower().rstrip(":") not in _TOTALS:
            return False
        for column in (column for column in self.columns if column.numeric):
            decimal = counts.decimal_mark(column.cells)
            *above, total = _numbers([*rows, last], column, decimal)
            if len(above) > 2 and total >= 0.999 * fsum(above) > 0:
                return True
        return False


def _numbers(rows: list[Row], column: Column, decimal: str) -> list[float]:
    return [counts.count_in(column.cell_in(row), decimal) for row in rows]
