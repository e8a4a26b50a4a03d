"""Choosing a word's sense in WordNet, and cutting its gloss down to one line."""

import re
from functools import cache
from itertools import count, takewhile

from abecedary.wordlist.topics import Topic
from tools.data import wordnet
from tools.data.topics.hyponyms import ROOTS

_ROOTS = ROOTS | {"countries": "country.n2, administrative district.n1, island.n1"}


def ranked_senses(word: str, topic: Topic | None) -> list[str]:
    """The names of its senses: the topic's first, then the most used. A name's senses have its capital."""
    known, synsets = wordnet.senses(), wordnet.synsets()
    names = [
        name
        for part in wordnet.PARTS_OF_SPEECH
        for name in takewhile(known.__contains__, (f"{word.lower()}.{part}{rank}" for rank in count(1)))
        if word in synsets[known[name]].words
    ]
    return sorted(names, key=lambda name: (known[name] not in _synsets_in(topic), -wordnet.tag_counts()[name]))


def definition(sense: str) -> str:
    """The gloss's first clause, without what it has in brackets."""
    gloss = wordnet.synsets()[wordnet.senses()[sense]].gloss
    clause = re.split(r'[;:"]', re.sub(r"\([^()]*\)", "", gloss))[0]
    return " ".join(clause.replace("`", "'").split()).replace(" ,", ",").strip(" ,.")


@cache
def _synsets_in(topic: Topic | None) -> set[str]:
    return wordnet.with_hyponyms(*_ROOTS[topic].split(", ")) if topic in _ROOTS else set()
