"""Running the source of a person's strategy, from a file or from the page's editor."""

import random
import sys
from functools import wraps
from types import ModuleType

from abecedary.hangman.own_strategy import GameState, GuessFunction, StrategyError, cause_of, last_line_run

_MODULE_NAME = "own_strategy"  # not "__main__", so that a file can keep experiments of its own under that test


def load_guess(source: str | bytes, file: str) -> GuessFunction:
    """Runs the program, and returns its function `guess`."""
    module = sys.modules[_MODULE_NAME] = ModuleType(_MODULE_NAME)  # where dataclasses and pickle look for it
    module.__file__ = file
    random.seed(0)
    try:
        exec(compile(source, file, "exec", dont_inherit=True, optimize=0), vars(module))
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        if isinstance(error, SyntaxError) and error.filename == file:
            raise StrategyError(f"{type(error).__name__}: {error.msg}", file, error.lineno) from error
        raise StrategyError(cause_of(error), file, last_line_run(error, file)) from error
    guess: GuessFunction | None = vars(module).get("guess")
    if guess is None or not callable(guess):
        raise StrategyError("there is no function named guess; begin one with “def guess(game):”", file, None)
    return _seeded(guess) if "random" in str(source) else guess


def _seeded(guess: GuessFunction) -> GuessFunction:
    """Chance then depends on the position alone, so a replay is the game that was scored. Seeding is not free."""

    @wraps(guess)
    def seeded(game: GameState) -> str:
        random.seed(f"{game.pattern}/{game.missed}")
        return guess(game)

    return seeded
