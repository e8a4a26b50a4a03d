"""Filling a row of slots with the words that cover the alphabet in the fewest letters that a beam search can find.

A slot's words are scored all at once: each has one byte, its lane, in a big integer. Adding the integers of the
missing letters gives every word's gain, and `bytes.find` then picks out the best lanes of the whole beam.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple, TypeAlias

from abecedary.alphabet import Letter, Word
from abecedary.pangram.sentence.prose import may_follow
from abecedary.steps import Steps

Lanes: TypeAlias = int  # byte n belongs to a slot's nth word
Weights: TypeAlias = dict[Letter, int]  # what it is worth to gain each letter

# A lane holds at most _SPREAD + _HEAVIEST × LONGEST_WORD, which must fit in a byte.
LONGEST_WORD = 15
_LETTER_COST = 3
_HEAVIEST = 14
_SPREAD = 40  # drafts that score this much below the best are dropped

_DRAFTS_BETWEEN_PAUSES = 500


class Draft(NamedTuple):
    words: tuple[Word, ...]
    missing: str
    score: int  # from 1 to _SPREAD


class Choice:
    """The words that may fill a slot. The empty word leaves it out."""

    def __init__(self, words: Sequence[Word], weights: Weights) -> None:
        self.words = words
        self.size = len(words)
        self.ones = _lanes([1] * self.size)
        longest = max(map(len, words))
        self.brevity = _lanes([_LETTER_COST * (longest - len(word)) for word in words])
        holders = {letter: _lanes([letter in word for word in words]) for letter in weights}
        self.gains = {letter: lanes * weights[letter] for letter, lanes in holders.items()}
        self.holders = {letter: lanes * 0xFF for letter, lanes in holders.items()}
        self.letters = frozenset("".join(words))
        self.followers = {a: _lanes([may_follow(a, word) for word in words]) * 0xFF for a in ("a", "an")}

    def scores(self, draft: Draft, last_chances: str) -> bytes:
        """The draft's score after each word; 0 for a word that may not come next, or that leaves a letter stranded."""
        lanes = sum(map(self.gains.__getitem__, draft.missing), self.brevity + self.ones * draft.score)
        for letter in last_chances:
            if letter in draft.missing:
                lanes &= self.holders[letter]
        if (previous := next(filter(None, reversed(draft.words)), "")) in self.followers:
            lanes &= self.followers[previous]
        return lanes.to_bytes(self.size, "little")


def weights_for(words: Sequence[Word], letters: str) -> Weights:
    """A letter is worth about twice the base-2 logarithm of its rarity, and at least what it costs."""
    counts = Counter("".join(words))
    rarity = {letter: len(words) * len(words) // (counts[letter] * counts[letter] + 1) for letter in letters}
    return {letter: min(_HEAVIEST, _LETTER_COST + rarity[letter].bit_length()) for letter in letters}


def fill(choices: Sequence[Choice], wanted: str, width: int) -> Steps[tuple[Word, ...] | None]:
    """A word for each slot, such that together they have the wanted letters."""
    drafts = [Draft((), wanted, _SPREAD)]
    for place, choice in enumerate(choices):
        later = frozenset[str]().union(*(other.letters for other in choices[place + 1 :]))
        last_chances = "".join(letter for letter in wanted if letter not in later)
        scores = bytearray()
        for start in range(0, len(drafts), _DRAFTS_BETWEEN_PAUSES):
            batch = drafts[start : start + _DRAFTS_BETWEEN_PAUSES]
            scores += b"".join([choice.scores(draft, last_chances) for draft in batch])
            yield None
        drafts = list(islice(_best_first(drafts, choice, scores), width))
        yield None
    return drafts[0].words if drafts else None


def _best_first(drafts: list[Draft], choice: Choice, scores: bytearray) -> Iterator[Draft]:
    """The drafts with one more word each, without those that lack the same letters as a better one."""
    best = next((score for score in range(255, 0, -1) if score in scores), 0)
    seen = set()
    for score in range(best, max(best - _SPREAD, 0), -1):
        lane = -1
        while (lane := scores.find(score, lane + 1)) >= 0:
            draft, word = drafts[lane // choice.size], choice.words[lane % choice.size]
            missing = "".join([letter for letter in draft.missing if letter not in word])
            if (state := (missing, word in choice.followers and word)) not in seen:
                seen.add(state)
                yield Draft((*draft.words, word), missing, score - best + _SPREAD)


def _lanes(values: Sequence[int]) -> Lanes:
    return int.from_bytes(bytes(values), "little")
