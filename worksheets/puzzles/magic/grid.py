"""A square's lines and symmetries. Cells are numbered row by row, and values count the last decimal place."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import pairwise, permutations
from math import isqrt
from typing import NamedTuple, TypeVar

from worksheets.core.kinds import NumberKind
from worksheets.core.numbers import Exact, Number, as_decimal
from worksheets.puzzles.magic.data import Answer, Given

T = TypeVar("T")
Cells = tuple[int, ...]


@cache
def lines_of(size: int) -> tuple[Cells, ...]:
    """The rows, the columns, then the diagonals from the top left and the top right."""
    span = range(size)
    return (
        *(tuple(row * size + n for n in span) for row in span),
        *(tuple(n * size + column for n in span) for column in span),
        tuple(n * (size + 1) for n in span),
        tuple((n + 1) * (size - 1) for n in span),
    )


def line_name(size: int, line: int) -> tuple[str, int]:
    """Its kind, and its number among rows or columns."""
    kind, index = divmod(line, size)
    return ("row", "column", "rising" if index else "falling")[kind], index + 1


@cache
def _line_masks(size: int) -> Cells:
    return tuple(sum(1 << cell for cell in line) for line in lines_of(size))


def has_full_line(size: int, blanks: int) -> bool:
    """`blanks` has a bit for each empty cell."""
    return any(not blanks & line for line in _line_masks(size))


@lru_cache(maxsize=65536)
def goes_line_by_line(size: int, blanks: int) -> bool:
    """Whether, with the total known, there is always a line with one blank."""
    before = 0
    while blanks != before:
        before = blanks
        for line in _line_masks(size):
            if (blanks & line).bit_count() == 1:
                blanks &= ~line
    return not blanks


@cache
def rearrangements(size: int) -> tuple[Cells, ...]:
    """Orders of the cells that keep every square magic: the 8 turns and flips, and 32 from size 4."""
    span, last = range(size), size - 1
    found = []
    for rows in permutations(span):
        if all(rows[n] + rows[last - n] == last for n in span):
            for columns in (rows, rows[::-1]):
                found.append(tuple(row * size + column for row in rows for column in columns))
                found.append(tuple(row * size + column for column in columns for row in rows))
    return tuple(found)


def is_run(numbers: Sequence[Exact]) -> bool:
    """Whether rising numbers are evenly spaced."""
    return len({after - before for before, after in pairwise(numbers)}) == 1


def in_rows(cells: Sequence[T]) -> tuple[tuple[T, ...], ...]:
    size = isqrt(len(cells))
    return tuple(tuple(cells[start : start + size]) for start in range(0, len(cells), size))


@lru_cache(maxsize=4096)
def _decimal(units: int, per_whole: int) -> Number:
    return as_decimal(Fraction(units, per_whole))


class Board(NamedTuple):
    """Givens as whole numbers."""

    size: int
    cells: tuple[int | None, ...]
    total: int | None
    numbers: Cells | None
    per_whole: int = 1

    @staticmethod
    def of(given: Given, places: int = 0) -> "Board":
        per_whole = NumberKind.of(given.printed, places).per_whole

        def units(value: Number) -> int:
            return value.numerator * per_whole // value.denominator

        return Board(
            len(given.cells),
            tuple(None if cell is None else units(cell) for row in given.cells for cell in row),
            None if given.total is None else units(given.total),
            tuple(map(units, given.numbers)) if given.numbers else None,
            per_whole,
        )

    @property
    def blanks(self) -> int:
        return sum(1 << cell for cell, value in enumerate(self.cells) if value is None)

    def number(self, units: int) -> Number:
        return units if self.per_whole == 1 else _decimal(units, self.per_whole)

    def given(self) -> Given:
        return Given(
            in_rows([None if cell is None else self.number(cell) for cell in self.cells]),
            None if self.total is None else self.number(self.total),
            self.numbers and tuple(map(self.number, self.numbers)),
        )

    def square(self, answer: Answer) -> Cells:
        return tuple(int(value * self.per_whole) for value in answer.values)

    def answer(self, square: Cells) -> Answer:
        return Answer(in_rows([self.number(cell) for cell in square]), self.number(sum(square[: self.size])))
