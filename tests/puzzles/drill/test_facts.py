"""Stacked and timed facts, tables in order, and what a country's grade has met."""

import pytest
import yaml

import worksheets
from tests.puzzles.drill import brute
from tests.puzzles.drill.brute import assert_right, drills, numbers
from tests.support import Pages, config, drawn, problems, refused, solve, texts
from worksheets.config.bundled import preset_file
from worksheets.drawing.figures import Box, Line
from worksheets.families import family

BARE = {"extends": "timed", "fields": ["name"]}


def operands(found):
    return [tuple(each["answer"]["operands"]) for each in found]


@pytest.mark.parametrize("given", ["6 * 11", "7 + 8", "15 - 9", "56 / 7"])
def test_a_stack_has_one_rule_and_no_working(given):
    [(problem, sheet, key)] = drawn({"puzzle": "drill", "form": "stack", "given": given})
    [rule] = [ink for ink in sheet if isinstance(ink.shape, Line)]
    top, _, bottom, answer = texts(key)
    assert top.bottom < bottom.top < rule.top < answer.top and answer.shape.text == str(problem.answer.result)
    assert top.right == pytest.approx(bottom.right) == pytest.approx(answer.right)


@pytest.mark.parametrize(
    "options", [{}, {"blank": "any", "remainder": "mixed"}, {"decimals": 1}, {"negatives": True}], ids=str
)
def test_stacks_fill_one_page(options):
    pages = Pages(config({"puzzle": "drill", "form": "stack", "operation": "+-*/", **options}, grade=5))
    pages.assert_well_made()
    assert len(pages.pupil) == 1


def test_stacks_are_facts_in_any_grade():
    assert max(map(max, operands(drills(40, {"grade": 6}, form="stack", operation="+*")))) <= 10
    assert "a stack takes no fractions" in refused({"puzzle": "drill", "form": "stack", "given": "1/2 + 1/3"})


@pytest.mark.parametrize(("form", "most"), [("line", (52, 10.5)), ("stack", (16, 27))])
def test_timed_facts_are_tight_and_have_no_boxes(form, most):
    section = {"puzzle": "drill", "form": form, "operation": "*/", "tables": "2-12", "count": 100}
    pages, drill = Pages(config(section, layout=BARE)), family("drill")
    [(spec, found)] = pages.job.sheets[0].parts
    for problem in found:
        figure = drill.figure(problem.puzzle, spec.options, pages.context.style(drill))
        assert figure.width <= most[0] and figure.height <= most[1]
        assert not any(isinstance(shape, Box) for shape in figure.shapes)
    assert not [
        ink
        for ink in pages.pupil[0]
        if isinstance(ink.shape, Box) and ink.shape.role == "blank" and ink.top > 50
    ]


def test_a_fact_in_columns_has_no_partial_products():
    [(_, _, key)] = drawn({"puzzle": "drill", "form": "column", "given": "6 * 11"})
    assert not [ink for ink in key if ink.shape.role == "working"]


@pytest.mark.parametrize(("country", "last"), [(None, 10), ("us", 10), ("england", 12), ("japan", 9)])
def test_a_table_is_recited_up_or_down(country, last):
    def table(order, **options):
        section = {"puzzle": "drill", "tables": 7, "order": order, **options}
        return operands(problems(section, country=country, grade=2))

    up = [(7, n) for n in range(1, last + 1)]
    assert table("ascending") == up == table("descending")[::-1] == sorted(table("shuffled"))
    assert table("ascending", operation="/") == [(7 * n, 7) for _, n in up]


@pytest.mark.parametrize("top", [{"country": "japan"}, {"language": "ja"}], ids=str)
def test_grade_2_in_japan(top):
    top = top | {"grade": 2}
    assert max(map(max, operands(drills(40, top, operation="*")))) == 9
    assert max(max(numbers(each)) for each in drills(20, top, operation="+-", level="hard")) < 200


def test_a_stated_country_bounds_the_grade():
    assert (
        max(map(max, operands(drills(20, {"country": "us", "grade": 2}, operation="-", level="hard")))) > 200
    )
    assert "later grade" in refused({"puzzle": "drill", "level": "medium"}, country="england", grade=2)
    found = drills(20, {"country": "germany", "grade": 3}, operation="*", level="hard")
    assert max(numbers(each)[2] for each in found) <= 1000


@pytest.mark.parametrize("grade", [4, 6])
@pytest.mark.parametrize("level", ["starter", "easy", "medium", "hard"])
def test_written_division_is_never_a_table_fact(grade, level):
    for problem in drills(8, {"grade": grade}, operation="/", form="column", level=level):
        assert_right(problem)
        dividend, divisor, quotient = map(int, numbers(problem))
        assert max(divisor, quotient) > 10
        if divisor > 9 or "0" in str(quotient):
            assert level == "hard"
        elif problem["answer"]["remainder"]:
            assert level == "medium"
        else:
            assert level == ("easy" if any(int(each) % divisor for each in str(dividend)) else "starter")


@pytest.mark.parametrize(("level", "carries"), [("starter", 0), ("easy", 1)])
def test_written_multiplication_begins_with_few_carries(level, carries):
    found = drills(8, {"grade": 3}, operation="*", form="column", level=level)
    assert {each["measures"]["carries"] for each in found} == {carries} and min(operands(found))[0] > 10


def test_a_ramp_gives_room_only_on_its_long_days():
    pages = Pages(config({"puzzle": "drill", "operation": "*", "ramp": "easy-hard"}, grade=3, sheets=3))
    assert [any(ink.shape.role == "guide" for ink in page) for page in pages.pupil] == [False, False, True]


@pytest.mark.parametrize("step", [10, 100])
def test_whole_tens_and_hundreds(step):
    for problem in drills(40, {"grade": 3}, operation="+-*/", multiple_of=step):
        assert_right(problem)
        left, right, _ = numbers(problem)
        assert left % step == 0 and (
            right % step == 0 if problem["given"]["operations"][0] in "+-" else right < 10
        )
    assert max(max(numbers(each)) for each in drills(20, {"grade": 1}, operation="+-", multiple_of=10)) <= 100
    assert "`multiple_of`" in refused({"puzzle": "drill", "multiple_of": step, "given": "25 + 100"})


def test_doubles_can_be_left_out():
    assert set(operands(drills(12, left="1-4", right="1-4", doubles=False))) == {
        (a, b) for a in range(1, 5) for b in range(1, 5) if a != b
    }


@pytest.mark.parametrize(
    "options", [{"form": "column", "max": 400}, {"operation": "+-", "max": 20}, {"blank": "operand"}], ids=str
)
def test_four_terms(options):
    for problem in drills(16, terms=4, **options):
        assert_right(problem)
        assert len(problem["given"]["operands"]) == 4 and problem["skill"].endswith("/four-terms")
        assert min(brute.partials(problem["given"]["operations"], numbers(problem)[:4])) >= 0
    assert solve("drill", "9 - _ + 2 - 1 = 6")["blanks"] == [4]


@pytest.mark.parametrize(("country", "first"), [("japan", "10 − 9 = 1"), ("us", "13 − 3 = 10")])
def test_the_steps_key_crosses_ten_as_the_country_does(country, first):
    assert first in Pages(config({"puzzle": "drill", "given": "13 - 9"}, country=country, key="steps")).text()


@pytest.mark.parametrize("seed", range(5))
def test_the_tables_check_has_no_reversed_pairs(seed):
    settings = yaml.safe_load(preset_file("england-4-tables-check").read_text(encoding="utf-8"))
    [sheet] = worksheets.generate(settings | {"seed": seed})["sheets"]
    assert len(set(map(frozenset, operands(sheet["problems"])))) == len(sheet["problems"]) == 25
