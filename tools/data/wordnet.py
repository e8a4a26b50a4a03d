"""WordNet's senses, with their definitions and links. The files are those of Debian's wordnet-base."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tools.data.wordlists.sources import SHARE, read

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}

_SENSE_KEY_PARTS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_HYPONYM_LINKS = ("~", "~i")  # to a kind of the thing, and to one particular such thing


class Synset(NamedTuple):
    """One meaning, and the words that have it."""

    words: tuple[str, ...]  # as they are written, with spaces and capitals
    links: tuple[tuple[str, str], ...]  # WordNet's symbol for the relation, and the id of another synset
    gloss: str  # the definition, then any examples in quotation marks


@cache
def synsets() -> dict[str, Synset]:
    """By id, which is the letter of a part of speech and a number."""
    found = {}
    for part, name in PARTS_OF_SPEECH.items():
        for line in _lines(f"data.{name}"):
            head, _, gloss = line.partition(" | ")
            number, _, _, count, *rest = head.split()
            end = 2 * int(count, 16)
            words = tuple(re.sub(r"\(\w+\)$", "", word).replace("_", " ") for word in rest[:end:2])
            fields = rest[end + 1 : end + 1 + 4 * int(rest[end])]
            links = tuple((fields[at], fields[at + 2] + fields[at + 1]) for at in range(0, len(fields), 4))
            found[part + number] = Synset(words, links, gloss.strip())
    return found


@cache
def senses() -> dict[str, str]:
    """The id of the synset for each name of a sense, such as "polar bear.n1". Sense 1 is the most used."""
    return {
        f"{row[0].replace('_', ' ')}.{part}{rank}": part + number
        for part, name in PARTS_OF_SPEECH.items()
        for row in map(str.split, _lines(f"index.{name}"))
        for rank, number in enumerate(row[-int(row[2]) :], 1)
    }


@cache
def tag_counts() -> Counter[str]:
    """How often WordNet's tagged texts use each sense, by its name."""
    return Counter(
        {
            f"{key.partition('%')[0].replace('_', ' ')}.{_SENSE_KEY_PARTS[key.partition('%')[2][0]]}{rank}": int(count)
            for key, rank, count in map(str.split, _lines("cntlist.rev"))
        }
    )


def with_hyponyms(*names: str) -> set[str]:
    """The ids of these senses and of all that WordNet files under them."""
    found, waiting = set(), [senses()[name] for name in names]
    while waiting:
        found.add(synset := waiting.pop())
        waiting += [other for link, other in synsets()[synset].links if link in _HYPONYM_LINKS and other not in found]
    return found


def _lines(name: str) -> Iterator[str]:
    """Each file opens with the licence, indented."""
    return (line for line in read(SHARE / "wordnet" / name).splitlines() if not line.startswith(" "))
