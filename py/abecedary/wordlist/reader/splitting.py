"""The ways to cut lines into cells, and which of them suits a table."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from typing import TypeAlias

from abecedary.wordlist.reader.cells import LONGEST_CELL, MARKER, is_wordlike, unmarked
from abecedary.wordlist.reader.columns import height_of_headings
from abecedary.wordlist.reader.counts import NUMBER
from abecedary.wordlist.reader.lines import Lines, pieces
from abecedary.wordlist.reader.terms import Row, median, share

Split: TypeAlias = Callable[[list[str]], list[Row]]

LABEL = re.compile(r"^([^:,;\n]{1,40}): ", re.MULTILINE)  # "Week 1: apple, pear"

# What parts a word from its clue in prose: a colon, a dash, an arrow, or a wide gap.
_SIGN = re.compile(r"\t|=>?|-?→|->|—|–(?!\d)|(?<!\d):|:(?!\d)|(?<= )--?(?= )|(?<=\w)- |(?<=\w)   *(?=[\w\"])")
_BRACKETED = re.compile(r"([^(\[]+)[(\[](.+)[)\]]\s*")
_END_OF_HEADWORD = re.compile(r"[\t,;:=–—]| [-–—=(\[ ]")
_END_OF_STEM = re.compile(r"(?<!\\)/|\t| \w\w:")
_GAPS = [re.compile(gap) for gap in (r"[\t;,|•·\n]", r"\s\s+|\n", r"[\s;,|•·]+")]


def table_split(sample: list[str], phrases: bool) -> Split | None:
    """The first way of cutting the lines that leaves entries in them."""

    def opens_with_word(split: Split) -> float:
        texts = ((cell for cell in map(str.strip, row) if cell and not NUMBER.fullmatch(cell)) for row in split(sample))
        return share(is_wordlike(next(cells, "")) for cells in texts)

    if delimiter := delimiter_of(sample):
        rows, in_text = by_csv(sample, delimiter), delimiter in ",;"
        in_prose = in_text and share(line.partition(delimiter)[2].startswith(" ") for line in sample) > 0.5
        width = _width(rows, in_prose) if phrases and in_text else None
        split = partial(by_csv, delimiter=delimiter, width=width)
        holds_entries = phrases or share(any(map(is_wordlike, row)) for row in rows) >= 0.3
        if (holds_entries and not in_prose) or opens_with_word(split) >= (0.5 if phrases else 0.3):
            return split
    signs = [_SIGN.findall(unmarked(line)) for line in sample]
    alike = len(sample) > 2 and len({sign for found in signs for sign in found if sign.strip()}) <= 1
    split = partial(_by_signs, most=max(1, min(map(len, signs))) if alike else 1)
    parted = share(len(row) > 1 for row in split(sample))
    if phrases:  # among sentences, a colon or a dash is their own
        return split if parted >= 0.3 or (parted and opens_with_word(split) >= 0.5) else None
    if parted >= 0.5 and opens_with_word(split) >= 0.3:
        return split
    leading, trailing = (median(_numbers_at_edge(line, step) for line in sample) for step in (1, -1))
    split = partial(_by_numbers, leading=leading, trailing=trailing)
    return split if (leading or trailing) and opens_with_word(split) >= 0.3 else None


def delimiter_of(sample: list[str]) -> str:
    """A tab or a bar if half of the lines have one; else a comma or a semicolon, if it is the first sign in most."""
    bare = [re.sub(r'"[^"]*"|\([^()]*\)|, (?=.*;\S)', "", unmarked(line)) for line in sample]
    firsts = Counter(found[0] for line in bare if (found := re.search(f"[,;]|{_SIGN.pattern}", line)))
    usual = [sign for sign in "\t|" if share(sign in line for line in sample) >= 0.5]
    return next(iter(usual + [sign for sign in ";," if firsts[sign] > len(sample) / 2]), "")


def by_csv(lines: list[str], delimiter: str, width: int | None = None) -> list[Row]:
    """With a `width`, the last cell takes the rest of its line: a clue may have commas of its own."""
    read = partial(csv.reader, delimiter=delimiter, skipinitialspace=True)
    try:
        rows = list(read([line + "\n" for line in lines], strict=True))
    except csv.Error:  # a quote that is never closed must not swallow the lines after it
        rows = [next(read([line[:100_000]])) for line in lines]
    if width:
        for row in (row for row in rows if len(row) > width):
            row[width - 1 :] = [f"{delimiter} ".join(filter(None, row[width - 1 :]))]
    return [row or [""] for row in rows]


def _width(rows: list[Row], in_prose: bool) -> int:
    """That of the headings, unless the rows have numbers too; else that of most rows."""
    if (height := height_of_headings(rows)) and not rows[-1][0].isdecimal():
        return max(2, len(rows[height - 1]))
    return 2 if in_prose else max(2, sorted(map(len, rows))[(len(rows) - 1) // 2])


def _by_signs(lines: list[str], most: int) -> list[Row]:
    rows: list[Row] = []
    for line in (unmarked(line)[:LONGEST_CELL] for line in lines):
        row = _SIGN.split(line, most)
        sign_in_brackets = len(row) == 1 or re.search(r"[(\[][^()\[\]]*$", row[0])
        rows.append(found.groups() if sign_in_brackets and (found := _BRACKETED.fullmatch(line)) else row)
    return rows


def _numbers_at_edge(line: str, step: int) -> int:
    """How many numbers the line starts with, or with a step of -1 ends with."""
    return len(list(takewhile(NUMBER.fullmatch, unmarked(line).split()[::step][:-1])))


def _by_numbers(lines: list[str], leading: int, trailing: int) -> list[Row]:
    """Spaces inside the entry stay, so that "ice cream 50" is not cut down to "ice"."""
    rows: list[Row] = []
    for words in (unmarked(line).split() for line in lines):
        end = len(words) - trailing
        if leading < end and all(map(NUMBER.fullmatch, words[:leading] + words[end:])):
            rows.append([*words[:leading], " ".join(words[leading:end]), *words[end:]])
        else:
            rows.append([*[""] * leading, " ".join(words)])
    return rows


def whole(lines: list[str]) -> list[Row]:
    return list(zip(lines, strict=True))


def stems(lines: list[str]) -> list[Row]:
    """Of a hunspell dictionary, whose first line counts them."""
    return [_END_OF_STEM.split(line, 1)[:1] for line in map(str.strip, lines) if not line.isdecimal()]


def headword_split(sample: list[str]) -> Split:
    """Where a sign or a change of case ends the headword, "ice cream" is seen whole and not cut down to "ice"."""
    sample = list(map(unmarked, sample))
    to_sign = share(" " not in _END_OF_HEADWORD.split(line, 1)[0] for line in sample) > 0.6
    in_capitals = share(line[:2].isupper() and not line.isupper() for line in sample) > 0.6

    def row(line: str) -> Row:
        head = _END_OF_HEADWORD.split(line, 1)[0]
        if not to_sign:
            words, end = head.split(" ", 8), 1
            while in_capitals and end < len(words) and words[end].isupper() and len(words[end]) > 1:
                end += 1
            head = " ".join(words[:end])
        return head, line[len(head) :].lstrip(" \t,;:=–—-")

    return lambda lines: list(map(row, map(unmarked, lines)))


def across(lines: Lines) -> Iterator[tuple[list[Row], float]]:
    """A row for each word. Spaces part them only where nothing else does, so "ice cream, pear" is two entries."""
    sample = [LABEL.sub("", unmarked(line)).strip(",; ") for line in lines.sample]
    gap, done = next((gap for gap in _GAPS if share(map(gap.search, sample)) >= 0.5), _GAPS[0]), 0.0
    for batch, fraction in lines.batches():
        text = LABEL.sub("", "\n".join(line.strip().removesuffix(".") for line in batch))
        for piece, part in pieces(text, gap):  # one line may be the whole file
            entries = [entry for entry in gap.split(piece) if not MARKER.fullmatch(entry + " ")]
            yield whole(entries), done + part * (fraction - done)
        done = fraction
