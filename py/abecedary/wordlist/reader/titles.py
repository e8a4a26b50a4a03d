"""Finds the title above a list."""

import re
from typing import NamedTuple

from abecedary.wordlist.reader.entries import MARKER, case_of, is_wordlike, tidy, unmarked
from abecedary.wordlist.reader.headings import meaning_of, sounds_like_title
from abecedary.wordlist.reader.lines import Lines
from abecedary.wordlist.reader.separators import DELIMITERS
from abecedary.wordlist.reader.terms import Doubt, Fix, Options, brief, share

_LONGEST_TITLE = 5  # lines
_FIRST_WORD = re.compile(r"\W*(\w*)[^\s,;|:=/]*\s?(?:\s*([\t,;|:=/–—(]|- ))?")


class Shape(NamedTuple):
    marked: bool
    case: str
    separator: str  # what follows the first word: nothing, a space, or a sign


class Titled(NamedTuple):
    titles: list[str]
    body: Lines


def without_title(lines: Lines, options: Options) -> Titled:
    opening = lines.opening(_LONGEST_TITLE + 12)
    texts = [text for text, _ in opening]
    if options.header is False or not opening:
        return Titled([], lines)
    if re.fullmatch(r'"?sep=."?', texts[0], re.IGNORECASE):  # Excel's hint
        return without_title(opening[0][1], options)
    height = _height_of_title(texts, options)
    if not height:
        return Titled([], lines)
    return Titled(list(filter(None, texts[:height])), opening[height - 1][1])


def heading_doubts(first: str) -> list[Doubt]:
    """For a plain list that opens with "word" or the like. It is kept, since a list may hold any word."""
    if meaning_of(first) != "words" or not is_wordlike(first):
        return []
    fix = Fix(option="header", value=True, effect="leave it out")
    return [Doubt(text=f"The first line, “{brief(first)}”, was taken as a word.", fixes=[fix])]


def title_doubts(titles: list[str]) -> list[Doubt]:
    """For a title that could have been a word."""
    fix = Fix(option="header", value=False, effect="keep it")
    unsure = [title for title in titles if not sounds_like_title(title) and not any(map(str.isdigit, title))]
    return [Doubt(text=f"“{brief(title)}” was taken as a title.", fixes=[fix]) for title in unsure[:1]]


def _height_of_title(texts: list[str], options: Options) -> int:
    """A title may be several blocks, each set off by a blank line."""
    gaps = [place for place, text in enumerate(texts[: _LONGEST_TITLE + 1]) if not text]
    for gap in reversed(gaps):
        above, below = list(filter(None, texts[:gap])), texts[gap:]
        if any(below) and all(_is_title_set_off(line, below) for line in above):
            return gap
    body = list(filter(None, texts[1:]))
    return int(bool(body) and _is_title_run_on(texts[0], body, options.file_name))


def _is_title_set_off(line: str, below: list[str]) -> bool:
    body = list(filter(None, below))
    shape, shapes = _shape(line), list(map(_shape, body))
    if shape.marked or (shape.separator.strip(" ") and shape.separator in [other.separator for other in shapes]):
        return False
    spaced_out = share([not text for text in "\n".join(below).strip("\n").split("\n")]) > 0.3
    if not shape.separator and is_wordlike(line):
        unlike = shape.case == "capital" and len(body) > 2 and all(other.case != "capital" for other in shapes)
        return (unlike and not spaced_out) or all(other.separator or other.marked for other in shapes)
    titled = sounds_like_title(line) and (shape.case != "lower" or not spaced_out)
    return titled or (shape not in shapes and (shape.case != "lower" or not shape.separator))


def _is_title_run_on(line: str, body: list[str], file_name: str) -> bool:
    shape, shapes = _shape(line), list(map(_shape, body))
    if not shape.separator and meaning_of(line) == "words" and file_name.lower().endswith((".csv", ".tsv")):
        return True
    if shape in shapes or shape.marked or any(mark in line.strip(DELIMITERS) and mark in body[0] for mark in "\t;|"):
        return False
    if shape.separator.strip(" :"):
        return False
    if len(body) > 1 and all(other.marked for other in shapes):
        return "," not in line
    in_capitals = len(body) > 2 and all(other.case == "upper" for other in shapes)
    announces = line.rstrip().endswith(":") or (shape.separator == " " and (sounds_like_title(line) or in_capitals))
    return announces and shape.case != "lower" and not ("," in line.strip(", ") and "," in body[0])


def _shape(line: str) -> Shape:
    bare = tidy(unmarked(line).strip(DELIMITERS + " "))
    found = _FIRST_WORD.match(bare)
    assert found  # every part of the pattern is optional
    separator = "\t" if "\t" in found[0] else found[2] or " " * (found.end() < len(bare))
    return Shape(bool(MARKER.match(line)), case_of(found[1]), separator)
