"""Words whose letters are in alphabetical order."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

from abecedary.alphabet import Alphabet, Keys, Word
from abecedary.wordlist.index import WordList


@dataclass(frozen=True)
class Order:
    alphabet: Alphabet
    strict: bool = False  # no letter may repeat
    reverse: bool = False  # from the last letter to the first

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """Matches as much of a word's keys as is in this order."""
        letters = self.alphabet.letters[:: -1 if self.reverse else 1]
        return re.compile("".join(letter + ("?+" if self.strict else "*+") for letter in letters))

    def holds(self, keys: Keys) -> bool:
        return self.pattern.fullmatch(keys) is not None

    def breaks(self, keys: Keys) -> list[int]:
        """The places of the letters that may not follow the one before them."""
        return [place for place in range(1, len(keys)) if not self.holds(keys[place - 1 : place + 1])]


def words_in_order(word_list: WordList, order: Order) -> list[Word]:
    """Longest first, then alphabetical."""
    alphabet = word_list.alphabet
    found = compress(word_list.words, map(order.pattern.fullmatch, word_list.keys))
    return sorted(found, key=lambda word: (-len(alphabet.fold(word)), alphabet.sort_key(word)))
