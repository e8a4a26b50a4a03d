"""The words that people are likeliest to choose, by a log-linear model of their features fitted to the picks."""

import json
from collections.abc import Mapping
from math import log2

import numpy as np

from abecedary.alphabet import Keys
from abecedary.hangman.best import weight_table
from abecedary.hangman.best.vocabulary import WHOLE
from abecedary.wordlist.bundled import rude_words
from tools.data.solver.corpus import ENGLISH, STANDARD_SIZE
from tools.data.solver.features import Sources, features
from tools.data.solver.meanings import counted
from tools.data.wordlists.sources import NODE_MODULES, read
from tools.picks import picks

FAVOURITES = 30_000
PROSE = 6000

# Model-labelled: names that neither source marks, but that a family game should not suggest.
_UNFIT_NAMES = {"aryan", "eskimo", "gestapo", "hitler", "jewess", "jewry", "klan", "klansman", "nazi", "nazism", "uzi"}

_TEMPER = 0.85  # people choose more widely than one short list of picks does
_SHRINK = 1.0
_NEWTON_STEPS = 30
_LONGEST_STEP = 2.0


def favourites(sources: Sources) -> str:
    """The likeliest secrets of one word."""
    words = sorted((sources.corpus.words.keys() | sources.corpus.names.keys()) - set(rude_words(ENGLISH)))
    return weight_table.dump(_powers(_fitted_odds(words, sources), FAVOURITES), _names_to_show(sources))


def prose(sources: Sources) -> str:
    """The commonest words of written sentences, which balance the spoken ones that commonness is counted from."""
    words = sources.corpus.words.keys() - set(rude_words(ENGLISH))
    uses = counted(" ".join(sources.meanings.examples))
    return weight_table.dump(_powers({word: uses[word] for word in sorted(words)}, PROSE))


def _powers(odds: Mapping[Keys, float], most: int) -> dict[Keys, int]:
    kept = sorted(odds, key=odds.__getitem__, reverse=True)[:most]
    total = sum(map(odds.__getitem__, kept))
    return {word: round(log2(odds[word] / total * WHOLE)) for word in kept}


def _names_to_show(sources: Sources) -> set[Keys]:
    """Well-known names, and places. The family filter was made for the lists, so names are held to a stricter rule."""
    nouns = sources.meanings.nouns
    naughty = set(json.loads(read(NODE_MODULES / "naughty-words/en.json")))
    offensive = naughty | _UNFIT_NAMES | {word for word in nouns if any(meaning.offensive for meaning in nouns[word])}
    places = {word for word in nouns if nouns[word][0].capitalised and "place" in nouns[word][0].kinds}
    names = {name for name, size in sources.corpus.names.items() if size <= STANDARD_SIZE or name in places}
    return {name for name in names if offensive.isdisjoint((name, sources.corpus.bases.get(name, name)))}


def _fitted_odds(words: list[Keys], sources: Sources) -> dict[Keys, float]:
    """Maximum likelihood by Newton's method, with the weights shrunk towards 0."""
    rows = [features(word, sources) for word in words]
    names = sorted(set().union(*rows))
    table = np.array([[row.get(name, 0) for name in names] for row in rows], dtype=float)
    picked = table[np.isin(words, picks())]
    weights = np.zeros(len(names))
    for _ in range(_NEWTON_STEPS):
        chances = np.exp(table @ weights)
        chances /= chances.sum()
        mean = chances @ table
        slope = picked.sum(axis=0) - len(picked) * mean - _SHRINK * weights
        curve = len(picked) * ((table.T * chances) @ table - np.outer(mean, mean)) + _SHRINK * np.eye(len(names))
        step = np.linalg.solve(curve, slope)
        weights += step / max(1, np.abs(table @ step).max() / _LONGEST_STEP)
    return dict(zip(words, np.exp(_TEMPER * (table @ weights)).tolist(), strict=True))
