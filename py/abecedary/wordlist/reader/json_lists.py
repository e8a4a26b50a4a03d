"""Reads the list in a JSON file as words or as a table."""

from dataclasses import replace
from typing import Any

from abecedary.steps import Steps
from abecedary.wordlist.reader.batches import in_batches
from abecedary.wordlist.reader.json_shapes import Search
from abecedary.wordlist.reader.json_syntax import parse
from abecedary.wordlist.reader.lines import plain
from abecedary.wordlist.reader.table import Table
from abecedary.wordlist.reader.tally import refuse_over_limit
from abecedary.wordlist.reader.terms import Batch, Options, Plan, Row

_SAMPLED = 240


def plan_json(text: str, options: Options) -> Steps[Plan]:
    search = Search(options.column)
    items = search.items((yield from parse(text)))
    refuse_over_limit(len(items))
    if search.key_used:
        options = replace(options, column=None)
    sample = items[: _SAMPLED // 2] + items[_SAMPLED // 2 :: len(items) // _SAMPLED + 1]
    if not options.column and not any(isinstance(item, dict | list | tuple) for item in sample):
        batches = (Batch([_cell(item) for item in batch], fraction) for batch, fraction in in_batches(items))
        return Plan("json", batches, doubts=search.doubts)
    keys = list(dict.fromkeys(key for item in sample if isinstance(item, dict) for key in _flat(item)))
    headless = any(isinstance(item, tuple) for item in sample)
    table = Table([_row(item, keys) for item in sample], len(items), options, keys if keys or headless else None)
    plan = table.plan("json", (([_row(item, keys) for item in batch], done) for batch, done in in_batches(items, 1000)))
    plan.doubts += search.doubts
    return plan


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
