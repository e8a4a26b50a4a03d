"""Decides, once for the whole text, where its words stand."""

import re
from dataclasses import replace
from itertools import pairwise

from abecedary.wordlist.reader import splitting, titles
from abecedary.wordlist.reader.entries import LOOSE_MARKER, SMALL_WORD, case_of, is_wordlike, tidy, unmarked
from abecedary.wordlist.reader.headings import meaning_of
from abecedary.wordlist.reader.lines import Lines
from abecedary.wordlist.reader.separators import Separator, best_separator
from abecedary.wordlist.reader.table import Table
from abecedary.wordlist.reader.terms import Doubt, Fix, Layout, Options, Plan, share

_EFFECTS: dict[Layout, str] = {
    "lines": "keep each line whole",
    "definitions": "take the first word of each line",
    "across": "take every word",
    "table": "take one column",
}
_WORD_CLASS = re.compile(r"[(\[]?(?:n|v|noun|verb|adj|adjective|adv|adverb|m|f)\.?[)\]]?", re.IGNORECASE)
_FLAGGED = re.compile(r"[^/\s]+/\S+(?:\s|$)")
_SINGLE = re.compile(r"[^\s,;|:=]*")


def plan_text(text: str, options: Options) -> Plan:
    above, lines = titles.without_title(Lines(text), options)
    if share([LOOSE_MARKER.match(line) for line in lines.sample]) > 0.7:
        lines = Lines(lines.text, lines.start, LOOSE_MARKER)
    plan = _plan(lines, options if not above or not options.header else replace(options, header=None))
    if options.header and not above and not plan.titles and (opening := lines.opening(1)):
        above, plan = [opening[0][0]], _plan(replace(lines, start=opening[0][1].start), options)
    plan.titles[:0] = above
    if options.header is None:
        plan.doubts += titles.title_doubts(above)
        if plan.layout == "lines" and not above and lines.sample:
            plan.doubts += titles.heading_doubts(lines.sample[0].strip())
    return plan


def _plan(lines: Lines, options: Options) -> Plan:
    layout = options.layout or ("table" if options.column else _plain_layout(lines.sample, options.file_name))
    if layout and layout != "table":
        return splitting.plan(layout, lines)
    separator = best_separator(lines.sample)
    if layout == "table" or (separator and not _is_single_line(lines.sample, separator)):
        return _plan_table(lines, separator or Separator(lambda batch: [[line.strip()] for line in batch]), options)
    layout, rivals = _wordy_layout(list(dict.fromkeys(map(unmarked, lines.sample))))
    plan = splitting.plan(layout, lines)
    if rivals:
        plan.doubts.append(_doubt("The lines hold several words each", layout, rivals))
    return plan


def _plain_layout(sample: list[str], file_name: str) -> Layout | None:
    flagged = share([_FLAGGED.match(line.strip()) for line in sample])
    counted = bool(sample) and sample[0].strip().isdecimal()
    if flagged > 0.5 or (counted and (flagged or file_name.lower().endswith(".dic"))):
        return "hunspell"
    single = share([_SINGLE.fullmatch(unmarked(line)) for line in sample])
    if single == 0.5 and any(len(line.split()) > 3 or "," in line for line in sample):
        return None
    return "lines" if single >= 0.5 or not sample else None


def _is_single_line(sample: list[str], separator: Separator) -> bool:
    """Words across one line, and neither a word with its count nor headings with nothing under them."""
    cells = separator.split(sample[:1])[0]
    headings = len(cells) > 1 and share(list(map(meaning_of, cells))) > 0.7
    return len(set(sample)) == 1 and not headings and not (len(cells) <= 3 and any(map(str.isdecimal, cells)))


def _plan_table(lines: Lines, separator: Separator, options: Options) -> Plan:
    table = Table(separator.split(lines.sample), lines.size, options)
    if not options.layout and not options.column and _is_grid_of_words(table, separator):
        plan = splitting.plan("across", lines)
        if len(set(map(len, table.sample))) == 1 and len(table.columns) <= 3:
            plan.doubts.append(_doubt("Every column holds words", "across", ["table"]))
        return plan
    plan = table.plan("table", ((separator.split(batch), fraction) for batch, fraction in lines.batches()))
    if not table.top and not options.layout:
        for doubt in plan.doubts:
            doubt["fixes"].append(_fix("across"))
    return plan


def _is_grid_of_words(table: Table, separator: Separator) -> bool:
    """Two columns are a word and its meaning, unless commas part them."""
    columns = [column for column in table.columns if column.cells]
    if table.top or len(columns) < (2 if separator.delimiter == "," else 3) or columns[0].numeric:
        return False
    cells = [cell for column in columns[1:] for cell in column.cells]
    words = [word for column in columns[1:] for word in column.words]
    if all(map(_WORD_CLASS.fullmatch, words)) or any(len(column.cells) > 2 and not column.words for column in columns):
        return False
    if len({sum(map(bool, row)) for row in table.sample}) > 1 and len(columns) > 2 and separator.delimiter == ",":
        return len(words) >= 0.6 * len(cells)
    varied = all(len(set(column.words)) >= (0.7 if len(columns) < 4 else 0.5) * len(column.words) for column in columns)
    return varied and len(words) >= 0.7 * len(cells) and not any(column.numeric for column in columns)


def _wordy_layout(sample: list[str]) -> tuple[Layout, list[Layout]]:
    """For lines of several words with nothing but spaces between: the layout, and others that it might be."""
    if len(sample) == 1:
        return "across", []
    rows = [line.split() for line in sample]
    later = [token for row in rows for token in row[1:]]
    prose = share([any(SMALL_WORD.fullmatch(token) or not is_wordlike(token) for token in row[1:]) for row in rows])
    set_apart = share([row[0].isupper() and case_of(row[1]) != "upper" for row in rows if len(row) > 1]) > 0.8
    tokens = [tidy(token).lower() for row in rows for token in row]
    in_order = len(tokens) > 5 and share([first <= second for first, second in pairwise(tokens)]) > 0.9
    bracketed = share([len(row) > 1 and row[1].startswith(("(", "[")) for row in rows]) > 0.8
    if set_apart or bracketed or all(map(_WORD_CLASS.fullmatch, later)):
        return "definitions", []
    if in_order:
        return "across", []
    if prose >= 0.5:
        if share([SMALL_WORD.fullmatch(row[0]) for row in rows if row]) > 0.15 and len(rows) > 6:  # sentences
            return "lines", ["definitions", "across"]
        plainly = len(later) > 2.5 * len(rows) and len(rows) > 2
        return "definitions", [] if plainly else ["lines", "across"]
    if len(later) > 1.5 * len(rows):
        return "across", ["definitions", "lines"]
    return "lines", ["across", "definitions"]


def _doubt(cause: str, taken: Layout, rivals: list[Layout]) -> Doubt:
    return Doubt(text=f"{cause}, and the best guess is to {_EFFECTS[taken]}.", fixes=list(map(_fix, rivals)))


def _fix(layout: Layout) -> Fix:
    return Fix(option="layout", value=layout, effect=_EFFECTS[layout])
