"""Reference values, and typed squares."""

from itertools import combinations

import pytest

from tests.puzzles.magic import brute
from tests.support import cli, solve
from worksheets.core.chance import Chance
from worksheets.core.problems import Puzzle
from worksheets.puzzles.magic import FAMILY
from worksheets.puzzles.magic.data import Given
from worksheets.puzzles.magic.grid import goes_line_by_line, has_full_line, in_rows
from worksheets.puzzles.magic.options import Options
from worksheets.puzzles.magic.source import BLANKS

EMPTY = "_ _ _; _ _ _; _ _ _"
LO_SHU = (8, 1, 6, 3, 5, 7, 4, 9, 2)
DURER = (16, 3, 2, 13, 5, 10, 11, 8, 9, 6, 7, 12, 4, 15, 14, 1)
ONE_TO_NINE = tuple(range(1, 10))


def squares(result):
    return [tuple(cell for row in each["cells"] for cell in row) for each in result["solutions"]]


def solved(square, shown, total=None, numbers=None, limit=2):
    cells = in_rows([value if cell in shown else None for cell, value in enumerate(square)])
    return FAMILY.solve(Puzzle("fill", Given(cells, total, numbers)), Options(), limit)


@pytest.mark.parametrize("start", range(1, 11))
def test_all_permutations_the_72_trials_and_the_shift_agree(start):
    numbers = range(start, start + 9)
    shifted = {tuple(n + start - 1 for n in square) for square in brute.by_two_top_cells(ONE_TO_NINE)}
    result = solve("magic", EMPTY, "--numbers", f"{start}-{start + 8}")
    assert brute.by_permutation(numbers) == brute.by_two_top_cells(numbers) == shifted == set(squares(result))
    assert (result["verdict"], len(result["solutions"]), result["complete"]) == ("several", 8, True)


@pytest.mark.thorough
def test_1_to_16_make_7040_squares():
    result = solved(DURER, (), numbers=tuple(range(1, 17)), limit=10_000)
    assert result.complete and len(set(result.answers)) == 7040
    assert all(brute.totals(answer.values) == {34} for answer in result.answers[::20])


@pytest.mark.parametrize(("clues", "unique"), [(2, 24), (3, 80)])
def test_clues_that_are_unique_on_1_to_9(clues, unique):
    results = [solved(LO_SHU, shown, numbers=ONE_TO_NINE) for shown in combinations(range(9), clues)]
    assert sum(each.verdict == "unique" for each in results) == unique
    assert all(each.level for each in results if each.verdict == "unique")


def test_64_triples_go_a_line_at_a_time():
    assert sum(solved(LO_SHU, shown, total=15).level == "easy" for shown in combinations(range(9), 3)) == 64


@pytest.mark.parametrize("total", [None, 150])
def test_every_pattern_of_a_3_by_3_that_is_unique_has_steps(total):
    square = [10 * n for n in LO_SHU]
    for shown in (shown for count in range(2, 6) for shown in combinations(range(9), count)):
        cells = [value if cell in shown else None for cell, value in enumerate(square)]
        result = solved(square, shown, total)
        if brute.freedom(cells, total, 3):
            assert (result.verdict, result.level) == ("several", None)
        else:
            assert result.answers[0].values == square
            assert result.level == brute.level({"cells": in_rows(cells), "total": total})


def test_few_clues_of_a_4_by_4_agree_with_brute_force():
    chance, numbers, techniques = Chance("clues"), tuple(range(1, 17)), set()
    for _ in range(25):
        shown = chance.sample(range(16), 5)
        expected = brute.arrangements(
            [n if cell in shown else None for cell, n in enumerate(DURER)], numbers, 4
        )
        result = solved(DURER, shown, numbers=numbers, limit=100)
        assert [answer.values for answer in result.answers] == sorted(expected)
        assert (result.level == "expert") == (len(expected) == 1)
        techniques.add(result.measures.get("technique"))
    assert {"trial", None} <= techniques


@pytest.mark.parametrize("size", [3, 4])
def test_the_most_blanks_of_easy_and_medium_are_the_most_there_are(size):
    def patterns(count):
        masks = (sum(1 << cell for cell in cells) for cells in combinations(range(size * size), count))
        return (mask for mask in masks if goes_line_by_line(size, mask))

    easy, medium = BLANKS[size]["easy"][-1], BLANKS[size]["medium"][-1]
    assert any(patterns(easy)) and not any(patterns(easy + 1))
    assert any(has_full_line(size, mask) for mask in patterns(medium))
    assert not any(has_full_line(size, mask) for mask in patterns(medium + 1))


@pytest.mark.parametrize(
    ("arguments", "level", "technique"),
    [
        (["8 _ 6; _ 5 7; _ 9 _; = 15"], "starter", "line"),
        (["8 1 _; _ 5 _; _ _ _", "--total", "15"], "easy", "line"),
        (["8 1 6; _ 5 _; _ _ _"], "medium", "full_line"),
        (["8 1 _; _ 5 _; _ _ _", "--start", "1"], "hard", "number_sum"),
        (["8 1 _; _ _ _; _ _ _", "--total", "15"], "hard", "centre"),
        (["8 1 _; _ _ _; _ _ 2"], "hard", "opposite"),
        (["8 _ 6; 3 _ _; _ _ _"], "hard", "crossing"),
        (["8 1 _; 3 _ _; _ _ _"], "hard", "corner"),
    ],
)
def test_the_hardest_technique_sets_the_level(arguments, level, technique):
    result = solve("magic", *arguments)
    assert (result["verdict"], squares(result)) == ("unique", [LO_SHU])
    assert (result["level"], result["measures"]) == (level, {"technique": technique})


def test_uniqueness_rests_only_on_what_is_told():
    text = "8 1 _; _ _ _; _ _ _"
    result = solve("magic", text)
    assert (result["verdict"], len(result["solutions"]), result["complete"]) == ("several", 2, False)
    assert all(len(brute.totals(square)) == 1 and min(square) >= 0 for square in squares(result))
    assert solve("magic", text, "--numbers", "1-9")["verdict"] == "unique"


def test_an_answer_must_be_of_the_kind_in_use():
    halves, below_zero = "9 _ 5; _ _ _; _ _ 4", "9 9 _; _ 5 _; _ _ _"
    assert "row 1, column 2 would be 5.5" in solve("magic", halves)["reason"]
    assert solve("magic", halves, "--decimals", "1")["solutions"][0]["cells"][1][1] == "6.5"
    assert solve("magic", below_zero)["verdict"] == "none"
    assert squares(solve("magic", below_zero, "--negatives"))[0][2] == -3


def test_a_square_that_no_technique_opens_is_expert():
    result = solve("magic", "_ 3 2 _; 5 10 11 8; 9 6 7 12; _ 15 14 _")
    assert (squares(result), result["level"], result["measures"]) == (
        [DURER],
        "expert",
        {"technique": "search"},
    )


def test_decimals_are_exact():
    [answer] = solve("magic", "0.8 0.1 _; _ _ _; _ _ _", "--numbers", "0.1-0.9")["solutions"]
    assert answer["total"] == "1.5" and answer["cells"][1] == ["0.3", "0.5", "0.7"]


def test_the_limit_cuts_the_list_short():
    result = solve("magic", EMPTY, "--numbers", "1-9", "--limit", "3")
    assert (result["verdict"], len(result["solutions"]), result["complete"]) == ("several", 3, False)


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["8 1 6; 3 4 7; _ _ _"], "row 2 comes to 14, not 15"),
        ([EMPTY, "--total", "16"], "16/3"),
        ([EMPTY, "--numbers", "1-9", "--total", "18"], "each line totals 15"),
        ([EMPTY, "--numbers", "[1, 2, 3, 4, 5, 6, 7, 8, 10]"], "cannot share"),
        ([EMPTY, "--numbers", "[1, 2, 3, 4, 5, 6, 7, 8, 18]"], "no magic square"),
        (["12 _ _; _ _ _; _ _ _", "--numbers", "1-9"], "12 is in it twice, or is not"),
        (["1 _ _; _ _ _; _ _ _", "--numbers", "1-9"], "cannot complete"),
    ],
)
def test_no_answer_comes_with_the_reason(arguments, why):
    result = solve("magic", *arguments)
    assert (result["verdict"], result["solutions"]) == ("none", [])
    assert why in result["reason"]


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["8 1 6; 3 5; _ _ _"], "3 cells in each, and row 2 has 2"),
        (["1 2; 3 _"], "3 to 5 rows"),
        (["= 15"], "3 to 5 rows"),
        (["1/2 _ _; _ _ _; _ _ _"], "cannot hold 1/2"),
        (["2000000 _ _; _ _ _; _ _ _"], "cannot hold"),
        ([EMPTY, "--numbers", "1-16"], "needs 9"),
        ([EMPTY, "--total", "10-20"], "one value"),
        ([EMPTY, "--step", "2"], "no effect without"),
        ([EMPTY, "--task", "arrange"], "nine listed numbers"),
    ],
)
def test_bad_input_is_refused(arguments, why):
    run = cli("solve", "magic", *arguments)
    assert run.status != 0 and why in run.err
