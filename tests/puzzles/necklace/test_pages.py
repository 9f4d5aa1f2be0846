"""What the pages and the steps key say."""

import re
from itertools import product

import pytest

from tests.puzzles.necklace import brute
from tests.support import Pages, config, texts
from worksheets.core.problems import Puzzle
from worksheets.puzzles.necklace import FAMILY
from worksheets.puzzles.necklace.data import Answer, Given
from worksheets.puzzles.necklace.reasoning import attempts, bead_sets


def pages(given, **top):
    return Pages(config({"puzzle": "necklace", "given": given}, **top))


def key_text(given):
    key = pages(given, key="steps").key
    return " ".join(" ".join(ink.shape.text for page in key for ink in texts(page)).split())


def test_the_key_makes_the_five_bead_argument():
    text = key_text("_ _ _ _ _")
    for words in ("5 × 4 + 1 = 21", "the beads total 21", "7 sets of beads", "Place 1", "Only 1-3-10-2-5"):
        assert words in text
    for rest in ("3, 4, 11", "3, 5, 10", "3, 6, 9", "3, 7, 8", "4, 5, 9", "4, 6, 8", "5, 6, 7"):
        assert f"1, 2, {rest}" in text
    sums = re.findall(r"(\d+) = (\d+(?: \+ \d+)*)", text.partition("makes each total")[2])
    assert [int(total) for total, _ in sums] == list(range(1, 22))
    assert all(int(total) == sum(map(int, beads.split("+"))) for total, beads in sums)


@pytest.mark.parametrize("size", [3, 4, 5, 6])
def test_the_argument_finds_every_ring_and_rules_out_only_true_repeats(size):
    found = []
    for numbers in bead_sets(Given((None,) * size, (), None)):
        for ring, twice in attempts(numbers):
            if twice is None:
                found.append(brute.same_ring(ring))
            else:
                assert list(brute.runs(ring).values()).count(twice) > 1
    assert sorted(found) == brute.perfect_rings(size)


def test_the_key_explains_a_completed_ring():
    text = key_text("1 3 _ _ 5")
    assert "a + b = 21 − 9 = 12" in text
    assert "If a = 2, then 5 comes twice: as 3 + 2 and as 5." in text
    assert "So b = 2, a = 12 − 2 = 10." in text


def test_the_key_lists_the_runs_behind_missing_totals():
    text = key_text("2 5 3 9")
    assert "2 beads: 2 + 5 = 7, 5 + 3 = 8, 3 + 9 = 12, 9 + 2 = 11" in text
    assert "Cannot be made: 1, 4, 6, 13, 15, 18" in text


def test_the_filled_key_draws_every_ring_of_an_open_task():
    key = Pages(config({"puzzle": "necklace", "given": "_ _ _ _ _ _", "trials": 0})).key
    written = [int(ink.shape.text) for ink in texts(key[0]) if ink.shape.role == "answer"]
    assert written == [bead for ring in brute.perfect_rings(6) for bead in ring]


@pytest.mark.parametrize(
    "top", [{"key": "steps", "language": "de"}, {"paper": "b5", "language": "ja"}], ids=str
)
def test_the_largest_problems_are_well_made(top):
    ten = "1 2 6 18 22 7 5 16 4 10"
    givens = [f"{ten}; 3 8 9 24 91 90", "1 2 97", "9 8 7 6 5 4 3 2 11 40"]
    givens += ["1 2 6 _ _ _ _ _ _ _", "_ _ _ _ _ _", "_ _ _ _ _ _; 1 2 4 5 6 13"]
    pages(givens, **top).assert_well_made()


@pytest.mark.parametrize("ring", [(1, 2, 4, 6), (1, 2, 6), (1, 3, 2, 7), (1, 2, 6, 0)])
def test_check_refuses_a_wrong_arrangement(ring):
    puzzle = Puzzle("arrange", Given((None,) * 4, tuple(range(1, 14)), (1, 2, 4, 6)))
    assert FAMILY.check(puzzle, Answer(rings=((1, 2, 6, 4),)))
    assert not FAMILY.check(puzzle, Answer(rings=((1, 2, 6, 4), ring)))


def test_the_preset_fills_one_page():
    preset = Pages("necklace-mix")
    preset.assert_well_made()
    assert len(preset.pupil) == 1


@pytest.mark.parametrize("top", [{}, {"paper": "b5"}, {"layout": "two-up", "grade": 2}], ids=str)
@pytest.mark.parametrize(
    ("given", "hint"),
    [
        (
            "1 3 _ _ 5",
            "the empty beads add up to 12. One of them is the smallest total that you can't make yet.",
        ),
        ("1 2 7 _ _ _", "the empty beads add up to 21."),
        ("1 2 _", "all the beads together add up to 7."),
    ],
)
def test_a_ring_to_complete_has_a_first_hint(given, hint, top):
    assert f"Hint: {hint}" in " ".join(ink.shape.text for ink in texts(pages(given, **top).pupil[0]))


@pytest.mark.parametrize("size", [4, 5, 6])
def test_the_smallest_total_not_yet_made_is_always_on_an_empty_bead(size):
    for ring, shown in product(brute.perfect_rings(size), product((True, False), repeat=size)):
        made = {
            sum((ring * 2)[first : first + length])
            for first, length in product(range(size), range(1, size))
            if all((shown * 2)[first : first + length])
        }
        empty = [bead for bead, is_shown in zip(ring, shown, strict=True) if not is_shown]
        assert not empty or min(set(range(1, sum(ring) + 1)) - made) in empty
