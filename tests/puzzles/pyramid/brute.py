"""Pyramids by brute force, sharing nothing with the product."""

from fractions import Fraction
from itertools import pairwise, product
from operator import add


def built(bottom, combine=add):
    rows = [list(bottom)]
    while len(rows[0]) > 1:
        rows.insert(0, [combine(a, b) for a, b in pairwise(rows[0])])
    return rows


def exact(cells):
    return [[None if cell is None else Fraction(cell) for cell in row] for row in cells]


def solutions(cells, values, combine=add):
    """Every pyramid with a bottom row from `values` that agrees with the clues, grown from the left."""
    rows = len(cells)

    def grow(bottom):
        so_far = built(bottom, combine) if bottom else []
        for row, found in enumerate(so_far):
            if cells[rows - len(bottom) + row][row] not in (None, found[-1]):
                return
        if len(bottom) == rows:
            yield so_far
        else:
            for value in values:
                yield from grow([*bottom, value])

    return list(grow([]))


def all_within(rows, values, largest):
    return [each for each in map(built, product(values, repeat=rows)) if each[0][0] <= largest]


def carries(rows):
    """Each carry takes nine from the sum of the digits."""

    def digits(number):
        return sum(map(int, str(number)))

    return sum((digits(a) + digits(b) - digits(a + b)) // 9 for row in rows for a, b in pairwise(row))


def orders(cells, asked=None):
    """Every way to fill the blanks or reach `asked`, as steps of (cell, the two used, is a subtraction)."""
    everything = {(r, i) for r, row in enumerate(cells) for i in range(len(row))}
    triangles = [((r, i), (r + 1, i), (r + 1, i + 1)) for r, i in sorted(everything) if r + 1 < len(cells)]

    def go(known, steps):
        if (asked in known) if asked else known == everything:
            yield steps
            return
        for triangle in triangles:
            missing = [cell for cell in triangle if cell not in known]
            if len(missing) == 1:
                step = missing[0], set(triangle) - set(missing), missing[0] != triangle[0]
                yield from go(known | set(missing), [*steps, step])

    return go({(r, i) for r, i in everything if cells[r][i] is not None}, [])


def best(cells, asked=None):
    """The least (subtractions, memory) of any order, or None."""

    def measures(steps):
        held = [
            sum(any(cell in used for _, used, _ in steps[done:]) for cell, _, _ in steps[:done])
            for done in range(len(steps) + 1)
        ]
        return sum(subtracts for _, _, subtracts in steps), max(held)

    return min(map(measures, orders(cells, asked)), default=None)
