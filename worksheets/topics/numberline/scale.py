"""A line with even ticks, of which some have labels."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from worksheets.core.numbers import Exact, Number
from worksheets.core.numerals import denominator_of, number_over, stepped, value_of


class Scale(NamedTuple):
    low: Exact
    step: str
    intervals: int
    every: int  # intervals from one label to the next

    def value(self, tick: int) -> Exact:
        return stepped(self.low, value_of(self.step), tick)

    def number(self, tick: int) -> Number:
        return _number(self.low, self.step, tick)

    def tick_of(self, value: Exact) -> Fraction:
        return Fraction(value - self.low, value_of(self.step))

    @property
    def labelled(self) -> list[int]:
        return [*range(0, self.intervals, self.every), self.intervals]

    @property
    def label_length(self) -> int:
        """About how many characters its labels need along the line."""
        ends = (str(self.number(each)) for each in (0, self.every, self.intervals))
        longest = max(max(map(len, each.split("/"))) * 4 // 3 - 1 for each in ends)
        return (max(1, longest) + 1) * (self.intervals // self.every + 1)


@lru_cache(maxsize=4096)
def _number(low: Exact, step: str, tick: int) -> Number:
    return number_over(stepped(low, value_of(step), tick), denominator_of(step))
