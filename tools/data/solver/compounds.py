"""Learns how rare words are made from standard ones, by expectation-maximisation over the ways to cut each in two."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from math import prod
from typing import NamedTuple

from abecedary.alphabet import Keys
from abecedary.hangman.best.compounds import MILLION, SHORTEST_STEM, StoredCompounds
from abecedary.hangman.best.letter_model import EDGE
from abecedary.hangman.best.training import longest_grams, smoothed
from abecedary.steps import finish
from tools.data.solver.corpus import STANDARD_SIZE, Corpus
from tools.data.solver.letters import chances, weighted_words

_ROUNDS = 6
_RIVAL_ORDER = 4  # a longer n-gram would know these very words by heart, and leave nothing to explain
_LONGEST_AFFIX = 8
_LONGEST_STEM = 14
_FEWEST_USES = 2
_KINDS = ("prefixes", "suffixes", "compounds")


class _Cut(NamedTuple):
    kind: str
    affix: str  # empty for a compound
    stems: tuple[int, ...]  # their lengths


def learnt(corpus: Corpus) -> StoredCompounds:
    weights = weighted_words(corpus)
    stems = {word for word, size in corpus.words.items() if size <= STANDARD_SIZE}
    stems = {word for word in stems if SHORTEST_STEM <= len(word) <= _LONGEST_STEM}
    of_length = Counter(map(len, stems))
    rare = {word: weights[word] for word, size in corpus.words.items() if size > STANDARD_SIZE}
    cuts = {word: found for word in rare if (found := list(_cuts(word, stems)))}
    spelt = _spelling_chances(weights, cuts)
    total = sum(rare.values())
    affixes: dict[tuple[str, str], float] = defaultdict(lambda: 1e-3, {("compounds", ""): 0.1})
    lengths: dict[tuple[str, int], float] = defaultdict(lambda: 0.1)
    for _ in range(_ROUNDS):
        affix_uses: dict[tuple[str, str], float] = defaultdict(float)
        length_uses: dict[str, list[float]] = {kind: [0] * (_LONGEST_STEM + 1) for kind in _KINDS}
        for word, ways in cuts.items():
            odds = [
                affixes[it.kind, it.affix] * prod(lengths[it.kind, n] / of_length[n] for n in it.stems) for it in ways
            ]
            scale = rare[word] / (sum(odds) + spelt[word])
            for way, chance in zip(ways, odds, strict=True):
                affix_uses[way.kind, way.affix] += chance * scale
                for length in way.stems:
                    length_uses[way.kind][length] += chance * scale
        affixes = defaultdict(
            float, {key: (uses - 1) / total for key, uses in affix_uses.items() if uses > _FEWEST_USES}
        )
        lengths = {(kind, n): uses / sum(row) for kind, row in length_uses.items() for n, uses in enumerate(row)}

    def per_million(kind: str) -> dict[str, int]:
        return {affix: round(chance * MILLION) for (of, affix), chance in sorted(affixes.items()) if of == kind}

    return {
        "prefixes": per_million("prefixes"),
        "suffixes": per_million("suffixes"),
        "compounds": per_million("compounds")[""],
        "stem_lengths": {
            kind: [round(lengths[kind, n] * MILLION) for n in range(_LONGEST_STEM + 1)] for kind in _KINDS
        },
    }


def _cuts(word: Keys, stems: set[Keys]) -> Iterator[_Cut]:
    for cut in range(1, len(word)):
        start, end = word[:cut], word[cut:]
        if end in stems and len(start) <= _LONGEST_AFFIX:
            yield _Cut("prefixes", start, (len(end),))
        if start in stems and len(end) <= _LONGEST_AFFIX:
            yield _Cut("suffixes", end, (len(start),))
        if start in stems and end in stems:
            yield _Cut("compounds", "", (len(start), len(end)))


def _spelling_chances(weights: Mapping[Keys, float], words: Mapping[Keys, object]) -> dict[Keys, float]:
    chance = chances(finish(smoothed(finish(longest_grams(weights, _RIVAL_ORDER)))))
    texts = {word: EDGE + word + EDGE for word in words}
    return {
        word: prod(chance[text[max(end - _RIVAL_ORDER, 0) : end]] for end in range(2, len(text) + 1))
        for word, text in texts.items()
    }
