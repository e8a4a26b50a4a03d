"""Finds the words in JSON: arrays, records, objects keyed by word, and any of them inside a wrapper."""

from dataclasses import replace
from itertools import chain, islice
from typing import Any

from abecedary.steps import Steps
from abecedary.wordlist.reader.batches import in_batches
from abecedary.wordlist.reader.columns import Table
from abecedary.wordlist.reader.entries import is_wordlike
from abecedary.wordlist.reader.headings import are_known, meaning_of
from abecedary.wordlist.reader.json_syntax import parse
from abecedary.wordlist.reader.lines import plain
from abecedary.wordlist.reader.tally import refuse_over_limit
from abecedary.wordlist.reader.terms import Batch, Doubt, Fix, Options, Plan, Row, brief, share

_SAMPLED = 240
_MOST_KEYS_IN_A_WRAPPER = 40


def plan_json(text: str, options: Options) -> Steps[Plan]:
    doubts: list[Doubt] = []
    items = _items((yield from parse(text)), options, doubts)
    refuse_over_limit(len(items))
    sample = items[: _SAMPLED // 2] + items[_SAMPLED // 2 :: len(items) // _SAMPLED + 1]
    if not any(isinstance(item, dict | list | tuple) for item in sample):
        batches = (Batch([_cell(item) for item in batch], fraction) for batch, fraction in in_batches(items))
        return Plan("json", batches, doubts=doubts)
    keys = list(dict.fromkeys(key for item in sample if isinstance(item, dict) for key in _flat(item)))
    if not keys and meaning_of(options.column or "") == "words":
        options = replace(options, column=None)  # it named the wrapper's key
    headless = isinstance(sample[0], tuple)
    table = Table([_row(item, keys) for item in sample], len(items), options, keys if keys or headless else None)
    plan = table.plan("json", (([_row(item, keys) for item in batch], done) for batch, done in in_batches(items, 1000)))
    plan.doubts += doubts
    return plan


def _items(node: Any, options: Options, doubts: list[Doubt]) -> list[Any]:
    """Strings, or the rows of a table."""
    if isinstance(node, dict):
        return _items_of_object(node, options, doubts)
    if not isinstance(node, list):
        return [node]
    sample = [item for item in node[:_SAMPLED] if item]
    wrappers = all(_named_group(item, options) is not None for item in sample)
    grid = (
        not options.column
        and all(map(_is_word_array, sample))
        and not any(are_known(_row(first, [])) for first in sample[:1])
    )
    if sample and (wrappers or grid):
        return [item for group in node if group for item in _items(group, options, doubts)]
    return node


def _items_of_object(node: dict[str, Any], options: Options, doubts: list[Doubt]) -> list[Any]:
    if (named := _named_group(node, options)) is not None:
        return _items(named, options, doubts)
    groups = {key: value for key, value in islice(node.items(), _SAMPLED) if isinstance(value, dict | list) and value}
    arrays = [key for key, value in groups.items() if _is_word_array(value)]
    if len(arrays) > len(groups) / 2:
        if len(arrays) > 1 and not all(len(key) == 1 or key.isdecimal() for key in arrays):
            doubts.append(_doubt("The JSON holds several lists, and all were taken.", arrays))
        return list(chain.from_iterable(value for value in node.values() if isinstance(value, list)))
    if groups and len(node) <= _MOST_KEYS_IN_A_WRAPPER and not _are_alike(list(groups.values())):
        largest = max(groups, key=lambda key: len(str(groups[key])) if len(groups[key]) < _SAMPLED else 1 << 30)
        if rivals := [key for key in arrays if key != largest]:
            doubts.append(_doubt(f"The JSON holds several lists, and “{brief(largest)}” was taken.", rivals))
        return _items(groups[largest], options, doubts)
    if any(
        meaning_of(key) == "words" and isinstance(node[key], str) and is_wordlike(node[key]) for key in islice(node, 1)
    ):
        return [node]
    if any(isinstance(value, dict) for value in groups.values()):
        return [{"key": key, **value} if isinstance(value, dict) else {"key": key} for key, value in node.items()]
    return list(node.items())


def _named_group(node: Any, options: Options) -> Any:
    """What a small object holds under the key that was asked for, or under one such as "words"."""
    if not isinstance(node, dict) or len(node) > _MOST_KEYS_IN_A_WRAPPER:
        return None
    groups = {key: value for key, value in node.items() if isinstance(value, dict | list)}
    if options.column in groups:
        return groups[options.column]
    named = [value for key, value in groups.items() if meaning_of(key) == "words"]
    if len(named) == 1 and (_is_word_array(named[0]) or not _are_alike(list(groups.values()))):
        return named[0]
    return None


def _is_word_array(node: Any) -> bool:
    return isinstance(node, list) and share([isinstance(item, str) and is_wordlike(item) for item in node[:50]]) > 0.6


def _are_alike(groups: list[Any]) -> bool:
    """Whether they are the records or the definitions of words, and not the parts of a wrapper."""
    if len(groups) < 2:
        return False
    first, second = groups[:2]
    if isinstance(first, dict) and isinstance(second, dict):
        return not first.keys().isdisjoint(second)
    return (
        all(isinstance(group, list) for group in groups)
        and not any(map(_is_word_array, groups))
        and (len({type(group[0]) for group in groups if group}) == 1)
    )


def _doubt(text: str, keys: list[str]) -> Doubt:
    offered = list(filter(str.isprintable, filter(None, keys)))[:3]
    return Doubt(
        text=text, fixes=[Fix(option="column", value=key, effect=f"take only “{brief(key)}”") for key in offered]
    )


def _flat(record: dict[str, Any]) -> dict[str, Any]:
    nested = ((key, value) for key, value in record.items() if isinstance(value, dict))
    return record | {f"{key}.{inner}": item for key, value in nested for inner, item in value.items()}


def _row(item: Any, keys: list[str]) -> Row:
    if isinstance(item, dict):
        return list(map(_cell, map(_flat(item).get, keys)))
    return list(map(_cell, item)) if isinstance(item, list | tuple) else [_cell(item)]


def _cell(value: Any) -> str:
    """Numbers arrive as text. null, true and false are not the words that they spell."""
    if not isinstance(value, str):
        return ""
    return (value if value.isascii() else plain(value.encode("utf-8", "replace").decode())).strip()
