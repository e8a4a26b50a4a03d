"""The hangman solver: watching it play, asking it for a hint, and scoring it over many secrets."""

from collections.abc import Sequence
from typing import TypedDict

from abecedary.alphabet import alphabet_for
from abecedary.errors import InputError
from abecedary.hangman import reasons
from abecedary.hangman.best.solver import best
from abecedary.hangman.board import BLANK, secret_of
from abecedary.hangman.classic import classic
from abecedary.hangman.position import Position, pasted_pattern, position_of
from abecedary.hangman.report import Result, Totals, listed_groups, secret_groups, totals_of
from abecedary.hangman.simulate import Outcome
from abecedary.hangman.solvers import StrategyChoice, strategy_of
from abecedary.hangman.strategy import LIVES, Advice, Candidates, solver_options
from abecedary.hangman.word_index import by_length, spelling
from abecedary.steps import Steps
from abecedary.wordlist.index import WordList

__all__ = ["hint", "lengths", "read_pattern", "report", "solve"]

TOP_LETTERS = 6
WORDS_A_MOVE = 8
WORDS_A_HINT = 50


class LetterChance(TypedDict):
    letter: str
    chance: float  # of a hit, 0 to 1


class WordChance(TypedDict):
    word: str
    chance: float


class HangmanMove(TypedDict):
    guess: str  # a letter, or the word that Classic names
    hit: bool
    pattern: str  # the board after the guess: one character a cell, with case and accents, "_" for a blank
    candidates: int  # left after the guess; for a phrase, the total over its words
    # The rest is what the solver thought before the guess.
    reason: str
    off_dictionary: bool
    letters: list[LetterChance]  # likeliest first; the guess is always among them, unless it is a word
    words: list[WordChance]  # likeliest first


class HangmanGame(TypedDict):
    secret: str
    strategy: str  # "best", "classic", or "own" for a function
    lives: int
    listed: bool  # whether the secret is in the list
    pattern: str  # the board before the first move
    candidates: int  # before the first move
    moves: list[HangmanMove]
    guesses: int
    misses: int
    over: bool  # false while the game is reported as progress
    found: bool  # false in a finished game only if Classic gave up
    won: bool


class WordCandidates(TypedDict):
    pattern: str
    count: int
    candidates: list[WordChance]


class HangmanHint(TypedDict):
    pattern: str  # as it was understood
    missed: str
    lives_left: int  # never below 0
    letter: str | None  # None only if the pattern has no blanks
    chance: float
    reason: str
    off_dictionary: bool
    letters: list[LetterChance]  # likeliest first; `letter` is always among them
    count: int  # for a phrase, the total over its words
    candidates: list[str]  # likeliest first; for a phrase, those of the words that have blanks
    words: list[WordCandidates]  # one for each run of letters and blanks


class SecretScore(TypedDict):
    word: str
    misses: int
    won: bool


class HangmanReport(TypedDict):
    games: int
    misses: int
    lost: int
    hardest: list[SecretScore]
    easiest: list[SecretScore]
    histogram: list[int]  # the number of games with 0 misses, with 1, and so on


class LengthCount(TypedDict):
    length: int
    words: int


def solve(
    word_list: WordList, secret: str, strategy: StrategyChoice = "best", lives: int = LIVES, listed: bool = False
) -> Steps[HangmanGame]:
    """The solver's game against the secret. `listed` tells it that the secret is in the list."""
    alphabet, advise, options = word_list.alphabet, strategy_of(strategy), solver_options(lives, listed)
    hidden = secret_of(secret, alphabet)
    solved = hidden.solved
    position = Position.opening(solved, alphabet)
    advice = yield from advise(word_list, position, options)
    game: HangmanGame = {
        "secret": hidden.text,
        "strategy": strategy if isinstance(strategy, str) else "own",
        "lives": lives,
        "listed": (yield from spelling(word_list, solved)) is not None,
        "pattern": hidden.board(),
        "candidates": advice.fitting,
        "moves": [],
        "guesses": 0,
        "misses": 0,
        "over": False,
        "found": False,
        "won": False,
    }
    while letter := advice.letter:
        yield {"best": game}
        before = advice
        if before.word:
            guess, hit = (yield from spelling(word_list, before.word)) or before.word, before.word == solved
            reason = reasons.reason_to_name(guess)
            position = Position(solved) if hit else position
            advice = Advice(None, {}, before.candidates if hit else ())
        else:
            guess, hit = letter, letter in solved
            reason = reasons.reason_to_call(guess, before, alphabet, by_count=advise is classic)
            position = position.after(guess, solved)
            advice = yield from advise(word_list, position, options)
        move: HangmanMove = {
            "guess": guess,
            "hit": hit,
            "pattern": hidden.board(position.pattern),
            "candidates": advice.fitting,
            "reason": reason,
            "off_dictionary": reasons.off_dictionary(before),
            "letters": _top_letters(before),
            "words": (yield from _likeliest(word_list, before.candidates, WORDS_A_MOVE)),
        }
        moves = [*game["moves"], move]
        game = {**game, "moves": moves, "guesses": len(moves), "misses": game["misses"] + (not hit)}
    outcome = Outcome(game["misses"], found=BLANK not in position.pattern)
    return {**game, "over": True, "found": outcome.found, "won": outcome.won(lives)}


def hint(
    word_list: WordList,
    pattern: str,
    missed: str = "",
    strategy: StrategyChoice = "best",
    lives: int = LIVES,
    listed: bool = False,
) -> Steps[HangmanHint]:
    """The letter to call next. `lives` is the game's total, and `pattern` has a space only between words."""
    alphabet, advise, options = word_list.alphabet, strategy_of(strategy), solver_options(lives, listed)
    position = position_of(pattern, missed, alphabet)
    advice = yield from advise(word_list, position, options)
    if not advice.letter and advise is not best:
        # Classic has given up, but the person still has to call something. Its list stays the only source of words.
        advise, advice = best, (yield from best(word_list, position, solver_options(lives, listed=True)))
    reason = "The board is complete."
    if advice.letter:
        reason = reasons.reason_to_call(advice.letter, advice, alphabet, by_count=advise is classic)
    words: list[WordCandidates] = []
    for word in advice.candidates:
        likeliest = yield from _likeliest(word_list, [word], WORDS_A_HINT)
        words.append({"pattern": word.pattern, "count": word.words.bit_count(), "candidates": likeliest})
    return {
        "pattern": position.pattern,
        "missed": position.missed,
        "lives_left": max(lives - len(position.missed), 0),
        "letter": advice.letter,
        "chance": advice.chances[advice.letter] if advice.letter else 0,
        "reason": reason,
        "off_dictionary": reasons.off_dictionary(advice),
        "letters": _top_letters(advice),
        "count": advice.fitting,
        "candidates": [word["word"] for word in (yield from _likeliest(word_list, advice.candidates, WORDS_A_HINT))],
        "words": words,
    }


def read_pattern(text: str, lang: str = "en") -> str:
    """A pasted board as `hint` takes it: "_ a _ _  _ o" gives "_a__ _o", and "A..LE" gives "a__le"."""
    return pasted_pattern(text, alphabet_for(lang))


def lengths(word_list: WordList) -> Steps[list[LengthCount]]:
    """The lengths that the list's words have, shortest first. Words that fold alike count once."""
    return [{"length": length, "words": len(words)} for length, words in (yield from by_length(word_list)).items()]


def report(
    word_list: WordList,
    strategy: StrategyChoice = "best",
    lives: int = LIVES,
    secrets: Sequence[str] | None = None,
    length: int | None = None,
) -> Steps[HangmanReport]:
    """How the solver does on the secrets, or else on the list's own words; with `length`, only on those so long."""
    advise, options = strategy_of(strategy, explained=False), solver_options(lives, listed=secrets is None)
    if length is not None and (type(length) is not int or length < 1):
        raise InputError(f"The length must be a whole number from 1 up, not {length}.")
    if secrets is None:
        groups = yield from listed_groups(word_list, length)
    else:
        groups = yield from secret_groups(secrets, length, word_list.alphabet)
    # A person's strategy may miss even when one candidate is left, so its games are played to the end.
    whole_lengths = secrets is None and isinstance(strategy, str)
    return report_of((yield from totals_of(word_list, advise, options, groups, whole_lengths=whole_lengths)), lives)


def report_of(totals: Totals, lives: int) -> HangmanReport:
    def scores(results: list[Result]) -> list[SecretScore]:
        return [{"word": word, "misses": outcome.misses, "won": outcome.won(lives)} for word, outcome in results]

    histogram = totals.histogram
    return {
        "games": histogram.total(),
        "misses": sum(misses * games for misses, games in histogram.items()),
        "lost": totals.lost,
        "hardest": scores(totals.hardest),
        "easiest": scores(totals.easiest),
        "histogram": [histogram[misses] for misses in range(max(histogram, default=-1) + 1)],
    }


def _top_letters(advice: Advice) -> list[LetterChance]:
    ranked = sorted(advice.chances, key=lambda letter: (-advice.chances[letter], letter != advice.letter))
    others = [letter for letter in ranked if letter != advice.letter and advice.chances[letter]][: TOP_LETTERS - 1]
    return [{"letter": it, "chance": advice.chances[it]} for it in ranked if it == advice.letter or it in others]


def _likeliest(word_list: WordList, words: Sequence[Candidates], most: int) -> Steps[list[WordChance]]:
    """The likeliest candidates for the words that have blanks, or for all the words if none has."""
    unfinished = [word for word in words if BLANK in word.pattern] or words
    chances: dict[str, float] = {}
    for keys, chance in sorted((pair for word in unfinished for pair in word.likeliest(most)), key=lambda p: -p[1]):
        chances.setdefault(keys, chance)
    found: list[WordChance] = []
    for keys, chance in list(chances.items())[:most]:
        found.append({"word": (yield from spelling(word_list, keys)) or keys, "chance": chance})
    return found
