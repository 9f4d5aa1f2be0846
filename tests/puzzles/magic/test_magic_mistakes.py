"""The task `mistake`, against trying every value in every cell."""

from fractions import Fraction
from itertools import chain, product
from math import isqrt

import pytest

from tests.support import drawn, generated, problems, refused, solve, texts
from worksheets.core.levels import LEVELS
from worksheets.core.problems import Puzzle
from worksheets.drawing.figures import Line
from worksheets.puzzles.magic import FAMILY
from worksheets.puzzles.magic.data import Given
from worksheets.puzzles.magic.grid import in_rows

MISTAKE = {"puzzle": "magic", "task": "mistake"}


def flat(cells):
    return [Fraction(cell) if isinstance(cell, str) else cell for cell in chain(*cells)]


def is_magic(cells, total):
    size = isqrt(len(cells))
    total = sum(cells[:size]) if total is None else total
    rows = (cells[n * size : (n + 1) * size] for n in range(size))
    columns = (cells[n::size] for n in range(size))
    diagonals = cells[:: size + 1], cells[size - 1 : -1 : size - 1]
    return all(sum(line) == total for line in chain(rows, columns, diagonals))


def every_mend(cells, total, values):
    tries = ([*cells[:n], value, *cells[n + 1 :]] for n, value in product(range(len(cells)), values))
    return [each for each in tries if each != cells and is_magic(each, total)]


@pytest.mark.parametrize("total", [None, 15])
def test_one_or_two_changes_have_the_mends_that_trying_finds(total):
    options, mended = FAMILY.options.read({}), 0
    for first, second, by, also in product(range(9), range(9), (-1, 1), (-1, 0, 1)):
        cells = [8, 1, 6, 3, 5, 7, 4, 9, 2]
        cells[first] += by
        cells[second] += also
        solved = FAMILY.solve(Puzzle("mistake", Given(in_rows(cells), total, None)), options)
        assert [each.values for each in solved.answers] == every_mend(cells, total, range(12))
        mended += len(solved.answers)
    assert mended > 100


@pytest.mark.parametrize(
    ("options", "values"),
    [
        ({}, range(-10, 70)),
        ({"level": "expert"}, range(-10, 80)),
        ({"size": 5}, range(80)),
        ({"numbers": "1-9"}, range(20)),
        ({"total": 34}, range(35)),
        ({"negatives": True}, range(-30, 30)),
        ({"decimals": 1}, [Fraction(n, 10) for n in range(70)]),
    ],
    ids=str,
)
def test_exactly_one_change_mends_a_generated_square(options, values):
    for problem in problems(MISTAKE | options | {"count": 6}):
        given = problem["given"]
        total = None if given["total"] is None else flat([[given["total"]]])[0]
        assert every_mend(flat(given["cells"]), total, values) == [flat(problem["answer"]["cells"])]
        assert given["numbers"] is None


@pytest.mark.parametrize("level", LEVELS[1:])
def test_errors_blend_in_and_levels_count_the_snags(level):
    places = set()
    for problem in problems(MISTAKE | {"level": level, "count": 40}):
        printed, right = flat(problem["given"]["cells"]), flat(problem["answer"]["cells"])
        [cell] = [n for n, value in enumerate(printed) if value != right[n]]
        places.add(cell)
        assert problem["blanks"] == [right[cell]] and len(set(printed)) == len(printed)
        assert len(str(printed[cell])) == len(str(right[cell]))
        snags = len(right) > 9, problem["given"]["total"] is None, printed[cell] % 10 == right[cell] % 10
        assert LEVELS[1 + sum(snags)] == level
    assert len(places) >= 8


def test_the_key_strikes_out_the_error_and_names_it():
    typed = "18 11 16; 31 15 17; 14 19 12"
    assert solve("magic", "--task", "mistake", typed)["blanks"] == [13]
    [(_, sheet, key)] = drawn(MISTAKE | {"given": typed})
    [stroke] = [ink for ink in key if isinstance(ink.shape, Line)]
    assert [ink.shape.text for ink in texts(key) if ink.overlaps(stroke)] == ["31"]
    added = {ink.shape.text for ink in texts(key)} - {ink.shape.text for ink in texts(sheet)}
    assert added == {"13", "Digits swapped"}


def test_tell_is_heeded():
    assert all(each["given"]["total"] for each in problems(MISTAKE | {"tell": "total"}))
    assert not any(each["given"]["total"] for each in problems(MISTAKE | {"tell": "neither"}))


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"tell": "both"}, "lists no numbers"),
        ({"size": 3, "level": "expert"}, "no expert level"),
        ({"given": "8 1 6; 3 5 7; 4 9 2"}, "has no mistake"),
        ({"given": "8 1 6; 3 5 7; 4 9 2; = 16"}, "no change of one cell"),
        ({"given": "8 1 6; 3 5 7; 4 9 _"}, "has no blank"),
    ],
)
def test_what_cannot_be_made_is_refused_with_the_reason(options, reason):
    assert reason in refused(MISTAKE | options)


@pytest.mark.parametrize("task", [None, "mistake"])
def test_no_level_or_ramp_changes_the_task(task):
    stated = {"puzzle": "magic", "task": task, "count": 1}
    records = generated(stated, levels=list(LEVELS)), generated(stated | {"ramp": "starter-expert"}, sheets=5)
    found = {
        each["task"] for record, _ in records for sheet in record["sheets"] for each in sheet["problems"]
    }
    assert found == {task or "fill"}


def test_a_slip_in_the_tens_is_not_always_ten():
    sizes = {
        abs(sum(flat(each["given"]["cells"])) - sum(flat(each["answer"]["cells"])))
        for each in problems(MISTAKE | {"level": "expert", "count": 20}, grade=4)
    }
    assert sizes == {10, 20, 30}
