"""The fewest letters and the fewest words, as weighted set cover: a word costs its length, or 1.

Start with `fewest`, which uses the others in this order.

    columns            one column for each distinct set of letters
    dual_prices        a price for each letter, which gives a lower bound and each column's reduced cost
    simplex            solves the linear relaxation, to propose those prices
    branch_and_bound   every cover within a given cost
    ties               more answers of the best cost, the most familiar first
"""

from abecedary.pangram.set_cover.fewest import fewest_letters, fewest_words

__all__ = ["fewest_letters", "fewest_words"]
