"""Cuts lines into rows of cells. How is decided once, for the whole text."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import TypeAlias

from abecedary.steps import Steps
from abecedary.wordlist.reader import terms
from abecedary.wordlist.reader.cells import LONGEST_CELL, MARKER, case_of, is_wordlike, tidy, unmarked
from abecedary.wordlist.reader.columns import has_headings
from abecedary.wordlist.reader.counts import NUMBER
from abecedary.wordlist.reader.headings import meaning_of, names_period, sounds_like_title
from abecedary.wordlist.reader.lines import Lines, pieces
from abecedary.wordlist.reader.terms import Doubt, Fix, Layout, Options, Row, Rows, Source, brief, share

Split: TypeAlias = Callable[[list[str]], list[Row]]

_EFFECTS = {
    "lines": "keep each line whole",
    "definitions": "take the first word of each line",
    "across": "take every word",
    "table": "take one column",
}
_HUNSPELL = "A hunspell .dic also holds fragments and forbidden spellings, which only its .aff marks; they were kept."
_LOOSE_MARKER = re.compile(r"^\s*(?:[-*+–—](?=\w)|\(?(?:[^\W\d]|[ivxIVX]{2,5})[.)]\s+)")
_ANY_MARKER = re.compile(rf"^(?:{MARKER.pattern}|{_LOOSE_MARKER.pattern}|\s*\d{{1,3}}(?::| [-–—])? +)")
_MARK = re.compile(r"\t|=>?|-?→|->|—|–(?!\d)|(?<!\d):|:(?!\d)|(?<= )--?(?= )|(?<=\w)- |(?<=\w)   *(?=[\w\"])")
_BRACKETED = re.compile(r"([^(\[]+)[(\[](.+)[)\]]\s*")
_LABEL = re.compile(r"^([^:,;\n]{1,40}): ", re.MULTILINE)  # "Week 1: apple, pear"
_BETWEEN_ENTRIES = [re.compile(gap) for gap in (r"[\t;,|•·\n]", r"\s\s+|\n", r"[\s;,|•·]+")]
_END_OF_HEADWORD = re.compile(r"[\t,;:=–—]| [-–—=(\[ ]")
_STEM = re.compile(r"(?<!\\)/|\t| \w\w:")
_WORD_CLASS = re.compile(r"[(\[]?(?:n|v|noun|verb|adj|adjective|adv|adverb|m|f)\.?[)\]]?", re.IGNORECASE)
# These fill definitions and sentences, and are rare in lists.
_SMALL_WORD = re.compile(
    "a|an|the|of|to|or|and|in|for|with|that|is|un|une|le|la|les|de|du|des|à|el|los|una|que|y|en"
    "|ein|eine|der|die|das|und|von|zu|и|в|на|с|или|bir|ve|το|η|ο|και",
    re.IGNORECASE,
)


def rows_of(source: Source, options: Options) -> Steps[Rows]:
    lines = Lines(source.text, options.phrases)
    if lines.size > terms.MOST_ENTRIES:  # they would be refused anyway, but only after two million were stored
        seen = 0
        for batch, _ in lines.batches():
            terms.refuse_too_many(seen := seen + len(batch))
            yield None
    spreadsheet = bool(source.sheet) or options.file_name.lower().endswith((".csv", ".tsv"))
    titles, body = ([], lines) if options.header is False else lines.without_title(0, spreadsheet)
    rows = _rows(body, options)
    if options.header and not titles and rows.layout != "table":
        titles, body = lines.without_title(1, spreadsheet)
        rows = _rows(body, options)
    rows.titles, rows.asides = titles, lines.asides()
    if options.header is None:
        rows.doubts += _title_doubts(rows)
    return rows


def _title_doubts(rows: Rows) -> Iterator[Doubt]:
    for title in rows.titles[-1:]:
        if not sounds_like_title(title) and not meaning_of(title) and not re.search(r"\d|:$", title):
            fix = Fix(option="header", value=False, effect="keep it")
            yield Doubt(text=f"“{brief(title)}” was taken as a title.", fixes=[fix])
    first = rows.sample[0][0] if rows.layout == "lines" and rows.sample and not rows.titles else ""
    if meaning_of(first) == "words" and is_wordlike(first):  # it is kept, since a list may hold any word
        fix = Fix(option="header", value=True, effect="leave it out")
        yield Doubt(text=f"The first line, “{brief(first)}”, was taken as a word.", fixes=[fix])


def _rows(lines: Lines, options: Options) -> Rows:
    marker = _ANY_MARKER if options.phrases else _LOOSE_MARKER
    if len(lines.sample) > 1 and marker.match(lines.sample[0]) and share(map(marker.match, lines.sample)) > 0.7:
        lines = replace(lines, marker=marker)
    if (
        options.phrases
        and len(lines.sample) == 1
        and re.fullmatch(r"(?:[^,;\t]+[,\t][^;]+(?:;|$)){2,}", lines.sample[0])
    ):
        lines = Lines(lines.text[lines.start :].replace(";", "\n"), True)  # Quizlet can part its cards so
    sample = list(dict.fromkeys(lines.sample))
    layout, rivals = options.layout or ("table" if options.column else None), list[Layout]()
    split = _separator(sample, options.phrases) if layout in (None, "table") else None
    if not layout:
        layout, rivals = _layout(sample, split, options)
    cause = f"The lines hold several words each, and the best guess is to {_EFFECTS.get(layout)}."
    doubts = [Doubt(text=cause, fixes=[Fix(option="layout", value=r, effect=_EFFECTS[r]) for r in rivals])] * bool(
        rivals
    )
    if layout == "across":
        return Rows(layout, [], _across(lines), lines.size, (), doubts=doubts)
    if layout == "hunspell":
        doubts, split = [Doubt(text=_HUNSPELL, fixes=[])], _stems
    elif layout == "definitions":
        split = _at_headword(list(map(unmarked, sample)))
    cut: Split = split if split and layout != "lines" else lambda batch: list(zip(batch, strict=True))
    rows: list[Row] = [list(map(str.strip, row)) for row in cut(lines.sample)]
    batches = ((cut(batch), fraction) for batch, fraction in lines.batches())
    return Rows(layout, rows, batches, lines.size, None if layout == "table" else (), doubts=doubts)


def _layout(sample: list[str], split: Split | None, options: Options) -> tuple[Layout, list[Layout]]:
    """The likeliest layout, and others that it might be."""
    flagged = share(re.match(r"\s*[^/\s]+/\S+(?:\s|$)", line) for line in sample)
    counted = bool(sample) and sample[0].strip().isdecimal()
    if (flagged > 0.5 and not options.phrases) or (counted and (flagged or options.file_name.lower().endswith(".dic"))):
        return "hunspell", []
    single = share(re.fullmatch(r"[^\s,;|:=]*", unmarked(line)) for line in sample)
    tied = single == 0.5 and any(len(line.split()) > 3 or "," in line for line in sample)
    if not sample or (single >= 0.5 and not tied and not (split and options.phrases)):
        return "lines", []
    if share(map(_is_labelled, sample)) > 0.5:
        return "across", []
    if split and (len(sample) > 1 or options.phrases or _is_lone_row(split(sample)[0])):
        return _table_or_grid(sample, options.phrases)
    return _spaced_layout(list(map(unmarked, sample)), options.phrases)


def _is_labelled(line: str) -> bool:
    label = _LABEL.match(unmarked(line))
    is_label = label and (names_period(label[1]) or (" " in label[1] and sounds_like_title(label[1])))
    return bool(is_label and "," in line and share(map(is_wordlike, line.partition(": ")[2].split(","))) > 0.5)


def _is_lone_row(row: Row) -> bool:
    """Headings with nothing under them, or a word with its count."""
    return (len(row) > 1 and share(map(meaning_of, row)) > 0.7) or (len(row) <= 3 and any(map(str.isdecimal, row)))


def _table_or_grid(sample: list[str], phrases: bool) -> tuple[Layout, list[Layout]]:
    """Columns of words may be different languages, so all are taken only if they look like one list, wrapped."""
    delimiter = _delimiter(sample)
    rows: list[Row] = _csv(sample, delimiter) if delimiter else [re.split(r"\s\s+", line.strip()) for line in sample]
    cells = [tidy(cell).lower() for row in rows for cell in row if cell.strip()]
    widths = [len(row) - (not row[-1].strip()) for row in rows]
    if len(rows) == 1:
        listed = len(cells) > 2 or (delimiter == "," and all(map(is_wordlike, cells)))
        return "across" if phrases and delimiter and listed and not _is_lone_row(rows[0]) else "table", []
    varied = len(set(cells)) > 0.7 * len(cells) and share(map(is_wordlike, cells)) > 0.7
    if _median(widths) < 3 or not varied or any(map(NUMBER.fullmatch, cells)) or has_headings(rows):
        return "table", []
    in_prose = all(", " in line for line in sample[:-1]) and (max(widths) > 3 or sample[0].rstrip().endswith(","))
    if in_prose or _in_order(cells):
        return "across", []
    return ("across", ["table"]) if len(set(map(len, rows))) > 1 and all(map(all, rows[1:])) else ("table", [])


def _spaced_layout(sample: list[str], phrases: bool) -> tuple[Layout, list[Layout]]:
    """For lines of several words with nothing but spaces between."""
    rows = [line.split() for line in sample if line]
    later = [word for row in rows for word in row[1:]]
    set_apart = share(len(row) > 1 and case_of(row[0]) == "upper" and not row[1].isupper() for row in rows) > 0.7
    if phrases:
        return "definitions" if set_apart and len(rows) > 1 else "lines", []
    if len(rows) == 1:
        return "across", []
    if (
        set_apart
        or share(re.match(r"\S+ [(\[]", line) for line in sample) > 0.8
        or all(map(_WORD_CLASS.fullmatch, later))
    ):
        return "definitions", []
    if _in_order([tidy(word).lower() for row in rows for word in row]):
        return "across", []
    if share(any(_SMALL_WORD.fullmatch(word) or not is_wordlike(word) for word in row[1:]) for row in rows) >= 0.5:
        if share(_SMALL_WORD.fullmatch(row[0]) for row in rows) > 0.15 and len(rows) > 6:  # sentences
            return "lines", ["definitions", "across"]
        return "definitions", [] if len(later) > 2.5 * len(rows) and len(rows) > 2 else ["lines", "across"]
    return (
        ("across", ["definitions", "lines"]) if len(later) > 1.5 * len(rows) else ("lines", ["across", "definitions"])
    )


def _median(numbers: list[int]) -> int:
    return sorted(numbers)[len(numbers) // 2]


def _in_order(words: list[str]) -> bool:
    return len(words) > 5 and share(first <= second for first, second in pairwise(words)) > 0.9


def _delimiter(sample: list[str]) -> str:
    """A tab or a bar if half of the lines have one; else a comma or a semicolon, if it is the first sign in most."""
    for delimiter in "\t|":
        if share(delimiter in line for line in sample) >= 0.5:
            return delimiter
    bare = [re.sub(r'"[^"]*"|\([^()]*\)|, (?=.*;\S)', "", unmarked(line)) for line in sample]
    firsts = Counter(found[0] for line in bare if (found := re.search(f"[,;]|{_MARK.pattern}", line)))
    return next((delimiter for delimiter in ";," if firsts[delimiter] > len(sample) / 2), "")


def _separator(sample: list[str], phrases: bool) -> Split | None:
    """The first way of cutting the lines that leaves entries in them."""

    def opens_with_word(split: Split) -> float:
        cells = ([cell.strip() for cell in row] for row in split(sample))
        return share(is_wordlike(next((c for c in row if c and not NUMBER.fullmatch(c)), "")) for row in cells)

    if delimiter := _delimiter(sample):
        rows = _csv(sample, delimiter)
        in_prose = delimiter in ",;" and share(re.match(rf"[^{delimiter}]*{delimiter} ", line) for line in sample) > 0.5
        # A clue may have commas of its own.
        width = 2 if in_prose and not has_headings(rows) else max(2, sorted(map(len, rows))[(len(rows) - 1) // 2])
        split: Split = lambda lines: _csv(lines, delimiter, width if phrases and delimiter in ",;" else None)  # noqa: E731
        if opens_with_word(split) >= (0.5 if phrases else 0.3) or (
            not in_prose and (phrases or share(any(map(is_wordlike, row)) for row in rows) >= 0.3)
        ):
            return split
    marked = share(len(row) > 1 for row in _at_marks(sample, 1))
    marks = [_MARK.findall(unmarked(line)) for line in sample]
    alike = len(sample) > 2 and len({mark for found in marks for mark in found if mark.strip()}) <= 1
    at_marks: Split = lambda lines: _at_marks(lines, max(1, min(map(len, marks))) if alike else 1)  # noqa: E731
    if marked >= 0.5 and opens_with_word(at_marks) >= 0.3:
        return at_marks
    if phrases:  # among sentences, a colon or a dash is their own
        return at_marks if marked >= 0.3 or (marked and opens_with_word(at_marks) >= 0.5) else None
    leading, trailing = (_median([_numbers_at_edge(line, step) for line in sample or [""]]) for step in (1, -1))
    at_numbers: Split = lambda lines: [_around_numbers(line, leading, trailing) for line in lines]  # noqa: E731
    return at_numbers if (leading or trailing) and opens_with_word(at_numbers) >= 0.3 else None


def _csv(lines: list[str], delimiter: str, width: int | None = None) -> list[Row]:
    try:
        rows = list(
            csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=True)
        )
    except csv.Error:  # a quote that is never closed must not swallow the lines after it
        rows = [next(csv.reader([line[:100_000]], delimiter=delimiter, skipinitialspace=True)) for line in lines]
    if width:
        return [
            [*row[: width - 1], f"{delimiter} ".join(filter(None, row[width - 1 :]))][: len(row) or 1] for row in rows
        ]
    return [row or [""] for row in rows]


def _at_marks(lines: list[str], most: int) -> list[Row]:
    """Each line parted at signs such as a colon or a dash, or before a clue in brackets."""
    rows: list[Row] = []
    for line in (unmarked(line)[:LONGEST_CELL] for line in lines):
        row, bracketed = _MARK.split(line, most), _BRACKETED.fullmatch(line)
        in_brackets = bracketed and sum(map(row[0].count, "([")) > sum(map(row[0].count, ")]"))
        rows.append(bracketed.groups() if bracketed and (len(row) == 1 or in_brackets) else row)
    return rows


def _numbers_at_edge(line: str, step: int) -> int:
    """How many numbers the line starts with, or with a step of -1 ends with."""
    return len(list(takewhile(NUMBER.fullmatch, unmarked(line).split()[::step][:-1])))


def _around_numbers(line: str, leading: int, trailing: int) -> Row:
    """Spaces inside the entry stay, so that "ice cream 50" is not cut down to "ice"."""
    words = unmarked(line).split()
    end = len(words) - trailing
    if leading < end and all(map(NUMBER.fullmatch, words[:leading] + words[end:])):
        return [*words[:leading], " ".join(words[leading:end]), *words[end:]]
    return [*[""] * leading, " ".join(words)]


def _stems(lines: list[str]) -> list[Row]:
    return [_STEM.split(line.strip(), 1)[:1] for line in lines if not line.strip().isdecimal()]  # one counts the words


def _at_headword(sample: list[str]) -> Split:
    """Where a sign or a change of case ends the headword, "ice cream" is seen whole and not cut down to "ice"."""
    to_sign = share(" " not in _END_OF_HEADWORD.split(line, 1)[0] for line in sample) > 0.6
    in_capitals = share(line[:2].isupper() and not line.isupper() for line in sample) > 0.6

    def row(line: str) -> Row:
        line = unmarked(line)
        head = _END_OF_HEADWORD.split(line, 1)[0]
        if not to_sign:
            words = head.split(" ", 8)
            end = 1
            while in_capitals and end < len(words) and words[end].isupper() and len(words[end]) > 1:
                end += 1
            head = " ".join(words[:end])
        return head, line[len(head) :].lstrip(" \t,;:=–—-")

    return lambda lines: list(map(row, lines))


def _across(lines: Lines) -> Iterator[tuple[list[Row], float]]:
    """Spaces part words only where nothing else does, so that "ice cream, pear" is two entries."""
    sample = [_LABEL.sub("", unmarked(line)) for line in lines.sample]
    parting = (gap for gap in _BETWEEN_ENTRIES if share(gap.search(line.strip(",; ")) for line in sample) >= 0.5)
    gap, done = next(parting, _BETWEEN_ENTRIES[0]), 0.0
    for batch, fraction in lines.batches():
        text = _LABEL.sub("", "\n".join(line.strip().removesuffix(".") for line in batch))
        for piece, part in pieces(text, gap):  # one line may be the whole file
            rows: list[Row] = [(entry,) for entry in gap.split(piece) if not MARKER.fullmatch(entry + " ")]
            yield rows, done + part * (fraction - done)
        done = fraction
