"""Exact linear algebra: whether clues fix a pyramid, and to what."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from worksheets.puzzles.pyramid.wall import wall_of


def eliminate(matrix: Sequence[Sequence[int]], columns: int) -> tuple[list[list[int]], list[int]]:
    """Bareiss elimination on the first `columns` columns: the rows in echelon form, and the pivot columns."""
    rows = [list(row) for row in matrix]
    pivots: list[int] = []
    divisor = 1
    for column in range(columns):
        rank = len(pivots)
        found = next((n for n in range(rank, len(rows)) if rows[n][column]), None)
        if found is None:
            continue
        rows[rank], rows[found] = rows[found], rows[rank]
        lead = rows[rank]
        for n in range(rank + 1, len(rows)):
            factor = rows[n][column]
            rows[n] = [(a * lead[column] - b * factor) // divisor for a, b in zip(rows[n], lead, strict=True)]
        divisor = lead[column]
        pivots.append(column)
    return rows, pivots


def substitute(
    rows: Sequence[Sequence[int]], pivots: Sequence[int], free: dict[int, int]
) -> list[Fraction | int]:
    """Solve eliminated rows, whose last entry is the right-hand side, for values of the free columns."""
    values: list[Fraction | int] = [free.get(column, 0) for column in range(len(pivots) + len(free))]
    for row, column in reversed(list(zip(rows, pivots, strict=False))):
        rest = row[-1] - sum(row[k] * values[k] for k in range(column + 1, len(values)))
        values[column] = rest // row[column] if rest % row[column] == 0 else Fraction(rest, row[column])
    return values


@lru_cache(maxsize=65536)
def fixes_one_answer(rows: int, clues: int) -> bool:
    wall = wall_of(rows)
    return len(eliminate([wall.weights(cell) for cell in wall.members(clues)], rows)[1]) == rows
