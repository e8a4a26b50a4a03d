"""Tells which legacy code page a file is in: the one under which it reads as words of some language."""

import re
from itertools import islice

from abecedary.alphabet import ALPHABETS, Alphabet
from abecedary.errors import MissingDataError
from abecedary.steps import Steps
from abecedary.wordlist.reader.languages import fit
from abecedary.wordlist.reader.terms import Doubt, Fix, brief

_WESTERN = ("cp1252", "iso8859-15", "mac-roman", "cp850")
# Commonest first.
OF_LANGUAGE = dict.fromkeys(ALPHABETS, _WESTERN) | {
    "ru": ("cp1251", "koi8-r", "cp866", "mac-cyrillic", "iso8859-5"),
    "tr": ("cp1254", "cp857", "mac-turkish"),
    "el": ("cp1253", "iso8859-7", "cp737", "mac-greek"),
}

_SAMPLE_WORDS = 150
_WINDOWS = 5
_PUNCTUATION = "“”„‘’«»‹›–—…•·¡¿°§©®™€£"
_BEYOND_ASCII = re.compile(rb"[\x80-\xff]")
_TOKEN = re.compile(rb"[A-Za-z\x80-\xff]+")
_OTHER_LANGUAGE = 0.85  # how far another language's fit is trusted, against the chosen one's
_GOOD_FIT = 0.6
_CLOSE = 0.02
_LUCK = 0.2  # what one word may add to a wrong page's fit


def require_extras() -> None:
    """The page installs charset-normalizer and the legacy codecs together, when this asks for them."""
    try:
        import charset_normalizer  # noqa: F401
    except ImportError:
        raise MissingDataError("extras") from None


def likeliest(content: bytes, alphabet: Alphabet) -> Steps[tuple[str, list[Doubt]]]:
    require_extras()
    words = _telling_words(content)
    sample = b"\n".join(words)
    fits: dict[str, float] = {}
    for code in (alphabet.code, *ALPHABETS):
        trust = 1 if code == alphabet.code else _OTHER_LANGUAGE
        for page in OF_LANGUAGE[code]:
            fits[page] = max(fits.get(page, 0), trust * fit(_words(sample, page), ALPHABETS[code]))
            yield {"note": "Working out the encoding"}
    best = max(fits.values())
    close = [page for page in fits if fits[page] >= best - _CLOSE]
    page = min(close, key=lambda page: _is_messy(sample, page))
    rivals = [rival for rival in fits if fits[rival] >= best - _CLOSE - _LUCK / len(words)]
    if best < _GOOD_FIT:
        rivals = list(OF_LANGUAGE[alphabet.code])
    return page, _doubts(sample, page, rivals)


def _telling_words(content: bytes) -> list[bytes]:
    """Words with a byte beyond ASCII, from all through the file."""
    words: dict[bytes, None] = {}
    for start in range(0, len(content), len(content) // _WINDOWS + 1000):
        if found := _BEYOND_ASCII.search(content, start):
            tokens = _TOKEN.findall(content, max(0, found.start() - 50), found.start() + 20_000)
            telling = (token[:60] for token in tokens if not token.isascii())
            words |= dict.fromkeys(islice(telling, _SAMPLE_WORDS // _WINDOWS))
    return list(words)


def _words(sample: bytes, page: str) -> list[str]:
    return [token.strip(_PUNCTUATION).replace("’", "") for token in sample.decode(page, "replace").split()]


def _is_messy(sample: bytes, page: str) -> bool:
    """Whether charset-normalizer rules the page out. On bare words its own first choice is too often wrong to take."""
    from charset_normalizer import from_bytes

    return not from_bytes(sample, cp_isolation=[page], preemptive_behaviour=False, enable_fallback=False)


def _doubts(sample: bytes, page: str, rivals: list[str]) -> list[Doubt]:
    fixes: dict[str, Fix] = {}
    for rival in rivals:
        readings = (word.decode(rival, "replace") for word in sample.split() if _differs(word, page, rival))
        if reading := next(readings, None):
            fixes.setdefault(reading, Fix(option="encoding", value=rival, effect=f"read “{brief(reading)}”"))
    text = f"The file does not say how it is encoded, and {page} is a guess."
    return [Doubt(text=text, fixes=list(fixes.values())[:3])] if fixes else []


def _differs(word: bytes, page: str, rival: str) -> bool:
    return word.decode(page, "replace").lower() != word.decode(rival, "replace").lower()
