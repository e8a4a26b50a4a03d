"""The bundled letter model: the n-grams of the corpus that say most, as many as the download budget holds."""

from collections import defaultdict
from collections.abc import Mapping
from math import log

from abecedary.alphabet import Keys
from abecedary.hangman.best.training import Counts, Gram, encoded, longest_grams, smoothed
from abecedary.steps import finish
from tools.data.solver.corpus import ENGLISH, STANDARD_SIZE, Corpus

ORDER = 7
GRAMS = 380_000

# An unlisted word is more like a rare word than a common one, and is seldom an inflection.
_COMMON_WORD = 0.7
_INFLECTION = 0.15
_NAME = 0.4


def model(corpus: Corpus) -> str:
    seen = finish(longest_grams(weighted_words(corpus), ORDER))
    return finish(encoded(finish(smoothed(seen, _most_telling(seen))), ENGLISH))


def weighted_words(corpus: Corpus) -> dict[Keys, float]:
    weights = {name: _NAME for name in corpus.names if name not in corpus.bases}
    for word, size in corpus.words.items():
        weights[word] = (_COMMON_WORD if size <= STANDARD_SIZE else 1) * (_INFLECTION if word in corpus.bases else 1)
    return weights


def chances(counts: Counts) -> dict[Gram, float]:
    """The chance of each gram's last letter, after the rest of it."""
    found = {"": 1 / (len(ENGLISH) + 1)}
    for gram in sorted(counts.own, key=len):
        found[gram] = (counts.own[gram] + counts.backoff[gram[:-1]] * found[gram[1:]]) / counts.total[gram[:-1]]
    return found


def _most_telling(seen: Mapping[Gram, float]) -> set[Gram]:
    """The grams without which the corpus would lose most likelihood, and every shorter gram within them."""
    counts = finish(smoothed(seen))
    chance = chances(counts)
    uses: dict[Gram, float] = defaultdict(float, seen)
    for gram in sorted(counts.own, key=len, reverse=True):
        uses[gram[1:]] += uses[gram]

    def gain(gram: Gram) -> float:
        by_backing_off = chance[gram[1:]] * counts.backoff[gram[:-1]] / counts.total[gram[:-1]]
        return uses[gram] * log(chance[gram] / by_backing_off)

    kept = {gram for gram in counts.own if len(gram) <= 2}
    for gram in sorted(counts.own, key=gain, reverse=True):
        if len(kept) >= GRAMS:
            break
        kept |= {gram[start:end] for end in range(len(gram) + 1) for start in range(end)}
    return kept
