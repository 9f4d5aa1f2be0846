"""Generated drills, judged by independent arithmetic."""

from collections import Counter
from fractions import Fraction

import pytest

from tests.puzzles.drill import brute
from tests.puzzles.drill.brute import assert_right, drills, numbers
from tests.support import refused
from worksheets.core.levels import LEVELS

each_operation = pytest.mark.parametrize("operation", "+-*/")


@each_operation
@pytest.mark.parametrize("form", ["line", "column"])
def test_every_level_is_right_and_is_what_it_says(operation, form):
    found = drills(40, operation=operation, form=form, mix=dict.fromkeys(LEVELS, 1))
    assert Counter(map(brute.level, found)) == dict.fromkeys(LEVELS, 8)
    for problem in found:
        assert_right(problem)
        assert problem["level"] == brute.level(problem)


@each_operation
def test_a_blank_has_one_answer(operation):
    for problem in drills(15, operation=operation, blank="any", left="0-12", right="0-6", result="0-72"):
        place = [*problem["given"]["operands"], problem["given"]["result"]].index(None)
        assert brute.whole_solutions(problem["given"], 80) == [numbers(problem)[place]]


@each_operation
@pytest.mark.parametrize("places", [1, 3])
def test_decimals_are_exact_and_go_by_their_digits(operation, places):
    for problem in drills(10, operation=operation, decimals=places):
        assert_right(problem)
        assert problem["level"] == brute.level(problem)
        assert all((each * 10**places).denominator == 1 for each in numbers(problem))
        assert any(each.denominator > 1 for each in numbers(problem))


def test_a_bound_with_a_point_makes_the_second_factor_a_decimal():
    for problem in drills(10, operation="*,/", decimals=1, right="1.1-1.9", blank="any"):
        assert_right(problem)
        assert numbers(problem)[1].denominator > 1


@each_operation
@pytest.mark.parametrize("kind", ["like", "unlike"])
def test_fractions_are_right_at_every_level(operation, kind):
    # Factors with one denominator never cancel, so they are never hard.
    levels = [each for each in LEVELS if (operation, kind, each) != ("*", "like", "hard")]
    for problem in drills(10, operation=operation, fractions=kind, mix=dict.fromkeys(levels, 1)):
        assert_right(problem)
        result, (left, right) = numbers(problem)[2], problem["answer"]["operands"]
        if problem["level"] != "expert":  # there the blank operand is reduced, and the result is not
            assert (left.split("/")[1] == right.split("/")[1]) == (kind == "like")
            assert str(problem["answer"]["result"]) == str(result)
        assert result > 0


def test_fractions_keep_to_their_denominators_and_may_meet_whole_numbers():
    for problem in drills(10, fractions="unlike", denominators=[2, 4, 8], max=1):
        assert {each.denominator for each in numbers(problem)[:2]} <= {2, 4, 8}
        assert numbers(problem)[2] <= 1
    assert all(
        numbers(each)[1] in range(2, 10) for each in drills(operation="/", fractions="like", right="2-9")
    )
    assert all(numbers(each)[0] == 1 for each in drills(operation="-", fractions="like", left=1))


def test_negatives_appear_only_when_asked_for():
    for problem in drills(40, operation="+-*/", negatives=True, blank="any", max=30):
        assert_right(problem)
        assert -30 <= min(numbers(problem)) < 0
    assert all(
        numbers(each)[2] < 0 for each in drills(8, operation="-", left="1-5", right="6-9", negatives=True)
    )


def test_operations_are_dealt_evenly_under_any_name():
    found = drills(24, operation=["plus", "−", "x", "÷"])
    assert Counter(each["given"]["operations"][0] for each in found) == dict.fromkeys("+-*/", 6)


@pytest.mark.parametrize("operation", "+-")
@pytest.mark.parametrize(("asked", "allowed"), [(1, {1}), (3, {3}), ("1-2", {1, 2}), ("some", {1, 2, 3, 4})])
def test_carries_are_exact(operation, asked, allowed):
    for problem in drills(12, operation=operation, carries=asked, max=9999):
        assert brute.carries(problem) == problem["measures"]["carries"]
        assert brute.carries(problem) in allowed


def test_a_result_alone_gives_number_bonds():
    found = drills(18, result=10)
    asked = {tuple(each["given"]["operands"]) for each in found}
    assert asked == {pair for n in range(1, 10) for pair in ((n, None), (None, n))}
    assert len(drills(18, result=10, carries=0, make_ten=True)) == 18
    assert "no problem fits" in refused({"puzzle": "drill", "result": 10, "carries": 0})


def test_three_terms_stay_within_the_limits_at_each_step():
    found = drills(40, operation="+-", terms=3, max=10)
    assert len({tuple(each["given"]["operations"]) for each in found}) == 4
    for problem in found:
        assert_right(problem)
        assert all(
            0 <= each <= 10 for each in brute.partials(problem["given"]["operations"], numbers(problem)[:3])
        )


def test_a_table_is_on_the_left_or_is_the_divisor():
    assert {tuple(numbers(each)[:2]) for each in drills(10, tables=7)} == {(7, n) for n in range(1, 11)}
    assert {numbers(each)[1] for each in drills(20, tables=[3, 4], operation="/")} == {3, 4}
    assert {each["level"] for each in drills(7, tables=12, right="6-12")} == {"starter", "easy"}


@pytest.mark.parametrize(("remainder", "count"), [("none", 0), ("some", 20), ("mixed", 10)])
@pytest.mark.parametrize("operations", ["/", "*/", "+/-"])
def test_remainders(remainder, count, operations):
    found = drills(20 * len(operations), operation=operations, remainder=remainder)
    assert Counter(each["given"]["operations"][0] for each in found) == dict.fromkeys(operations, 20)
    found = [each for each in found if each["given"]["operations"] == ["/"]]
    assert sum(each["answer"]["remainder"] > 0 for each in found) == count
    assert {each["given"]["remainder"] for each in found} == {0 if remainder == "none" else None}


@pytest.mark.parametrize(
    ("grade", "least", "most"), [(1, 10, 20), (2, 21, 100), (3, 101, 1000), (4, 1001, 10000)]
)
def test_numbers_suit_the_grade(grade, least, most):
    assert least <= max(max(numbers(each)) for each in drills(operation="+-", top={"grade": grade})) <= most


@each_operation
def test_a_grid_has_each_top_with_each_side(operation):
    [problem] = drills(1, form="grid", operation=operation)
    top, side = problem["given"]["top"], problem["given"]["side"]
    assert len(set(top)) == len(top) and len(set(side)) == len(side)
    assert len(top) * len(side) == 100 or (operation == "/" and len(side) >= 4)
    assert problem["answer"]["cells"] == [
        [brute.OPERATORS[operation](Fraction(a), b) for a in top] for b in side
    ]


@pytest.mark.parametrize("order", ["ascending", "descending"])
def test_an_order_sorts_a_grids_numbers(order):
    for each in drills(2, form="grid", across=5, down=4, order=order):
        top, side = each["given"]["top"], each["given"]["side"]
        assert [top, side] == [sorted(edge, reverse=order == "descending") for edge in (top, side)]
        assert each["blanks"] == [one + other for one in side for other in top]


def test_a_grid_shrinks_to_keep_its_limits():
    [problem] = drills(1, form="grid", max=10)
    cells = [cell for row in problem["answer"]["cells"] for cell in row]
    assert len(cells) >= 16 and max(cells) <= 10


def test_a_rare_request_succeeds():
    [problem] = drills(1, operation="*", result=9991, left="2-99", blank="result")
    assert numbers(problem) == [97, 103, 9991]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"operation": "-", "left": "1-5", "right": "6-9"}, "always below zero"),
        ({"operation": "/", "right": 0}, "divided by 0"),
        ({"operation": "/", "tables": 0}, "divided by 0"),
        ({"operation": "*", "terms": 3}, "`terms` can be 3 or 4 only for + and −"),
        ({"operation": "+", "tables": 7}, "`tables` is for × and ÷ only"),
        ({"operation": "+", "remainder": "some"}, "`remainder` is for ÷ only"),
        ({"remainder": "some", "negatives": True}, "`remainder` does not go with `negatives`"),
        ({"fractions": "like", "form": "column"}, "does not go with this choice of `form`"),
        ({"left": "50-60", "max": 20}, "`left` starts at 50, but `max` is 20"),
        ({"left": "-5..5", "negatives": False}, "reaches -5"),
        ({"left": "0.0001-1"}, "more than 3 decimal places"),
        ({"blank": "left", "level": "easy"}, "is always expert"),
        ({"blank": "result", "level": "expert"}, "has a blank operand"),
        ({"form": "grid", "level": "expert"}, "has a blank operand"),
        ({"form": "column", "terms": 3, "operation": "-"}, "two terms only to add"),
        ({"max": 9, "carries": "some"}, "no problem fits"),
        ({"left": "1-5", "right": "1-5", "result": "20-30"}, "no problem fits"),
    ],
)
def test_settings_that_clash_are_named(options, words):
    assert words in refused({"puzzle": "drill", **options})
