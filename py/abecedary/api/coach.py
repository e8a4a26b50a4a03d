"""The solver at a player's side: a hint during a game, a review after it, and a rating for a puzzle's maker.

`lang` is the puzzle's language. The solver uses `word_list` if it is in that language, and else the standard list.
"""

from typing import TypedDict

from abecedary.alphabet import Alphabet, Letter, alphabet_for
from abecedary.api.lists import chosen_list
from abecedary.errors import InputError
from abecedary.hangman.best.solver import best
from abecedary.hangman.board import BLANK, Pattern, secret_of
from abecedary.hangman.play import hosts, remarks
from abecedary.hangman.position import Position, pattern_of
from abecedary.hangman.reasons import percent
from abecedary.hangman.simulate import Outcome, outcomes
from abecedary.hangman.strategy import LIVES, SolverOptions, solver_options
from abecedary.steps import Steps
from abecedary.wordlist.bundled import NAMES
from abecedary.wordlist.index import WordList

__all__ = ["hint", "rating", "review"]


class CoachHint(TypedDict):
    letter: str
    sure: bool  # whether it is known to be in the secret
    text: str


class ReviewedGuess(TypedDict):
    letter: str
    hit: bool
    pattern: str  # the board after the guess
    chance: float  # that it would hit
    solver_letter: str  # what the solver would have called in the player's place
    solver_chance: float
    verdict: remarks.Verdict
    text: str


class GameReview(TypedDict):
    misses: int
    won: bool
    solver_misses: int  # in a game of its own, played to the end
    solver_won: bool
    guesses: list[ReviewedGuess]
    text: str


class SecretRating(TypedDict):
    level: hosts.Level
    misses: int
    won: bool  # by the solver
    text: str


def hint(
    guesses: str = "",
    secret: str | None = None,
    pattern: str | None = None,
    lives: int = LIVES,
    lang: str = "en",
    word_list: WordList | None = None,
) -> Steps[CoachHint]:
    """With `secret`, the likeliest letter that will hit. The evil host has none, so then give its `pattern`."""
    alphabet, options = alphabet_for(lang), solver_options(lives)
    called = hosts.letters_called(guesses, alphabet)
    solved = None if secret is None else secret_of(secret, alphabet).solved
    hidden = [key for key in solved or "" if key in alphabet.rank and key not in called]
    shown = "".join(BLANK if key in hidden else key for key in solved or pattern_of(pattern or "", alphabet))
    if BLANK not in shown:
        raise InputError("There is no letter left to find.")
    if hidden and not _knows_words(alphabet, word_list):
        return _sure_hint(max(hidden, key=hidden.count), alphabet)
    position = Position(shown, "".join(letter for letter in called if letter not in shown))
    advice = yield from best((yield from _known_words(alphabet, word_list)), position, options)
    if not (letter := advice.letter):
        raise InputError("Every letter has been called.")
    if hidden:
        return _sure_hint(letter if letter in hidden else max(hidden, key=advice.chances.__getitem__), alphabet)
    text = f"The solver would try {alphabet.upper(letter)} ({percent(advice.chances[letter])})."
    return {"letter": letter, "sure": False, "text": text}


def review(
    secret: str, guesses: str, lives: int = LIVES, lang: str = "en", word_list: WordList | None = None
) -> Steps[GameReview]:
    """Each guess beside the solver's choice. Guesses after the end of the game are left out."""
    alphabet, options = alphabet_for(lang), solver_options(lives)
    hidden, called = secret_of(secret, alphabet), hosts.letters_called(guesses, alphabet)
    known, solved = (yield from _known_words(alphabet, word_list)), hidden.solved
    position = Position.opening(solved, alphabet)
    judged: list[ReviewedGuess] = []
    for letter in called:
        advice = yield from best(known, position, options)
        if not advice.letter or len(position.missed) >= lives:
            break
        position = position.after(letter, solved)
        chance, solver_chance = advice.chances[letter], advice.chances[advice.letter]
        verdict = remarks.verdict_on(letter == advice.letter, letter in solved, chance, solver_chance)
        guess: ReviewedGuess = {
            "letter": letter,
            "hit": letter in solved,
            "pattern": hidden.board(position.pattern),
            "chance": chance,
            "solver_letter": advice.letter,
            "solver_chance": solver_chance,
            "verdict": verdict,
            "text": remarks.on_guess(verdict, alphabet.upper(letter), alphabet.upper(advice.letter), solver_chance),
        }
        judged.append(guess)
    player = Outcome(len(position.missed), found=BLANK not in position.pattern)
    solver = yield from _solver_outcome(known, solved, options)
    return {
        "misses": player.misses,
        "won": player.won(lives),
        "solver_misses": solver.misses,
        "solver_won": solver.won(lives),
        "guesses": judged,
        "text": remarks.on_game(player.won(lives), player.misses, solver.won(lives), solver.misses),
    }


def rating(secret: str, lives: int = LIVES, lang: str = "en", word_list: WordList | None = None) -> Steps[SecretRating]:
    """How hard the solver finds the secret."""
    alphabet, options = alphabet_for(lang), solver_options(lives)
    solved = secret_of(secret, alphabet).solved
    outcome = yield from _solver_outcome((yield from _known_words(alphabet, word_list)), solved, options)
    won = outcome.won(lives)
    level = hosts.level_of(outcome.misses) if won else "hard"
    return {"level": level, "misses": outcome.misses, "won": won, "text": remarks.on_secret(won, outcome.misses)}


def _sure_hint(letter: Letter, alphabet: Alphabet) -> CoachHint:
    return {"letter": letter, "sure": True, "text": f"Try {alphabet.upper(letter)}."}


def _knows_words(alphabet: Alphabet, word_list: WordList | None) -> bool:
    return alphabet.code in NAMES or (word_list is not None and word_list.alphabet == alphabet)


def _known_words(alphabet: Alphabet, word_list: WordList | None) -> Steps[WordList]:
    if not _knows_words(alphabet, word_list):
        raise InputError(f"The solver knows no {alphabet.name} words until you add a {alphabet.name} word list.")
    if word_list is not None and word_list.alphabet == alphabet:
        return word_list
    return (yield from chosen_list(lang=alphabet.code))


def _solver_outcome(word_list: WordList, solved: Pattern, options: SolverOptions) -> Steps[Outcome]:
    return (yield from outcomes(word_list, best, options, [solved]))[solved]
