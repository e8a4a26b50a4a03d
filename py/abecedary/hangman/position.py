"""A game in progress as a solver sees it, and how one is read from what a person types."""

import re
from typing import NamedTuple

from abecedary.alphabet import Alphabet, Letter
from abecedary.errors import InputError
from abecedary.hangman.board import BLANK, Pattern, cells_of, tidy

_BLANKS = str.maketrans({".": BLANK, "?": BLANK})
_PASTED_BLANKS = str.maketrans({"…": BLANK * 3, "*": BLANK, "＿": BLANK})
_DASHES_AS_BLANKS = re.compile("--|^-|-$")


class Position(NamedTuple):
    pattern: Pattern
    missed: str = ""  # the letters called in vain

    @classmethod
    def opening(cls, solved: Pattern, alphabet: Alphabet) -> "Position":
        """The start of the game whose board ends as `solved`."""
        return cls("".join(BLANK if char in alphabet.rank else char for char in solved))

    def after(self, letter: Letter, solved: Pattern) -> "Position":
        """The position once the host, whose board ends as `solved`, has replied to the letter."""
        if letter not in solved:
            return Position(self.pattern, self.missed + letter)
        cells = [key if key == letter else cell for cell, key in zip(self.pattern, solved, strict=True)]
        return Position("".join(cells), self.missed)

    def called(self, alphabet: Alphabet) -> str:
        return "".join([letter for letter in alphabet.letters if letter in self.pattern]) + self.missed

    def uncalled(self, alphabet: Alphabet) -> str:
        called = self.pattern + self.missed
        return "".join([letter for letter in alphabet.letters if letter not in called])

    def word_spans(self, alphabet: Alphabet) -> list[tuple[int, int]]:
        """Where each run of letters and blanks starts and ends."""
        return [word.span() for word in re.finditer(f"[{alphabet.letters}{BLANK}]+", self.pattern)]


def position_of(pattern: str, missed: str, alphabet: Alphabet) -> Position:
    """The position that a person describes. Raises InputError if no game could have reached it."""
    alphabet.refuse_foreign_letters(missed)
    if stray := re.search(rf"[^{alphabet.letters},;\s]", alphabet.fold(missed)):
        raise InputError(f"“{stray[0]}” is among the misses, but it is not a letter.")
    position = Position(pattern_of(pattern, alphabet), "".join(dict.fromkeys(alphabet.keys(missed))))
    for letter in position.missed:
        if letter in position.pattern:
            raise InputError(f"“{alphabet.upper(letter)}” is both shown on the board and among the misses.")
    if BLANK in position.pattern and not position.uncalled(alphabet):
        raise InputError("Every letter has been called, so none is left for the blanks.")
    return position


def pattern_of(text: str, alphabet: Alphabet) -> Pattern:
    """The pattern in text that has "_", "." or "?" for a blank, and a space between words."""
    cells = cells_of(tidy(text, "pattern").translate(_BLANKS), alphabet)
    if not any(key or shown == BLANK for shown, key in cells):
        raise InputError("The pattern has no letters or blanks in it; write “_” for each blank.")
    return "".join(key or shown for shown, key in cells)


def pasted_pattern(text: str, alphabet: Alphabet) -> Pattern:
    """As `pattern_of`, but also as other games print boards: "_ a _ _  _ o", "a--le", "a**le"."""
    if all(len(cell) == 1 for cell in text.split()):
        text = " ".join("".join(word.split()) for word in re.split(r"\s{2,}|[/|\n]", text))
    text = text.translate(_PASTED_BLANKS).translate(_BLANKS)
    if BLANK not in text and _DASHES_AS_BLANKS.search(text):
        text = text.replace("-", BLANK)
    return pattern_of(text, alphabet)
