"""Reads a person's word list from whatever file they have.

The stages are `unpacking`, `decoding`, a plan made from a sample (`layouts` or `json_lists`), and a `tally` of the
entries that the plan yields, a batch at a time. Where a stage had to guess, it adds a Doubt with the options to try.
"""

from dataclasses import dataclass
from math import fsum

from abecedary.alphabet import Alphabet, Word
from abecedary.errors import InputError
from abecedary.steps import Steps
from abecedary.wordlist.index import Commonness
from abecedary.wordlist.reader import counts, languages
from abecedary.wordlist.reader.batches import in_batches, sorted_in_steps
from abecedary.wordlist.reader.decoding import decode
from abecedary.wordlist.reader.json_lists import plan_json
from abecedary.wordlist.reader.json_syntax import looks_like_json
from abecedary.wordlist.reader.layouts import plan_text
from abecedary.wordlist.reader.lines import Lines
from abecedary.wordlist.reader.tally import MOST_WORDS, Tally, refuse_over_limit
from abecedary.wordlist.reader.terms import Doubt, Fix, Options, Plan
from abecedary.wordlist.reader.unpacking import unpack

_LANGUAGE_SAMPLE = 600


@dataclass(frozen=True)
class Reading:
    """There may be no words, where other options would find some."""

    words: list[Word]  # in code-point order
    commonness: list[Commonness]
    encoding: str
    plan: Plan
    tally: Tally
    suggested: Alphabet | None
    doubts: list[Doubt]


def read(content: bytes, options: Options) -> Steps[Reading]:
    text, encoding, doubts = yield from decode((yield from unpack(content)), options)
    if not text or text.isspace():
        raise InputError("That is empty; a word list needs at least one word.")
    if options.layout == "json" or (not options.layout and looks_like_json(text)):
        plan = yield from plan_json(text, options)
    else:
        yield from _refuse_too_many_lines(Lines(text))
        plan = plan_text(text, options)
    tally = yield from _tally(plan, options)
    words = yield from sorted_in_steps(tally.counts)
    commonness = yield from _commonness(words, tally.counts)
    suggested = languages.suggestion(tally.sample[:: len(tally.sample) // _LANGUAGE_SAMPLE + 1], options.alphabet)
    doubts = _language_doubts(tally, suggested) + doubts + plan.doubts
    return Reading(words, commonness, encoding, plan, tally, suggested, doubts)


def _refuse_too_many_lines(lines: Lines) -> Steps[None]:
    """The tally would refuse them too, but only after storing two million words."""
    if lines.size > MOST_WORDS:
        seen = 0
        for batch, _ in lines.batches():
            refuse_over_limit(seen := seen + len(batch))
            yield None


def _tally(plan: Plan, options: Options) -> Steps[Tally]:
    tally = Tally(options.alphabet, options.names)
    for title in plan.titles:
        tally.add_title(title)
    for batch in plan.batches:
        tally.add(batch)
        yield {"note": f"Reading: {len(tally.counts):,} words", "fraction": batch.fraction}
    return tally


def _commonness(words: list[Word], uses: dict[Word, float]) -> Steps[list[Commonness]]:
    total = fsum(uses.values())
    if not total:
        return [0] * len(words)
    commonness: list[Commonness] = []
    for batch, _ in in_batches(words):
        commonness += counts.commonness(map(uses.__getitem__, batch), total)
        yield None
    return commonness


def _language_doubts(tally: Tally, suggested: Alphabet | None) -> list[Doubt]:
    mostly_foreign = tally.skipped["foreign"] > len(tally.counts)
    text = f"Most entries are not in the {tally.alphabet.name} alphabet."
    if not suggested:
        return [Doubt(text=text, fixes=[])] if mostly_foreign else []
    fix = Fix(option="lang", value=suggested.code, effect=f"read them as {suggested.name}")
    return [Doubt(text=text if mostly_foreign else f"The words look {suggested.name}.", fixes=[fix])]
