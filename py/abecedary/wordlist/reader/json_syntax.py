"""Parses JSON, JSON Lines, and the near-JSON that people write by hand."""

import json
import re
from contextlib import suppress
from itertools import accumulate, islice
from typing import Any

from abecedary.errors import InputError
from abecedary.steps import Steps
from abecedary.wordlist.reader.tally import refuse_over_limit

_COMMENT = r"(?://|```)[^\n\r]*+|/\*.*?(?:\*/|\Z)"
_OPENING = re.compile(
    rf"""(?:[\s\ufeff]|{_COMMENT})*+(?=\{{\s*["'}}/]|\{{\s*\w+\s*:|\[\s*["'\[\]{{/]|\[\s*\d+\s*,)""", re.S
)
# What people leave in JSON that they write by hand, or copy from a program. Strings match so as to be passed over.
_LOOSE = re.compile(
    rf"""("(?:[^"\\]|\\.)*+"?)|'((?:[^'\\]|\\.)*+)'?|{_COMMENT}|,(?=(?:\s|{_COMMENT})*+[\]}}])|(\w++)(\s*:)?""", re.S
)
_TO_NEXT_BRACKET = re.compile(r"""(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+"?)*+(.?)""", re.S)
_DEEPER = {"[": 1, "{": 1, "]": -1, "}": -1}
_DEEPEST = 50
_BETWEEN_VALUES = re.compile(r"[\s,;\x1a\0\ufeff]*")


def looks_like_json(text: str) -> bool:
    return _OPENING.match(text) is not None


def parse(text: str) -> Steps[Any]:
    with suppress(json.JSONDecodeError):
        return (yield from _values(text))
    yield None
    try:
        return (yield from _values(_LOOSE.sub(_strict_form, text)))
    except json.JSONDecodeError as error:
        problem = error.msg.lower().removesuffix(" at").removesuffix(" starting")
        raise InputError(f"That JSON is broken at line {error.lineno}: {problem}.") from None


def _values(text: str) -> Steps[Any]:
    """One value, or an array of them if there is one a line."""
    yield from _refuse_deep_nesting(text)
    decoder, values, place = json.JSONDecoder(strict=False, parse_int=str, parse_float=str), [], 0
    while (gap := _BETWEEN_VALUES.match(text, place)) and gap.end() < len(text):
        value, place = decoder.raw_decode(text, gap.end())
        values.append(value)
        if len(values) % 2000 == 1:
            refuse_over_limit(len(values))
            yield {"note": "Reading the JSON"}
    return values[0] if len(values) == 1 else values


def _refuse_deep_nesting(text: str) -> Steps[None]:
    """In the browser it would overflow the stack, which ends Python instead of raising RecursionError."""
    if text.count("[") + text.count("{") > _DEEPEST:
        depths = accumulate(_DEEPER.get(found[1], 0) for found in _TO_NEXT_BRACKET.finditer(text))
        while some := list(islice(depths, 5000)):
            if max(some) > _DEEPEST:
                raise InputError("That JSON is nested too deeply to be a word list.")
            yield {"note": "Reading the JSON"}


def _strict_form(found: re.Match[str]) -> str:
    string, single_quoted, name, colon = found.groups()
    if single_quoted is not None:
        return '"' + re.sub(r'\\.|"', lambda char: {"\\'": "'", '"': '\\"'}.get(char[0], char[0]), single_quoted) + '"'
    if name:
        return f'"{name}":' if colon else {"None": "null", "True": "true", "False": "false"}.get(name, name)
    return string or "\n" * found[0].count("\n")
