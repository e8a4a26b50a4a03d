"""The forms of a hunspell dictionary's headwords. It reads suffix rules alone, which are all that Russian's has."""

import re
from collections import defaultdict
from typing import NamedTuple

from abecedary.alphabet import Word
from tools.data.wordlists.sources import SHARE, read


class _Suffix(NamedTuple):
    strip: str
    add: str
    condition: re.Pattern[str]


def flags_by_headword(dictionary: str) -> dict[str, str]:
    """Each flag is a letter that names a set of suffix rules."""
    flags: dict[str, str] = defaultdict(str)
    for line in read(SHARE / f"hunspell/{dictionary}.dic").splitlines()[1:]:
        headword, _, letters = line.partition("/")
        flags[headword] += letters
    return dict(flags)


def forms_by_headword(dictionary: str) -> dict[str, set[Word]]:
    """Each headword is among its own forms."""
    rules = defaultdict(list)
    for fields in map(str.split, read(SHARE / f"hunspell/{dictionary}.aff").splitlines()):
        if len(fields) == 5 and fields[0] == "SFX":
            _, flag, strip, add, condition = fields
            rules[flag].append(_Suffix(strip.strip("0"), add.strip("0"), re.compile(f"{condition}$")))
    return {
        headword: {headword}
        | {
            headword.removesuffix(rule.strip) + rule.add
            for flag in flags
            for rule in rules[flag]
            if headword.endswith(rule.strip) and rule.condition.search(headword)
        }
        for headword, flags in flags_by_headword(dictionary).items()
    }
