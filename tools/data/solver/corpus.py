"""The words that the model learns from: SCOWL's words and names, up to size 80."""

from collections.abc import Container, Iterator
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from abecedary.alphabet import ALPHABETS, Keys
from abecedary.wordlist.topics import TOPICS, entries_of
from tools.data.wordlists.english import SIZES, scowl
from tools.data.wordlists.sources import SHARE, read, without_junk

ENGLISH = ALPHABETS["en"]
STANDARD_SIZE = 60

_NAME_FILES = ("english-upper", "english-proper-names", "american-upper")
_ENDINGS = (("ies", "y"), ("ied", "y"), ("ier", "y"), ("iest", "y"), ("s", ""), ("es", ""))
_ENDINGS_AFTER_E = ("ed", "ing", "est")


class Corpus(NamedTuple):
    words: dict[Keys, int]  # each with the smallest size that has it
    names: dict[Keys, int]
    bases: dict[Keys, Keys]  # of the words and names that look like inflections of others


def scowl_corpus() -> Corpus:
    words: dict[Keys, int] = {}
    names: dict[Keys, int] = {}
    for size in sorted(SIZES, reverse=True):
        spelt = scowl("english", size) | scowl("american", size) | scowl("british", size)
        words |= dict.fromkeys(map(ENGLISH.fold, without_junk("en", spelt)), size)
        names |= dict.fromkeys(_names(size), size)
    known = words.keys() | names.keys()
    bases = {word: base for word in known if (base := _base(word, known))}
    return Corpus(dict(sorted(words.items())), dict(sorted(names.items())), bases)


def labelled(name: str) -> list[str]:
    """The entries of one of the solver's label files, folded. Commas and line ends part them; # starts a comment."""
    lines = read(Path(__file__).parent / f"labels/{name}.txt").splitlines()
    return [
        ENGLISH.fold(entry.strip()) for line in lines for entry in line.partition("#")[0].split(",") if entry.strip()
    ]


def topic_weights() -> dict[str, float]:
    """The entries of every topic, folded, each with its greatest weight."""
    entries = sorted((entry for topic in TOPICS for entry in entries_of(topic, ENGLISH)), key=attrgetter("weight"))
    return {ENGLISH.fold(entry.text): entry.weight for entry in entries}


def _names(size: int) -> Iterator[Keys]:
    for path in (SHARE / f"dict/scowl/{kind}.{size}" for kind in _NAME_FILES):
        for name in read(path).split() if path.exists() else ():
            if len(name) > 2 and name.istitle() and ENGLISH.spells(name):
                yield ENGLISH.fold(name)


def _base(word: Keys, known: Container[Keys]) -> Keys | None:
    bases = [word.removesuffix(ending) + base for ending, base in _ENDINGS if word.endswith(ending)]
    for ending in filter(word.endswith, _ENDINGS_AFTER_E):
        stem = word.removesuffix(ending)
        bases += [stem + "e", stem, stem[:-1] if stem[-1:] == stem[-2:-1] else stem]
    return None if word.endswith("ss") else next((base for base in bases if len(base) > 2 and base in known), None)
