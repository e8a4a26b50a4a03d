"""Reading a person's own word list, and saying what was understood."""

from itertools import islice
from typing import Any, TypedDict, get_args

from abecedary.alphabet import alphabet_for
from abecedary.errors import InputError
from abecedary.steps import Steps
from abecedary.wordlist import reader, stored
from abecedary.wordlist.index import WordList
from abecedary.wordlist.reader.batches import in_batches, sorted_in_steps
from abecedary.wordlist.reader.decoding import decode
from abecedary.wordlist.reader.tally import LONGEST_WORD, Reason
from abecedary.wordlist.reader.terms import Doubt, Layout, Options
from abecedary.wordlist.reader.unpacking import unpack

__all__ = ["export", "read"]

LAYOUTS: dict[Layout, str] = {
    "lines": "one entry a line",
    "definitions": "a word, then its definition",
    "across": "words across a line",
    "table": "columns",
    "hunspell": "a hunspell dictionary",
    "json": "JSON",
}
_REASONS: dict[Reason, str] = {
    "title": "above the list",
    "spaces": "with spaces",
    "digits": "with digits",
    "joined": "with hyphens or apostrophes",
    "symbols": "with other signs",
    "unreadable": "with unreadable characters",
    "foreign": "in another alphabet",
    "long": f"over {LONGEST_WORD} letters long",
    "name": "capitalised",
}
_SAMPLE = 12


class Skipped(TypedDict):
    reason: Reason
    why: str  # completes "3 entries …"
    count: int
    examples: list[str]


class Summary(TypedDict):
    count: int  # may be 0, so that the doubts can say what to try
    sample: list[str]  # the first words, in the file's order
    duplicates: int
    capitalised: int  # how many entries `names` decides
    skipped: list[Skipped]
    encoding: str
    layout: Layout
    columns: list[str]
    column: int | None  # from 1
    counted: bool  # whether the file said how common its words are
    suggested: str | None  # a language that fits better
    doubts: list[Doubt]


class Read(TypedDict):
    summary: Summary
    stored: str


def read(
    content: bytes,
    *,
    lang: str = "en",
    file_name: str = "",
    encoding: str | None = None,
    layout: Layout | None = None,
    column: str | int | None = None,
    header: bool | None = None,
    names: bool = True,
) -> Steps[Read]:
    """What the file was understood to hold, and its words in the form that the page keeps."""
    options = _options(
        lang=lang, file_name=file_name, encoding=encoding, layout=layout, column=column, header=header, names=names
    )
    reading = yield from reader.read(content, options)
    parts = []
    for (words, _), (scores, _) in zip(in_batches(reading.words), in_batches(reading.commonness), strict=True):
        parts.append(stored.dump(dict(zip(words, scores, strict=True))))
        yield None
    return {"summary": _summary(reading), "stored": "".join(parts)}


def export(word_list: WordList) -> Steps[str]:
    """One word a line, as the language's dictionary orders them."""
    keys = []
    for words, fraction in in_batches(word_list.words):
        keys += ["\0".join(word_list.alphabet.sort_key(word)) for word in words]
        yield {"fraction": fraction}
    parts = []
    for batch, _ in in_batches((yield from sorted_in_steps(keys))):
        parts.append("".join(key.partition("\0")[2] + "\n" for key in batch))
        yield None
    return "".join(parts)


def own_list(content: bytes, **options: Any) -> Steps[tuple[WordList, Summary]]:
    """As `read`, for a caller that uses the list at once."""
    chosen = _options(**options)
    reading = yield from reader.read(content, chosen)
    word_list = WordList(
        chosen.alphabet, tuple(reading.words), tuple(reading.commonness), chosen.file_name or "own list"
    )
    return word_list, _summary(reading)


def text(content: bytes, lang: str = "en") -> Steps[str]:
    """Any text file, whatever its encoding."""
    decoded = yield from decode((yield from unpack(content)), Options(alphabet_for(lang)))
    return decoded.text


def _options(
    *,
    lang: str = "en",
    file_name: str = "",
    encoding: str | None = None,
    layout: Layout | None = None,
    column: str | int | None = None,
    header: bool | None = None,
    names: bool = True,
) -> Options:
    if layout and layout not in get_args(Layout):
        raise InputError(f"There is no layout “{layout}”; choose from {', '.join(LAYOUTS)}.")
    if column is not None and layout not in (None, "table", "json"):
        raise InputError(f"The layout “{layout}” has no columns to choose from.")
    heading = None if column is None else str(column).strip()
    return Options(alphabet_for(lang), file_name, encoding, layout, heading, header, names)


def _summary(reading: reader.Reading) -> Summary:
    tally, plan = reading.tally, reading.plan
    return {
        "count": len(reading.words),
        "sample": list(islice(tally.counts, _SAMPLE)),
        "duplicates": tally.duplicates,
        "capitalised": tally.capitalised,
        "skipped": [
            {"reason": reason, "why": _REASONS[reason], "count": count, "examples": tally.examples[reason]}
            for reason, count in tally.skipped.most_common()
        ],
        "encoding": reading.encoding,
        "layout": plan.layout,
        "columns": plan.columns,
        "column": None if plan.column is None else plan.column + 1,
        "counted": any(reading.commonness),
        "suggested": reading.suggested.code if reading.suggested else None,
        "doubts": reading.doubts,
    }
