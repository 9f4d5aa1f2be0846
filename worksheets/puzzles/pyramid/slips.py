"""A finished pyramid with one wrong cell: making it, mending it, and saying how hard it is to find."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import chain
from math import lcm
from typing import NamedTuple, cast

from worksheets.core.chance import Chance
from worksheets.core.kinds import NumberKind
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, Number, as_decimal, as_fraction, digits_swapped, is_fraction
from worksheets.families.interface import Source
from worksheets.puzzles.pyramid.data import Cells, Given
from worksheets.puzzles.pyramid.fillings import Fillings, carries_in
from worksheets.puzzles.pyramid.options import Options
from worksheets.puzzles.pyramid.wall import Triangle, Wall, wall_of

_LAST_TABLE = 10
_LEVEL_BY_SNAGS: tuple[Level, ...] = ("easy", "medium", "hard", "hard")


class Mend(NamedTuple):
    cell: int
    value: Exact


def values_of(cells: Cells) -> list[Number]:
    """Of a pyramid that has no blank."""
    return cast(list[Number], [*chain(*cells)])


def combined(left: Exact, right: Exact, operation: str) -> Exact:
    return left + right if operation == "+" else left * right


def failing(wall: Wall, values: Sequence[Exact], operation: str) -> list[Triangle]:
    """From the bottom up."""
    return [
        each
        for each in wall.triangles
        if values[each.above] != combined(values[each.left], values[each.right], operation)
    ]


def mends(wall: Wall, values: Sequence[Exact], operation: str) -> list[Mend]:
    """Every change of one cell that leaves no sum wrong. It must be in the first that fails."""
    found = []
    for _, above, left, right in failing(wall, values, operation)[:1]:
        tries = {above: combined(values[left], values[right], operation)}
        for cell, other in ((left, values[right]), (right, values[left])):
            tries[cell] = values[above] - other if operation == "+" else Fraction(values[above], other)
        for cell, value in tries.items():
            if not failing(wall, [*values[:cell], value, *values[cell + 1 :]], operation):
                found.append(Mend(cell, value))
    return found


def _without_a_carry(left: int, right: int) -> Iterator[int]:
    """The sums that come of forgetting one carry."""
    if min(left, right) > 0:
        for place in (10**power for power in range(1, len(str(left + right)))):
            if left % place + right % place >= place and max(left, right) >= place:
                yield left + right - place


def _under(wall: Wall, cell: int) -> Triangle | None:
    return next((each for each in wall.triangles if each.above == cell), None)


class Slip:
    """What tells a printed pyramid from the right one."""

    def __init__(self, given: Given, right: Cells) -> None:
        self.operation, self.wall = given.operation, wall_of(len(right))
        self.printed, self.values = values_of(given.cells), values_of(right)
        self.cell = next(n for n, value in enumerate(self.values) if value != self.printed[n])
        self.wrong, self.right = self.printed[self.cell], self.values[self.cell]
        self.failing = failing(self.wall, self.printed, self.operation)
        self.under = _under(self.wall, self.cell)
        self.mending = self.under or self.failing[0]  # the sum from which the cell is worked out
        self.kind = NumberKind.of([*self.printed, self.right])
        self._per_whole = lcm(self.kind.per_whole, *(each.denominator for each in self.values))

    def _units(self, value: Exact) -> int:
        return int(value * self._per_whole)

    @property
    def name(self) -> str:
        """The likeliest cause."""
        wrong, right = self._units(self.wrong), self._units(self.right)
        if self.under and not self.kind.fractions:
            first, second = (self._units(self.values[cell]) for cell in self.under[2:])
            if self.operation == "+" and wrong in _without_a_carry(first, second):
                return "carry"
            if self.operation == "*" and abs(wrong - right) in {first, second} - {1}:
                return "table"
        if not self.kind.fractions and min(abs(wrong), abs(right)) > 9 and wrong == digits_swapped(right):
            return "swap"
        return "over" if wrong > right else "under"

    def carries(self, triangles: Sequence[Triangle], make_ten: bool = False) -> int:
        if self.operation == "*" or self.kind.fractions:
            return 0
        pairs = ((self._units(self.values[cell]) for cell in each[2:]) for each in triangles)
        return sum(carries_in(left, right, make_ten and self._per_whole == 1) for left, right in pairs)

    def _is_laborious(self, triangle: Triangle) -> bool:
        left, right = self.values[triangle.left], self.values[triangle.right]
        if self.operation == "*":
            return max(left, right) > _LAST_TABLE
        if self.kind.fractions:
            return left % 1 + right % 1 >= 1
        return (left < 0) != (right < 0) or self.carries([triangle]) > 0

    @property
    def level(self) -> Level:
        """Any snag counts as much as another, so that a level's errors are not all in one place."""
        snags = (
            self.under is None,  # working upwards blames the cell above, and the mend is a subtraction
            not self.kind.fractions and self._units(self.wrong - self.right) % 10 == 0,  # the last digit fits
            self._is_laborious(self.mending),
        )
        return _LEVEL_BY_SNAGS[sum(snags)]


class Slips(Source[Given]):
    even_levels = True

    def __init__(self, options: Options) -> None:
        self._options, self._wall = options, wall_of(options.rows)
        self._fillings = [Fillings(options, per_whole) for per_whole in options.denominators]
        self.cost = options.rows**2 * (1 if options.denominators == (1,) else 2) // 2

    def propose(self, chance: Chance) -> Given | None:
        fillings = chance.pick(self._fillings)
        if (cells := fillings.draw(chance)) is None:
            return None
        cell = chance.below(len(cells))
        causes = [
            kept
            for values in self._errors(cells, cell)
            if (kept := [value for value in values if self._blends_in(cells, cell, value)])
        ]
        if not causes:
            return None
        right, cells[cell] = cells[cell], chance.pick(chance.pick(causes))
        written = as_fraction if self._options.fractions else as_decimal
        values = [written(Fraction(each, fillings.per_whole)) for each in (*cells, right)]
        if not is_fraction(values[cell]) and len(str(values[cell])) != len(str(values[-1])):
            return None
        return Given(self._options.operation, self._wall.in_rows(values[:-1]))

    def _errors(self, cells: list[int], cell: int) -> Iterator[list[int]]:
        """What a child might write in this cell, by cause."""
        right, under = cells[cell], _under(self._wall, cell)
        yield [right - 1, right + 1, right - 2, right + 2]
        if self._options.fractions:
            return
        yield [digits_swapped(right)] if abs(right) > 9 else []
        if under and self._options.operation == "*":
            yield [right + sign * cells[factor] for factor in under[2:] for sign in (-1, 1)]
        elif under and (sums := [*_without_a_carry(cells[under.left], cells[under.right])]):
            yield sums
        else:
            yield [right - 10, right + 10]

    def _blends_in(self, cells: list[int], cell: int, wrong: int) -> bool:
        """It is as long as the right number, and stands in the same order with those above and below."""
        right = cells[cell]
        neighbours = chain.from_iterable(
            each[2:] if each.above == cell else [each.above]
            for each in self._wall.triangles
            if each.mask >> cell & 1
        )
        return (
            wrong != right
            and wrong * right > 0
            and len(str(wrong)) == len(str(right))
            and abs(wrong - right) <= max(2, abs(right) // 2)
            and all(cells[n] == right or (cells[n] - wrong) * (cells[n] - right) > 0 for n in neighbours)
        )
