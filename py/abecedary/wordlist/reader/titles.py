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
    if shape.marked or _is_row(line, shapes):
        return False
    spaced_out = share([not text for text in "\n".join(below).strip("\n").split("\n")]) > 0.3
    odd_case = shape.case != "lower" and len(body) > 2 and all(other.case != shape.case for other in shapes)
    odd_separator = all((other.marked, other.separator) != (False, shape.separator) for other in shapes)
    if not shape.separator and is_wordlike(line):
        return odd_separator or (odd_case and shape.case == "capital" and not spaced_out)
    if odd_separator or _announces_list(line):
        return True
    return not spaced_out and (sounds_like_title(line) or (odd_case and len({other.case for other in shapes}) == 1))


def _is_title_run_on(line: str, body: list[str], file_name: str) -> bool:
    shape, shapes = _shape(line), list(map(_shape, body))
    if not shape.separator and meaning_of(line) == "words" and file_name.lower().endswith((".csv", ".tsv")):
        return True
    if shape.marked or shape.separator.strip(" :") or _is_row(line, shapes):
        return False
    if len(body) > 1 and all(other.marked for other in shapes):
        return True
    over_capitals = len(body) > 2 and all(other.case == "upper" for other in shapes)
    stands_out = over_capitals and shape.case == "capital" and not line.isupper()
    return line.rstrip().endswith(":") or (shape.separator == " " and (stands_out or _announces_list(line)))


def _is_row(line: str, below: list[Shape]) -> bool:
    """Whether it is cut into cells as the lines below are. Such a line is an entry, or the headings of a table."""
    inner = line.strip(DELIMITERS + " ")
    signs = {shape.separator for shape in below} - {"", " "}
    cut_alike = _shape(line).separator in signs or any(sign in inner for sign in signs & set("\t;|"))
    return cut_alike or ("," in signs and re.search(r",\S", inner) is not None)


def _announces_list(line: str) -> bool:
    """As "Spelling words" and "Words for week 3" do, and "Phrase a group of words" and "Week 5200" do not."""
    words = line.split()
    if len(words) < 2 or case_of(words[0]) == "lower" or words[1].lower() in ("a", "an", "the", "to"):
        return False
    if (len(words) == 2 and words[1].isdecimal()) or re.search(": [^,]*,", line):  # a count, or a label and its words
        return False
    return sounds_like_title(words[-1]) or (sounds_like_title(line) and any(map(str.isdigit, line)))


def _shape(line: str) -> Shape:
    bare = tidy(unmarked(line).strip(DELIMITERS + " "))
    found = _FIRST_WORD.match(bare)
    assert found  # every part of the pattern is optional
    separator = "\t" if "\t" in found[0] else found[2] or " " * (found.end() < len(bare))
    return Shape(bool(MARKER.match(line)), case_of(found[1]), separator)
