"""A bound on a number: one value, a range with its ends, or a list of values."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor

from worksheets.core.numbers import Exact, Number


@dataclass(frozen=True, slots=True)
class Bound:
    low: Number
    high: Number
    values: tuple[Number, ...] | None = None  # sorted; None for a range

    @staticmethod
    def of(values: Sequence[Number]) -> "Bound":
        ordered = tuple(sorted(set(values)))
        return Bound(ordered[0], ordered[-1], ordered if len(ordered) > 1 else None)

    def __contains__(self, value: Exact) -> bool:
        return self.low <= value <= self.high and (self.values is None or value in self.values)

    def __str__(self) -> str:
        if self.values:
            return f"[{', '.join(map(str, self.values))}]"
        if self.low == self.high:
            return str(self.low)
        return f"{self.low}{'..' if self.low < 0 else '-'}{self.high}"

    @property
    def ends(self) -> tuple[Number, ...]:
        """The numbers that it is written with: a list's values, or a range's ends."""
        return self.values or (self.low, self.high)

    def units(self, per_whole: int = 1) -> Sequence[int]:
        """The allowed values in rising order, counted in tenths for `per_whole=10`, and so on."""
        if self.values is None:
            return range(ceil(self.low * per_whole), floor(self.high * per_whole) + 1)
        scaled = (value * per_whole for value in self.values)
        return tuple(int(value) for value in scaled if value.denominator == 1)


def allows(bound: Bound | None, value: Exact) -> bool:
    return bound is None or value in bound
