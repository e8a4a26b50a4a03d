"""Turns bytes into text."""

import codecs
import re
from typing import NamedTuple

from abecedary.errors import InputError
from abecedary.steps import Steps
from abecedary.wordlist.reader import code_pages
from abecedary.wordlist.reader.terms import Doubt, Options, brief, share

# UTF-32 comes first, as its marks and its zero bytes include those of UTF-16.
UNICODE = {
    "utf-8": codecs.BOM_UTF8,
    "utf-32-le": codecs.BOM_UTF32_LE,
    "utf-32-be": codecs.BOM_UTF32_BE,
    "utf-16-le": codecs.BOM_UTF16_LE,
    "utf-16-be": codecs.BOM_UTF16_BE,
}

_SAMPLE = 4096
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")


class Decoded(NamedTuple):
    text: str
    encoding: str
    doubts: list[Doubt]


def decode(content: bytes, options: Options) -> Steps[Decoded]:
    doubts: list[Doubt] = []
    encoding = _named(options.encoding, content) if options.encoding else _unicode_form(content)
    if not encoding:
        _refuse_binary(content[:_SAMPLE].decode("ascii", "replace"))
        encoding, doubts = yield from code_pages.likeliest(content, options.alphabet)
    try:
        text = content.decode(encoding, "replace")
    except (LookupError, ValueError):
        known = ", ".join(["utf-8", "utf-16", *code_pages.OF_LANGUAGE[options.alphabet.code]])
        raise InputError(f"There is no text encoding “{brief(encoding)}”; try one of {known}.") from None
    if not options.encoding:
        _refuse_binary(text[:_SAMPLE])
    return Decoded(text.removeprefix("\ufeff"), encoding, doubts)


def _named(name: str, content: bytes) -> str:
    name = name.strip().lower()
    bare = re.sub(r"[-_ ]|sig$|bom$", "", name)
    forms = [form for form in UNICODE if bare in (form.replace("-", ""), form[:6].replace("-", ""))]
    if not forms:
        code_pages.require_extras()
        return name
    seen = _unicode_form(content)
    return seen if seen in forms else forms[0]


def _unicode_form(content: bytes) -> str | None:
    marked = (form for form, mark in UNICODE.items() if content.startswith(mark))
    return next(marked, None) or _wide_form(content[:_SAMPLE]) or ("utf-8" if _is_utf8(content) else None)


def _wide_form(head: bytes) -> str | None:
    """Russian in UTF-16 is valid UTF-8 too, but shows itself: every other byte is the number of its Unicode block."""
    if len(head) >= 4:
        if not any(head[2::4]) and not any(head[3::4]):
            return "utf-32-le"
        if not any(head[0::4]) and not any(head[1::4]):
            return "utf-32-be"
    even, odd = (share([byte <= 4 for byte in head[start::2]]) for start in (0, 1))
    if max(even, odd) > 0.6:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _is_utf8(content: bytes) -> bool:
    """True also with a few bad bytes among many good accents, which a code page would spoil."""
    if content.isascii():
        return True
    text = content.decode("utf-8", "replace")
    bad = text.count("\ufffd") - content.count("\ufffd".encode())
    return not bad or len(text) - len(text.encode("ascii", "ignore")) > 2 * bad


def _refuse_binary(head: str) -> None:
    if len(_CONTROL.findall(head)) > 1 + len(head) // 50 or set(head) == {"\0"}:
        raise InputError("That is not a text file; choose plain text, CSV or JSON.")
