"""What a person asks of the words in a pangram."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from unicodedata import normalize

from abecedary.abecedarian import Order
from abecedary.alphabet import Alphabet, Mask, Word
from abecedary.errors import InputError

LONGEST_WORD = 60  # or name
MOST_INCLUDED = 40  # words, those of names among them
MOST_EXCLUDED = 2000

_JOINERS = re.compile("['’ʻ-]")  # as in O'Brien and Mary-Jane
_NAME_PUNCTUATION = re.compile(r"['’ʻ-]|\.$")  # and as in Dr. Who
# The start of a name or of a part of one, and the letter after a one-letter prefix, as in o'brien.
_INITIAL = re.compile(r"(?:^|(?<=[ -])|(?<=\b\w['’]))\w")


@dataclass(frozen=True)
class Limits:
    """An included word need not be in the list, and is exempt from the other limits."""

    alphabet: Alphabet
    abecedarian: bool = False
    min_length: int = 1
    include_as_typed: tuple[str, ...] = ()
    exclude: frozenset[Word] = frozenset()
    names: tuple[str, ...] = ()  # included too, with their capitals; one may be several words

    @classmethod
    def of(
        cls,
        alphabet: Alphabet,
        abecedarian: bool = False,
        min_length: int = 1,
        include: Iterable[str] = (),
        exclude: Iterable[str] = (),
        names: Iterable[str] = (),
    ) -> "Limits":
        """Limits from what a person typed, or InputError."""
        require_whole_number("The minimum length", min_length, 1, LONGEST_WORD)
        included = _typed_words(alphabet, include, "include", MOST_INCLUDED)
        excluded = _typed_words(alphabet, exclude, "exclude", MOST_EXCLUDED)
        named = _typed_names(alphabet, names)
        in_names = alphabet.lower(" ".join(named)).split()
        others = tuple(typed for word, typed in included.items() if word not in in_names)
        limits = cls(alphabet, bool(abecedarian), min_length, others, frozenset(excluded), named)
        _refuse_too_many(len(limits.include), "include", MOST_INCLUDED)
        if both := [word for word in limits.include if word in excluded]:
            raise InputError(f"“{both[0]}” is both included and excluded.")
        return limits

    @cached_property
    def include(self) -> tuple[Word, ...]:
        """The words of the names, and then the other included words."""
        return tuple(self.alphabet.lower(" ".join(self.names + self.include_as_typed)).split())

    @cached_property
    def spellings(self) -> dict[Word, str]:
        """How the included words that have capitals are printed."""
        named = " ".join([*self.names, *filter(looks_like_a_name, self.include_as_typed)]).split()
        return {self.alphabet.lower(word): word for word in named}

    @cached_property
    def included_letters(self) -> Mask:
        return self.alphabet.mask(self.alphabet.keys("".join(self.include)))

    @cached_property
    def order(self) -> Order:
        return Order(self.alphabet)


def require_whole_number(what: str, value: object, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        raise InputError(f"{what} must be a whole number from {least} to {most:,}.")


def looks_like_a_name(typed: str) -> bool:
    """Whether an included word has a capital, and is not just typed in capitals."""
    return typed != typed.lower() and not typed.isupper()


def as_name(alphabet: Alphabet, typed: str) -> str:
    """A name in lower case gets capitals. Any other is kept as typed, as "van Gogh" must be."""
    return _INITIAL.sub(lambda initial: alphabet.upper(initial[0]), typed) if typed.islower() else typed


def _typed_words(alphabet: Alphabet, entries: Iterable[str], verb: str, most: int) -> dict[Word, str]:
    """Each distinct word, and how it was typed. Spaces and commas separate words."""
    typed = _joined(entries, f"The words to {verb} must be a list of words.").replace(",", " ").split()
    _refuse_too_many(len(typed), verb, most)
    for word in typed:
        _require_letters(alphabet, word, verb, "word", _JOINERS)
    return {alphabet.lower(word): word for word in typed}


def _typed_names(alphabet: Alphabet, entries: Iterable[str]) -> tuple[str, ...]:
    """Each distinct name. Only commas separate names."""
    text = _joined(entries, "The names must be a list of names.")
    _refuse_too_many(len(text.replace(",", " ").split()), "include", MOST_INCLUDED)
    typed = [" ".join(name.split()) for name in text.split(",") if name.strip()]
    for name in typed:
        _require_letters(alphabet, name, "include", "name", _NAME_PUNCTUATION)
    return tuple({alphabet.lower(name): as_name(alphabet, name) for name in typed}.values())


def _joined(entries: Iterable[str], complaint: str) -> str:
    if not isinstance(entries, list | tuple | set | frozenset) or not all(isinstance(entry, str) for entry in entries):
        raise InputError(complaint)
    return normalize("NFC", ",".join(entries))


def _refuse_too_many(count: int, verb: str, most: int) -> None:
    if count > most:
        raise InputError(f"That is {count:,} words to {verb}, and the most is {most:,}.")


def _require_letters(alphabet: Alphabet, typed: str, verb: str, noun: str, punctuation: re.Pattern[str]) -> None:
    if len(typed) > LONGEST_WORD:
        raise InputError(f"A {noun} to {verb} has {len(typed):,} characters, and the most is {LONGEST_WORD}.")
    alphabet.refuse_foreign_letters(typed)
    if not all(alphabet.spells(punctuation.sub("", word)) for word in typed.split()):
        raise InputError(f"Cannot {verb} “{typed}”: a {noun} is made of letters.")
