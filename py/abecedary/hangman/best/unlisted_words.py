"""Summing a letter model over every way to fill a word's blanks.

One pass from left to right carries, for each context, the chance of the fillings that lead to it. Beside that total
it carries, for each uncalled letter, the chance of those fillings that lack the letter. All these numbers are fields
of one big integer, so one multiplication moves them all, and no rounding depends on the platform.
"""

from collections import defaultdict
from collections.abc import Mapping
from math import ldexp
from typing import TypeAlias

from abecedary.hangman.best.evidence import Evidence
from abecedary.hangman.best.letter_model import CHANCE_BITS, EDGE, Context, LetterModel
from abecedary.hangman.board import BLANK, Pattern
from abecedary.steps import Steps

PackedSums: TypeAlias = int  # a field of _FIELD_BITS for each uncalled letter, and the total in the top field
Layer: TypeAlias = Mapping[Context, PackedSums]

_MASS_BITS = 30  # the precision that a layer's total is rounded to after each cell
_FIELD_BITS = _MASS_BITS + CHANCE_BITS + 1  # room for a mass times a chance, so no field carries into the next
_FIELD = (1 << _FIELD_BITS) - 1
_KNOWN_CELL_EFFORT = 8  # a known letter does not branch, so more contexts can be followed through it


class _Layout:
    """The total is in the top field, so that comparing two PackedSums compares their totals."""

    def __init__(self, letters: str) -> None:
        self.offsets = {letter: place * _FIELD_BITS for place, letter in enumerate(letters)}
        self.top = len(letters) * _FIELD_BITS
        self.ones = sum(1 << offset for offset in self.offsets.values()) + (1 << self.top)
        self.masses = self.ones * ((2 << _MASS_BITS) - 1)


def spelling_evidence(model: LetterModel, pattern: Pattern, uncalled: str, effort: int) -> Steps[Evidence]:
    """What the model says of the word. At each blank it follows the contexts with over 1/`effort` of the chance."""
    layout = _Layout(uncalled)
    layer: Layer = {EDGE: layout.ones << _MASS_BITS}
    exponent = -_MASS_BITS
    for cell in pattern + EDGE:
        letters, share = (uncalled, effort) if cell == BLANK else (cell, effort * _KNOWN_CELL_EFFORT)
        layer = _advanced(model, layer, letters, (1 << _MASS_BITS) // share << layout.top, layout)
        layer, shift = _rescaled(layer, layout, filled=cell == BLANK)
        exponent += shift - CHANCE_BITS
        yield None
    sums = sum(layer.values())
    total = sums >> layout.top
    lacking = {letter: (sums >> offset & _FIELD) / (total or 1) for letter, offset in layout.offsets.items()}
    return Evidence(ldexp(total, exponent), {letter: 1 - chance for letter, chance in lacking.items()})


def _advanced(model: LetterModel, layer: Layer, letters: str, least: PackedSums, layout: _Layout) -> Layer:
    """The layer one of the letters later. A context with less than `least` is not dropped, but forgets a letter."""
    by_length: dict[int, dict[Context, PackedSums]] = defaultdict(lambda: defaultdict(int))
    for context, sums in layer.items():
        by_length[len(context)][context] = sums
    reached: dict[Context, PackedSums] = defaultdict(int)
    backed_into = set()
    masses = layout.masses
    for length in range(max(by_length, default=0), -1, -1):
        one_shorter = by_length[length - 1]
        for context, sums in by_length[length].items():
            shorter = context[1:]
            if sums < least and length and context not in backed_into:
                one_shorter[shorter] += sums
                continue
            arcs, backoff, _ = model.row(context)
            backed_off = sums * backoff >> CHANCE_BITS & masses
            one_shorter[shorter] += backed_off
            backed_into.add(shorter)
            for letter in arcs if len(arcs) < len(letters) else letters:
                if letter in letters and letter in arcs:
                    target, chance, own, shorter_target, shorter_chance = arcs[letter]
                    if target == shorter_target:
                        reached[target] += sums * own
                    else:
                        # What backs off and then takes this letter belongs in the longer context too.
                        reached[target] += sums * chance
                        reached[shorter_target] -= backed_off * shorter_chance
    return reached


def _rescaled(layer: Layer, layout: _Layout, filled: bool) -> tuple[Layer, int]:
    """The layer cut to _MASS_BITS in all, and by how many bits. A letter that `filled` a blank is no longer lacked."""
    shift = max((sum(layer.values()) >> layout.top).bit_length() - _MASS_BITS, 0)
    masses = layout.ones * ((1 << min(_MASS_BITS, _FIELD_BITS - shift)) - 1)
    without = {letter: masses & ~(_FIELD << offset) for letter, offset in layout.offsets.items() if filled}
    return {context: sums >> shift & without.get(context[-1], masses) for context, sums in layer.items()}, shift
