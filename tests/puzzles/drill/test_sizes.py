"""How large the numbers get under a grade, a table or `max`."""

from fractions import Fraction

import pytest

from tests.puzzles.drill.brute import assert_right, drills, numbers
from tests.support import problems, refused
from worksheets.core.levels import LEVELS

each_operation = pytest.mark.parametrize("operation", "+-*/")
BEYOND = {"+": ("medium", "hard"), "-": ("medium", "hard"), "*": ("medium", "hard"), "/": ("hard",)}


def factors(problem):
    left, right, result = numbers(problem)
    return (left, right) if problem["given"]["operations"] == ["*"] else (right, result)


@each_operation
@pytest.mark.parametrize("form", ["line", "column"])
@pytest.mark.parametrize(("grade", "most"), [(1, 100), (2, 1000)])
def test_a_level_keeps_to_the_grade_or_is_refused(operation, form, grade, most):
    for level in LEVELS:
        options = {"operation": operation, "form": form, "level": level}
        if level in BEYOND[operation] and (grade == 1 or operation in "*/"):
            assert "easier level or a later grade" in refused({"puzzle": "drill", **options}, grade=grade)
            continue
        for problem in drills(8, {"grade": grade}, **options):
            assert max(numbers(problem)) <= most
            assert operation in "+-" or max(factors(problem)) <= 10


@pytest.mark.parametrize(("grade", "levels"), [(1, {"easy"}), (2, {"easy", "medium", "hard"})])
def test_a_ramp_skips_levels_beyond_the_grade(grade, levels):
    assert {each["level"] for each in drills(3, {"grade": grade, "sheets": 5}, ramp="easy-hard")} == levels


@pytest.mark.parametrize("options", [{"left": "10-99"}, {"operation": "-", "right": "10-99"}], ids=str)
def test_the_numbers_beside_a_bound_keep_to_the_grade(options):
    assert max(max(numbers(each)) for each in drills(20, {"grade": 1}, **options)) <= 100


@pytest.mark.parametrize(
    "options",
    [
        {"level": "hard", "max": 999},
        {"level": "medium", "operation": "*", "left": "11-20"},
        {"level": "hard", "operation": "/", "left": "20-99", "right": "2-3"},
    ],
    ids=str,
)
def test_stated_numbers_may_go_beyond_the_grade(options):
    assert {each["level"] for each in drills(5, {"grade": 1}, **options)} == {options["level"]}


def test_table_facts_in_columns_can_have_an_example():
    found = drills(3, {"grade": 2}, operation="*", form="column", example=True)
    assert max(max(factors(each)) for each in found) <= 10


def test_an_own_drill_beyond_the_grade_can_have_an_example():
    [problem] = problems({"puzzle": "drill", "given": "12 * 3", "example": True}, grade=2)
    assert problem["level"] == "medium"


@pytest.mark.parametrize("operation", "*/")
def test_no_level_leaves_a_table(operation):
    options = {"operation": operation, "tables": [2, 7]}
    assert max(max(factors(each)) for each in drills(1, {"sheets": 6}, ramp="starter-hard", **options)) <= 10
    for level in BEYOND[operation]:
        assert "beyond the times tables" in refused({"puzzle": "drill", "level": level, **options})


@pytest.mark.parametrize("operation", "*/")
def test_the_table_of_twelve_goes_on_to_twelve(operation):
    assert set(map(factors, drills(12, operation=operation, tables=12))) == {(12, n) for n in range(1, 13)}


@pytest.mark.parametrize("operation", "*/")
def test_max_gives_every_product_and_quotient(operation):
    every = {(a, b) for a in range(2, 31) for b in range(2, 31) if a * b <= 60}
    assert set(map(factors, drills(len(every), operation=operation, max=60))) == every
    found = [max(factors(each)) for each in drills(30, operation=operation, max=144)]
    assert min(found) <= 10 < max(found)
    assert max(max(factors(each)) for each in drills(20, operation=operation, max=1000)) >= 100


def test_max_leaves_columns_and_remainders_their_shape():
    for left, right in map(factors, drills(30, operation="*", max=5000, form="column")):
        assert left > 10 and len(str(right)) <= len(str(left))
    assert all(numbers(each)[1] <= 10 for each in drills(30, remainder="some", max=100))


@each_operation
@pytest.mark.parametrize("kind", ["like", "unlike"])
@pytest.mark.parametrize("bounds", [{"max": 100}, {"left": "0-50", "right": "0-50"}], ids=str)
def test_wide_bounds_leave_fractions_their_low_levels(operation, kind, bounds):
    found = drills(12, operation=operation, fractions=kind, mix={"starter": 1, "easy": 1}, **bounds)
    assert len({str(each["given"]) for each in found}) == 12
    for problem in found:
        assert_right(problem)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("bounds", [{"max": 100}, {"left": "0-50", "right": "0-50"}], ids=str)
def test_a_quotient_of_fractions_has_a_workable_denominator(level, bounds):
    for left, right, result in map(
        numbers, drills(8, operation="/", fractions="unlike", level=level, **bounds)
    ):
        assert result.denominator <= max(36, left.denominator * right.denominator)
        assert "left" in bounds or max(left, right) < 4


def test_a_stated_divisor_may_force_a_long_denominator():
    [problem] = drills(1, operation="/", fractions="unlike", left="1/7", right="58/5")
    assert numbers(problem)[2] == Fraction(5, 406)
