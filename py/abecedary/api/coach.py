"""The solver at a player's side: a hint during a game, a review after it, and a rating for a puzzle's maker.

`lang` is the puzzle's language. The solver uses `word_list` if it is in that language, and else the standard list.
"""

from typing import TypedDict

from abecedary.alphabet import alphabet_for
from abecedary.api.lists import chosen_list
from abecedary.errors import InputError
from abecedary.hangman import hosts, remarks
from abecedary.hangman.best import best
from abecedary.hangman.board import BLANK, Pattern, secret_of
from abecedary.hangman.position import Position, pattern_of
from abecedary.hangman.reasons import percent
from abecedary.hangman.report import Outcome, outcomes
from abecedary.hangman.strategy import LIVES, Terms, terms_of
from abecedary.steps import Steps
from abecedary.wordlist.bundled import NAMES
from abecedary.wordlist.index import WordList

__all__ = ["hint", "rating", "review"]


class Hint(TypedDict):
    letter: str
    chance: float  # of a hit, as the solver sees it, 0 to 1
    sure: bool  # whether it is known to be in the secret
    text: str


class Guess(TypedDict):
    letter: str
    hit: bool
    pattern: str  # the board after the guess
    chance: float  # that it would hit
    solver_letter: str  # what the solver would have called in the player's place
    solver_chance: float
    verdict: remarks.Verdict
    text: str


class Review(TypedDict):
    misses: int
    won: bool
    solver_misses: int  # in a game of its own, played to the end
    solver_won: bool
    guesses: list[Guess]
    text: str


class Rating(TypedDict):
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
) -> Steps[Hint]:
    """With `secret`, the likeliest letter that will hit. The evil host has none, so then give its `pattern`."""
    alphabet, terms = alphabet_for(lang), terms_of(lives)
    called = hosts.letters_called(guesses, alphabet)
    if secret is None:
        shown = pattern_of(pattern or "", alphabet)
    else:
        solved = secret_of(secret, alphabet).solved
        shown = "".join(BLANK if key in alphabet.rank and key not in called else key for key in solved)
    position = Position(shown, "".join(letter for letter in called if letter not in shown))
    advice = yield from best((yield from _known_words(lang, word_list)), position, terms)
    if not advice.letter:
        raise InputError("There is no letter left to find.")
    letter = advice.letter
    if secret is not None and letter not in solved:
        letter = max((other for other in advice.chances if other in solved), key=advice.chances.__getitem__)
    name, chance = alphabet.upper(letter), advice.chances[letter]
    text = f"The solver would try {name} ({percent(chance)})." if secret is None else f"Try {name}."
    return {"letter": letter, "chance": chance, "sure": secret is not None, "text": text}


def review(
    secret: str, guesses: str, lives: int = LIVES, lang: str = "en", word_list: WordList | None = None
) -> Steps[Review]:
    """Each guess beside the solver's choice. Guesses after the end of the game are left out."""
    alphabet, terms = alphabet_for(lang), terms_of(lives)
    hidden, called = secret_of(secret, alphabet), hosts.letters_called(guesses, alphabet)
    known, solved = (yield from _known_words(lang, word_list)), hidden.solved
    position = Position.opening(solved, alphabet)
    judged: list[Guess] = []
    for letter in called:
        advice = yield from best(known, position, terms)
        if not advice.letter or len(position.missed) >= lives:
            break
        position = position.after(letter, solved)
        chance, solver_chance = advice.chances[letter], advice.chances[advice.letter]
        verdict = remarks.verdict_on(letter == advice.letter, letter in solved, chance, solver_chance)
        guess: Guess = {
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
    solver = yield from _solver_outcome(known, solved, terms)
    return {
        "misses": player.misses,
        "won": player.won(lives),
        "solver_misses": solver.misses,
        "solver_won": solver.won(lives),
        "guesses": judged,
        "text": remarks.on_game(player.won(lives), player.misses, solver.won(lives), solver.misses),
    }


def rating(secret: str, lives: int = LIVES, lang: str = "en", word_list: WordList | None = None) -> Steps[Rating]:
    """How hard the solver finds the secret."""
    terms, solved = terms_of(lives), secret_of(secret, alphabet_for(lang)).solved
    outcome = yield from _solver_outcome((yield from _known_words(lang, word_list)), solved, terms)
    won = outcome.won(lives)
    level = hosts.level_of(outcome.misses) if won else "hard"
    return {"level": level, "misses": outcome.misses, "won": won, "text": remarks.on_secret(won, outcome.misses)}


def _known_words(lang: str, word_list: WordList | None) -> Steps[WordList]:
    alphabet = alphabet_for(lang)
    if word_list is not None and word_list.alphabet == alphabet:
        return word_list
    if alphabet.code not in NAMES:
        raise InputError(f"The solver knows no {alphabet.name} words until you add a {alphabet.name} word list.")
    return (yield from chosen_list(lang=lang))


def _solver_outcome(word_list: WordList, solved: Pattern, terms: Terms) -> Steps[Outcome]:
    return (yield from outcomes(word_list, best, terms, [solved]))[solved]
