"""The strategies, by name, or as a function that a person wrote."""

from typing import TypeAlias

from abecedary.errors import InputError
from abecedary.hangman.best.solver import best
from abecedary.hangman.classic import classic
from abecedary.hangman.own_strategy import GuessFunction, OwnStrategy
from abecedary.hangman.strategy import Strategy

STRATEGIES: dict[str, Strategy] = {"best": best, "classic": classic}

StrategyChoice: TypeAlias = str | GuessFunction


def strategy_of(choice: StrategyChoice, *, explained: bool = True) -> Strategy:
    """A caller that wants only the moves can save work by saying that they need not be `explained`."""
    if callable(choice):
        return OwnStrategy(choice, explained=explained)
    if not isinstance(choice, str) or choice not in STRATEGIES:
        raise InputError(
            f"There is no strategy “{choice}”; choose {' or '.join(STRATEGIES)}, or give your own function or .py file."
        )
    return STRATEGIES[choice]
