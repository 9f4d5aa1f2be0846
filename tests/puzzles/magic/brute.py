"""Slow, plain solvers that share nothing with the product."""

from fractions import Fraction
from functools import cache
from itertools import permutations


def exact(rows):
    return [None if cell is None else Fraction(cell) for row in rows for cell in row]


@cache
def lines(size):
    rows = [[row * size + column for column in range(size)] for row in range(size)]
    falling, rising = [row[n] for n, row in enumerate(rows)], [row[-1 - n] for n, row in enumerate(rows)]
    return [*rows, *map(list, zip(*rows, strict=True)), falling, rising]


def totals(cells):
    return {sum(cells[n] for n in line) for line in lines(round(len(cells) ** 0.5))}


def by_permutation(numbers):
    return {
        (a, b, c, d, e, f, g, h, i)
        for a, b, c, d, e, f, g, h, i in permutations(numbers)
        if a + b + c
        == d + e + f
        == g + h + i
        == a + d + g
        == b + e + h
        == c + f + i
        == a + e + i
        == c + e + g
    }


def by_two_top_cells(numbers):
    total = sum(numbers) // 3
    centre, found = total // 3, set()
    for a, b in permutations(numbers, 2):
        c = total - a - b
        g, h, i = (total - centre - cell for cell in (c, b, a))
        square = (a, b, c, total - a - g, centre, total - c - i, g, h, i)
        if sorted(square) == sorted(numbers) and totals(square) == {total}:
            found.add(square)
    return found


def arrangements(cells, numbers, size):
    """Every filling with the unused numbers, tried cell by cell."""
    total = Fraction(sum(numbers), size)
    if any(None not in (row := [cells[n] for n in line]) and sum(row) != total for line in lines(size)):
        return []
    open_lines = [blanks for line in lines(size) if (blanks := [n for n in line if cells[n] is None])]
    if not open_lines:
        return [cells]
    cell = min(open_lines, key=len)[0]
    return [
        square
        for value in numbers
        if value not in cells
        for square in arrangements([*cells[:cell], value, *cells[cell + 1 :]], numbers, size)
    ]


def freedom(cells, total, size):
    """How many blanks could be chosen freely, with numbers of any kind: by the rank of the equations."""
    blanks = [n for n, cell in enumerate(cells) if cell is None]
    rows = [[int(n in line) for n in blanks] + [-1] * (total is None) for line in lines(size)]
    free = 0
    for column in range(len(rows[0])):
        lead = next((row for row in rows if row[column]), None)
        if lead is None:
            free += 1
        else:
            rows = [
                [a * lead[column] - b * row[column] for a, b in zip(row, lead, strict=True)] for row in rows
            ]
    return free


def goes_by_lines(blanks, size):
    blanks = set(blanks)
    while alone := [left for line in lines(size) if len(left := blanks.intersection(line)) == 1]:
        blanks -= alone[0]
    return not blanks


def level(given):
    """By the table of levels, from the pattern of blanks and what is told."""
    size = len(given["cells"])
    blanks = {n for n, cell in enumerate(exact(given["cells"])) if cell is None}
    if not goes_by_lines(blanks, size):
        return "hard" if size == 3 else "expert"
    if given["total"] is not None:
        return "starter" if len(blanks) <= size + 1 else "easy"
    return "medium" if any(blanks.isdisjoint(line) for line in lines(size)) else "hard"


def assert_right(problem):
    given, size = problem["given"], len(problem["given"]["cells"])
    clues, answer = exact(given["cells"]), exact(problem["answer"]["cells"])
    assert totals(answer) == {Fraction(problem["answer"]["total"])}
    assert given["total"] in (None, problem["answer"]["total"])
    assert all(clue in (None, value) for clue, value in zip(clues, answer, strict=True))
    assert len(set(answer)) == size * size
    if given["numbers"] is None:
        assert freedom(clues, given["total"], size) == 0
    else:
        thousandths = [[n if n is None else int(n * 1000) for n in each] for each in (clues, answer)]
        found = arrangements(thousandths[0], [int(Fraction(n) * 1000) for n in given["numbers"]], size)
        assert thousandths[1] in found
        assert len(found) == (8 if problem["task"] == "arrange" else 1)
    assert problem["level"] == level(given)
