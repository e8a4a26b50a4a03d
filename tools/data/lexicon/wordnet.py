"""What WordNet says of each word's first sense. The files are those of Debian's wordnet-base."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from abecedary.alphabet import Word

FOLDER = Path("/usr/share/wordnet")

_FILES = {"NOUN": "noun", "VERB": "verb", "ADJ": "adj", "ADV": "adv"}
_SENSE_TYPES = {"1": "NOUN", "2": "VERB", "3": "ADJ", "4": "ADV", "5": "ADJ"}


class Sense(NamedTuple):
    uses: int  # of all the word's senses in this part of speech, in WordNet's tagged texts
    file: int  # the lexicographer file, a broad kind such as animals
    frames: frozenset[int]  # the patterns that a verb fits
    attributive: bool  # whether an adjective may stand before its noun, as "asleep" may not


def usual_senses() -> dict[tuple[Word, str], Sense]:
    uses: Counter[tuple[Word, str]] = Counter()
    for key, _, count in rows("cntlist.rev"):
        lemma, _, rest = key.partition("%")
        uses[lemma, _SENSE_TYPES[rest[0]]] += int(count)
    senses = {}
    for part_of_speech, file in _FILES.items():
        synsets = {row[0]: row for row in rows(f"data.{file}")}
        for row in rows(f"index.{file}"):
            lemma, synset = row[0], synsets[row[-int(row[2])]]
            attributive = not {f"{lemma}(p)", f"{lemma}(ip)"} & set(synset)
            sense = Sense(uses[lemma, part_of_speech], int(synset[1]), _frames(synset, lemma), attributive)
            senses[lemma, part_of_speech] = sense
    return senses


def _frames(synset: list[str], lemma: Word) -> frozenset[int]:
    """After its words and pointers, a verb's row has "+ frame word" for each frame; word 0 means all of them."""
    words = synset[4 : 4 + 2 * int(synset[3], 16) : 2]
    pointers = 4 + 2 * len(words)
    rest = synset[pointers + 2 + 4 * int(synset[pointers]) :]
    frames = zip(rest[1::3], rest[2::3], strict=True)
    return frozenset(int(frame) for frame, word in frames if word == "00" or words[int(word, 16) - 1] == lemma)


def rows(name: str) -> Iterator[list[str]]:
    lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    return (line.partition("|")[0].split() for line in lines if not line.startswith(" "))
