"""The strategies, by name."""

from abecedary.errors import InputError
from abecedary.hangman.best.solver import best
from abecedary.hangman.classic import classic
from abecedary.hangman.strategy import Strategy

STRATEGIES: dict[str, Strategy] = {"best": best, "classic": classic}


def strategy_named(name: str) -> Strategy:
    if name not in STRATEGIES:
        raise InputError(f"There is no strategy “{name}”; choose {' or '.join(STRATEGIES)}.")
    return STRATEGIES[name]
