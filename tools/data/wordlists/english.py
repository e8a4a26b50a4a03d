"""The English lists, from SCOWL."""

import re
from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from abecedary.alphabet import ALPHABETS, Word
from abecedary.wordlist.index import Commonness
from tools.data.wordlists.sources import SHARE, Lists, commonness, read, uses_per_billion, without_junk


class Size(NamedTuple):
    list_name: str
    uncounted: Commonness  # for a word with no count
    ceiling: Commonness  # counts ignore case, so an obscure word such as "mae" would borrow a name's


SIZES = {
    10: Size("everyday", 30, 99),
    20: Size("everyday", 22, 99),
    35: Size("everyday", 14, 52),
    40: Size("standard", 13, 46),
    50: Size("standard", 12, 36),
    55: Size("standard", 10, 32),
    60: Size("standard", 9, 28),
    70: Size("huge", 6, 20),
    80: Size("huge", 3, 16),
}

_PRONOUN = {"i"}  # SCOWL files it with the names, for its capital

# The counts are for American spellings only. These rewrite a British one, to borrow its count.
_TO_AMERICAN = (
    ("our", "or"),
    ("(?<=[iy])s(?=[eia])", "z"),
    ("re(?=s?$)", "er"),
    ("red$", "ered"),
    ("ll(?=[eio])", "l"),
    ("l(?=ful|ment|s?$)", "ll"),
    ("[ao]e", "e"),
    ("enc(?=e)", "ens"),
    ("ogue", "og"),
    ("mme", "m"),
    ("oul", "ol"),
    ("grey", "gray"),
)


def scowl(spelling: str, size: int) -> set[str]:
    """What this size adds, in the spelling "english" (common to all), "american" or "british"."""
    return set(read(SHARE / f"dict/scowl/{spelling}-words.{size}").split())


def lists() -> Lists:
    uses = uses_per_billion("en")
    found: Lists = {size.list_name: {} for size in SIZES.values()}
    seen: set[Word] = set()
    for number, size in SIZES.items():
        british = scowl("british", number)
        words = scowl("english", number) | scowl("american", number) | british | _PRONOUN
        for word in without_junk("en", words) - seen:
            count = _uses_of(word, uses, word in british)
            found[size.list_name][word] = min(commonness(count), size.ceiling) if count else size.uncounted
        seen |= words
    return found


def _uses_of(word: Word, uses: Mapping[Word, float], british: bool) -> float:
    spellings = [word, ALPHABETS["en"].fold(word), *(_american_spellings(word) if british else ())]
    return next((uses[spelling] for spelling in spellings if spelling in uses), 0)


def _american_spellings(word: Word) -> Iterator[Word]:
    for rule in _TO_AMERICAN:
        yield re.sub(*rule, word)
    for first, second in combinations(_TO_AMERICAN, 2):
        yield re.sub(*second, re.sub(*first, word))
