"""Cuts lines into cells, and finds what separates them."""

import csv
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice, takewhile

from abecedary.wordlist.reader.counts import NUMBER
from abecedary.wordlist.reader.entries import is_wordlike, unmarked
from abecedary.wordlist.reader.terms import Row, share

DELIMITERS = "\t;,|"
_IN_PROSE = (r"\s[-–—]+>?\s|[–—→]", ":", "=", r"\s\s+")
_LINES_IN_A_CELL = 50


@dataclass(frozen=True)
class Separator:
    split: Callable[[list[str]], list[Row]]
    delimiter: str = ""  # where it is one that a spreadsheet writes


def best_separator(sample: list[str]) -> Separator | None:
    """The one that leaves the most whole words and numbers. The first wins a tie."""
    scored = [(_score(separator, sample), separator) for separator in _candidates(sample)]
    score, best = max(scored, key=lambda pair: pair[0], default=(0, None))
    return best if score >= 0.3 else None


def _candidates(sample: list[str]) -> Iterator[Separator]:
    def usual(pattern: str) -> bool:
        return share([re.search(pattern, unmarked(line)) for line in sample]) >= 0.5

    for delimiter in DELIMITERS:
        if share([delimiter in line for line in sample]) >= 0.5:
            yield _delimited(delimiter)
    yield from map(_at_pattern, filter(usual, _IN_PROSE))
    leading, trailing = (_numbers_at_edge(sample, step) for step in (1, -1))
    if leading or trailing:
        yield Separator(lambda lines: [_around_numbers(line, leading, trailing) for line in lines])


def _score(separator: Separator, sample: list[str]) -> float:
    rows = separator.split(sample)
    # In "APPLE a fruit, red" the comma is the definition's. Without the space after it, it would be a spreadsheet's.
    prose = not separator.delimiter or share([re.search("[,;] ", line) for line in sample]) >= 0.5
    if prose and separator.delimiter != "\t":
        firsts = [next((cell for cell in row if cell and not NUMBER.fullmatch(cell)), "") for row in rows]
        holds_word = share(list(map(is_wordlike, firsts)))
        if separator.delimiter and share([is_wordlike(cell) for row in rows for cell in row]) > 0.6:
            holds_word = max(holds_word, 0.5)
    else:
        holds_word = share([any(map(is_wordlike, row)) for row in rows])
    return holds_word + 0.3 * share([any(map(NUMBER.fullmatch, row[:1] if prose else row)) for row in rows])


def _delimited(delimiter: str) -> Separator:
    def split(lines: list[str]) -> list[Row]:
        quoted = any('"' in line for line in lines)
        rows = _quoted_rows(lines, delimiter) if quoted else (line.split(delimiter) for line in lines)
        return [list(map(str.strip, row)) for row in rows]

    return Separator(split, delimiter)


def _quoted_rows(lines: list[str], delimiter: str) -> Iterator[Row]:
    """A quote that is never closed spoils its own line, and does not swallow those after it."""
    start = 0
    while start < len(lines):
        following = (lines[place] + "\n" for place in range(start, len(lines)))
        reader = csv.reader(following, delimiter=delimiter, skipinitialspace=True, strict=True)
        done = 0
        try:
            for row in reader:
                if reader.line_num - done > _LINES_IN_A_CELL:
                    raise csv.Error
                done = reader.line_num
                yield row
            return
        except csv.Error:
            yield lines[start + done].split(delimiter)
            start += done + 1


def _at_pattern(pattern: str) -> Separator:
    split = re.compile(pattern).split
    return Separator(lambda lines: [list(map(str.strip, split(unmarked(line)))) for line in lines])


def _numbers_at_edge(sample: list[str], step: int) -> int:
    """How many numbers most lines start with, or with a step of -1 end with."""
    tokens = [unmarked(line).split()[::step] for line in sample]
    runs = sorted(len(list(takewhile(NUMBER.fullmatch, islice(line, max(0, len(line) - 1))))) for line in tokens)
    return runs[len(runs) // 2] if runs else 0


def _around_numbers(line: str, leading: int, trailing: int) -> Row:
    """Spaces inside the entry stay, so that "ice cream 50" is not cut down to "ice"."""
    tokens = unmarked(line).split()
    end = len(tokens) - trailing
    if leading < end and all(map(NUMBER.fullmatch, tokens[:leading] + tokens[end:])):
        return [*tokens[:leading], " ".join(tokens[leading:end]), *tokens[end:]]
    return [*[""] * leading, " ".join(tokens)]
