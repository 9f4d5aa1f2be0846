"""The task `mistake`, against trying every value in every cell."""

from fractions import Fraction
from itertools import chain, pairwise, product
from operator import add, mul

import pytest

from tests.support import drawn, generated, problems, refused, solve, texts
from worksheets.core.problems import Puzzle
from worksheets.drawing.figures import Line
from worksheets.puzzles.pyramid import FAMILY
from worksheets.puzzles.pyramid.data import Given

MISTAKE = {"puzzle": "pyramid", "task": "mistake"}


def exact(cells):
    return [[Fraction(str(cell)) if isinstance(cell, str) else cell for cell in row] for row in cells]


def holds(rows, combine):
    return all(above == [combine(*pair) for pair in pairwise(below)] for above, below in pairwise(rows))


def every_mend(rows, values, combine=add):
    found = []
    for depth, row in enumerate(rows):
        for index, value in product(range(len(row)), values):
            changed = [*rows[:depth], [*row[:index], value, *row[index + 1 :]], *rows[depth + 1 :]]
            if value != row[index] and holds(changed, combine):
                found.append(changed)
    return found


def change_in(problem):
    """The cell, what is printed there, and what is right."""
    pairs = zip(chain(*problem["given"]["cells"]), chain(*problem["answer"]["cells"]), strict=True)
    [change] = [(cell, *pair) for cell, pair in enumerate(pairs) if pair[0] != pair[1]]
    return change


def test_every_small_wall_has_the_mends_that_trying_finds():
    options, mended = FAMILY.options.read({}), 0
    for top, *middle, left, centre, right in product(range(5), range(4), range(4), *[range(3)] * 3):
        rows = [[top], middle, [left, centre, right]]
        solved = FAMILY.solve(Puzzle("mistake", Given("+", tuple(map(tuple, rows)))), options)
        assert [list(map(list, each.cells)) for each in solved.answers] == every_mend(rows, range(8))
        mended += len(solved.answers)
    assert mended > 100


@pytest.mark.parametrize(
    ("options", "values"),
    [
        ({"rows": 3}, range(-25, 45)),
        ({"rows": 4}, range(-20, 120)),
        ({"rows": 5, "max": 150}, range(170)),
        ({"negatives": True, "rows": 3}, range(-45, 45)),
        ({"operation": "*"}, range(250)),
        ({"decimals": 1, "rows": 3, "max": 5}, [Fraction(n, 10) for n in range(60)]),
        ({"fractions": "like"}, {Fraction(n, parts) for parts in (5, 7, 11) for n in range(3 * parts + 1)}),
    ],
    ids=str,
)
def test_exactly_one_change_mends_a_generated_wall(options, values):
    for problem in problems(MISTAKE | options | {"count": 9}):
        mends = every_mend(exact(problem["given"]["cells"]), values, mul if "operation" in options else add)
        assert mends == [exact(problem["answer"]["cells"])]
        assert problem["blanks"] == [change_in(problem)[2]]


def test_two_rows_are_refused_because_any_cell_would_mend_them():
    assert len(every_mend([[9], [3, 4]], range(10))) == 3
    assert "at least 3 rows" in refused(MISTAKE | {"rows": 2})
    assert "at least 3 rows" in refused(MISTAKE | {"given": "9; 3 4"})


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_errors_blend_in_and_stand_in_many_places(level):
    found = problems(MISTAKE | {"level": level, "rows": 4, "max": 500, "count": 60})
    for problem in found:
        _, wrong, right = change_in(problem)
        assert len(str(wrong)) == len(str(right)) and wrong <= 500
        for above, below in pairwise(problem["given"]["cells"]):
            assert all(cell > max(pair) for cell, pair in zip(above, pairwise(below), strict=True))
    cells = [change_in(each)[0] for each in found]
    assert len(set(cells)) >= 6 and max(map(cells.count, cells)) <= 20


@pytest.mark.parametrize(
    ("typed", "flags", "right", "level", "named"),
    [
        ("16; 8 9; 3 4 5", [], 7, "easy", "1 too large"),
        ("16; 7 9; 2 4 5", [], 3, "medium", "1 too small"),
        ("68; 32 45; 11 12 33", [], 23, "easy", "Digits swapped"),
        ("73; 38 45; 15 23 22", [], 83, "hard", "Carry forgotten"),
        ("42; 6 8; 3 2 4", ["--operation", "*"], 48, "easy", "Next fact in the table"),
    ],
)
def test_the_key_strikes_out_the_error_and_names_it(typed, flags, right, level, named):
    solved = solve("pyramid", "--task", "mistake", typed, *flags)
    assert (solved["blanks"], solved["level"]) == ([right], level)
    [(problem, sheet, key)] = drawn(MISTAKE | {"given": typed, "operation": flags[1] if flags else "+"})
    assert named in [ink.shape.text for ink in texts(key)]
    assert str(right) not in [ink.shape.text for ink in texts(sheet)]
    [stroke] = [ink for ink in key if isinstance(ink.shape, Line)]
    [struck] = [ink.shape.text for ink in texts(key) if ink.overlaps(stroke)]
    assert (struck, right) == next(
        (str(a), b)
        for a, b in zip(chain(*problem.given.cells), chain(*problem.answer.cells), strict=True)
        if a != b
    )


def test_the_numbers_keep_to_the_options():
    for problem in problems(
        MISTAKE | {"rows": 3, "top": "50-60", "bottom": "10-20", "carries": 0, "count": 9}
    ):
        for cells in (problem["given"]["cells"], problem["answer"]["cells"]):
            assert 50 <= cells[0][0] <= 60 and all(10 <= cell <= 20 for cell in cells[-1])
        assert all(a % 10 + b % 10 < 10 for row in problem["answer"]["cells"] for a, b in pairwise(row))
    assert "`blanks` has no effect" in generated(MISTAKE | {"blanks": 3, "count": 1})[1][0]


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("16; 7 9; 3 4 5", "has no mistake"),
        ("17; 8 9; 3 4 3", "no change of one number"),
        ("16; 7 _; 3 4 6", "has no blank"),
        ("12; 3 9; 1 4 5", "would be -1"),
    ],
)
def test_a_typed_wall_without_one_mend_is_refused(typed, reason):
    assert reason in refused(MISTAKE | {"given": typed})
