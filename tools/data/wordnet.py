"""WordNet's senses, with their definitions and links. The files are those of Debian's wordnet-base."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tools.data.wordlists.sources import SHARE, read

FOLDER = SHARE / "wordnet"
PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}

_SENSE_KEY_PARTS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_HYPONYM_LINKS = ("~", "~i")  # to a kind of the thing, and to one particular such thing


class Synset(NamedTuple):
    """One meaning, and the words that have it."""

    words: tuple[str, ...]  # as they are written, with spaces and capitals
    links: tuple[tuple[str, str], ...]  # WordNet's symbol for the relation, and the id of another synset
    gloss: str  # the definition, then any examples in quotation marks
    file: int  # the lexicographer file, a broad kind such as animals
    frames: tuple[tuple[int, str | None], ...]  # a pattern that a verb fits, and which word does; None for all
    after_noun: tuple[str, ...]  # those of its adjectives that may not stand before a noun, such as "asleep"


@cache
def synsets() -> dict[str, Synset]:
    """By id, which is the letter of a part of speech and a number."""
    return {
        part + line.partition(" ")[0]: _synset(line)
        for part, name in PARTS_OF_SPEECH.items()
        for line in _lines(f"data.{name}")
    }


def _synset(line: str) -> Synset:
    """A line has words, then links, then "+ frame word" for each of a verb's frames. Each list follows its count."""
    head, _, gloss = line.partition(" | ")
    _, file, _, count, *rest = head.split()
    words_end = 2 * int(count, 16)
    links_end = words_end + 1 + 4 * int(rest[words_end])
    marked = rest[:words_end:2]
    words = tuple(re.sub(r"\(\w+\)$", "", word).replace("_", " ") for word in marked)
    links = tuple((rest[at], rest[at + 2] + rest[at + 1]) for at in range(words_end + 1, links_end, 4))
    frames = tuple(
        (int(rest[at + 1]), (None, *words)[int(rest[at + 2], 16)]) for at in range(links_end + 1, len(rest), 3)
    )
    after_noun = tuple(word for word, mark in zip(words, marked, strict=True) if mark.endswith(("(p)", "(ip)")))
    return Synset(words, links, gloss.strip(), int(file), frames, after_noun)


def lemmas(part: str) -> dict[str, list[str]]:
    """The ids of the synsets of each word in a part of speech, the most used first. Words are in lower case."""
    return {
        row[0].replace("_", " "): [part + number for number in row[-int(row[2]) :]]
        for row in rows(f"index.{PARTS_OF_SPEECH[part]}")
    }


@cache
def senses() -> dict[str, str]:
    """The id of the synset for each name of a sense, such as "polar bear.n1". Sense 1 is the most used."""
    return {
        f"{lemma}.{part}{rank}": synset
        for part in PARTS_OF_SPEECH
        for lemma, ids in lemmas(part).items()
        for rank, synset in enumerate(ids, 1)
    }


def tagged_senses() -> Iterator[tuple[str, str, int, int]]:
    """The word, part of speech and rank of each sense in WordNet's tagged texts, and how often they use it."""
    for key, rank, count in rows("cntlist.rev"):
        lemma, _, rest = key.partition("%")
        yield lemma.replace("_", " "), _SENSE_KEY_PARTS[rest[0]], int(rank), int(count)


@cache
def tag_counts() -> Counter[str]:
    """How often WordNet's tagged texts use each sense, by its name."""
    return Counter({f"{lemma}.{part}{rank}": count for lemma, part, rank, count in tagged_senses()})


def with_hyponyms(*names: str) -> set[str]:
    """The ids of these senses and of all that WordNet files under them."""
    found, waiting = set(), [senses()[name] for name in names]
    while waiting:
        found.add(synset := waiting.pop())
        waiting += [other for link, other in synsets()[synset].links if link in _HYPONYM_LINKS and other not in found]
    return found


def rows(name: str) -> Iterator[list[str]]:
    """The fields of each line of a file, without its gloss."""
    return (line.partition("|")[0].split() for line in _lines(name))


def _lines(name: str) -> Iterator[str]:
    """Each file opens with the licence, indented."""
    return (line for line in read(FOLDER / name).splitlines() if not line.startswith(" "))
