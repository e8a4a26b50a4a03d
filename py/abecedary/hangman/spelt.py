"""Summing a letter model over every way to fill a word's blanks.

One pass from left to right carries, for each context, the chance of the fillings that lead to it. Beside that total
it carries, for each uncalled letter, the chance of those fillings that lack the letter. All these numbers are lanes
of one big integer, so one multiplication moves them all, and no rounding depends on the platform.
"""

from collections import defaultdict
from collections.abc import Mapping
from math import ldexp
from typing import TypeAlias

from abecedary.hangman.board import BLANK, Pattern
from abecedary.hangman.evidence import Evidence
from abecedary.hangman.letter_model import CHANCE_BITS, EDGE, Context, LetterModel
from abecedary.steps import Steps

Lanes: TypeAlias = int
Layer: TypeAlias = Mapping[Context, Lanes]

_MASS_BITS = 30
_LANE_BITS = _MASS_BITS + CHANCE_BITS + 1
_LANE = (1 << _LANE_BITS) - 1
_KNOWN_CELL_EFFORT = 8  # a known letter does not branch, so more contexts can be followed through it


class _Layout:
    """The total is in the top lane, so that comparing two Lanes compares their totals."""

    def __init__(self, letters: str) -> None:
        self.offsets = {letter: place * _LANE_BITS for place, letter in enumerate(letters)}
        self.top = len(letters) * _LANE_BITS
        self.ones = sum(1 << offset for offset in self.offsets.values()) + (1 << self.top)
        self.masses = self.ones * ((2 << _MASS_BITS) - 1)


def spelt(model: LetterModel, pattern: Pattern, uncalled: str, effort: int) -> Steps[Evidence]:
    """What the model says of the word. At each blank it follows the contexts with over 1/`effort` of the chance."""
    layout = _Layout(uncalled)
    layer: Layer = {EDGE: layout.ones << _MASS_BITS}
    exponent = -_MASS_BITS
    for cell in pattern + EDGE:
        letters, share = (uncalled, effort) if cell == BLANK else (cell, effort * _KNOWN_CELL_EFFORT)
        layer = _advanced(model, layer, letters, (1 << _MASS_BITS) // share << layout.top, layout)
        layer, shift = _rescaled(layer, layout)
        exponent += shift - CHANCE_BITS
        yield None
    lanes = sum(layer.values())
    total = lanes >> layout.top
    lacking = {letter: (lanes >> offset & _LANE) / (total or 1) for letter, offset in layout.offsets.items()}
    return Evidence(ldexp(total, exponent), {letter: 1 - chance for letter, chance in lacking.items()})


def _advanced(model: LetterModel, layer: Layer, letters: str, least: Lanes, layout: _Layout) -> Layer:
    """The layer one of the letters later. A context with less than `least` is not dropped, but forgets a letter."""
    by_length: dict[int, dict[Context, Lanes]] = defaultdict(lambda: defaultdict(int))
    for context, lanes in layer.items():
        by_length[len(context)][context] = lanes
    reached: dict[Context, Lanes] = defaultdict(int)
    backed_into = set()
    masses = layout.masses
    for length in range(max(by_length, default=0), -1, -1):
        one_shorter = by_length[length - 1]
        for context, lanes in by_length[length].items():
            shorter = context[1:]
            if lanes < least and length and context not in backed_into:
                one_shorter[shorter] += lanes
                continue
            arcs, backoff, _ = model.row(context)
            backed_off = lanes * backoff >> CHANCE_BITS & masses
            one_shorter[shorter] += backed_off
            backed_into.add(shorter)
            for letter in arcs if len(arcs) < len(letters) else letters:
                if letter in letters and letter in arcs:
                    target, chance, own, shorter_target, shorter_chance = arcs[letter]
                    if target == shorter_target:
                        reached[target] += lanes * own
                    else:
                        # What backs off and then takes this letter belongs in the longer context too.
                        reached[target] += lanes * chance
                        reached[shorter_target] -= backed_off * shorter_chance
    return reached


def _rescaled(layer: Layer, layout: _Layout) -> tuple[Layer, int]:
    """The layer cut to _MASS_BITS in all, and by how many bits. A context no longer lacks the letter it ends in."""
    shift = max((sum(layer.values()) >> layout.top).bit_length() - _MASS_BITS, 0)
    masses = layout.ones * ((1 << min(_MASS_BITS, _LANE_BITS - shift)) - 1)
    without = {letter: masses & ~(_LANE << offset) for letter, offset in layout.offsets.items()}
    return {context: lanes >> shift & without.get(context[-1], masses) for context, lanes in layer.items()}, shift
