from fractions import Fraction
from itertools import pairwise
from operator import mul

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import worksheets
from tests.puzzles.pyramid import brute
from tests.support import Pages, cli, config, problems, refused, solve
from worksheets.core.levels import LEVELS
from worksheets.puzzles.pyramid.orders import best_order


def pyramids(count=6, **options):
    return problems({"puzzle": "pyramid", "count": count, **options})


def numbers(problem):
    return [Fraction(cell) for row in problem["answer"]["cells"] for cell in row]


@settings(max_examples=25)
@given(st.integers(0, 9999), st.integers(3, 4), st.sampled_from(LEVELS))
def test_each_has_one_answer_and_true_measures(seed, rows, level):
    for problem in problems(
        {"puzzle": "pyramid", "rows": rows, "max": 24, "level": level, "count": 2}, seed=seed
    ):
        cells, answer, measures = problem["given"]["cells"], problem["answer"]["cells"], problem["measures"]
        assert brute.solutions(cells, range(-2, 25)) == [answer]
        assert measures["carries"] == brute.carries(answer)
        best = brute.best(cells)
        assert (best is None) == (level == "expert") == (measures["unknowns"] == 1)
        if best:
            assert best == (measures["subtractions"], measures["memory"])
            share = Fraction(best[0], sum(row.count(None) for row in cells))
            assert LEVELS.index(level) == sum(share > limit for limit in (0, Fraction(1, 3), Fraction(2, 3)))
            steps = [(tuple(step["cell"]), step["operation"] == "-") for step in problem["steps"]]
            assert steps in ([(cell, minus) for cell, _, minus in order] for order in brute.orders(cells))


@pytest.mark.parametrize("memory", [1, 2, 3, 4, 5])
def test_mental_levels_are_memory(memory):
    for problem in pyramids(3, task="mental", level=memory):
        assert problem["measures"]["memory"] == memory
        assert problem["steps"][-1]["cell"] == problem["given"]["asked"]
        if memory <= 3:
            assert brute.best(problem["given"]["cells"], tuple(problem["given"]["asked"]))[1] == memory


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rows", [6, 10])
def test_tall_pyramids(rows, level):
    pages = Pages(config({"puzzle": "pyramid", "rows": rows, "level": level, "count": 1}, key="steps"))
    pages.assert_well_made()
    [problem] = pages.job.sheets[0].parts[0].problems
    assert problem.level == level
    assert [list(row) for row in problem.answer.cells] == brute.built(problem.answer.cells[-1])


def test_a_rare_request_succeeds():
    found = pyramids(12, rows=6, bottom="1-9", max=50)
    assert len({str(each["answer"]) for each in found}) == 12
    assert all(max(numbers(each)) <= 50 for each in found)


def test_bounds_hold():
    for each in pyramids(rows=4, top=[50, 100], min=2, subtractions="2-4", carries="1-3", blanks=5):
        assert numbers(each)[0] in (50, 100) and min(numbers(each)) >= 2
        assert (
            2 <= brute.best(each["given"]["cells"])[0] <= 4
            and 1 <= brute.carries(each["answer"]["cells"]) <= 3
        )
        assert sum(row.count(None) for row in each["given"]["cells"]) == 5
    assert all(max(numbers(each)[1:]) <= 9 for each in pyramids(addends="1-9"))
    assert all(each["measures"]["unknowns"] == 2 for each in pyramids(2, unknowns=2))
    assert all(brute.carries(each["answer"]["cells"]) == 0 for each in pyramids(rows=4, carries=0))


def test_make_ten_is_no_carry():
    assert {numbers(each)[0] for each in pyramids(top=10, carries=0, make_ten=True)} == {10}
    assert "carries" in refused({"puzzle": "pyramid", "top": 10, "carries": 0})


@pytest.mark.parametrize(
    ("name", "value"), [("operation", "*"), ("decimals", 1), ("fractions", "like")], ids=str
)
def test_make_ten_is_refused_where_it_means_nothing(name, value):
    message = refused({"puzzle": "pyramid", "make_ten": True, name: value})
    assert f"`make_ten` and `{name}` cannot be used together" in message


@pytest.mark.parametrize("rows", [5, 8, 10])
def test_tall_pyramids_with_negatives_need_not_carry(rows):
    for each in pyramids(3, rows=rows, negatives=True, carries=0):
        cells = each["answer"]["cells"]
        assert cells == brute.built(cells[-1]) and min(numbers(each)) < 0
        for left, right in (pair for row in cells for pair in pairwise(row) if pair[0] * pair[1] > 0):
            columns = zip(str(abs(left))[::-1], str(abs(right))[::-1], strict=False)
            assert all(int(one) + int(other) < 10 for one, other in columns)


@pytest.mark.parametrize(
    "options", [{"task": "mental", "unknowns": 1}, {"task": "template", "blanks": 99}], ids=str
)
def test_an_option_without_effect_only_warns(options):
    with pytest.warns(Warning, match="has no effect"):
        record = worksheets.generate(config({"puzzle": "pyramid", "count": 2, **options}))
    assert len(record["sheets"][0]["problems"]) == 2


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"blanks": 1, "level": "easy"}, "no pyramid is easy with these settings: blanks\n"),
        ({"blanks": 1, "level": "easy", "rows": 4}, "these settings: rows, blanks\n"),
        ({"blanks": 46}, "10 rows allow at most 45 blanks"),
        ({"blanks": 2, "rows": 2}, "2 rows allow only one blank"),
        ({"task": "mental", "level": "expert", "max": 10}, "which `max` does not allow"),
        ({"rows": 6, "unknowns": 3}, "6 rows are too few"),
        ({"rows": 3, "addends": "5-9"}, "a cell under the top is at least 10"),
    ],
    ids=str,
)
def test_a_refusal_blames_what_was_set(options, words):
    assert words in refused({"puzzle": "pyramid", **options})


def test_a_refusal_of_ten_rows_grades_few_patterns():
    best_order.cache_clear()
    assert "no problem" in refused({"puzzle": "pyramid", "rows": 10, "memory": 1, "level": "hard"})
    assert best_order.cache_info().misses <= 130


def test_one_answer_without_steps_is_explained_for_solve_and_for_a_sheet():
    words = "no steps lead to it. To put it on a sheet, give one more number."
    assert words in cli("solve", "pyramid", "0; _ _").out
    assert "To put it on a sheet" in refused({"puzzle": "pyramid", "given": "0; _ _"})


@pytest.mark.parametrize(
    ("options", "rows", "largest"),
    [
        ({}, 4, 100),
        ({"level": "easy"}, 3, 20),
        ({"max": 30}, 3, 30),
        ({"carries": 0}, 3, 20),
        ({"rows": 5}, 5, 200),
        ({"bottom": "10-99"}, 4, 792),
        ({"top": 1000}, 4, 1000),
        ({"level": "easy", "blanks": 6}, 4, 100),
        ({"memory": 0}, 3, 20),
        ({"addends": "5-9"}, 2, 30),
        ({"bottom": "0.1-0.9"}, 4, 20),
        ({"unknowns": 3}, 7, 800),
        ({"negatives": True, "rows": 10}, 10, 999),
    ],
    ids=str,
)
def test_defaults_follow_what_was_stated(options, rows, largest):
    resolved = (
        Pages(config({"puzzle": "pyramid", "count": 1, **options})).job.sheets[0].parts[0].section.options
    )
    assert (resolved.rows, resolved.max) == (rows, largest)


@pytest.mark.parametrize("level", ["starter", "hard", "expert"])
@pytest.mark.parametrize(
    ("kind", "is_shown"),
    [
        ({"decimals": 1}, lambda cell: "." in str(cell)),
        ({"decimals": 2}, lambda cell: "." in str(cell)),
        ({"fractions": "like"}, lambda cell: "/" in str(cell)),
        ({"fractions": "unlike"}, lambda cell: "/" in str(cell)),
        ({"negatives": True}, lambda cell: "-" in str(cell)),
    ],
    ids=["tenths", "hundredths", "like", "unlike", "negatives"],
)
def test_other_kinds_of_number_are_exact(kind, is_shown, level):
    for problem in pyramids(level=level, **kind):
        answer = problem["answer"]["cells"]
        assert brute.exact(answer) == brute.built(brute.exact(answer)[-1])
        assert any(is_shown(cell) for row in problem["given"]["cells"] for cell in row)
        for cell in (cell for row in answer for cell in row if isinstance(cell, str)):
            assert str(Fraction(cell)) == cell if "/" in cell else len(cell.split(".")[1]) <= kind["decimals"]
    Pages(
        config({"puzzle": "pyramid", "level": level, **kind}, key="steps", language="de")
    ).assert_well_made()


@pytest.mark.parametrize("level", LEVELS[:4])
def test_products_have_one_answer_and_count_divisions(level):
    for problem in pyramids(operation="*", level=level):
        cells = problem["given"]["cells"]
        assert brute.solutions(cells, range(1, 51), mul) == [problem["answer"]["cells"]]
        divisions = sum(step["operation"] == "/" for step in problem["steps"])
        assert divisions == problem["measures"]["subtractions"] == brute.best(cells)[0]


@settings(max_examples=150)
@given(st.lists(st.none() | st.integers(0, 9), min_size=6, max_size=6))
def test_solve_agrees_with_brute_force(flat):
    cells = [flat[:1], flat[1:3], flat[3:]]
    found = solve(
        "pyramid", "; ".join(" ".join("_" if cell is None else str(cell) for cell in row) for row in cells)
    )
    expected = brute.solutions(cells, range(11))
    assert found["verdict"] == {0: "none", 1: "unique"}.get(len(expected), "several")
    assert all(each["cells"] in expected for each in found["solutions"])
    assert len(found["solutions"]) == (len(expected) if found["complete"] else 2)


def test_an_answer_of_another_kind_is_none_with_the_reason():
    found = solve("pyramid", "21; _ _; 3 _ 5")
    assert found["verdict"] == "none" and "6.5" in found["reason"]
    assert solve("pyramid", "21; _ _; 3 _ 5", "--decimals", 1)["solutions"][0]["cells"][2] == [3, "6.5", 5]
    assert solve("pyramid", "3; 5 _")["verdict"] == "none"
    assert solve("pyramid", "-3; 5 _")["solutions"] == [{"cells": [[-3], [5, -8]]}]
    assert solve("pyramid", "_; 0.1 0.2")["solutions"][0]["cells"][0] == ["0.3"]
    assert solve("pyramid", "72; _ _; 2 _ 4", "--operation", "x")["solutions"][0]["cells"][2] == [2, 3, 4]


def test_the_steps_key_shows_an_experts_equation():
    text = Pages(config({"puzzle": "pyramid", "given": "20; _ _; 3 _ 5"}, key="steps")).text()
    assert "2 × □ = 12" in text and "□ = 6" in text


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("20; 9; 3 _ _", "cells in row 2 is 1, and must be 2"),
        ("20", "2 to 10 rows"),
        ("3; 1 2", "no blank"),
        ("_; 100,200", "100200 for one"),
        ("_; one 2", '"one"'),
        ("★; ★ 2", "exactly one asked"),
    ],
)
def test_a_wrong_typed_pyramid_says_why(text, words):
    assert words in refused({"puzzle": "pyramid", "given": text})


def test_a_typed_pyramid_may_be_full_width():
    assert solve("pyramid", "２０；９　＿；□　５　＿；３、＿、＿、＿") == solve(
        "pyramid", "20; 9 _; _ 5 _; 3 _ _ _"
    )
