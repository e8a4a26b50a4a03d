"""The words that a search may use."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, reduce
from itertools import compress
from operator import or_
from typing import TypeVar

from abecedary.abecedarian import Order
from abecedary.alphabet import Mask, Word
from abecedary.pangram.lanes import masks_of
from abecedary.pangram.limits import Limits
from abecedary.steps import Steps
from abecedary.wordlist.index import Commonness, WordList

T = TypeVar("T")

CHUNK = 16_384  # words handled between pauses


@dataclass(frozen=True)
class Pool:
    """Parallel lists, shortest word first, and within a length the most familiar first."""

    words: list[Word] = field(default_factory=list)
    masks: list[Mask] = field(default_factory=list)
    lengths: list[int] = field(default_factory=list)
    commonness: list[Commonness] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.words)

    def start_of(self, length: int) -> int:
        """The place of the first word that is at least this long."""
        return bisect_left(self.lengths, length)

    @cached_property
    def letters(self) -> Mask:
        """The letters that some word has."""
        return reduce(or_, self.masks, 0)


def pool_of(word_list: WordList, limits: Limits) -> Steps[Pool]:
    """The list's words that the limits allow, apart from those that are included already."""
    whole = yield from word_list.table(_whole_pool, limits.abecedarian)
    barred = limits.exclude.union(limits.include)
    if not barred and limits.min_length == 1:
        return whole
    pool = Pool()
    for start in range(whole.start_of(limits.min_length), len(whole), CHUNK):
        part = slice(start, start + CHUNK)
        words = whole.words[part]
        kept = None if barred.isdisjoint(words) else [word not in barred for word in words]
        pool.words.extend(_only(kept, words))
        pool.masks.extend(_only(kept, whole.masks[part]))
        pool.lengths.extend(_only(kept, whole.lengths[part]))
        pool.commonness.extend(_only(kept, whole.commonness[part]))
        yield None
    return pool


def _only(kept: list[bool] | None, items: list[T]) -> Iterable[T]:
    return items if kept is None else compress(items, kept)


def _whole_pool(word_list: WordList, abecedarian: bool) -> Steps[Pool]:
    by_length = yield from _places_by_length(word_list, abecedarian)
    pool = Pool()
    for length, places in sorted(by_length.items()):
        places.sort(key=word_list.commonness.__getitem__, reverse=True)
        for start in range(0, len(places), CHUNK):
            part = places[start : start + CHUNK]
            pool.words.extend(map(word_list.words.__getitem__, part))
            pool.masks.extend(masks_of(word_list.alphabet, list(map(word_list.keys.__getitem__, part))))
            pool.lengths.extend([length] * len(part))
            pool.commonness.extend(map(word_list.commonness.__getitem__, part))
            yield None
    return pool


def _places_by_length(word_list: WordList, abecedarian: bool) -> Steps[dict[int, list[int]]]:
    in_order = Order(word_list.alphabet).pattern.fullmatch
    by_length = defaultdict(list)
    for start in range(0, len(word_list), CHUNK):
        keys = word_list.keys[start : start + CHUNK]
        numbered = enumerate(map(len, keys), start)
        for place, length in compress(numbered, map(in_order, keys)) if abecedarian else numbered:
            by_length[length].append(place)
        yield None
    return by_length
