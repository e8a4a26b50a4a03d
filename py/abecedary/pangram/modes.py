"""The searches by name."""

from dataclasses import replace

from abecedary.pangram.ladder import longest_ladders, shortest_ladders
from abecedary.pangram.perfect import draw_perfect_pangrams
from abecedary.pangram.random_search import naive_pangrams, random_pangrams, sentences
from abecedary.pangram.request import Outcome, Search, SearchRequest
from abecedary.pangram.set_cover import fewest_letters, fewest_words
from abecedary.steps import Steps, converted


def search(mode: str, request: SearchRequest) -> Steps[Outcome]:
    """Where letters are missing, the search aims for all the others, and its answer is only the nearest."""

    def qualified(outcome: Outcome) -> Outcome:
        if not request.missing:
            return outcome
        nearest = outcome.answers[0] if outcome.answers else outcome.nearest
        return Outcome(proved=True, nearest=nearest, missing=request.missing | outcome.missing)

    asked = replace(request, number=1, avoid=frozenset()) if request.missing else request
    return converted(MODES[mode](asked), qualified)


# The command offers each of these as it is. The page lists its own in static/pangrams/settings.ts.
MODES: dict[str, Search] = {
    "random": random_pangrams,
    "naive": naive_pangrams,
    "shortest": fewest_letters,
    "fewest-words": fewest_words,
    "ladder-longest": longest_ladders,
    "ladder-shortest": shortest_ladders,
    "perfect": draw_perfect_pangrams,
    "sentence": sentences,
}
