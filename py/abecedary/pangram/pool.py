"""The words that a search may use."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import reduce
from itertools import compress
from operator import or_

from abecedary.abecedarian import Order
from abecedary.alphabet import Mask, Word
from abecedary.pangram.bitsets import PackedMasks, bits_of, masks_of
from abecedary.pangram.limits import Limits
from abecedary.steps import Steps, batched
from abecedary.wordlist.index import Commonness, WordList

CHUNK = 8192  # words handled between pauses
_FAMILIAR_WORDS = 5000
_SHORTEST_FAMILIAR_WORD = 3  # a search for few letters would seize on scraps such as "ex"


@dataclass
class Pool:
    """Parallel lists, shortest word first, and within a length the most familiar first."""

    words: list[Word] = field(default_factory=list)
    masks: list[Mask] = field(default_factory=list)
    lengths: list[int] = field(default_factory=list)
    commonness: list[Commonness] = field(default_factory=list)
    letters: Mask = 0  # those that some word has

    def __len__(self) -> int:
        return len(self.words)

    def start_of(self, length: int) -> int:
        """The place of the first word that is at least this long."""
        return bisect_left(self.lengths, length)

    def extend(
        self, words: Iterable[Word], masks: Iterable[Mask], lengths: Iterable[int], commonness: Iterable[Commonness]
    ) -> None:
        start = len(self)
        self.words += words
        self.masks += masks
        self.lengths += lengths
        self.commonness += commonness
        self.letters = reduce(or_, self.masks[start:], self.letters)


def pool_of(word_list: WordList, limits: Limits) -> Steps[Pool]:
    """The list's words that the limits allow, apart from those that are included already."""
    whole = yield from word_list.table(_whole_pool, limits.abecedarian)
    barred = limits.exclude.union(limits.include)
    if not barred and limits.min_length == 1:
        return whole
    pool = Pool()
    for start in range(whole.start_of(limits.min_length), len(whole), CHUNK):
        part = slice(start, start + CHUNK)
        words, masks, lengths, common = (
            whole.words[part],
            whole.masks[part],
            whole.lengths[part],
            whole.commonness[part],
        )
        if barred and not barred.isdisjoint(words):
            kept = [word not in barred for word in words]
            pool.extend(compress(words, kept), compress(masks, kept), compress(lengths, kept), compress(common, kept))
        else:
            pool.extend(words, masks, lengths, common)
        yield None
    return pool


def _whole_pool(word_list: WordList, abecedarian: bool) -> Steps[Pool]:
    in_order = Order(word_list.alphabet).pattern.fullmatch if abecedarian else None
    by_length = yield from word_list.places_by_length(in_order)
    pool, keys, commonness = Pool(), word_list.keys, word_list.commonness.__getitem__
    for length, places in sorted(by_length.items()):
        places.sort(key=commonness, reverse=True)
        for part in batched(places):
            yield None
            masks = masks_of(word_list.alphabet, "".join(map(keys.__getitem__, part)), length)
            pool.extend(map(word_list.words.__getitem__, part), masks, [length] * len(part), map(commonness, part))
    return pool


def familiar_part(pool: Pool) -> Steps[Pool]:
    """The pool's commonest words, and enough others that it still has every letter."""
    least = min(sorted(pool.commonness)[-_FAMILIAR_WORDS:], default=0)
    yield None
    short = pool.start_of(_SHORTEST_FAMILIAR_WORD)
    kept = [False] * short + [commonness >= least for commonness in pool.commonness[short:]]
    yield None
    if lacking := pool.letters & ~reduce(or_, compress(pool.masks, kept), 0):
        packed = PackedMasks(pool.masks)
        for letter in bits_of(lacking):
            kept[max(compress(range(len(pool)), packed.flags(letter)), key=pool.commonness.__getitem__)] = True
            yield None
    familiar = Pool()
    familiar.extend(
        compress(pool.words, kept),
        compress(pool.masks, kept),
        compress(pool.lengths, kept),
        compress(pool.commonness, kept),
    )
    return familiar
