"""The solve command, and the known perfect rings."""

import pytest

from tests.puzzles.necklace import brute
from tests.support import cli, solve

PERFECT = dict(enumerate([1, 1, 1, 2, 1, 5, 0, 6, 4, 6, 0, 18, 0, 20, 0], 1))
BILLIARDS = dict(enumerate([1, 1, 1, 2, 1, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0], 1))
KNOWN = {
    3: "1-2-4",
    4: "1-2-6-4 1-3-2-7",
    5: "1-3-10-2-5",
    6: "1-2-5-4-6-13 1-2-7-4-12-5 1-3-2-7-8-10 1-3-6-2-5-14 1-7-3-2-4-14",
}


def rings(*arguments):
    return [tuple(solution["beads"]) for solution in solve("necklace", *arguments)["solutions"]]


@pytest.mark.parametrize(("size", "count"), PERFECT.items())
def test_every_size_has_its_number_of_perfect_rings(size, count):
    result = solve("necklace", "_ " * size)
    found = [solution["beads"] for solution in result["solutions"]]
    assert result["verdict"] == {0: "none", 1: "unique"}.get(count, "several")
    assert result["complete"]
    assert len(found) == len(set(map(brute.same_ring, found))) == count
    assert all(len(ring) == size and brute.is_perfect(ring) for ring in found)
    assert len(rings("_ " * size, "--largest", 15)) == BILLIARDS[size]


@pytest.mark.parametrize(("size", "known"), KNOWN.items())
def test_the_small_rings_are_the_known_ones(size, known):
    assert ["-".join(map(str, ring)) for ring in rings("--beads", size)] == known.split()


@pytest.mark.parametrize("size", range(1, 8))
def test_the_multiplier_search_agrees_with_plain_search(size):
    assert rings("_ " * size) == brute.perfect_rings(size)


def test_largest_and_a_list_narrow_the_rings():
    assert rings("_ _ _ _ _ _", "--largest", 12) == [(1, 2, 7, 4, 12, 5), (1, 3, 2, 7, 8, 10)]
    assert rings("_ _ _ _; 7 1 2 3") == [(1, 3, 2, 7)]
    assert "a bead of 10 or more" in solve("necklace", "_ _ _ _ _", "--largest", 9)["reason"]


def test_largest_can_leave_one_filling_of_a_ring_that_no_sheet_could_print():
    result = solve("necklace", "1 3 _ _ _ _", "--largest", 10)
    assert (result["verdict"], result["level"]) == ("unique", None)
    assert result["solutions"] == [{"beads": [1, 3, 2, 7, 8, 10]}]


def test_limit_cuts_the_list_and_says_so():
    result = solve("necklace", "--beads", 14, "--limit", 3)
    assert (result["verdict"], len(result["solutions"]), result["complete"]) == ("several", 3, False)


@pytest.mark.parametrize(
    ("text", "verdict", "level", "solutions"),
    [
        ("1 3 _ _ 5", "unique", "hard", [{"beads": [1, 3, 10, 2, 5]}]),
        ("１-３-_-_-５", "unique", "hard", [{"beads": [1, 3, 10, 2, 5]}]),
        ("1 _ 6 _", "several", None, [{"beads": [1, 2, 6, 4]}, {"beads": [1, 4, 6, 2]}]),
        ("1 9 _ _", "none", None, []),
        ("2 5 3 9", "unique", "medium", [{"totals": [1, 4, 6, 13, 15, 18]}]),
        ("2 5 3 9; 11 5", "unique", "starter", [{"runs": [[3, 2], [1, 1]]}]),
        ("2 5 3 9; 14 19", "unique", "easy", [{"runs": [[2, 3], [0, 4]]}]),
        ("1 2 3 9; 3", "several", None, [{"runs": [[2, 1]]}, {"runs": [[0, 2]]}]),
        ("2 5 3 9; 4", "none", None, []),
    ],
)
def test_the_shape_of_the_text_tells_the_task(text, verdict, level, solutions):
    result = solve("necklace", text)
    assert (result["verdict"], result["level"], result["solutions"]) == (verdict, level, solutions)


def test_a_full_ring_is_told_whether_it_is_perfect():
    assert solve("necklace", "1-3-10-2-5")["perfect"]
    assert not solve("necklace", "1-3-10-5-2")["perfect"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([""], "no puzzle was typed"),
        (["_ " * 16], "1 to 15 beads"),
        (["1 0 _"], "whole numbers from 1 up"),
        (["1 -2 4"], "whole numbers from 1 up"),
        (["1 2.5 4"], "whole numbers from 1 up"),
        (["1 2 4; _"], "whole numbers from 1 up"),
        (["1 2 99999999999"], "from 1 to 999"),
        (["1 2 six"], "needs a number"),
        (["1 2; 3; 4"], "one row or two"),
        (["1 2 4; 3 3"], "different totals"),
        (["1 2 _; 4"], "nothing after it"),
        (["_ _ _; 1 2"], "a number for each bead"),
        (["1 2 4", "--task", "complete"], "numbers and blanks"),
        (["1 2 _", "--task", "missing"], "no blank"),
        (["1 2 _", "--beads", 4], "`beads`"),
    ],
)
def test_bad_text_is_explained(arguments, message):
    run = cli("solve", "necklace", *arguments)
    assert run.status != 0
    assert message in run.err
