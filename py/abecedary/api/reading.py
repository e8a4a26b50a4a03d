"""Reading a person's own word list, and saying what was understood."""

from collections import defaultdict
from collections.abc import Callable, Collection
from typing import TypedDict, get_args

from abecedary.alphabet import Word, alphabet_for
from abecedary.errors import InputError
from abecedary.steps import Steps, batched
from abecedary.wordlist import stored
from abecedary.wordlist.index import Commonness, WordList
from abecedary.wordlist.reader import table_in
from abecedary.wordlist.reader.terms import Doubt, Layout, Options
from abecedary.wordlist.reader.words import LONGEST_WORD, Reason, Tally, language_doubts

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
_WORDS_A_STEP = 4000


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
    sheet: str | None  # of a workbook
    layout: Layout
    columns: list[str]
    column: int | None  # from 1
    counted: bool  # whether the file said how common its words are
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
    sheet: str | None = None,
    layout: Layout | None = None,
    column: str | int | None = None,
    header: bool | None = None,
    names: bool = True,
) -> Steps[Read]:
    """What the file was understood to hold, and its words in the form that the page keeps."""
    options = options_of(lang, file_name, encoding, sheet, layout, column, header)
    parts: list[str] = []
    summary = yield from _read(content, options, names, lambda group: parts.append(stored.dump(group)))
    return {"summary": summary, "stored": "".join(parts)}


def own_list(
    content: bytes | str,
    *,
    lang: str = "en",
    file_name: str = "",
    encoding: str | None = None,
    sheet: str | None = None,
    layout: Layout | None = None,
    column: str | int | None = None,
    header: bool | None = None,
    names: bool = True,
) -> Steps[tuple[WordList, Summary]]:
    """As `read`, for a caller that uses the list at once. Text is taken as it is, whatever `encoding` says."""
    options = options_of(lang, file_name, encoding, sheet, layout, column, header)
    words: list[Word] = []
    commonness: list[Commonness] = []

    def keep(group: dict[Word, Commonness]) -> None:
        words.extend(group)
        commonness.extend(group.values())

    summary = yield from _read(content, options, names, keep)
    return WordList(options.alphabet, tuple(words), tuple(commonness), file_name or "own list"), summary


def export(word_list: WordList) -> Steps[str]:
    """One word a line, as the language's dictionary orders them."""
    keys: list[str] = []
    for words in batched(word_list.words, _WORDS_A_STEP):
        keys += ["\0".join(word_list.alphabet.sort_key(word)) for word in words]
        yield {"fraction": len(keys) / len(word_list)}
    parts = []
    for batch in batched((yield from _sorted(keys)), _WORDS_A_STEP):
        parts.append("".join(key.partition("\0")[2] + "\n" for key in batch))
        yield None
    return "".join(parts)


def options_of(
    lang: str,
    file_name: str,
    encoding: str | None,
    sheet: str | None,
    layout: Layout | None,
    column: str | int | None,
    header: bool | None,
    phrases: bool = False,
) -> Options:
    if layout and layout not in get_args(Layout):
        raise InputError(f"There is no layout “{layout}”; choose from {', '.join(LAYOUTS)}.")
    if column is not None and layout not in (None, "table", "json"):
        raise InputError(f"The layout “{layout}” has no columns to choose from.")
    heading = None if column is None else str(column).strip()
    return Options(alphabet_for(lang), file_name, encoding, sheet, layout, heading, header, phrases)


def _read(
    content: bytes | str, options: Options, names: bool, keep: Callable[[dict[Word, Commonness]], None]
) -> Steps[Summary]:
    table = yield from table_in(content, options)
    tally = Tally(options.alphabet, names)
    yield from tally.read(table)
    for group in tally.in_order():
        keep(group)
        yield None
    has_columns = table.layout == "table" or (table.layout == "json" and len(table.columns) > 1)
    return {
        "count": tally.different,
        "sample": tally.first,
        "duplicates": tally.entries - tally.skipped.total() - tally.different,
        "capitalised": tally.capitalised,
        "skipped": [
            {"reason": reason, "why": _REASONS[reason], "count": count, "examples": tally.examples[reason]}
            for reason, count in tally.skipped.most_common()
        ],
        "encoding": table.encoding,
        "sheet": table.sheet,
        "layout": table.layout,
        "columns": [column.label for column in table.columns if has_columns],
        "column": table.word.place + 1 if has_columns else None,
        "counted": tally.counted,
        "doubts": language_doubts(tally.sample, options.alphabet) + table.doubts,
    }


def _sorted(texts: Collection[str]) -> Steps[list[str]]:
    """One sort of a million words could not be stopped for a second or two."""
    by_start: defaultdict[str, list[str]] = defaultdict(list)
    for batch in batched(texts, _WORDS_A_STEP):
        for text in batch:
            by_start[text[:2]].append(text)
        yield None
    ordered: list[str] = []
    for start in sorted(by_start):
        ordered += sorted(by_start.pop(start))
        yield None
    return ordered
