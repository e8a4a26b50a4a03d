"""What a strategy is given and what it answers. It is never given the secret."""

from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple, TypeAlias

from abecedary.alphabet import Keys, Letter
from abecedary.errors import InputError
from abecedary.hangman.board import Pattern
from abecedary.hangman.position import Position
from abecedary.hangman.word_index import WordIndex, members
from abecedary.steps import Steps
from abecedary.wordlist.index import WordList, WordSet

Chance: TypeAlias = float  # 0 to 1

LIVES = 6
MOST_SOLVER_LIVES = 99
UNLISTED: Chance = 0.2  # that a person's secret is not in the list, before anything is known of it


class SolverOptions(NamedTuple):
    lives: int = LIVES  # for the whole game
    unlisted: Chance = UNLISTED


def solver_options(lives: int = LIVES, listed: bool = False) -> SolverOptions:
    if type(lives) is not int or not 1 <= lives <= MOST_SOLVER_LIVES:
        raise InputError(f"Lives must be a whole number from 1 to {MOST_SOLVER_LIVES}, not {lives}.")
    return SolverOptions(lives, 0 if listed else UNLISTED)


class Candidates(NamedTuple):
    """The known words that fit one word of the board."""

    pattern: Pattern
    word_index: WordIndex
    words: WordSet
    scale: float  # turns a word's weight into its chance
    in_context: Sequence[tuple[Keys, Chance]] = ()  # the likeliest, where the rest of a phrase has had its say

    def likeliest(self, most: int) -> list[tuple[Keys, Chance]]:
        if self.in_context:
            return list(self.in_context[:most])
        numbers = islice(members(self.words), most)
        return [(self.word_index.keys[number], self.word_index.weights[number] * self.scale) for number in numbers]


class Advice(NamedTuple):
    letter: Letter | None  # None if the board is full, or the strategy gives up
    chances: Mapping[Letter, Chance]  # of a hit, for each uncalled letter in alphabetical order
    candidates: Sequence[Candidates]  # for each word of the board
    word: Keys | None = None  # if the strategy would rather name this word than call the letter
    unlisted: Chance = 0  # that a word with blanks is none of its candidates
    reason: str = ""  # if the strategy gives its own; otherwise `reasons` works one out

    @property
    def fitting(self) -> int:
        return sum(candidates.words.bit_count() for candidates in self.candidates)


Strategy: TypeAlias = Callable[[WordList, Position, SolverOptions], Steps[Advice]]
