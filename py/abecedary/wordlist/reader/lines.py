"""Cuts text into tidy lines, a step's worth at a time, and takes a sample of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

_CHARACTERS_A_STEP = 24_000
_WINDOWS, _WINDOW, _LINES_A_WINDOW = 6, 4000, 40
_LONGEST_SAMPLED = 1000

LINE_END = re.compile(r"\r\n|[\n\r\v\f\x85\u2028\u2029]")
_COMMENT = re.compile(r"(?:^ *(?:#(?!\d|[,;\t]\w)|//|```|%|;;|; \w[^;]*$)|[ \t](?:# |// |#$|#[^\W\d]))")
_RULE = re.compile(r"[\s,;|:\"=_*~+\-–—]*")  # an empty row, or a line drawn under a title
_INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\x1a\0"
_PLAIN_FORMS = dict.fromkeys(_INVISIBLE, "") | dict.fromkeys("\xa0\u2007\u2009\u202f\u3000", " ")
_PLAIN_FORMS |= {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}  # as copied from a PDF


def plain(text: str) -> str:
    """The text without the characters that nobody meant to type."""
    for odd, usual in _PLAIN_FORMS.items():
        if odd in text:
            text = text.replace(odd, usual)
    return text


def pieces(text: str, boundary: re.Pattern[str], start: int = 0) -> Iterator[tuple[str, float]]:
    """The text cut at boundaries, each piece with the fraction that is then done. Quoted cells stay whole."""
    while start < len(text):
        end = _next_boundary(text, boundary, start + _CHARACTERS_A_STEP)
        if text.count('"', start, end) % 2 and (closing := text.find('"', end, end + _WINDOW)) > 0:
            end = _next_boundary(text, boundary, closing)
        yield text[start:end], end / len(text)
        start = end


def _next_boundary(text: str, boundary: re.Pattern[str], start: int) -> int:
    found = boundary.search(text, start)
    return found.end() if found else len(text)


def _without_comment(line: str) -> str:
    found = _COMMENT.search(line)
    return line[: found.start()] if found and (not found.start() or '"' not in line[found.end() :]) else line


def _content_of(piece: str) -> list[str]:
    lines = plain(piece).splitlines()
    if any(mark in piece for mark in ("#", "//", "```", "%", ";")):
        lines = list(map(_without_comment, lines))
    return [line for line in lines if line and (line[0].isalnum() or not _RULE.fullmatch(line))]


@dataclass(frozen=True)
class Lines:
    """The lines of a text from some point on, but for blank ones and comments."""

    text: str
    start: int = 0
    marker: re.Pattern[str] | None = None  # to take off the front of each

    def batches(self) -> Iterator[tuple[list[str], float]]:
        return ((self._lines_of(piece), fraction) for piece, fraction in pieces(self.text, LINE_END, self.start))

    @cached_property
    def size(self) -> int:
        """How many there are at most."""
        return 1 + max(self.text.count("\n"), self.text.count("\r"))

    @cached_property
    def sample(self) -> list[str]:
        """The first lines, then runs from further on, so that a long preamble does not decide the layout."""
        stride = max(_WINDOW, (len(self.text) - self.start) // _WINDOWS)
        lines = next((lines for lines, _ in self.batches() if lines), [])[: 2 * _LINES_A_WINDOW]
        for start in range(self.start + stride, len(self.text), stride):
            whole_lines = LINE_END.split(self.text[start : start + _WINDOW])[1:-1]
            lines += self._lines_of("\n".join(whole_lines))[:_LINES_A_WINDOW]
        return [line[:_LONGEST_SAMPLED] for line in lines]

    def opening(self, most: int) -> list[tuple[str, "Lines"]]:
        """The first lines, each with what follows it. Blank ones between them are given as empty."""
        return list(islice(self._walk(), most))

    def _lines_of(self, piece: str) -> list[str]:
        lines = _content_of(piece)
        return [self.marker.sub("", line) for line in lines] if self.marker else lines

    def _walk(self) -> Iterator[tuple[str, "Lines"]]:
        start, begun = self.start, False
        while start < len(self.text) and start < self.start + 10 * _WINDOW:
            end = _next_boundary(self.text, LINE_END, start)
            line = "".join(_content_of(self.text[start : min(end, start + _LONGEST_SAMPLED)]))
            if begun := begun or bool(line):
                yield line, Lines(self.text, end)
            start = end
