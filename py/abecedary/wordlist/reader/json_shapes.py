"""Finds the list inside JSON: an array, an object keyed by word, or either of them inside a wrapper."""

from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from abecedary.wordlist.reader.entries import is_wordlike
from abecedary.wordlist.reader.headings import are_known, meaning_of
from abecedary.wordlist.reader.terms import Doubt, Fix, brief, share

_SAMPLED = 100
_MOST_KEYS_IN_A_WRAPPER = 40
_WORD_KEYS = ("word", "lemma", "headword")
_ABOUT_THE_LIST = ("meta", "metadata", "info", "about", "author", "license", "licence", "tags")


@dataclass
class Search:
    key: str | None  # the column that was asked for, which may name a part of a wrapper instead
    key_used: bool = False
    doubts: list[Doubt] = field(default_factory=list)

    def items(self, node: Any) -> list[Any]:
        """Strings, or the rows of a table: records, arrays, or (key, value) tuples."""
        if isinstance(node, dict):
            return self._of_object(node)
        return self._of_array(node) if isinstance(node, list) else [node]

    def _of_array(self, array: list[Any]) -> list[Any]:
        sample = list(filter(None, array[:_SAMPLED]))
        if sample and all(self._named_part(item) is not None for item in sample):
            return self._joined(array)
        if sample and not self.key and _is_grid(sample):
            if all(len(row) == 2 for row in sample):
                fixes = [Fix(option="column", value=str(n), effect=f"take only column {n}") for n in (1, 2)]
                self.doubts.append(Doubt(text="The JSON holds pairs of words, and both were taken.", fixes=fixes))
            return self._joined(array)
        return array

    def _of_object(self, node: dict[str, Any]) -> list[Any]:
        if (named := self._named_part(node)) is not None:
            self.key_used |= named == self.key
            return self.items(node[named])
        if len(node) <= _MOST_KEYS_IN_A_WRAPPER and _is_word_record(node):
            return [node]
        parts = _parts(node)
        lists = [key for key, part in parts.items() if _is_word_array(part)]
        if len(lists) > len(parts) / 2:
            if len(lists) > 1 and not all(len(key) == 1 or key.isdecimal() for key in lists):
                self._doubt("all were taken", lists)
            return self._joined([part for part in node.values() if isinstance(part, list)])
        if parts and len(node) <= _MOST_KEYS_IN_A_WRAPPER and not _are_alike(list(parts.values())):
            largest, *others = sorted(parts, key=lambda key: (key in _ABOUT_THE_LIST, -len(parts[key])))
            if others := [key for key in others if key not in _ABOUT_THE_LIST]:
                self._doubt(f"“{brief(largest)}” was taken", others)
            return self.items(parts[largest])
        if any(isinstance(part, dict) for part in parts.values()):
            return [{"key": key} | (value if isinstance(value, dict) else {}) for key, value in node.items()]
        return list(node.items())

    def _named_part(self, node: Any) -> str | None:
        """The key in a wrapper that was asked for, or is one such as "words"."""
        if not isinstance(node, dict) or len(node) > _MOST_KEYS_IN_A_WRAPPER:
            return None
        parts = _parts(node)
        if self.key in parts:
            return self.key
        named = [] if _is_word_record(node) else [key for key in parts if meaning_of(key) == "words"]
        # A dictionary may define "word" like any other word.
        is_list = len(named) == 1 and (_is_word_array(parts[named[0]]) or not _are_alike(list(parts.values())))
        return named[0] if is_list else None

    def _joined(self, parts: list[Any]) -> list[Any]:
        return [item for part in parts if part for item in self.items(part)]

    def _doubt(self, outcome: str, keys: list[str]) -> None:
        offered = [key for key in keys if key and key.isprintable()][:3]
        fixes = [Fix(option="column", value=key, effect=f"take only “{brief(key)}”") for key in offered]
        if not self.doubts:
            self.doubts.append(Doubt(text=f"The JSON holds several lists, and {outcome}.", fixes=fixes))


def _parts(node: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in islice(node.items(), _SAMPLED) if value and isinstance(value, dict | list)}


def _is_word(item: Any) -> bool:
    return isinstance(item, str) and is_wordlike(item)


def _is_word_record(item: Any) -> bool:
    return isinstance(item, dict) and any(key.lower() in _WORD_KEYS and _is_word(item[key]) for key in islice(item, 5))


def _is_word_array(node: Any) -> bool:
    return isinstance(node, list) and share([_is_word(item) or _is_word_record(item) for item in node[:20]]) > 0.6


def _is_grid(rows: list[Any]) -> bool:
    """Arrays of words, and not a table under its headings."""
    return all(map(_is_word_array, rows)) and not are_known(list(filter(_is_word, rows[0][:_SAMPLED])))


def _are_alike(parts: list[Any]) -> bool:
    """Whether they are the records or the definitions of words, and not the parts of a wrapper."""
    if len(parts) < 2:
        return False
    if isinstance(parts[0], dict) and isinstance(parts[1], dict):
        return not parts[0].keys().isdisjoint(parts[1])
    definitions = all(isinstance(part, list) and not _is_word_array(part) for part in parts)
    return definitions and len({type(part[0]) for part in parts}) == 1
