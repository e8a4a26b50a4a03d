"""Reads a teacher's pasted list: a secret on each line, perhaps with a clue after it."""

import re
from typing import NamedTuple


class Entry(NamedTuple):
    line: int  # counted from 1
    secret: str
    clue: str


class Lesson(NamedTuple):
    entries: list[Entry]
    heading: str  # a first line that was left out as a title or as column names


_BULLET = re.compile(r"^(?:[-*–—]\s|[•·◦▪●‣\uf0b7]|\(?\d{1,3}[.):](?!\d)|\d{1,3}(?=[\t,;]\D| [-–—] ) ?[-–—,;]?)\s*")
_BARE_NUMBER = re.compile(r"^\d{1,3}\s+")
_MARK = re.compile(r"\s*(?:\||=>?|->|→|—|:(?!\d\d)|(?<=\s)(?:--?|–)|(?:--?|–)(?=\s))\s*")
_BRACKETED = re.compile(r"(.+?)\s*[(\[](.+)[)\]]")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_COMMA = re.compile(r"\s*[,;]\s*")
_SECRET_COLUMNS = {"word", "words", "term", "secret", "answer", "phrase", "spelling"}
_CLUE_COLUMNS = {"clue", "clues", "hint", "hints", "definition", "definitions", "meaning", "translation", "sentence"}


def lesson_in(text: str) -> Lesson:
    lines = {place: line.strip() for place, line in enumerate(text.lstrip("\ufeff").splitlines(), 1)}
    lines = {place: line for place, line in lines.items() if line.strip(",;")}
    heading = lines.pop(min(lines)) if _has_heading(list(lines.values())) else ""
    if all(map(_BARE_NUMBER.match, lines.values())) and len(lines) > 1:
        lines = {place: _BARE_NUMBER.sub("", line).lstrip("-–— ") for place, line in lines.items()}
    else:
        lines = {place: _BULLET.sub("", line) for place, line in lines.items()}
    return Lesson(_entries(lines), heading)


def _has_heading(lines: list[str]) -> bool:
    if len(lines) < 2:
        return False
    first, *rest = lines
    columns = set(re.findall(r"\w+", first.lower())) - {"no", "number"}
    names_columns = len(columns) == 2 and bool(columns & _SECRET_COLUMNS) and bool(columns & _CLUE_COLUMNS)
    above_bullets = len(rest) > 1 and not _BULLET.match(first) and all(map(_BULLET.match, rest))
    ends_in_colon = first.endswith(":") and not any(line.endswith(":") for line in rest)
    return names_columns or above_bullets or ends_in_colon


def _entries(lines: dict[int, str]) -> list[Entry]:
    if len(lines) == 1:
        lines = {place: line.replace("\t", ",") if line.count("\t") > 1 else line for place, line in lines.items()}
    # A comma may belong to a phrase, so what it means is decided once, for the whole list.
    unmarked = [line for line in lines.values() if not _at_mark(line)]
    if len(unmarked) == len(lines) and _run_across([_COMMA.split(line.rstrip(",;")) for line in unmarked]):
        return [Entry(place, word, "") for place, line in lines.items() for word in _COMMA.split(line) if word]
    by_comma = 2 * sum(bool(_COMMA.search(line)) for line in unmarked) > len(unmarked) and 2 * len(unmarked) > len(
        lines
    )
    return [Entry(place, *map(_unquoted, _parts(line, by_comma))) for place, line in lines.items()]


def _run_across(rows: list[list[str]]) -> bool:
    """Whether the commas part words from words, as in "cat, dog, fish", and not words from clues."""
    if len(rows) == 1 and len(rows[0]) > 2:
        return True
    single_words = all(" " not in piece for row in rows for piece in row)
    return single_words and (len(rows) == 1 or any(len(row) > 2 for row in rows))


def _parts(line: str, by_comma: bool) -> tuple[str, str]:
    if quoted := re.fullmatch(rf"({_QUOTED.pattern})\s*[,;]\s*(.*)", line):
        return quoted[1], quoted[3]
    if by_comma and "\t" not in line and (comma := _COMMA.search(line)) and not _at_mark(line[: comma.start()]):
        return line[: comma.start()], line[comma.end() :].rstrip(",;")
    return _at_mark(line) or (line, "")


def _at_mark(line: str) -> tuple[str, str] | None:
    """The line parted at a tab, at a sign such as a colon or a dash, or before a clue in brackets."""
    if "\t" in line:
        secret, *rest = line.split("\t")
        return secret, " ".join(rest)
    bracketed = _BRACKETED.fullmatch(line)
    mark = _MARK.search(line, 1, bracketed.end(1) if bracketed else len(line))
    if mark:
        return line[: mark.start()], line[mark.end() :]
    return (bracketed[1], bracketed[2]) if bracketed else None


def _unquoted(text: str) -> str:
    quoted = _QUOTED.fullmatch(text.strip())
    return quoted[1].replace('""', '"') if quoted else text.strip()
