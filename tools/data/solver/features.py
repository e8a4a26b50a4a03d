"""What makes a word a likely secret, as numbers that a weight can be fitted to."""

from collections.abc import Mapping
from math import log1p
from typing import NamedTuple

from abecedary.alphabet import Keys
from tools.data.solver.corpus import Corpus
from tools.data.solver.meanings import Meanings

_USES_STEPS = (2, 4, 6, 8, 10, 12)  # in natural logarithms of uses in a billion words
_SIZE_STEPS = (20, 35, 50, 60, 70)
_RARE_LETTERS = frozenset("jqxz")


class Sources(NamedTuple):
    corpus: Corpus
    meanings: Meanings
    uses: Mapping[Keys, float]


def features(word: Keys, sources: Sources) -> dict[str, float]:
    corpus, meanings, uses = sources
    in_wordnet = word in meanings.nouns or word in meanings.other_parts
    size = min(corpus.words.get(word, 99), corpus.names.get(word, 99))
    found: dict[str, float] = {
        "mentions": log1p(min(meanings.mentions[word], 30)),
        "name": word in corpus.names,
        "only a name": word not in corpus.words,
        "only a name, by its uses": log1p(uses.get(word, 0)) / 4 * (word not in corpus.words),
        "in WordNet": in_wordnet,
        "noun": word in meanings.nouns,
        "inflected": word in corpus.bases,
        "plural": word in corpus.bases and word.endswith("s"),
        "past": word.endswith("ed"),
        "two letters": len(word) < 3,
        "short": max(6 - len(word), 0),
        "long": max(len(word) - 8, 0) / 2,
        "rare letter": not _RARE_LETTERS.isdisjoint(word),
        "no vowel": set("aeiou").isdisjoint(word),
    }
    found |= {f"uses to {step}": min(log1p(uses.get(word, 0)), step) / 2 for step in _USES_STEPS}
    found |= {f"size to {step}": size <= step for step in _SIZE_STEPS}
    found |= dict.fromkeys(meanings.other_parts.get(word, ()), 1)
    noun = word if in_wordnet or not word.endswith("s") else corpus.bases.get(word, word)
    for rank, meaning in enumerate(meanings.nouns.get(noun, ())):
        for kind in meaning.kinds:
            found.setdefault(f"{kind}, named" if meaning.capitalised else kind, 1 / (1 + rank))
    return found
