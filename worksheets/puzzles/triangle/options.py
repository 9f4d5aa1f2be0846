"""A triangle section's options."""

from fractions import Fraction
from math import isqrt
from typing import Annotated

from pydantic import Field

from worksheets.core.bounds import Bound
from worksheets.core.numbers import Exact, Number
from worksheets.core.readers import Amount, Between, Choice, Flag, Whole
from worksheets.core.settings import Settings
from worksheets.puzzles.triangle.data import Operation

LARGEST = 1_000_000
MOST_PLACES = 3
_NUMBER = Amount(-LARGEST, LARGEST)
USUAL_MAX = 100
_LAST_TABLE = 9


class Options(Settings):
    min: Annotated[Number, _NUMBER] = Field(
        1, description="The smallest number anywhere. Default: 1, or 2 for products."
    )
    max: Annotated[Number, _NUMBER] = Field(
        USUAL_MAX,
        description="The largest number anywhere. Default: 20 for grade 1, 99 for 2, 999 for 3, then 9,999.",
    )
    inner: Annotated[Bound | None, Between(_NUMBER)] = Field(
        None, description="A bound on each of the three inner numbers."
    )
    operation: Annotated[Operation, Choice("+", "*")] = Field(
        "+", description="+ or *. Products use positive whole numbers."
    )
    decimals: Annotated[int, Whole(0, MOST_PLACES)] = Field(0, description="Decimal places, up to 3.")
    negatives: Annotated[bool, Flag()] = Field(False, description="Use negative numbers too.")
    shape: Annotated[str | None, Choice("fields", "circles")] = Field(
        None,
        description="Three fields with the sums outside, or circles and boxes. Default: the country's.",
    )

    @property
    def inner_range(self) -> tuple[Exact, Exact]:
        """The least and the most that a generated inner number is."""
        low, high = self.min, self.max
        if self.inner:
            low, high = max(low, self.inner.low), min(high, self.inner.high)
        elif self.operation == "*":
            high = max(_LAST_TABLE, isqrt(int(high)))  # so that products stay in the times tables
        return low, min(high, self.max - low if self.operation == "+" else self.max // low)


def smallest_step(places: int) -> Exact:
    return Fraction(1, 10**places) if places else 1
