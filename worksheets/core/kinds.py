"""The kind of number in use: whole, decimal or fractional, and with or without negatives."""

from collections.abc import Sequence
from math import lcm
from typing import NamedTuple

from worksheets.core.numbers import Exact, Number, Written, as_decimal, as_fraction, places_of

_ANY_PLACES = 64  # more than the quotient of any two numbers that can be typed


class NumberKind(NamedTuple):
    per_whole: int = 1  # every number is a count of such parts, though a fraction need not be
    fractions: bool = False
    negatives: bool = False

    @staticmethod
    def of(
        shown: Sequence[Number], places: int = 0, fractions: bool = False, negatives: bool = False
    ) -> "NumberKind":
        """What these numbers show, and what a section's options allow besides."""
        negatives = negatives or min(shown or (0,)) < 0
        if not fractions and Written not in map(type, shown):
            return NumberKind(10**places, False, negatives) if places or negatives else WHOLE_NUMBERS
        parts = [each for each in shown if type(each) is Written]
        if fractions or any(each.is_fraction for each in parts):
            return NumberKind(lcm(2, *(each.denominator for each in parts)), True, negatives)
        return NumberKind(10 ** max([places, *map(places_of, parts)]), False, negatives)

    @property
    def places(self) -> int:
        return 0 if self.fractions else len(str(self.per_whole)) - 1

    def with_any_places(self) -> "NumberKind":
        """Products and quotients of decimals have more places than their operands."""
        return self._replace(per_whole=10**_ANY_PLACES) if self.per_whole > 1 and self.places else self

    def holds(self, value: Exact) -> bool:
        return (self.negatives or value >= 0) and (self.fractions or not self.per_whole % value.denominator)

    def written(self, value: Exact) -> Number:
        if isinstance(value, int):
            return value
        return as_fraction(value) if self.fractions else as_decimal(value)


WHOLE_NUMBERS = NumberKind()
