"""The family filters: slurs and obscenities as whole words, with their inflections.

A filter starts from the words of the naughty-words package. Each of the language's labels then is one of:

    word         that word and its plural
    stem+verb    the stem with each ending of a paradigm in endings.py
    .*pattern    each listed word that the regular expression matches whole
    !pattern     harmless: takes back the words that it matches whole

Where a dictionary gives a rude headword's forms, they go too, unless they are also forms of a harmless one.
"""

import json
import re
from collections.abc import Iterable

from abecedary.alphabet import ALPHABETS, Word
from tools.data.wordlists.endings import ENDINGS, plural
from tools.data.wordlists.sources import NODE_MODULES, Forms, labels, read

_INFLECTED = re.compile(r"(\w+)\+(\w+)")


def family_filter(lang: str, listed: set[Word], forms: Forms) -> set[Word]:
    """Inflections are in whether listed or not, since the filter also serves people's own lists."""
    rude: set[Word] = set()
    patterns, harmless = [], []
    for label in _naughty_words(lang) + labels(f"{lang}-rude"):
        if label.isalpha():
            rude |= {label, plural(lang, label)}
        elif inflected := _INFLECTED.fullmatch(label):
            rude |= {inflected[1] + ending for ending in ENDINGS[lang][inflected[2]].split(",")}
        elif label.startswith("!"):
            harmless.append(f"{label[1:]}|{plural(lang, label[1:])}")
        else:
            patterns.append(label)
    rude |= _matching(patterns, listed)
    rude |= {word.replace("ё", "е") for word in rude}
    rude -= _matching(harmless, rude)
    innocent = set().union(*(forms[word] for word in forms.keys() - rude))
    return rude | set().union(*(forms[word] for word in forms.keys() & rude)) - innocent


def _naughty_words(lang: str) -> list[Word]:
    entries = json.loads(read(NODE_MODULES / f"naughty-words/{lang}.json"))
    return [entry.lower() for entry in entries if ALPHABETS[lang].spells(entry)]


def _matching(patterns: list[str], words: Iterable[Word]) -> set[Word]:
    return set(filter(re.compile("|".join(patterns)).fullmatch, words))
