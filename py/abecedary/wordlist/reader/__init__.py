"""Reads word lists and class sets from whatever file a person has.

    bytes → text       `files`
    text → rows        `lines` and `layouts`, or `json_rows`
    rows → columns     `columns`, by their `headings` and `counts`
    columns → entries  `words` for a word list; `secrets` for a class set or a report

Each choice is made once, from a sample, and the rows then pass through a batch at a time. A stage that has to guess
adds a Doubt, which names the options to try.
"""

from abecedary.steps import Steps
from abecedary.wordlist.reader import files, json_rows, layouts
from abecedary.wordlist.reader.columns import Table
from abecedary.wordlist.reader.terms import Options


def table_in(content: bytes | str, options: Options) -> Steps[Table]:
    source = yield from files.text_of(content, options)
    is_json = options.layout == "json" or (not options.layout and json_rows.OPENING.match(source.text))
    rows = yield from (json_rows if is_json else layouts).rows_of(source, options)
    return Table(source, rows, options)
