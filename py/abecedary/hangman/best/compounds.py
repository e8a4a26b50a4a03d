"""Unlisted English words that are made from listed ones: "un" + "witty", "mop" + "like", "moon" + "snail"."""

import json
from collections.abc import Mapping
from typing import NamedTuple, TypedDict

from abecedary import datafiles
from abecedary.hangman.best.evidence import Evidence, evidence_of, joined
from abecedary.hangman.board import Pattern
from abecedary.hangman.word_index import WordIndex, build_index, unweighted_index
from abecedary.steps import Steps
from abecedary.wordlist.index import WordList

COMPOUNDS_FILE = "en/solver/compounds.json"
MILLION = 1_000_000
SHORTEST_STEM = 3


class StoredCompounds(TypedDict):
    """Each weight is in unlisted words per million."""

    prefixes: dict[str, int]
    suffixes: dict[str, int]
    compounds: int
    stem_lengths: dict[str, list[int]]  # for each of those three, how many in a million stems have each length


class _Tables(NamedTuple):
    stored: StoredCompounds
    prefixes: Mapping[int, WordIndex]  # by length
    suffixes: Mapping[int, WordIndex]


def compound_evidence(word_list: WordList, pattern: Pattern, called: str, uncalled: str) -> Steps[list[Evidence]]:
    """The evidence for each way to cut the word in two."""
    stored, prefixes, suffixes = yield from word_list.table(_tables)

    def fit(index: WordIndex | None, piece: Pattern, weight: int) -> Evidence | None:
        words = index.fitting(piece, called) if index else 0
        return evidence_of(index, words, piece, uncalled, 1 / weight) if index and words else None

    def stem(piece: Pattern) -> Steps[Evidence | None]:
        if not SHORTEST_STEM <= len(piece) < len(stored["stem_lengths"]["compounds"]):
            return None
        index = yield from word_list.table(unweighted_index, len(piece))
        return fit(index, piece, index.total)

    def share(kind: str, piece: Pattern) -> float:
        return stored["stem_lengths"][kind][len(piece)] / MILLION

    found = []
    for cut in range(1, len(pattern)):
        start, end = pattern[:cut], pattern[cut:]
        first, last = (yield from stem(start)), (yield from stem(end))
        if last and (prefix := fit(prefixes.get(len(start)), start, MILLION)):
            found.append(joined(prefix, last).times(share("prefixes", end)))
        if first and (suffix := fit(suffixes.get(len(end)), end, MILLION)):
            found.append(joined(first, suffix).times(share("suffixes", start)))
        if first and last:
            chance = stored["compounds"] / MILLION * share("compounds", start) * share("compounds", end)
            found.append(joined(first, last).times(chance))
        yield None
    return found


def _tables(word_list: WordList) -> Steps[_Tables]:
    stored: StoredCompounds = json.loads(datafiles.read_text(COMPOUNDS_FILE))
    prefixes = yield from _affix_indexes(stored["prefixes"], word_list)
    return _Tables(stored, prefixes, (yield from _affix_indexes(stored["suffixes"], word_list)))


def _affix_indexes(affixes: Mapping[str, int], word_list: WordList) -> Steps[dict[int, WordIndex]]:
    indexes = {}
    for length in sorted(set(map(len, affixes))):
        weights = {affix: weight for affix, weight in affixes.items() if len(affix) == length}
        indexes[length] = yield from build_index(weights, length, word_list.alphabet)
    return indexes
