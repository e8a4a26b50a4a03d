"""What a person asks of the words in a pangram."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from abecedary.abecedarian import Order
from abecedary.alphabet import Alphabet, Mask, Word
from abecedary.errors import InputError

LONGEST_WORD = 60
MOST_INCLUDED = 40
MOST_EXCLUDED = 2000

_JOINERS = re.compile("['’ʻ-]")  # as in O'Brien and Mary-Jane


@dataclass(frozen=True)
class Limits:
    """An included word need not be in the list, and is exempt from the other limits."""

    alphabet: Alphabet
    abecedarian: bool = False
    min_length: int = 1
    include_as_typed: tuple[str, ...] = ()  # a name keeps its capital
    exclude: frozenset[Word] = frozenset()

    @classmethod
    def of(
        cls,
        alphabet: Alphabet,
        abecedarian: bool = False,
        min_length: int = 1,
        include: Iterable[str] = (),
        exclude: Iterable[str] = (),
    ) -> "Limits":
        """Limits from what a person typed, or InputError."""
        require_whole_number("The minimum length", min_length, 1, LONGEST_WORD)
        included = _typed_words(alphabet, include, "include", MOST_INCLUDED)
        excluded = _typed_words(alphabet, exclude, "exclude", MOST_EXCLUDED)
        if both := [word for word in included if word in excluded]:
            raise InputError(f"“{both[0]}” is both included and excluded.")
        return cls(alphabet, bool(abecedarian), min_length, tuple(included.values()), frozenset(excluded))

    @cached_property
    def include(self) -> tuple[Word, ...]:
        return tuple(map(self.alphabet.lower, self.include_as_typed))

    @cached_property
    def included_letters(self) -> Mask:
        return self.alphabet.mask(self.alphabet.keys("".join(self.include)))

    @cached_property
    def order(self) -> Order:
        return Order(self.alphabet)


def require_whole_number(what: str, value: object, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        raise InputError(f"{what} must be a whole number from {least} to {most:,}.")


def _typed_words(alphabet: Alphabet, entries: Iterable[str], verb: str, most: int) -> dict[Word, str]:
    """Each distinct word, and how it was typed. Spaces and commas separate words."""
    if not isinstance(entries, list | tuple | set | frozenset) or not all(isinstance(entry, str) for entry in entries):
        raise InputError(f"The words to {verb} must be a list of words.")
    typed = " ".join(entries).replace(",", " ").split()
    if len(typed) > most:
        raise InputError(f"That is {len(typed):,} words to {verb}, and the most is {most:,}.")
    for word in typed:
        if len(word) > LONGEST_WORD:
            raise InputError(f"A word to {verb} has {len(word):,} characters, and the most is {LONGEST_WORD}.")
        alphabet.refuse_foreign_letters(word)
        if not alphabet.spells(_JOINERS.sub("", word)):
            raise InputError(f"Cannot {verb} “{word}”: a word is made of letters.")
    return {alphabet.lower(word): word for word in typed}
