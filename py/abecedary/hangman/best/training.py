"""Learning a letter model from words, with interpolated Kneser-Ney smoothing."""

from collections import defaultdict
from collections.abc import Container, Mapping
from math import sqrt
from typing import NamedTuple, TypeAlias

from abecedary.alphabet import Alphabet, Keys
from abecedary.hangman.best.letter_model import EDGE, EVEN_ODDS, ZERO, LetterModel
from abecedary.steps import Steps, batched
from abecedary.wordlist.index import WordList

Gram: TypeAlias = str  # a context and the letter after it

SAMPLE = 24_000  # words that a list's own model learns from
_SAMPLE_ORDER = 5  # letters in that model's longest n-grams
_DISCOUNT = 0.85  # Kneser-Ney's discount: the share of a count's square root that is set aside for backing off
_STRENGTH = 1.0  # what every context sets aside for backing off, however often it was seen
_WORDS_A_STEP = 500
_GRAMS_A_STEP = 2000


class Counts(NamedTuple):
    """The chance of a gram is (own + backoff × the chance of the gram less its first letter) / total."""

    own: dict[Gram, float]
    backoff: dict[str, float]  # by context
    total: dict[str, float]  # by context


def sampled_model(word_list: WordList) -> Steps[LetterModel]:
    """A model of the list's spelling, from words taken at even intervals."""
    size = min(len(word_list), SAMPLE)
    sample = [word_list.keys[number * len(word_list) // size] for number in range(size)]
    seen = yield from longest_grams(dict.fromkeys(sample, 1), _SAMPLE_ORDER)
    text = yield from encoded((yield from smoothed(seen)), word_list.alphabet)
    return LetterModel(text, word_list.alphabet)


def longest_grams(words: Mapping[Keys, float], order: int) -> Steps[dict[Gram, float]]:
    """How often each letter ends each gram of `order` letters, or fewer at the start of a word."""
    seen: dict[Gram, float] = defaultdict(float)
    for batch in batched(words, _WORDS_A_STEP):
        for word in batch:
            text, weight = EDGE + word + EDGE, words[word]
            for end in range(2, len(text) + 1):
                seen[text[end - order if end > order else 0 : end]] += weight
        yield None
    return seen


def smoothed(seen: Mapping[Gram, float], kept: Container[Gram] | None = None) -> Steps[Counts]:
    """Each gram hands part of its count down to the next shorter one; a gram that is not kept hands down all."""
    by_length: dict[int, dict[Gram, float]] = defaultdict(lambda: defaultdict(float))
    for batch in batched(seen):
        for gram in batch:
            by_length[len(gram)][gram] = seen[gram]
        yield None
    own, backoff, total = counts = Counts({}, defaultdict(lambda: _STRENGTH), defaultdict(lambda: _STRENGTH))
    for length in range(max(by_length, default=0), 0, -1):
        grams, shorter = by_length[length], by_length[length - 1]
        for batch in batched(grams):
            for gram in batch:
                handed = set_aside = count = grams[gram]
                if kept is None or gram in kept:
                    handed = sqrt(count) if count > 1 else count
                    set_aside = _DISCOUNT * handed
                    own[gram] = count - set_aside
                shorter[gram[1:]] += handed
                backoff[gram[:-1]] += set_aside
                total[gram[:-1]] += count
            yield None
    return counts


def encoded(counts: Counts, alphabet: Alphabet) -> Steps[str]:
    """The model as LetterModel reads it."""
    symbols = EDGE + alphabet.letters
    rows: dict[str, dict[str, int]] = defaultdict(dict, {"": dict.fromkeys(symbols, 0)})
    for batch in batched(counts.own):
        for gram in batch:
            rows[gram[:-1]][gram[-1]] = _level(counts.own[gram] / counts.backoff[gram[:-1]])
        yield None
    ranks, levels, children = [0], [0], []
    ranked: dict[str, str] = {}  # the letters after each context, likeliest first, which keeps the ranks small
    grams = [""]
    for number, gram in enumerate(grams):
        row = rows.get(gram, {})
        children.append(len(row))
        if row:
            below = ranked[gram[1:]] if gram else symbols
            ranked[gram] = "".join(sorted(filter(row.__contains__, below), key=row.__getitem__, reverse=True))
            for letter in ranked[gram]:
                grams.append(gram + letter)
                ranks.append(below.index(letter))
                levels.append(row[letter])
        if number % _GRAMS_A_STEP == 0:
            yield None
    characters = bytes((number + ZERO) % 256 for number in range(256))
    return "".join(bytes(line).translate(characters).decode() + "\n" for line in (ranks, levels, children))


def _level(odds: float) -> int:
    """The nearest power of two, counted from EVEN_ODDS and never below 0."""
    return max(int(odds * sqrt(2) * (1 << EVEN_ODDS)).bit_length() - 1, 0)
