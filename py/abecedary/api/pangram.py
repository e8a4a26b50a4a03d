"""Finding pangrams."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Literal, TypeAlias, TypedDict, TypeVar

from abecedary.alphabet import Alphabet
from abecedary.errors import InputError
from abecedary.pangram.chance import naive_pangrams, random_pangrams
from abecedary.pangram.gaps import gap_fillers
from abecedary.pangram.limits import Limits, require_whole_number
from abecedary.pangram.pool import pool_of
from abecedary.pangram.quest import Identity, Outcome, Quest, Search
from abecedary.steps import Steps
from abecedary.wordlist.index import WordList

__all__ = ["find", "finish"]

T = TypeVar("T")

MOST_ANSWERS = 1000
MOST_EFFORT = 1000
LONGEST_TEXT = 10_000

SEARCHES: dict[str, Search] = {"random": random_pangrams, "naive": naive_pangrams}
MODES = tuple(SEARCHES)

# impossible: proved that there is none. none-found: neither an answer nor a proof. no-other: all were avoided.
Status: TypeAlias = Literal["found", "impossible", "none-found", "no-other"]


class Part(TypedDict):
    word: str
    brings: str  # the letters that no earlier word has, as they come
    places: list[int]  # the character of `word` at which each of those first stands
    included: bool


class Pangram(TypedDict):
    words: list[str]
    text: str  # the sentence, or the words with spaces between
    letters: int
    parts: list[Part]  # one for each word
    lacks: str  # the letters that it does not have: empty, except in a nearest


class Found(Pangram):
    """The first answer, or empty `words`, and all else that the search learnt."""

    mode: str
    status: Status
    summary: str  # one sentence for people
    proved: bool  # no better answer exists, or with "impossible" none at all
    can_search_longer: bool  # the budget ran out, so a greater `effort` could help
    no_more: bool  # no other answer is as good, apart from those avoided
    pangrams: list[Pangram]  # every answer, the first included; at most `number`
    missing: str  # the letters that no allowed word has
    nearest: Pangram | None  # when there is no answer
    fillers: list[str]  # words to include that have the missing letters


class Finished(TypedDict):
    words: list[str]  # the words to add
    text: str  # the given text, then those words
    letters: int  # in all of `text`
    proved: bool
    can_search_longer: bool
    missing: str  # the letters that no allowed word has; `text` still lacks them


def find(
    word_list: WordList,
    *,
    mode: str = "random",
    seed: int | None = None,
    number: int = 1,
    abecedarian: bool = False,
    min_length: int = 1,
    include: Sequence[str] = (),
    exclude: Sequence[str] = (),
    effort: int = 1,
    avoid: Sequence[Sequence[str]] = (),
) -> Steps[Found]:
    """Up to `number` equally good pangrams. For another, call again with the `words` of those seen in `avoid`."""
    alphabet = word_list.alphabet
    if mode not in MODES:
        raise InputError(f"There is no mode “{mode}”; choose from {', '.join(MODES)}.")
    require_whole_number("The number of pangrams", number, 1, MOST_ANSWERS)
    limits = Limits.of(alphabet, abecedarian, min_length, include, exclude)
    quest = yield from _quest(word_list, limits, seed, effort)
    quest = replace(quest, number=number, avoid=_identities(alphabet, avoid))
    missing = alphabet.full_mask & ~quest.goal & ~limits.included_letters
    fillers = (yield from gap_fillers(word_list, limits, missing)) if missing else []

    def describe(outcome: Outcome) -> Found:
        pangrams = [_pangram(limits, answer) for answer in outcome.answers]
        nearest = pangrams[0] if missing and pangrams else None
        pangrams = [] if missing else pangrams
        status: Status = "impossible" if missing else "found" if pangrams else "no-other"
        letters = alphabet.letters_in(missing)
        return {
            **(pangrams[0] if pangrams else _pangram(limits, ())),
            "mode": mode,
            "status": status,
            "summary": f"There is no pangram: no allowed word has {', '.join(letters)}." if missing else "",
            "proved": outcome.proved or bool(missing),
            "can_search_longer": outcome.cut_short,
            "no_more": outcome.no_more,
            "pangrams": pangrams,
            "missing": letters,
            "nearest": nearest,
            "fillers": fillers,
        }

    return (yield from _described(SEARCHES[mode](quest), describe))


def finish(
    word_list: WordList,
    text: str,
    *,
    abecedarian: bool = False,
    min_length: int = 1,
    exclude: Sequence[str] = (),
    effort: int = 1,
) -> Steps[Finished]:
    """The words that make the text a pangram in the fewest letters."""
    alphabet = word_list.alphabet
    if not isinstance(text, str) or len(text) > LONGEST_TEXT:
        raise InputError(f"The text to finish can have at most {LONGEST_TEXT:,} characters.")
    keys = alphabet.keys(text)
    wanted = alphabet.full_mask & ~alphabet.mask(keys)
    quest = yield from _quest(word_list, Limits.of(alphabet, abecedarian, min_length, (), exclude), 0, effort)

    def describe(outcome: Outcome) -> Finished:
        words = list(outcome.answers[0])
        return {
            "words": words,
            "text": " ".join([text.rstrip(), *words]).lstrip(),
            "letters": len(keys) + len(alphabet.keys("".join(words))),
            "proved": outcome.proved,
            "can_search_longer": outcome.cut_short,
            "missing": alphabet.letters_in(wanted & ~quest.goal),
        }

    return (yield from _described(random_pangrams(replace(quest, goal=quest.goal & wanted)), describe))


def _quest(word_list: WordList, limits: Limits, seed: int | None, effort: int) -> Steps[Quest]:
    if seed is not None and type(seed) is not int:
        raise InputError("The seed must be a whole number.")
    require_whole_number("The effort", effort, 1, MOST_EFFORT)
    pool = yield from pool_of(word_list, limits)
    return Quest(
        pool, limits, pool.letters & ~limits.included_letters, Random(seed), 1, frozenset(), effort, word_list.bundled
    )


def _identities(alphabet: Alphabet, avoid: Sequence[Sequence[str]]) -> frozenset[Identity]:
    lists = (list, tuple)
    if not isinstance(avoid, lists) or not all(
        isinstance(words, lists) and all(isinstance(word, str) for word in words) for words in avoid
    ):
        raise InputError("The pangrams to avoid must be lists of words.")
    return frozenset(frozenset(map(alphabet.lower, words)) for words in avoid)


def _described(steps: Steps[Outcome], describe: Callable[[Outcome], T]) -> Steps[T]:
    while True:
        try:
            progress = next(steps)
        except StopIteration as done:
            return describe(done.value)
        yield progress | {"best": describe(progress["best"])} if progress and "best" in progress else progress


def _pangram(limits: Limits, words: Sequence[str]) -> Pangram:
    alphabet = limits.alphabet
    lacking = dict.fromkeys(alphabet.letters)
    parts: list[Part] = []
    for word in words:
        firsts: dict[str, int] = {}
        for place, character in enumerate(word):
            for letter in alphabet.keys(character):
                if letter in lacking:
                    del lacking[letter]
                    firsts[letter] = place
        included = alphabet.lower(word) in limits.include
        parts.append({"word": word, "brings": "".join(firsts), "places": list(firsts.values()), "included": included})
    text = " ".join(words)
    return {
        "words": list(words),
        "text": text,
        "letters": len(alphabet.keys(text)),
        "parts": parts,
        "lacks": "".join(lacking),
    }
