"""Keeps any one word out of most sentences.

A few words, such as "quick", bring rare letters so cheaply that the shortest sentence would nearly always have them.
So each sentence is written from a random sample of the lexicon, and such words are seldom in the sample.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import chain
from random import Random
from typing import TypeAlias

from abecedary import datafiles
from abecedary.alphabet import Word
from abecedary.pangram.sentence.lexicon import Lexicon
from abecedary.wordlist import stored

Stem: TypeAlias = str  # what the forms of a word share: "quick" for "quickly", "jok" for "jokingly"
Chances: TypeAlias = Mapping[Stem, int]  # of being in a sample, in percent

CHANCES_FILE = "en/lexicon-chances.txt"  # only the stems that have less than the usual chance
USUAL_CHANCE = 70

# Sentences cannot do without these, and a reader does not notice them recur.
FUNCTION_WORDS = frozenset(
    """a an the this that these those each every some my our your i we you he she they me us him her them is was are
    were did can could may might must should will would and as because when while how why where at by for with to over
    near past""".split()  # noqa: SIM905
)

_ENDING = re.compile(r"(?<=...)(ing|ed|er|e|s|y|i|l(?=y))+$|(?<=ox)en$")
_LAST_LETTER_DOUBLED = re.compile(r"(?<=(.))\1$")


@lru_cache(maxsize=8192)
def stem(word: Word) -> Stem:
    return _LAST_LETTER_DOUBLED.sub("", _ENDING.sub("", word))


def content_stems(words: Iterable[Word]) -> set[Stem]:
    return {stem(word) for word in words if word not in FUNCTION_WORDS}


def read_chances() -> Chances:
    return stored.parse(datafiles.read_text(CHANCES_FILE))


def sample(lexicon: Lexicon, chances: Chances, rng: Random) -> Lexicon:
    """The forms of a word are kept or dropped together. A role that would be left empty keeps all its words."""
    stems = dict.fromkeys(map(stem, chain(*lexicon.values())))
    kept = {each for each in stems if rng.random() * 100 < chances.get(each, USUAL_CHANCE)}
    return {role: [word for word in words if stem(word) in kept] or words for role, words in lexicon.items()}
