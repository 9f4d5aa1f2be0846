"""Values that were computed by other programs."""

from collections import Counter
from itertools import combinations

import pytest

import worksheets
from tests.puzzles.pyramid import brute
from tests.support import config, refused, solve
from worksheets.core.bounds import Bound
from worksheets.puzzles.pyramid.algebra import fixes_one_answer
from worksheets.puzzles.pyramid.fillings import Fillings
from worksheets.puzzles.pyramid.options import Options
from worksheets.puzzles.pyramid.orders import best_order
from worksheets.puzzles.pyramid.wall import wall_of


def patterns(rows, clues):
    return [sum(1 << cell for cell in cells) for cells in combinations(range(wall_of(rows).size), clues)]


def test_the_worked_pyramid():
    found = solve("pyramid", "_; _ _; _ _ _; 3 1 4 2")
    assert found["solutions"] == [{"cells": [[20], [9, 11], [4, 5, 6], [3, 1, 4, 2]]}]
    assert found["measures"] == {"subtractions": 0, "carries": 2, "memory": 3, "unknowns": 0}


@pytest.mark.parametrize(
    ("rows", "counts"),
    [
        (2, (3, 3, 3)),
        (3, (20, 17, 16)),
        (4, (210, 149, 122)),
        (5, (3003, 1824, 1188)),
        pytest.param(6, (54264, 29001, 13844), marks=pytest.mark.thorough),
    ],
)
def test_ways_to_show_n_cells_of_n_rows(rows, counts):
    wall, ways = wall_of(rows), patterns(rows, rows)
    unique = [clues for clues in ways if fixes_one_answer(rows, clues)]
    assert (len(ways), len(unique), sum(wall.reach(clues) == wall.full for clues in ways)) == counts


def test_stepwise_patterns_of_four_rows_by_subtractions():
    orders = [best_order(4, clues) for clues in patterns(4, 4) if fixes_one_answer(4, clues)]
    found = Counter(order.subtractions for order in orders if not order.named)
    assert [found[count] for count in range(7)] == [1, 6, 14, 24, 27, 26, 24]


@pytest.mark.parametrize("clues", [4, 5, 6, 7])
def test_measures_agree_with_trying_every_order(clues):
    wall = wall_of(4)
    for pattern in patterns(4, clues):
        if wall.reach(pattern) == wall.full:
            cells = wall.in_rows([1 if pattern >> cell & 1 else None for cell in range(wall.size)])
            for asked in (None, *wall.members(wall.full & ~pattern)):
                order = best_order(4, pattern, asked)
                expected = brute.best(cells, None if asked is None else wall.positions[asked])
                assert (order.subtractions, order.memory) == expected


@pytest.mark.parametrize(
    ("text", "verdict"),
    [("20; _ _; 3 _ 5", "unique"), ("_; 9 _; 4 5 _", "several"), ("_; 9 _; 4 4 1", "none")],
)
def test_verdicts(text, verdict):
    found = solve("pyramid", text)
    assert (found["verdict"], found["stepwise"]) == (verdict, False)


@pytest.mark.parametrize(
    ("settings", "count"),
    [
        ({"rows": 3, "max": 10}, 50),
        ({"rows": 6, "bottom": Bound(1, 9), "max": 50}, 536),
        ({"rows": 4, "bottom": Bound(1, 9), "carries": Bound(0, 0)}, 3),
        ({"rows": 5, "bottom": Bound(1, 9), "carries": Bound(0, 0), "max": 200}, 0),
        ({"rows": 6, "carries": Bound(0, 0), "max": 100_000}, 0),
    ],
)
def test_how_many_pyramids_fit(settings, count):
    assert (
        len({tuple(cells) for cells in Fillings(Options.model_construct(**settings), 1).all() if cells})
        == count
    )


def test_a_small_supply_is_used_up_before_any_answer_repeats():
    record = worksheets.generate(config({"puzzle": "pyramid", "rows": 3, "max": 10, "count": 10}, sheets=5))
    answers = [each["answer"]["cells"] for sheet in record["sheets"] for each in sheet["problems"]]
    every = brute.all_within(3, range(1, 10), 10)
    assert all(answers[:40].count(each) == 1 and each in every for each in answers[:40])
    # The last sheet may repeat one sooner than print a pyramid beside its mirror image.
    assert all(each in answers or [row[::-1] for row in each] in answers[40:] for each in every)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"rows": 4, "blanks": 7}, "at most 6 blanks"),
        ({"rows": 5, "bottom": "1-9", "carries": 0}, "no problem fits"),
        ({"rows": 6, "carries": 0}, "no problem fits"),
        ({"rows": 5, "max": 10}, "at least 16"),
        ({"level": "hard", "subtractions": 0}, "subtractions"),
        ({"task": "mental", "level": "hard", "rows": 4}, "at least 5 rows"),
        ({"operation": "*", "level": "expert"}, "no expert level"),
        ({"operation": "*", "decimals": 1}, "positive whole numbers"),
    ],
)
def test_impossible_requests_say_why(settings, words):
    assert words in refused({"puzzle": "pyramid", **settings})
