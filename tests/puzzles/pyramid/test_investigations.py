"""The tasks `series`, `arrange` and `all`, against adding up every bottom row."""

import re
from itertools import pairwise, permutations, product

import pytest

from tests.support import Pages, config, drawn, generated, problems, refused, solve, texts
from worksheets.core.levels import LEVELS
from worksheets.core.problems import Puzzle
from worksheets.drawing.figures import Box, Line
from worksheets.puzzles.pyramid import FAMILY
from worksheets.puzzles.pyramid.data import Walls
from worksheets.puzzles.pyramid.listing import FRAMES, Question

NEW = ("mistake", "series", "arrange", "all")


def section(task, **more):
    return {"puzzle": "pyramid", "task": task, **more}


def top_of(row):
    return row[0] if len(row) == 1 else top_of([a + b for a, b in pairwise(row)])


def words(inks, role):
    return " ".join(ink.shape.text for ink in texts(inks) if ink.shape.role == role).replace("\xa0", " ")


@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_series_goes_on_to_the_top_in_the_key(level):
    for problem, sheet, key in drawn(section("series", level=level, count=8)):
        first, second, third = problem.given.bottoms
        changes = [b - a for a, b in zip(first, second, strict=True)]
        assert [b - a for a, b in zip(second, third, strict=True)] == changes
        assert sorted(changes)[:-1] == [0] * (len(first) - 1)
        assert bool(changes[0] or changes[-1]) == (level == "easy")
        last, following = top_of(third), top_of([a + b for a, b in zip(third, changes, strict=True)])
        assert words(key, "answer") == str(following)
        assert f"{last} + {following - last} = {following}" in words(key, "working")
        assert re.findall(r"\d+", words(sheet, "given")) == [str(n) for n in (*first, *second, *third)]


@pytest.mark.parametrize("rows", [3, 4])
def test_the_key_of_an_arrangement_lists_every_best_order(rows):
    found = drawn(section("arrange", rows=rows, count=12))
    assert {"largest", "smallest"} < {problem.given.goal for problem, _, _ in found}
    for problem, _, key in found:
        tops = {row: top_of(row) for row in permutations(problem.given.numbers)}
        goal = problem.given.goal
        top = {"largest": max(tops.values()), "smallest": min(tops.values())}.get(goal, goal)
        right = sorted(row for row in tops if tops[row] == top)
        assert problem.answer.walls[0][-1] in right and problem.answer.walls[0][0] == (top,)
        assert re.findall(r"\(.*?\)", words(key, "working")) == list(map(str, right))
        sums = re.findall(r"\d[\d +−÷]* = \d+", words(key, "working").partition("Each end")[2])
        assert sums and all(
            eval(each.replace("−", "-").replace("÷", "/").replace("=", "==")) for each in sums
        )


def test_check_takes_any_best_order_and_no_other():
    puzzle = FAMILY.read("1 2 3 4; largest", FAMILY.options.read({}), "arrange")
    for row in permutations((1, 2, 3, 4)):
        wall = tuple(tuple(top_of(row[n : n + 4 - depth]) for n in range(depth + 1)) for depth in range(4))
        assert FAMILY.check(puzzle, Walls((wall,))) == (top_of(row) == 24)


def test_stated_numbers_and_goals_are_kept():
    found = problems(section("arrange", numbers=[8, 3, 5]))
    assert [each["given"] for each in found] == [
        {"numbers": [8, 3, 5], "goal": goal} for goal in ("largest", "smallest", 21)
    ]
    assert {each["answer"]["walls"][0][0][0] for each in problems(section("arrange", goal=30))} == {30}
    assert len(solve("pyramid", "--task", "arrange", "1 2 3 4; 20")["solutions"]) == 8


@pytest.mark.parametrize("rows", [2, 3, 4])
@pytest.mark.parametrize("mirrors", [True, False])
def test_all_lists_what_trying_every_bottom_row_finds(rows, mirrors):
    options, listed = FAMILY.options.read({}), 0
    for least, most in product((0, 1, 2), (None, 3, 6)):
        by_top = {}
        for row in product(range(least, (most or 11) + 1), repeat=rows):
            by_top.setdefault(top_of(row), set()).add(row if mirrors else min(row, row[::-1]))
        for top, expected in by_top.items():
            if len(expected) < FRAMES[rows][-1] and (most or top <= 11 + least * (2 ** (rows - 1) - 1)):
                puzzle = Puzzle("all", Question(top, rows, least, most, mirrors))
                [answer] = FAMILY.solve(puzzle, options).answers
                found = [wall[-1] for wall in answer.walls]
                assert sorted(row if mirrors else min(row, row[::-1]) for row in found) == sorted(expected)
                assert found == sorted(found, key=lambda row: (sum(row[1:-1]), row[1:-1], row))
                assert FAMILY.check(puzzle, answer)
                assert not FAMILY.check(puzzle, Walls(answer.walls[1:]))
                assert not FAMILY.check(puzzle, Walls(answer.walls + answer.walls[:1]))
                listed += 1
    assert listed > 50


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("paper", ["a4", "b5"])
def test_the_empty_walls_do_not_tell_how_many_there_are(level, paper):
    found = drawn(section("all", level=level, count=5), paper=paper)
    boxes = {sum(isinstance(ink.shape, Box) for ink in sheet) for _, sheet, _ in found}
    assert len(boxes) == 1 < len({len(problem.answer.walls) for problem, _, _ in found})
    for problem, _, key in found:
        walls = problem.answer.walls
        assert len(walls) < FRAMES[problem.given.rows][0]
        assert words(key, "answer").split() == [
            *(str(n) for wall in walls for n in wall[-1]),
            str(len(walls)),
        ]
        ways = re.findall(r"(\d+) way", words(key, "working"))
        assert level == "starter" or sum(map(int, ways)) == len(walls)


@pytest.mark.parametrize(
    ("typed", "said", "count"),
    [
        ("8", ["Top: 8.", "from 1 up", "makes a new pyramid"], 9),
        ("top=4 least=0 mirrors=false", ["from 0 up", "does not make a new pyramid"], 6),
        ("top=20 most=6", ["numbers 1 to 6"], 9),
    ],
)
def test_the_page_says_what_counts(typed, said, count):
    [(problem, sheet, _)] = drawn(section("all", given=typed))
    assert all(each in words(sheet, "given") for each in said) and len(problem.answer.walls) == count


@pytest.mark.parametrize(
    ("typed", "reasons"), [("8", ["larger"]), ("top=20 most=6", ["smaller"]), ("top=11 most=4", ["smaller"])]
)
def test_the_key_says_why_no_other_middle_will_do(typed, reasons):
    [(_, _, key)] = drawn(section("all", given=typed))
    assert re.findall(r"A (\w+) middle", words(key, "working")) == reasons


@pytest.mark.parametrize("task", NEW[1:])
@pytest.mark.parametrize(("rows", "weights"), [(3, "middle one twice"), (4, "middle one 3 times")])
def test_there_are_lines_and_both_keys_explain_by_the_weights(task, rows, weights):
    [(_, sheet, _)] = drawn(section(task, rows=rows, count=1))
    assert sum(isinstance(ink.shape, Line) and ink.shape.role == "guide" for ink in sheet) >= 2
    for key in ("filled", "steps"):
        pages = Pages(config(section(task, rows=rows, count=1), key=key))
        assert weights in words(pages.key[0], "working") and not words(pages.pupil[0], "working")


@pytest.mark.parametrize(
    ("task", "options"), [("arrange", {"numbers": "1-3", "goal": 8}), ("all", {"top": 8, "level": "easy"})]
)
def test_an_example_is_not_the_one_problem(task, options):
    record, warned = generated(section(task, example=True, **options))
    [sheet] = record["sheets"]
    assert not warned and sheet["sections"][0]["example"]["answer"] != sheet["problems"][0]["answer"]


@pytest.mark.parametrize(
    ("task", "options", "reason"),
    [
        ("series", {"rows": 5}, "3 to 4 rows"),
        ("series", {"decimals": 1}, "adds whole numbers"),
        ("series", {"operation": "*"}, "adds whole numbers"),
        ("series", {"mix": {"easy": 1, "expert": 1}}, "only these levels"),
        ("series", {"given": "3 4 5; 3 5 5; 3 7 5"}, "the same amount"),
        ("series", {"given": "3 4 5; 4 5 5"}, "one number grows"),
        ("arrange", {"numbers": "1-9"}, "3 or 4 numbers"),
        ("arrange", {"numbers": [3, 5, 8], "goal": 22}, "19, 21, 24"),
        ("arrange", {"goal": 6}, "at least 7"),
        ("arrange", {"goal": "big"}, "not a goal"),
        ("arrange", {"given": "3 5 8"}, "no goal"),
        ("all", {"top": 50}, "too many for a page"),
        ("all", {"bottom": [1, 3, 5]}, "not a list"),
        ("all", {"given": "top=30 most=5"}, "no pyramid"),
        ("all", {"given": "top=8 colour=red"}, "cannot be read"),
    ],
)
def test_what_cannot_be_made_is_refused_with_the_reason(task, options, reason):
    assert reason in refused(section(task, **options))


@pytest.mark.parametrize("task", [None, *NEW])
def test_no_level_or_ramp_changes_the_task(task):
    stated = {"puzzle": "pyramid", "task": task, "count": 1}
    records = generated(stated, levels=list(LEVELS)), generated(stated | {"ramp": "starter-expert"}, sheets=5)
    found = {
        each["task"] for record, _ in records for sheet in record["sheets"] for each in sheet["problems"]
    }
    assert found == {task or "fill"}


def test_other_tasks_neither_store_nor_pass_over_the_options_of_arrange():
    record, _ = generated({"puzzle": "pyramid", "count": 1})
    assert not {"numbers", "goal"} & set(record["sheets"][0]["sections"][0]["options"])
    assert "`goal` has no effect" in generated({"puzzle": "pyramid", "goal": 20, "count": 1})[1][0]
