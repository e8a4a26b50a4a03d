"""The kinds of pangram. The command, the library and the page all offer those that are listed here."""

from dataclasses import dataclass, replace
from importlib import import_module
from typing import Literal

from abecedary.pangram.request import Outcome, Search, SearchRequest
from abecedary.steps import Steps, converted


@dataclass(frozen=True)
class Mode:
    # Its module in this package, and its function. Only the one asked for is imported: an import cannot pause, and all
    # of them together would hold up the page's worker for over 100 ms.
    search: str
    group: Literal["random", "shortest", "ladder"] = "random"  # the page has a tab for each
    noun: str = "pangram"  # what one of its answers is called
    proves: str = ""  # ends the words "proved the …", if it looks for the best answer
    seeded: bool = False  # the seed changes its answer
    # How "New pangram" gets another. Where there are few, it keeps its seed and avoids all that have been seen.
    another: Literal["new-seed", "unseen"] = "unseen"
    layout: Literal["words", "ladder", "sentence"] = "words"  # a ladder is drawn with a word to a rung
    needs_rare_words: bool = False  # if it finds nothing, the page tries the Huge list
    hidden: bool = False  # the page shows it only if the address names it


MODES = {
    "sentence": Mode(
        search="sentence.random_sentences",
        noun="sentence",
        seeded=True,
        another="new-seed",
        layout="sentence",
    ),
    "familiar": Mode(
        search="familiar.familiar_pangrams",
        seeded=True,
        another="new-seed",
    ),
    "random": Mode(
        search="random_search.random_pangrams",
        seeded=True,
        another="new-seed",
    ),
    "shortest": Mode(
        search="set_cover.fewest_letters",
        group="shortest",
        proves="shortest",
    ),
    "fewest-words": Mode(
        search="set_cover.fewest_words",
        group="shortest",
        proves="fewest words",
    ),
    "perfect": Mode(
        search="perfect.draw_perfect_pangrams",
        group="shortest",
        noun="perfect pangram",
        seeded=True,
        needs_rare_words=True,
    ),
    "ladder-shortest": Mode(
        search="ladder.shortest_ladders",
        group="ladder",
        noun="ladder",
        proves="shortest ladder",
        layout="ladder",
    ),
    "ladder-longest": Mode(
        search="ladder.longest_ladders",
        group="ladder",
        noun="ladder",
        proves="longest ladder",
        layout="ladder",
    ),
    "naive": Mode(
        search="random_search.naive_pangrams",
        seeded=True,
        another="new-seed",
        hidden=True,
    ),
}


def load(mode: str) -> Steps[Search]:
    module, _, name = MODES[mode].search.rpartition(".")
    yield None
    function: Search = getattr(import_module(f"abecedary.pangram.{module}"), name)
    yield None
    return function


def search(mode: str, request: SearchRequest) -> Steps[Outcome]:
    """Where letters are missing, the search aims for all the others, and its answer is only the nearest."""

    def qualified(outcome: Outcome) -> Outcome:
        if not request.missing:
            return outcome
        nearest = outcome.answers[0] if outcome.answers else outcome.nearest
        return Outcome(proved=True, nearest=nearest, missing=request.missing | outcome.missing)

    asked = replace(request, number=1, avoid=frozenset()) if request.missing else request
    function = yield from load(mode)
    return (yield from converted(function(asked), qualified))
