"""Sorts words into classes by the company that they keep, with Kneser and Ney's exchange algorithm."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from abecedary.alphabet import Keys
from abecedary.hangman.best import weight_table
from abecedary.hangman.best.grammar import FIRST_CLASS, Stored
from tools.data.solver.corpus import ENGLISH

Numbers: TypeAlias = NDArray[np.float64]
Indexes: TypeAlias = NDArray[np.intp]

CLASSES = 40  # of which the first is the edge of a sentence
_ROUNDS = 8
_SMOOTHING = 5  # pairs, added to those seen and to those expected
_TEMPER = 0.8  # people's phrases are only roughly like a dictionary's examples
_LONGEST_WORD = 30


def learnt(sentences: Iterable[str], prose: str) -> Stored:
    """Classes for the words of the prose table. Any other word is known only by its last letter."""
    by_length = [list(weight_table.of_length(prose, length).weights) for length in range(_LONGEST_WORD)]
    endings = [f"-{letter}" for letter in ENGLISH.letters]
    tokens = ["", *endings, *(word for words in by_length for word in words)]
    pairs = _pairs(sentences, tokens)
    classes = _exchanged(pairs, len(tokens))
    marks = {token: chr(FIRST_CLASS + number) for token, number in zip(tokens, classes, strict=True)}
    seen = _class_pairs(pairs, classes)
    expected = np.outer(seen.sum(axis=1), seen.sum(axis=0)) / seen.sum()
    odds = ((seen + _SMOOTHING) / (expected + _SMOOTHING)) ** _TEMPER
    return {
        "words": ["".join(map(marks.__getitem__, words)) for words in by_length],
        "endings": "".join(map(marks.__getitem__, endings)),
        "odds": np.ceil(10 * odds).astype(int).tolist(),
    }


def _pairs(sentences: Iterable[str], tokens: Sequence[Keys]) -> Indexes:
    """Three rows: the first token of each pair, the second, and how often they meet."""
    numbers = {token: number for number, token in enumerate(tokens)}
    pairs: Counter[tuple[int, int]] = Counter()
    for sentence in sentences:
        words = [numbers.get(word) or numbers[f"-{word[-1]}"] for word in re.findall("[a-z]+", sentence)]
        pairs.update(pairwise([0, *words, 0]))
    return np.array([(*pair, count) for pair, count in pairs.items() if pair[0] != pair[1]]).T


def _class_pairs(pairs: Indexes, classes: Indexes) -> Numbers:
    first, second, counts = pairs
    seen = np.zeros((CLASSES, CLASSES))
    np.add.at(seen, (classes[first], classes[second]), counts)
    return seen


def _exchanged(pairs: Indexes, tokens: int) -> Indexes:
    """Each token in turn, commonest first, moves to the class that makes the sentences likeliest."""
    first, second, counts = pairs
    order = np.argsort(-np.bincount(first, counts, tokens)[1:], kind="stable") + 1
    classes = np.zeros(tokens, dtype=np.intp)
    classes[order] = np.minimum(np.arange(1, tokens), CLASSES - 1)
    seen = _class_pairs(pairs, classes)
    places = {token: (np.flatnonzero(first == token), np.flatnonzero(second == token)) for token in order}
    for _ in range(_ROUNDS):
        for token, (leading, following) in places.items():
            after = np.bincount(classes[second[leading]], counts[leading], CLASSES).astype(float)
            before = np.bincount(classes[first[following]], counts[following], CLASSES).astype(float)
            seen[classes[token]] -= after
            seen[:, classes[token]] -= before
            gains = _gain(seen, after).sum(axis=1) + _gain(seen.T, before).sum(axis=1)
            gains -= _gain(seen.sum(axis=1), after.sum()) + _gain(seen.sum(axis=0), before.sum())
            classes[token] = 1 + gains[1:].argmax()
            seen[classes[token]] += after
            seen[:, classes[token]] += before
    return classes


def _gain(counts: Numbers, more: Numbers | float) -> Numbers:
    """What `more` adds to n log n."""
    grown: Numbers = counts + more
    return grown * np.log(np.maximum(grown, 1)) - counts * np.log(np.maximum(counts, 1))
