from fractions import Fraction
from itertools import combinations, product
from math import dist
from operator import add, mul

import pytest

from tests.support import Pages, cli, config, drawn, generated, problems, refused, solve, texts
from worksheets.core.levels import LEVELS
from worksheets.core.problems import Puzzle
from worksheets.drawing.figures import Circle
from worksheets.puzzles.triangle import FAMILY
from worksheets.puzzles.triangle.data import Answer, Given

OPERATIONS = {"+": add, "*": mul}
SIDES = {3: (0, 1), 4: (0, 2), 5: (1, 2)}
KINDS = [{}, {"max": 12}, {"operation": "*"}, {"decimals": 2}, {"negatives": True}, {"max": 1_000_000}]


def triangles(**section):
    return {"puzzle": "triangle", **section}


def cells(part):
    return [None if each is None else Fraction(each) for each in part["inner"] + part["outer"]]


def every_triangle(operation, values):
    make = OPERATIONS[operation]
    return [(a, b, c, make(a, b), make(a, c), make(b, c)) for a, b, c in product(values, repeat=3)]


@pytest.mark.parametrize(
    ("operation", "negatives", "clues", "values"),
    [
        ("+", False, (0, 1, 2, 4), range(7)),
        ("+", True, (-1, 0, 2), range(-7, 8)),
        ("*", False, (1, 2, 4, 6), range(1, 9)),
    ],
)
def test_every_small_puzzle_has_the_answers_that_brute_force_finds(operation, negatives, clues, values):
    fitting = {}
    for triangle in every_triangle(operation, values):
        for shown in product(*([None, each] if each in clues else [None] for each in triangle)):
            fitting.setdefault(shown, set()).add(triangle)
    options = FAMILY.options.read({"operation": operation, "negatives": negatives})
    for shown in product((None, *clues), repeat=6):
        solved = FAMILY.solve(Puzzle("fill", Given(operation, shown[:3], shown[3:])), options, 3)
        expected, found = fitting.get(shown, set()), {each.cells for each in solved.answers}
        assert solved.verdict == ("none", "unique", "several")[min(2, len(expected))], shown
        assert found == expected if solved.complete else len(found) == 3 < len(expected), shown


def technique(shown):
    """By what a child can work out in the first round of subtractions, and in the second."""
    known = {cell for cell, clue in enumerate(shown) if clue is not None}
    if known >= {0, 1, 2}:
        return "starter"
    first = {cell for side, pair in SIDES.items() if side in known and known & set(pair) for cell in pair}
    if not first:
        return "expert"
    if known | first >= {0, 1, 2}:
        return "easy" if len(first - known) == 1 else "medium"
    return "hard"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_generated_triangles_are_right_at_their_level_and_all_differ(kind, level):
    found = problems(triangles(level=level, count=12, **kind))
    make = OPERATIONS[kind.get("operation", "+")]
    for problem in found:
        shown, answer = cells(problem["given"]), cells(problem["answer"])
        assert answer[3:] == [make(*pair) for pair in combinations(answer[:3], 2)]
        assert all(clue in (None, value) for clue, value in zip(shown, answer, strict=True))
        assert shown.count(None) == 3 and technique(shown) == level
        assert max(answer) <= kind.get("max", 100)
        assert (min(answer) < 0) == ("negatives" in kind)
        assert any(each.denominator > 1 for each in answer) == ("decimals" in kind)
    assert len({tuple(sorted(cells(each["answer"])[:3])) for each in found}) == 12


@pytest.mark.parametrize(("operation", "values"), [("+", range(21)), ("*", range(1, 21))])
def test_brute_force_finds_one_answer_to_each_generated_triangle(operation, values):
    every = every_triangle(operation, values)
    for problem in problems(triangles(operation=operation, max=20, mix=dict.fromkeys(LEVELS, 2))):
        (i, x), (j, y), (k, z) = (
            (n, int(each)) for n, each in enumerate(cells(problem["given"])) if each is not None
        )
        fitting = [each for each in every if (each[i], each[j], each[k]) == (x, y, z)]
        assert fitting == [tuple(cells(problem["answer"]))]


def test_a_turned_or_mirrored_triangle_counts_as_a_repeat():
    # Only 1 1 1, 1 1 2, 1 2 2, 2 2 2 and 1 1 3 have no sum over 4.
    found = problems(triangles(level="expert", max=4, count=5))
    assert len({tuple(sorted(each["given"]["outer"])) for each in found}) == 5
    assert "repeat" in generated(triangles(level="expert", max=4, count=6))[1][0]


@pytest.mark.parametrize(("grade", "most"), [("k", 10), (1, 20), (2, 99), (3, 999), (4, 9999)])
def test_numbers_suit_the_grade(grade, most):
    found = problems(triangles(count=12), grade=grade)
    assert most / 2 < max(max(each["answer"]["outer"]) for each in found) <= most


def test_inner_numbers_keep_to_a_list():
    tens = [10, 20, 30, 40, 50, 500]
    found = problems(triangles(inner=tens, count=8))
    assert {number for each in found for number in each["answer"]["inner"]} <= set(tens)


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_levels_share_their_finished_triangles(kind):
    record, warned = generated(triangles(count=6, **kind), levels=list(LEVELS), same_answers=True)
    sheets = [sheet["problems"] for sheet in record["sheets"]]
    assert not warned
    assert [{technique(cells(each["given"])) for each in sheet} for sheet in sheets] == [{x} for x in LEVELS]
    assert all(
        [each["answer"] for each in sheet] == [each["answer"] for each in sheets[0]] for sheet in sheets
    )


@pytest.mark.parametrize("shape", ["fields", "circles"])
@pytest.mark.parametrize("most", [20, 9999])
def test_each_printed_outer_number_is_the_sum_of_the_two_nearest_inner_ones(shape, most):
    for _, sheet, key in drawn(triangles(shape=shape, max=most, count=4)):
        numbers = [(((ink.left + ink.right) / 2, (ink.top + ink.bottom) / 2), ink) for ink in texts(key)]
        boxes = [ink for ink in key if hasattr(ink.shape, "width")]
        outer = [each for each in numbers if any(box.overlaps(each[1]) for box in boxes)]
        inner = [each for each in numbers if each not in outer]
        assert (len(inner), len(outer), len(texts(sheet))) == (3, 3, 3)
        for place, ink in outer:
            nearest = sorted((dist(place, at), int(each.shape.text)) for at, each in inner)
            assert int(ink.shape.text) == nearest[0][1] + nearest[1][1]


@pytest.mark.parametrize(
    ("country", "shape", "circles"),
    [
        ("germany", {}, 0),
        ("england", {}, 3),
        ("us", {}, 3),
        ("japan", {}, 3),
        ("germany", {"shape": "circles"}, 3),
        ("japan", {"shape": "fields"}, 0),
    ],
)
def test_the_shape_follows_the_country_unless_it_is_stated(country, shape, circles):
    [(_, sheet, _)] = drawn(triangles(count=1, **shape), country=country)
    assert sum(isinstance(ink.shape, Circle) for ink in sheet) == circles


@pytest.mark.parametrize(
    ("section", "grade", "lines"),
    [
        ({"given": "3 _ _; 8 _ 12"}, 2, ["8 − 3 = 5", "12 − 5 = 7", "3 + 7 = 10"]),
        ({"given": "_ _ _; 8 10 12"}, 4, ["8 + 10 + 12 = 30", "30 ÷ 2 = 15", "15 − 12 = 3", "15 − 8 = 7"]),
        ({"given": "_ _ _; 8 10 12"}, 2, ["15 + 15 = 30"]),
        ({"given": "_ -2 _; 1 _ -6"}, 6, ["1 − (−2) = 3", "−6 − (−2) = −4", "3 + (−4) = −1"]),
        ({"given": "_ _ _; 12 15 20", "operation": "*"}, 4, ["12 ÷ 3 = 4", "15 ÷ 3 = 5", "4 × 5 = 20"]),
    ],
)
def test_the_steps_key_shows_the_working_in_order(section, grade, lines):
    printed = Pages(config(triangles(**section), key="steps", grade=grade)).text().splitlines()
    assert [each for each in printed if each in lines] == lines


@pytest.mark.parametrize(
    ("section", "words"),
    [
        ({"given": "3 5 _; 8 _ _"}, "more than one answer"),
        ({"given": "3 5 _; 9 _ 7"}, "the left outer number is 9, but its neighbours make 8"),
        ({"given": "_ _ _; 8 10 11"}, "whole numbers: the top inner number would be 3.5"),
        ({"given": "_ _ _; 0.8 1 1.1"}, "would be 0.35"),
        ({"given": "_ _ _; 2 3 9"}, "would be -2"),
        ({"given": "_ _ _; 6 8 10", "operation": "*"}, "no answer in whole numbers"),
        ({"given": "0 2 3; _ _ _", "operation": "*"}, "positive whole numbers"),
        ({"given": "_ _ _; 0 0 _"}, "no steps lead to it"),
        ({"given": "1 2 3; 3 4 5"}, "no blank"),
        ({"given": "1 2; 3 _ _"}, "three inner numbers"),
        ({"given": "1 2 3 _ _ _"}, "three inner numbers"),
        ({"given": "1/2 1 2; _ _ _"}, "is a fraction"),
        ({"given": "900000 900000 1; _ _ _"}, "too long"),
        ({"given": "30 5 7; _ _ _", "max": 20}, "max"),
        ({"max": 1}, "at least 2"),
        ({"min": 30, "max": 20}, "more than `max`"),
        ({"min": -5}, "negatives: true"),
        ({"min": 1, "negatives": True}, "no number below zero"),
        ({"operation": "*", "decimals": 1}, "positive whole numbers"),
    ],
)
def test_what_cannot_be_printed_is_refused_with_the_reason(section, words):
    assert words in refused(triangles(**section))


def test_options_allow_other_kinds_of_answer():
    assert solve("triangle", "_ _ _; 8 10 11", "--decimals", 1)["blanks"] == ["3.5", "4.5", "6.5"]
    assert solve("triangle", "_ _ _; 2 3 9", "--negatives")["blanks"] == [-2, 4, 5]
    assert "3 5 7; 8 10 12" in cli("solve", "triangle", "3 _ _; 8 _ 12").out


def test_check_refuses_any_one_wrong_number():
    puzzle, right = Puzzle("fill", Given("+", (3, None, None), (8, None, 12))), (3, 5, 7, 8, 10, 12)
    assert FAMILY.check(puzzle, Answer(right[:3], right[3:]))
    for cell in range(6):
        wrong = tuple(value + (n == cell) for n, value in enumerate(right))
        assert not FAMILY.check(puzzle, Answer(wrong[:3], wrong[3:]))


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_only_the_outer_numbers_alone_come_with_a_hint(level):
    assert ("Hint" in Pages(config(triangles(level=level, count=2))).text()) == (level == "expert")
