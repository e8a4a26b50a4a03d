"""What is said to a player about their game, in friendly words."""

from typing import Literal, TypeAlias

from abecedary.hangman.reasons import percent
from abecedary.hangman.strategy import Chance

Verdict: TypeAlias = Literal["solver", "good", "lucky", "unlucky", "long shot", "solved", "wrong word"]
Standing: TypeAlias = Literal["both lost", "lost", "helped", "beat", "matched", "won"]  # of a player beside the solver

_NEARLY_AS_LIKELY = 0.75  # of the chance of the solver's letter
_EVEN_ODDS = 0.5


def verdict_on(same: bool, hit: bool, chance: Chance, solver_chance: Chance) -> Verdict:
    sound = same or chance >= min(_EVEN_ODDS, _NEARLY_AS_LIKELY * solver_chance)
    if not hit:
        return "unlucky" if sound else "long shot"
    return "solver" if same else "good" if sound else "lucky"


def on_guess(verdict: Verdict, letter: str, solver_letter: str, solver_chance: Chance) -> str:
    if letter == solver_letter:
        return "Just what the solver would have called." if verdict == "solver" else "Bad luck: the solver’s pick too."
    opening = {
        "good": "Good call.",
        "lucky": "Well spotted!",
        "unlucky": "A fair try.",
        "long shot": "A long shot.",
        "solved": "You guessed it whole!",
        "wrong word": "That was not it.",
    }
    return f"{opening[verdict]} The solver would have called {solver_letter} ({percent(solver_chance)})."


def standing_of(won: bool, misses: int, solver_won: bool, solver_misses: int, hints: int = 0) -> Standing:
    """Hints come from the solver, so a game that had any neither beats nor matches it."""
    if not won:
        return "lost" if solver_won else "both lost"
    if hints:
        return "helped"
    return "beat" if misses < solver_misses else "matched" if misses == solver_misses else "won"


def on_game(won: bool, misses: int, solver_won: bool, solver_misses: int, hints: int = 0) -> str:
    yours, its = _misses(misses), _misses(solver_misses)
    return {
        "both lost": f"A tough one! The solver lost too, with {its}.",
        "lost": f"The solver got it with {its}, but it has read the whole dictionary.",
        "helped": f"You got it with {yours} and {hints} hint{'s' * (hints != 1)}. The solver had {its}.",
        "beat": f"You beat the solver: {yours} to its {solver_misses}!",
        "matched": f"You matched the solver, with {yours}.",
        "won": f"You got it with {yours}. The solver had {its}.",
    }[standing_of(won, misses, solver_won, solver_misses, hints)]


def on_secret(won: bool, misses: int) -> str:
    return (
        f"The solver gets it with {_misses(misses)}." if won else f"It beats the solver, which has {_misses(misses)}."
    )


def on_dodge(letter: str, hit: bool, before: int, after: int, could_miss: bool, example: str | None) -> str:
    """`example` is one of the answers that the host gave up."""
    if example is None:
        every = "its last word" if before == 1 else f"all {before:,} of its words"
        return (
            f"No way out: {letter} was in {every}." if hit else f"No need to dodge: no word it had left has {letter}."
        )
    kept = f"{after:,} word{'s' * (after != 1)}"
    if not hit:
        dropped = f"“{example}”" + (f" and {before - after - 1:,} more" if before - after > 1 else "")
        return f"To dodge {letter}, it dropped {dropped}, and kept {kept}."
    if could_miss:
        return f"It let you have {letter}, to hide among {kept}."
    return f"It could not dodge {letter}, so it chose where to put it, and kept {kept}."


def on_word_dodge(word: str, hit: bool, before: int, after: int) -> str:
    if hit:
        return f"No way out: “{word}” was its last word."
    if before == after:
        return f"No need to dodge: “{word}” was not among its words."
    return f"To dodge “{word}”, it dropped that, and kept {after:,} word{'s' * (after != 1)}."


def _misses(count: int) -> str:
    return "1 miss" if count == 1 else f"{count or 'no'} misses"
