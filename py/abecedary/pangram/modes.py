"""The searches by name."""

from dataclasses import replace

from abecedary.pangram.chance import naive_pangrams, random_pangrams, sentences
from abecedary.pangram.draw import perfect_pangrams
from abecedary.pangram.fewest import fewest_letters, fewest_words
from abecedary.pangram.ladder import longest_ladders, shortest_ladders
from abecedary.pangram.quest import Outcome, Quest, Search
from abecedary.steps import Steps, converted


def search(mode: str, quest: Quest) -> Steps[Outcome]:
    """Where letters are missing, the search aims for all the others, and its answer is only the nearest."""

    def qualified(outcome: Outcome) -> Outcome:
        if not quest.missing:
            return outcome
        nearest = outcome.answers[0] if outcome.answers else outcome.nearest
        return Outcome(proved=True, nearest=nearest, missing=quest.missing | outcome.missing)

    asked = replace(quest, number=1, avoid=frozenset()) if quest.missing else quest
    return converted(MODES[mode](asked), qualified)


MODES: dict[str, Search] = {
    "random": random_pangrams,
    "naive": naive_pangrams,
    "shortest": fewest_letters,
    "fewest-words": fewest_words,
    "ladder-longest": longest_ladders,
    "ladder-shortest": shortest_ladders,
    "perfect": perfect_pangrams,
    "sentence": sentences,
}
