"""Words that would supply the letters that no allowed word has."""

from collections.abc import Iterator
from itertools import islice

from abecedary.alphabet import Mask, Word
from abecedary.pangram.lanes import bits_of
from abecedary.pangram.limits import Limits
from abecedary.pangram.pool import Pool, pool_of
from abecedary.steps import Steps
from abecedary.wordlist.index import WordList

_FOR_EACH_LETTER = 3


def gap_fillers(word_list: WordList, limits: Limits, missing: Mask) -> Steps[list[Word]]:
    """A few words for each missing letter: those that keep to the limits if any do, else those that bend them least."""
    alphabet = word_list.alphabet
    sources = []
    for abecedarian in dict.fromkeys((limits.abecedarian, False)):
        sources.append((yield from pool_of(word_list, Limits(alphabet, abecedarian))))
    fillers: dict[Word, None] = {}
    for letter in bits_of(missing):
        offers = (list(islice(_words_with(pool, letter), _FOR_EACH_LETTER)) for pool in sources)
        fillers |= dict.fromkeys(next(filter(None, offers), []))
        yield None
    return list(fillers)


def _words_with(pool: Pool, letter: int) -> Iterator[Word]:
    return (word for word, mask in zip(pool.words, pool.masks, strict=True) if mask >> letter & 1)
