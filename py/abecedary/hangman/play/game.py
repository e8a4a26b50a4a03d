"""A person's game, which unlike a solver's may start with letters shown, and may have guesses at the whole word."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from abecedary.alphabet import Alphabet, Keys
from abecedary.hangman.board import BLANK, Pattern
from abecedary.hangman.position import Position
from abecedary.hangman.strategy import SolverOptions

Guess: TypeAlias = Keys  # one letter, or all the letters of a guess at the whole secret


class PlayerState(NamedTuple):
    position: Position
    misses: int = 0  # the lives lost: to wrong words too, but not to letters that were given

    @property
    def found(self) -> bool:
        return BLANK not in self.position.pattern

    def can_guess(self, guess: Guess, alphabet: Alphabet) -> bool:
        """A letter that was given cannot be called again."""
        return len(guess) > 1 or guess in self.position.uncalled(alphabet)

    def after(self, guess: Guess, solved: Pattern, alphabet: Alphabet) -> "PlayerState":
        """The state once the host, whose board ends as `solved`, has replied."""
        if len(guess) == 1:
            position = self.position.after(guess, solved)
        else:
            position = Position(solved, self.position.missed) if guess == alphabet.keys(solved) else self.position
        return PlayerState(position, self.misses + (position.pattern == self.position.pattern))

    def options(self, lives: int) -> SolverOptions:
        """These leave a solver, which counts only the missed letters, with the lives that the player has left."""
        return SolverOptions(lives - self.misses + len(self.position.missed))


def starting_state(solved: Pattern, given: str, alphabet: Alphabet) -> PlayerState:
    """The `given` letters are called for the player, at no cost."""
    position = Position.opening(solved, alphabet)
    for letter in dict.fromkeys(alphabet.keys(given)):
        position = position.after(letter, solved)
    return PlayerState(position)


def guesses_in(guesses: str | Sequence[str], alphabet: Alphabet) -> list[Guess]:
    """A string is letters. In a list, an item of several characters is a word. A repeat or a non-letter is no guess."""
    found: list[Guess] = []
    for item in unicodedata.normalize("NFC", guesses) if isinstance(guesses, str) else guesses:
        keys = alphabet.keys(item)
        found += [keys] if keys and len(unicodedata.normalize("NFC", item)) > 1 else keys
    return list(dict.fromkeys(found))
