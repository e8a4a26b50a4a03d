"""The revised simplex method on: cover each letter at least once, in so many words at most, with fractions of words."""

from collections.abc import Sequence
from math import fsum
from random import Random

from abecedary.alphabet import Mask
from abecedary.pangram.bitsets import bits_of

_ZERO = 1e-9  # anything smaller is rounding error
_LEAST_PIVOT = 1e-7  # dividing by less would magnify that error
_JITTER = 1e-4  # the most by which a demand is perturbed


class Simplex:
    """There is a row for each place in the alphabet, then one for the number of words."""

    def __init__(self, goal: Mask, highest_cost: int, most_words: int | None) -> None:
        """The first basis has an artificial column for each letter: that letter alone, costlier than any real word."""
        demands = [goal >> place & 1 for place in range(goal.bit_length())]
        rows = len(demands) + 1
        big_m = 1.0 + (highest_cost if most_words is None else highest_cost * rows)
        self.duals = [big_m * demand for demand in demands] + [0.0]
        # Demands that differ a little leave no ties between rows, so the method cannot cycle.
        rng = Random(0)
        self._amounts = [demand + _JITTER * rng.random() for demand in demands]
        self._amounts.append((most_words or rows) + _JITTER * rows)
        self._inverse = [[float(row == column) for row in range(rows)] for column in range(rows)]  # by columns
        self._inverse[-1][-1] = -1.0

    def optimise(self, masks: Sequence[Mask], costs: Sequence[int]) -> None:
        """Pivot until no dual is negative and none of these columns would lower the cost."""
        columns = list(zip(map(bits_of, masks), costs, strict=True))
        while True:
            duals, inverse = self.duals, self._inverse
            if (lowest := min(duals)) < -_ZERO:
                self._pivot([-entry for entry in inverse[duals.index(lowest)]], lowest)
                continue
            dual_of = duals.__getitem__
            reduced_costs = [cost - fsum(map(dual_of, letters)) for letters, cost in columns]
            lowest = min(reduced_costs)
            if lowest + duals[-1] >= -_ZERO:
                return
            letters, _ = columns[reduced_costs.index(lowest)]
            sums = map(fsum, zip(*map(inverse.__getitem__, letters), strict=True))
            self._pivot([total - entry for total, entry in zip(sums, inverse[-1], strict=True)], lowest + duals[-1])

    def _pivot(self, direction: list[float], reduced_cost: float) -> None:
        """Bring a column into the basis. `direction` is that column in terms of the basis."""
        _, row = min((self._amounts[row] / rate, row) for row, rate in enumerate(direction) if rate > _LEAST_PIVOT)

        def eliminated(column: list[float]) -> list[float]:
            factor = column[row] / direction[row]
            if -_ZERO < factor < _ZERO:
                return column
            column = [entry - factor * rate for entry, rate in zip(column, direction, strict=True)]
            column[row] = factor
            return column

        self._amounts = eliminated(self._amounts)
        self._inverse = list(map(eliminated, self._inverse))
        self.duals = [dual + reduced_cost * column[row] for dual, column in zip(self.duals, self._inverse, strict=True)]
