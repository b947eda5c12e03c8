"""How many rolls a team needs to complete a complex check."""

from collections.abc import Mapping, Sequence
from math import ceil

from rules import odds
from rules.complex_check import worth
from rules.pool import Pool

_SPARE_BITS = 19
"""They keep the result within a ten-thousandth of a roll. Cards show tenths."""


def expected_rolls(team: Sequence[Pool], needed: int) -> float:
    """The mean number of rolls to gather `needed`, with the team rolling in turn. Someone must be able to score.

    A roll is made at every total short of `needed`, so this is the sum of how often each of those totals is held.
    """
    if needed <= 0:
        return 0.0
    spreads = [odds.spread(pool, worth) for pool in team]
    most_rounds = (needed + sum(map(max, spreads))) / sum(odds.mean(pool, worth) for pool in team)
    totals = _Totals(needed, ceil(most_rounds * len(team)))
    held, after = 0, totals.packed({0: 1.0})
    for spread in spreads:
        held += after
        after = totals.added(after, totals.packed(spread))
    # `held` covers the rounds so far and `after` is where they end. Each step doubles their number.
    while after:
        held += totals.added(held, after)
        after = totals.added(after, after)
    return totals.sum(held)


class _Totals:
    """Arithmetic on a weight for each total below `needed`.

    The weights are fixed-point fields of one integer, so that one multiplication adds two independent totals.
    """

    def __init__(self, needed: int, most_rolls: int) -> None:
        # A rounding error recurs in every roll, and is missing from all later ones: it grows with their square.
        self._fraction = _SPARE_BITS + 2 * most_rolls.bit_length()
        self._width = 2 * self._fraction + most_rolls.bit_length()
        self._needed = needed
        ones = ((1 << self._width * needed) - 1) // ((1 << self._width) - 1)
        self._fields = (ones << self._width - self._fraction) - ones

    def packed(self, spread: Mapping[int, float]) -> int:
        unit, width = 2.0**self._fraction, self._width
        return sum([int(share * unit) << width * total for total, share in spread.items() if total < self._needed])

    def added(self, one: int, other: int) -> int:
        """The weights of the sum of two totals."""
        first, second = self._empty_bits(one), self._empty_bits(other)
        fields = self._fields >> first + second
        product = (one >> first & fields) * (other >> second & fields)
        return (product >> self._fraction & fields) << first + second

    def sum(self, weights: int) -> float:
        return weights % ((1 << self._width) - 1) / (1 << self._fraction)

    def _empty_bits(self, weights: int) -> int:
        """The size of the fields below the lowest total with any weight. Multiplying them would be wasted."""
        return max(0, (weights & -weights).bit_length() - 1) // self._width * self._width
