"""The family filters: slurs and obscenities as whole words, with their inflections.

A language's labels are base words, which are inflected here, and regular expressions, which are matched against the
whole of each listed word. A label that starts with ! spares the words that it matches.
"""

import re
from collections.abc import Callable, Iterable

from abecedary.alphabet import Word
from tools.data.wordlists.sources import labels


def family_filter(lang: str, listed: set[Word]) -> set[Word]:
    """Inflections are in whether listed or not, since the filter also serves people's own lists."""
    marked = labels(f"{lang}-rude")
    spared = [label[1:] for label in marked if label.startswith("!")]
    patterns = [label for label in marked if not label.isalpha() and not label.startswith("!")]
    rude = _matching(patterns, listed) | {form for base in marked if base.isalpha() for form in _FORMS[lang](base)}
    return rude - _matching(spared, rude)


def _matching(patterns: list[str], words: Iterable[Word]) -> set[Word]:
    return set(filter(re.compile("|".join(patterns)).fullmatch, words))


def _english_forms(base: Word) -> list[Word]:
    if re.search("[^aeiou]y$", base):
        return [base, base[:-1] + "ies"]
    return [base, base + ("es" if base.endswith(("s", "x", "z", "ch", "sh")) else "s")]


_FORMS: dict[str, Callable[[Word], list[Word]]] = dict.fromkeys(("en", "es", "fr", "ru"), _english_forms)
