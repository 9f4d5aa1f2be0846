"""The numbers that each place of a drill may hold."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

from worksheets.core.bounds import Bound
from worksheets.core.numbers import Exact, most_places
from worksheets.core.runs import size_of, within
from worksheets.puzzles.drill.digits import calculate
from worksheets.puzzles.drill.options import Options

_BAND_STARTS = [0, *(first * 10**power for power in range(13) for first in (1, 2, 4))]


class Pool(NamedTuple):
    """Rising values, counted in parts of a whole: tenths if `per_whole` is 10."""

    units: Sequence[int]
    per_whole: int = 1

    @staticmethod
    def of(bound: Bound | None, default: Sequence[int], per_whole: int = 1) -> "Pool":
        return Pool(bound.units(per_whole) if bound else default, per_whole)

    def at(self, position: int) -> Exact:
        count = self.units[position]
        return count if self.per_whole == 1 else Fraction(count, self.per_whole)

    @property
    def size(self) -> int:
        return size_of(self.units)

    @property
    def ends(self) -> tuple[Exact, Exact]:
        return self.at(0), self.at(-1)

    @property
    def largest(self) -> Exact:
        count = max(-self.units[0], self.units[-1])
        return count if self.per_whole == 1 else Fraction(count, self.per_whole)

    def holds(self, value: Exact) -> bool:
        if type(value) is int:
            return value * self.per_whole in self.units
        count, rest = divmod(value.numerator * self.per_whole, value.denominator)
        return not rest and count in self.units

    def within(self, low: Exact, high: Exact) -> "Pool":
        units = within(self.units, ceil(low * self.per_whole), floor(high * self.per_whole))
        return Pool(units, self.per_whole)

    def multiples(self, step: int) -> "Pool":
        units = self.units
        if isinstance(units, range) and units.step == 1:
            return Pool(units[-units.start % step :: step])
        return Pool(tuple(each for each in units if each % step == 0))


class Space(NamedTuple):
    """Calculations with the same signs. Fractions have no pool for their result."""

    operations: str
    operands: tuple[Pool, ...]
    result: Pool | None
    leaves_remainder: bool = False
    round_to: Exact | None = None

    @property
    def is_uneven(self) -> bool:
        """A division that is cut short, and so is found from its operands rather than from its result."""
        return self.leaves_remainder and bool(
            self.round_to or any(pool.per_whole > 1 for pool in self.operands)
        )


def bound_places(bound: Bound | None) -> int:
    return most_places(bound.ends) if bound else 0


def in_multiples(space: Space, step: int) -> Space:
    """Every operand of a sum, the dividend, or the first factor that has any multiples."""
    pools = list(space.operands)
    places = range(len(pools))
    if space.operations in ("*", "/"):
        first = int(space.operations == "*" and not any(pools[0].multiples(step).units[-2:]))
        places = places[first : first + 1]
    for place in places:
        pools[place] = pools[place].multiples(step)
    return space._replace(operands=tuple(pools))


def signed(units: Sequence[int], options: Options) -> Sequence[int]:
    return range(-units[-1], units[-1] + 1) if options.negatives and units else units


def bands(pool: Pool) -> Iterator[Pool]:
    """Whole numbers in stretches of like size. Few pairs from two long ranges have a small product."""
    for low, beyond in pairwise(_BAND_STARTS):
        both_signs = pool.within(low, beyond - 1), pool.within(1 - beyond, -max(1, low))
        yield from (each for each in both_signs if each.units)


def span(one: tuple[Exact, Exact], operation: str, other: tuple[Exact, Exact]) -> tuple[Exact, Exact]:
    """The least and the greatest result. A divisor's range must not reach zero."""
    corners = [calculate(left, operation, right) for left in one for right in other]
    return min(corners), max(corners)


def narrowed(space: Space, low: Exact, high: Exact) -> Space | None:
    """Without the values outside `low` to `high` and those that the other pools rule out. None if empty."""
    pools = [pool.within(low, high) for pool in (*space.operands, *filter(None, [space.result]))]
    if space.operations == "/" and low >= 0:
        pools[1] = pools[1].within(
            Fraction(1, pools[1].per_whole) + (space.leaves_remainder and not space.is_uneven), high
        )
    for place in (*range(len(pools)), *range(len(pools))) if space.result and not space.is_uneven else ():
        if all(pool.units for pool in pools):
            pools[place] = pools[place].within(*_reach(space, pools, place))
    if not all(pool.units for pool in pools):
        return None
    count = len(space.operands)
    return space._replace(operands=tuple(pools[:count]), result=pools[count] if space.result else None)


def _reach(space: Space, pools: list[Pool], place: int) -> tuple[Exact, Exact]:
    """The values that the other pools leave for one."""
    ends = [pool.ends for pool in pools]
    if space.operations not in ("*", "/"):
        signs = f"+{space.operations}-"
        reach: tuple[Exact, Exact] = (0, 0)
        for index, sign in enumerate(signs):
            if index != place:
                reach = span(reach, "-" if sign == signs[place] else "+", ends[index])
        return reach
    made, first, second = (2, 0, 1) if space.operations == "*" else (0, 1, 2)
    if place == made:
        least, most = span(ends[first], "*", ends[second])
        return least, most + space.leaves_remainder * (ends[1][1] - 1)
    other = ends[first + second - place]
    if other[0] <= 0 <= other[1]:
        return ends[place]
    least, most = span(ends[made], "/", other)
    return 0 if space.leaves_remainder else least, most
