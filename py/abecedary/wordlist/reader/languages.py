"""How well words fit a language."""

import re
from collections import Counter
from collections.abc import Sequence
from math import fsum

from abecedary.alphabet import ALPHABETS, Alphabet
from abecedary.wordlist.reader.entries import case_of
from abecedary.wordlist.reader.terms import share

# An alphabet accepts any accent on its letters; these are the ones that the language really writes.
_USUAL_ACCENTS = {
    "en": "àâäáåæçéèêëíîïñóôöœúûü",
    "es": "áéíóúü",
    "fr": "àâæçéèêëîïôœùûü",
    "de": "éèêàç",
    "tr": "âîû",
    "el": "άέήίόύώϊϋΐΰς",
}
# Misread Russian or Greek can still be all letters, but seldom these, which make up two thirds of real words.
_COMMONEST = {"ru": "оеаинтсрвлк", "el": "αοιετσνηρπκ"}
_IMPOSSIBLE = re.compile(r"^[ъыь]|[аеёиоуыэюя][ъыь]|[бвгджзклмнпрстфхцчшщ]й|ς.|[άέήίόύώ].*[άέήίόύώ]")


def fit(words: Sequence[str], alphabet: Alphabet) -> float:
    """From 0 to 1. An empty word is one that was only punctuation, and fits any language."""
    if not words:
        return 1
    [(usual_case, _)] = Counter(map(case_of, words)).most_common(1)
    return fsum(_fit(word, alphabet) * (1 if case_of(word) == usual_case else 0.7) for word in words) / len(words)


def suggestion(entries: Sequence[str], chosen: Alphabet) -> Alphabet | None:
    """Another language that the entries are plainly in."""
    words = [entry for entry in entries if entry.isalpha()]
    others = [alphabet for alphabet in ALPHABETS.values() if alphabet is not chosen]
    if share([chosen.spells(word) for word in words]) < 0.5:
        others = [other for other in others if share([other.spells(word) for word in words]) > 0.5]
        return max(others, key=lambda other: fit(words, other), default=None)
    accented = [word for word in words if not word.isascii() and chosen.spells(word)]
    likely = [other for other in others if _own_letters_used(accented, other, chosen) >= max(2, len(words) / 200)]
    best = max(likely, key=lambda other: fit(accented, other), default=None)
    return best if best and fit(accented, best) >= max(0.8, fit(accented, chosen)) else None


def _own_letters_used(words: Sequence[str], other: Alphabet, chosen: Alphabet) -> int:
    """How many words have a letter, such as ñ, that the chosen alphabet would take for another."""
    own = set(other.letters) - set(chosen.letters)
    return sum(not own.isdisjoint(other.lower(word)) for word in words)


def _fit(word: str, alphabet: Alphabet) -> float:
    lower = alphabet.lower(word)
    if lower.strip(alphabet.letters + _USUAL_ACCENTS.get(alphabet.code, "")) or _IMPOSSIBLE.search(lower):
        return 0
    if word[1:] != lower[1:] and not word.replace("ß", "").isupper():
        return 0
    if word and (commonest := _COMMONEST.get(alphabet.code)):
        return 0.4 + 0.8 * share([letter in commonest for letter in alphabet.fold(word)])
    return len(word) < 4 or share([letter.isascii() for letter in word]) >= 0.2
