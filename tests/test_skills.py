"""Records keep these names, so none may change."""

import pytest

from tests.support import problems, solve


@pytest.mark.parametrize(
    ("puzzle", "given", "skill", "blanks"),
    [
        ("drill", "302 - 7", "subtract/borrow-across-zero", [295]),
        ("drill", "532 - 237", "subtract/several-borrows", [295]),
        ("drill", "13 - 9", "subtract/bridge-ten", [4]),
        ("drill", "47 - 12", "subtract/no-borrow", [35]),
        ("drill", "7 + 3", "add/bonds-of-10", [10]),
        ("drill", "47 + 38", "add/one-carry", [85]),
        ("drill", "157 + 46", "add/carry-causes-carry", [203]),
        ("drill", "7 * 8", "times/7", [56]),
        ("drill", "56 / 7", "divide/7", [8]),
        ("drill", "17 / 5", "divide/remainder", [3, 2]),
        ("drill", "816 / 4", "divide/zero-in-quotient", [204]),
        ("drill", "_ - 4 = 9", "subtract/missing-minuend", [13]),
        ("drill", "1.5 + 0.25", "add/decimals-unequal-places", ["1.75"]),
        ("drill", "1/2 + 1/3", "add/unlike-fractions", ["5/6"]),
        ("drill", "9 - 4 + 2", "add-and-subtract/three-terms", [7]),
        ("drill", "* 2 3; 4; 5", "times/grid", [8, 12, 10, 15]),
        ("pyramid", "20; 9 _; _ 5 _; 3 _ _ _", "fill/subtracting-past-ten", [11, 4, 6, 1, 4, 2]),
        ("pyramid", "?; _ _; 1 2 3", "mental/hold-2", [8]),
        ("magic", "8 1 6; _ 5 _; _ _ _", "fill/full-line", [3, 7, 4, 9, 2, 15]),
        ("necklace", "1 3 _ _ 5", "complete/5-beads", [10, 2]),
        ("stairs", "rock paper; rock rock; scissors paper", "track/with-draws", [6, 6]),
        ("chain", "4; 4", "score/one-colour", [360]),
        ("clock", "hour=3 minute=55", "read/hour-hand-near-next-hour", ["3:55"]),
        ("round", "3970 to 100", "round/through-nine", [4000]),
    ],
)
def test_skills_and_blanks(puzzle, given, skill, blanks):
    [found] = problems({"puzzle": puzzle, "given": given})
    assert (found["number"], found["skill"], found["blanks"]) == (1, f"{puzzle}/{skill}", blanks)
    assert solve(puzzle, given)["blanks"][: len(blanks)] == blanks


def test_a_fact_belongs_to_the_table_that_is_named():
    assert {each["skill"] for each in problems({"puzzle": "drill", "tables": 7, "left": "2-9"})} == {
        "drill/times/7"
    }
