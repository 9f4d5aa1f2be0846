"""The cells of a pyramid, numbered from the top. A set of cells is a bit mask."""

from collections.abc import Sequence
from functools import cache
from math import comb
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Triangle(NamedTuple):
    mask: int
    above: int
    left: int
    right: int


class Wall:
    def __init__(self, rows: int) -> None:
        self.rows = rows
        self.positions = [(row, index) for row in range(rows) for index in range(row + 1)]
        self.size = len(self.positions)
        self.full = (1 << self.size) - 1
        self.most_blanks = self.size - rows
        self._spans = [slice(self.cell(row, 0), self.cell(row + 1, 0)) for row in range(rows)]
        # From the bottom up and from left to right, which is the order that a child tries.
        corners = [
            (self.cell(row, index), self.cell(row + 1, index), self.cell(row + 1, index + 1))
            for row in reversed(range(rows - 1))
            for index in range(row + 1)
        ]
        self.triangles = [Triangle(sum(1 << cell for cell in cells), *cells) for cells in corners]

    @staticmethod
    def cell(row: int, index: int) -> int:
        return row * (row + 1) // 2 + index

    def in_rows(self, values: Sequence[T]) -> tuple[tuple[T, ...], ...]:
        flat = tuple(values)
        return tuple([flat[span] for span in self._spans])

    def members(self, cells: int) -> list[int]:
        return [cell for cell in range(self.size) if cells >> cell & 1]

    def weights(self, cell: int) -> list[int]:
        """How many times each bottom cell counts in this one."""
        row, index = self.positions[cell]
        height = self.rows - 1 - row
        return [comb(height, k - index) if k >= index else 0 for k in range(self.rows)]

    def reach(self, known: int) -> int:
        """The cells that follow one at a time from the known ones."""
        before = -1
        while known != before:
            before = known
            for triangle in self.triangles:
                missing = triangle.mask & ~known
                if not missing & (missing - 1):
                    known |= missing
        return known


wall_of = cache(Wall)
