"""Words to suggest for missing letters: to someone who is writing, and where a search's limits leave a gap."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import compress, islice

from abecedary import datafiles
from abecedary.alphabet import Mask, Word
from abecedary.pangram.bitsets import PackedMasks, bits_of
from abecedary.pangram.limits import Limits
from abecedary.pangram.pool import Pool, pool_of
from abecedary.steps import Steps
from abecedary.wordlist import stored
from abecedary.wordlist.index import WordList

RARE_ABECEDARIAN_WORDS = "en/abecedarian-gaps.txt"

_FILLERS_FOR_EACH_LETTER = 4
_MOST_FILLERS = 12


def suggestions(word_list: WordList, limits: Limits, missing: Mask, number: int) -> Steps[list[Word]]:
    """Those that cover the most come first; among equals the shortest, and then the most familiar."""
    pool, flags = yield from word_list.table(_flags, limits.abecedarian)
    covered = sum(flags[letter] for letter in bits_of(missing)).to_bytes(len(pool), "little")
    places = _highest_first(covered, bisect_left(pool.lengths, limits.min_length), missing.bit_count())
    words = map(pool.words.__getitem__, places)
    return list(islice((word for word in words if word not in limits.exclude), number))


def _flags(word_list: WordList, abecedarian: bool) -> Steps[tuple[Pool, list[int]]]:
    """For each letter, an integer with a byte for each word. Adding them counts letters in every word at once."""
    pool = yield from pool_of(word_list, Limits(word_list.alphabet, abecedarian))
    packed = PackedMasks(pool.masks)
    flags = []
    for letter in range(len(word_list.alphabet)):
        yield None
        flags.append(int.from_bytes(packed.flags(letter), "little"))
    return pool, flags


def _highest_first(counts: bytes, start: int, most: int) -> Iterator[int]:
    for count in range(most, 0, -1):
        place = start - 1
        while (place := counts.find(count, place + 1)) >= 0:
            yield place


def gap_fillers(word_list: WordList, limits: Limits, missing: Mask) -> Steps[list[Word]]:
    """A few words for each missing letter. Where the limit is abecedarian, so are they, if any such word is known."""
    alphabet = word_list.alphabet
    sources = [(word_list, False)]
    if limits.abecedarian:
        rare = stored.parse(datafiles.read_text(RARE_ABECEDARIAN_WORDS)) if alphabet.code == "en" else {}
        sources[:0] = [(word_list, True), (WordList.of(alphabet, rare), True)]
    each = max(1, min(_FILLERS_FOR_EACH_LETTER, _MOST_FILLERS // missing.bit_count()))
    offers: dict[int, list[Word]] = {}
    for source, abecedarian in sources:
        if unfilled := [letter for letter in bits_of(missing) if not offers.get(letter)]:
            pool = yield from pool_of(source, Limits(alphabet, abecedarian))
            packed = PackedMasks(pool.masks)
            offers |= {letter: list(islice(compress(pool.words, packed.flags(letter)), each)) for letter in unfilled}
    return list(dict.fromkeys(word for letter in sorted(offers) for word in offers[letter]))
