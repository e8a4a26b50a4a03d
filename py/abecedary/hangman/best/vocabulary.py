"""The words that Best knows, each weighted by how likely a person is to choose it."""

from collections import Counter
from enum import Enum
from typing import NamedTuple

from abecedary import datafiles
from abecedary.hangman.best import weight_table
from abecedary.hangman.word_index import Weight, WordIndex, build_index, flagged, of_length, unweighted_index
from abecedary.steps import Steps
from abecedary.wordlist.index import Commonness, WordList, WordSet

FAVOURITES_FILE = "en/solver/favourites.txt"
PROSE_FILE = "en/solver/prose.txt"
WHOLE: Weight = 1 << 24  # what the weights of all lengths add up to, give or take rounding

# The pieces that an apostrophe leaves, which no list has as words. Each is weighted by its rough share.
_AFTER_APOSTROPHE = {"en": {"s": 60, "t": 25, "m": 4, "d": 3, "re": 5, "ll": 4, "ve": 3}}
_BEFORE_APOSTROPHE = {"fr": {"l": 30, "d": 25, "c": 10, "j": 10, "n": 10, "s": 8, "m": 4, "t": 3, "qu": 10}}


class Role(Enum):
    """Where a word stands on the board, which says how it was chosen."""

    ALONE = "alone"
    DRAWN = "alone, and known to be listed"  # and so as likely picked from the list as thought of
    IN_PHRASE = "in a phrase"
    BEFORE_APOSTROPHE = "before an apostrophe"
    AFTER_APOSTROPHE = "after an apostrophe"


# Per cent of the weight on a bundled English list. The rest, and all of it on other lists, goes by commonness.
_SHARES = {
    Role.ALONE: {FAVOURITES_FILE: 85},
    Role.DRAWN: {FAVOURITES_FILE: 20},
    Role.IN_PHRASE: {FAVOURITES_FILE: 15, PROSE_FILE: 40},
}

# What a step of commonness multiplies a weight by, in thousandths, and where that stops. Ten times the use makes a
# word about three times as likely alone, where "the" is no likelier than "apple", and five times in a phrase.
_GROWTH = {Role.ALONE: (1122, 45), Role.DRAWN: (1020, 45), Role.IN_PHRASE: (1175, 90)}


class Vocabulary(NamedTuple):
    """The known words of one length."""

    word_index: WordIndex
    listed: WordSet
    shown: WordSet  # the listed words, and names and places; the others only sway the choice of a letter
    whole: Weight  # of the known words of every length


def is_bundled_english(word_list: WordList) -> bool:
    return word_list.bundled and word_list.alphabet.code == "en"


def vocabulary(word_list: WordList, length: int, role: Role) -> Steps[Vocabulary]:
    """Use through `word_list.table`."""
    if role in (Role.BEFORE_APOSTROPHE, Role.AFTER_APOSTROPHE):
        return (yield from _elisions(word_list, length, role))
    if not any(word_list.commonness):
        index = yield from word_list.table(unweighted_index, length)
        return Vocabulary(index, -1, -1, len(word_list))
    shares = _SHARES[role] if is_bundled_english(word_list) else {}
    tables = {file: weight_table.of_length(datafiles.read_text(file), length) for file in shares}
    by_commonness = yield from word_list.table(_weights_by_commonness, role, 100 - sum(shares.values()))
    places = yield from of_length(word_list, length)
    weights = {keys: by_commonness[word_list.commonness[number]] for keys, number in places.items()}
    for file, share in shares.items():
        yield None
        for keys, weight in tables[file].weights.items():
            weights[keys] = weights.get(keys, 1) + weight * share // 100
    names = set().union(*(table.names for table in tables.values()))
    index = yield from build_index(weights, length, word_list.alphabet)
    listed = flagged(map(places.__contains__, index.keys))
    return Vocabulary(index, listed, listed | flagged(map(names.__contains__, index.keys)), WHOLE)


def _elisions(word_list: WordList, length: int, role: Role) -> Steps[Vocabulary]:
    by_language = _AFTER_APOSTROPHE if role is Role.AFTER_APOSTROPHE else _BEFORE_APOSTROPHE
    pieces = by_language.get(word_list.alphabet.code, {})
    weights = {keys: weight for keys, weight in pieces.items() if len(keys) == length}
    if not weights:
        return (yield from word_list.table(vocabulary, length, Role.IN_PHRASE))
    return Vocabulary((yield from build_index(weights, length, word_list.alphabet)), -1, -1, sum(pieces.values()))


def _weights_by_commonness(word_list: WordList, role: Role, share: int) -> Steps[dict[Commonness, Weight]]:
    """A weight for each commonness, such that the whole list has `share` per cent of WHOLE."""
    growth, top = _GROWTH[role]
    words = Counter(word_list.commonness)
    yield None
    steps = {level: min(max(level, 0), top) for level in words}
    odds = {level: growth**step * 1000 ** (top - step) for level, step in steps.items()}
    total = sum(odds[level] * number for level, number in words.items())
    return {level: odds[level] * WHOLE * share // (100 * total) or 1 for level in words}
