"""Words that would supply the letters that no allowed word has."""

from itertools import compress, islice

from abecedary import datafiles
from abecedary.alphabet import Mask, Word
from abecedary.pangram.lanes import Lanes, bits_of
from abecedary.pangram.limits import Limits
from abecedary.pangram.pool import pool_of
from abecedary.steps import Steps
from abecedary.wordlist import stored
from abecedary.wordlist.index import WordList

RARE_ABECEDARIAN_WORDS = "en/abecedarian-gaps.txt"

_FOR_EACH_LETTER = 4
_MOST = 12


def gap_fillers(word_list: WordList, limits: Limits, missing: Mask) -> Steps[list[Word]]:
    """A few words for each missing letter. Where the limit is abecedarian, so are they, if any such word is known."""
    alphabet = word_list.alphabet
    sources = [(word_list, False)]
    if limits.abecedarian:
        rare = stored.parse(datafiles.read_text(RARE_ABECEDARIAN_WORDS)) if alphabet.code == "en" else {}
        sources[:0] = [(word_list, True), (WordList.of(alphabet, rare), True)]
    each = max(1, min(_FOR_EACH_LETTER, _MOST // missing.bit_count()))
    offers: dict[int, list[Word]] = {}
    for source, abecedarian in sources:
        if unfilled := [letter for letter in bits_of(missing) if not offers.get(letter)]:
            pool = yield from pool_of(source, Limits(alphabet, abecedarian))
            lanes = Lanes(pool.masks)
            offers |= {letter: list(islice(compress(pool.words, lanes.flags(letter)), each)) for letter in unfilled}
    return list(dict.fromkeys(word for letter in sorted(offers) for word in offers[letter]))
