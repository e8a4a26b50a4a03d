"""The searches by name."""

from dataclasses import replace
from importlib import import_module

from abecedary.pangram.request import Outcome, Search, SearchRequest
from abecedary.steps import Steps, converted

# Each mode's module and function. Only the one asked for is imported: an import cannot pause, and all of them together
# would hold up the page's worker for over 100 ms. The command offers every mode here; the page lists its own in
# static/pangrams/settings.ts.
MODES = {
    "random": ("random_search", "random_pangrams"),
    "naive": ("random_search", "naive_pangrams"),
    "shortest": ("set_cover", "fewest_letters"),
    "fewest-words": ("set_cover", "fewest_words"),
    "ladder-longest": ("ladder", "longest_ladders"),
    "ladder-shortest": ("ladder", "shortest_ladders"),
    "perfect": ("perfect", "draw_perfect_pangrams"),
    "sentence": ("sentence", "random_sentences"),
}


def load(mode: str) -> Steps[Search]:
    module, name = MODES[mode]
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
