"""Sorts entries into words and the skipped."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from itertools import repeat
from typing import Literal, TypeAlias

from abecedary.alphabet import Alphabet, Word
from abecedary.errors import InputError
from abecedary.wordlist.reader.entries import tidy
from abecedary.wordlist.reader.terms import Batch, Entry, brief

MOST_WORDS = 2_000_000
LONGEST_WORD = 200

Reason: TypeAlias = Literal["title", "spaces", "digits", "joined", "unreadable", "symbols", "foreign", "long", "name"]

_EXAMPLES = 3
_SAMPLED_A_BATCH = 100
_FAULTS: dict[Reason, re.Pattern[str]] = {
    "unreadable": re.compile("\ufffd"),
    "spaces": re.compile(r"\s"),
    "digits": re.compile(r"\d"),
    "joined": re.compile(r"['’‘ʼʻ\-‐‑–]"),
    "symbols": re.compile(r"[^\w\u0300-\u036f]|_"),
}


def refuse_over_limit(entries: int) -> None:
    if entries > MOST_WORDS:
        raise InputError(f"That has over {MOST_WORDS:,} entries, which is more than a word list may.")


@dataclass
class Tally:
    alphabet: Alphabet
    names: bool = True
    counts: dict[Word, float] = field(default_factory=dict)  # in the file's order; 0 where it gives none
    entries: int = 0
    capitalised: int = 0
    skipped: Counter[Reason] = field(default_factory=Counter)
    examples: dict[Reason, list[Entry]] = field(default_factory=dict)
    sample: list[Entry] = field(default_factory=list)  # skipped or not, from all through the file

    @property
    def duplicates(self) -> int:
        return self.entries - self.skipped.total() - len(self.counts)

    def add(self, batch: Batch) -> None:
        entries = [entry if entry.isalpha() else tidy(entry).replace("\n", " ") for entry in batch.entries]
        self.entries += len(entries) - entries.count("")
        refuse_over_limit(self.entries)
        self.sample += entries[:: len(entries) // _SAMPLED_A_BATCH + 1]
        spelt = "\n".join(entries)
        lowered = self.alphabet.lower(spelt)
        words = lowered.split("\n") if entries else []
        if not self._all_words.fullmatch(lowered + "\n"):
            words = list(map(self._if_word, entries, words))
        if lowered != spelt:
            words = list(map(self._unless_name, entries, words))
        self._count(words, batch.counts)

    def add_title(self, line: str) -> None:
        self.entries += 1
        self._skip(line, "title")

    def _count(self, words: list[Word], counts: list[float] | None) -> None:
        if counts is None:
            self.counts.update(zip(words, repeat(0)))
        else:
            for word, count in zip(words, counts, strict=True):
                self.counts[word] = self.counts.get(word, 0) + count
        self.counts.pop("", None)

    def _if_word(self, entry: Entry, word: Word) -> Word:
        if not word or self._word.fullmatch(word):
            return word
        fault = next((reason for reason, pattern in _FAULTS.items() if pattern.search(entry)), None)
        self._skip(entry, fault or ("long" if len(word) > LONGEST_WORD else "foreign"))
        return ""

    def _unless_name(self, entry: Entry, word: Word) -> Word:
        """A word all in capitals is no name, since many lists are written so."""
        if word and entry[0].isupper() and not entry.replace("ß", "").isupper():
            self.capitalised += 1
            if not self.names:
                self._skip(entry, "name")
                return ""
        return word

    def _skip(self, entry: Entry, reason: Reason) -> None:
        self.skipped[reason] += 1
        if self.skipped[reason] <= _EXAMPLES:
            self.examples.setdefault(reason, []).append(brief(entry))

    @cached_property
    def _word(self) -> re.Pattern[str]:
        """Agrees with Alphabet.spells, at the speed of C."""
        letters = self.alphabet.letters + "".join(self.alphabet.forms)
        return re.compile(f"[{letters}][{letters}\u0300-\u036f]{{0,{LONGEST_WORD - 1}}}+")

    @cached_property
    def _all_words(self) -> re.Pattern[str]:
        return re.compile(f"(?:{self._word.pattern}\n)*+")
