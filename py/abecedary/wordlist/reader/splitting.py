"""Takes the entries from lines, in each layout that has no columns."""

import re
from collections.abc import Callable, Iterator
from itertools import takewhile

from abecedary.wordlist.reader.entries import MARKER, unmarked
from abecedary.wordlist.reader.lines import Lines, pieces
from abecedary.wordlist.reader.separators import DELIMITERS
from abecedary.wordlist.reader.terms import Batch, Entry, Layout, Plan, share

_END_OF_HEADWORD = re.compile(r"\t|\s[-–—=(\[]|[,;:=–—]|\s\s")
_END_OF_STEM = re.compile(r"(?<!\\)/|\t| \w\w:")
_LABEL = re.compile(r"^[^:,;\n]{1,40}: ", re.MULTILINE)  # "Week 1: apple, pear"
_GAP = re.compile(r"\s+")
_DELIMITER = re.compile(f"[{DELIMITERS}\n•·]")
_WIDE_GAP = re.compile(r"\s\s+|\n")


def plan(layout: Layout, lines: Lines) -> Plan:
    if layout == "across":
        return Plan(layout, _across(lines))
    if layout == "hunspell":
        if (opening := lines.opening(1)) and opening[0][0].strip().isdecimal():  # the number of words
            lines = opening[0][1]
        return Plan(layout, _each(lines, lambda line: _END_OF_STEM.split(line.strip(), 1)[0]))
    if layout == "definitions":
        return Plan(layout, _each(lines, _headword_finder([unmarked(line) for line in lines.sample])))
    return Plan(layout, (Batch(batch, fraction) for batch, fraction in lines.batches()))


def _each(lines: Lines, entry_in: Callable[[str], Entry]) -> Iterator[Batch]:
    return (Batch(list(map(entry_in, batch)), fraction) for batch, fraction in lines.batches())


def _headword_finder(sample: list[str]) -> Callable[[str], Entry]:
    """Where a sign or a change of case ends the headword, "ice cream" is seen whole and not cut down to "ice"."""
    heads = [_END_OF_HEADWORD.split(line, 1)[0] for line in sample]
    if share([len(head.split()) == 1 for head in heads]) > 0.6:
        return lambda line: _END_OF_HEADWORD.split(unmarked(line), 1)[0]
    if share([_capitals(line) == _first_word(line) and line.split()[0].isupper() for line in sample if line]) > 0.6:
        return _capitals
    return _first_word


def _first_word(line: str) -> Entry:
    return "".join(_END_OF_HEADWORD.split(unmarked(line), 1)[0].split(None, 1)[:1])


def _capitals(line: str) -> Entry:
    words = _END_OF_HEADWORD.split(unmarked(line), 1)[0].split(None, 8)
    return " ".join([*words[:1], *takewhile(lambda word: word.isupper() and len(word) > 1, words[1:])])


def _across(lines: Lines) -> Iterator[Batch]:
    separator = _separator_across([_LABEL.sub("", unmarked(line)) for line in lines.sample])
    done = 0.0
    for batch, fraction in lines.batches():
        text = _LABEL.sub("", "\n".join(line.strip().removesuffix(".") for line in batch))
        for piece, part in pieces(text, separator):  # one line may be the whole file
            entries = [entry.strip() for entry in separator.split(piece) if not MARKER.fullmatch(entry + " ")]
            if separator is _GAP:
                entries = [word for entry in entries for word in _DELIMITER.split(entry)]
            yield Batch(entries, done + part * (fraction - done))
        done = fraction


def _separator_across(sample: list[str]) -> re.Pattern[str]:
    """Spaces part words only where nothing else does, so that "ice cream, pear" is two entries."""
    for separator in (_DELIMITER, _WIDE_GAP):
        entries = [entry for line in sample for entry in separator.split(line) if entry.strip()]
        if len(entries) > len(sample) and share([len(entry.split()) == 1 for entry in entries]) >= 0.5:
            return separator
        if separator is _DELIMITER and share([separator.search(line) for line in sample]) > 0.5:
            return separator
    return _GAP
