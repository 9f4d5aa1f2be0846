"""The faults that worksheet generators are known for."""

from collections import Counter

import pytest

import worksheets
from tests.puzzles.drill import brute
from tests.puzzles.drill.brute import assert_right, drills, numbers
from tests.support import Pages, config, solve, texts
from worksheets.drawing.figures import Box


@pytest.mark.parametrize(
    "options",
    [{"max": 9999}, {"terms": 3}, {"blank": "operand"}, {"decimals": 2}, {"form": "column"}],
    ids=str,
)
def test_no_carry_or_borrow_appears_when_they_are_off(options):
    assert not any(map(brute.carries, drills(30, operation="+-", carries=0, **options)))


def test_no_carry_hides_in_a_long_multiplication():
    for problem in drills(15, operation="*", level="hard", carries=0):
        left, right = problem["answer"]["operands"]
        assert all(int(a) * int(b) < 10 for a in str(left) for b in str(right))
        assert brute.regroupings(left * (right % 10), "+", left * (right - right % 10))[0] == 0


def test_no_borrow_hides_in_a_division():
    for problem in drills(15, remainder="some", carries=0):
        left, right, quotient = numbers(problem)
        assert brute.regroupings(left, "-", right * quotient)[0] == 0


def test_a_missing_operand_beside_a_remainder_has_one_whole_answer():
    for problem in drills(30, remainder="some", blank="operand"):
        given = problem["given"]
        assert given["remainder"] > 0
        assert brute.whole_solutions(given, 120) == [
            problem["answer"]["operands"][given["operands"].index(None)]
        ]


def test_tenths_print_as_tenths():
    assert solve("drill", "0.1 + 0.2 = _")["solutions"][0]["result"] == "0.3"
    assert "0.3" in Pages(config({"puzzle": "drill", "given": "0.1 + 0.2 = _"})).text().split()


@pytest.mark.parametrize("operation", "+-*/")
def test_equal_operands_have_the_right_answer(operation):
    found = drills(3, operation=operation, left=7, right=7, blank="any")
    assert len({str(each["given"]) for each in found}) == 3
    for problem in found:
        assert_right(problem)
        assert problem["answer"]["operands"] == [7, 7]


def test_more_problems_than_exist_repeat_evenly_with_a_warning():
    with pytest.warns(UserWarning, match="only 10 different"):
        record = worksheets.generate(config({"puzzle": "drill", "tables": 7, "count": 40}))
    results = Counter(each["answer"]["result"] for each in record["sheets"][0]["problems"])
    assert results == dict.fromkeys(range(7, 71, 7), 4)


@pytest.mark.parametrize(
    "options",
    [{"max": 1000}, {"operation": "*", "level": "medium"}, {"operation": "*", "max": 5000}],
    ids=str,
)
def test_neither_operand_tends_to_be_the_larger(options):
    larger = sum(left > right for left, right, _ in map(numbers, drills(200, **options)))
    assert 75 <= larger <= 125


@pytest.mark.parametrize("operation", "+-*/")
def test_trivial_items_are_left_out(operation):
    idle = {0} if operation in "+-" else {0, 1}
    assert not any(idle.intersection(numbers(each)) for each in drills(20, operation=operation, max=20))


def test_trivial_items_come_when_a_bound_asks():
    assert {numbers(each)[1] for each in drills(5, right=0)} == {0}
    assert {numbers(each)[2] for each in drills(5, operation="-", result=0, blank="result")} == {0}


@pytest.mark.parametrize("key", ["filled", "steps", "compact"])
@pytest.mark.parametrize("form", ["line", "column"])
def test_long_numbers_keep_the_key_in_shape(key, form):
    sums = {"puzzle": "drill", "operation": "+-", "max": 999_999_999, "form": form, "count": 3}
    products = sums | {"operation": "*/", "left": "100000-999999", "right": "100-999"}
    Pages(config(sums, products, key=key)).assert_well_made()


def test_rows_of_plus_and_minus_line_up():
    [page] = Pages(config({"puzzle": "drill", "operation": "+-", "max": 1000, "count": 20})).pupil

    def places(*signs):
        return {round(ink.left + ink.right, 1) for ink in texts(page) if ink.shape.text in signs}

    assert len(places("+", "−")) == len(places("=")) == 2


@pytest.mark.parametrize("options", [{}, {"count": 20}, {"remainder": "some"}, {"form": "column"}], ids=str)
def test_the_page_is_full_and_answers_have_room(options):
    pages = Pages(config({"puzzle": "drill", **options}, language="ja"))
    [page] = pages.pupil
    boxes = [ink for ink in page if isinstance(ink.shape, Box) and ink.shape.role == "blank"]
    assert min(min(ink.bottom - ink.top, ink.right - ink.left) for ink in boxes) >= 10
    assert max(ink.bottom for ink in boxes) > 0.85 * pages.context.page.height
    assert max(ink.right for ink in boxes) > 0.8 * pages.context.page.width
