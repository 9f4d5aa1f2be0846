"""Reference values, typed puzzles and bad input."""

from itertools import product

import pytest

from tests.puzzles.stairs import brute
from tests.support import cli, problems, refused, solve
from worksheets.core.errors import Refusal
from worksheets.core.problems import Puzzle
from worksheets.puzzles.stairs import FAMILY
from worksheets.puzzles.stairs.data import USUAL, Answer, Given, Moves
from worksheets.puzzles.stairs.tree import rows, tree


@pytest.mark.parametrize(
    ("steps", "rounds", "count"),
    [
        (15, 3, 20),
        (3, 2, 12),
        (6, 2, 13),
        (6, 3, 67),
        (9, 3, 107),
        (15, 5, 5203),
        (3, 10, 88572),
        (30, 10, 116757393),
    ],
)
def test_reference_counts(steps, rounds, count):
    found = solve("stairs", "--steps", steps, "--rounds", rounds)
    assert (found["verdict"], found["solutions"]) == ("unique", [{"count": count}])
    assert sum(each["count"] for each in found["steps"]) == count
    puzzle = Puzzle("count", Given(steps, rounds, USUAL))
    assert FAMILY.check(puzzle, Answer(count)) and not FAMILY.check(puzzle, Answer(count + 1))


@pytest.mark.parametrize(
    ("text", "level"),
    [("15 3", "hard"), ("6 2", "expert"), ("9 3", "expert"), ("12", "medium"), ("15 5", None)],
)
def test_levels(text, level):
    assert solve("stairs", text)["level"] == level


def test_ways_fill_a_table():
    found = solve("stairs", "--steps", 15)
    assert found["solutions"] == [{"count": 21}]
    assert [(each["step"], each["count"]) for each in found["steps"]] == [
        (3, 1),
        (6, 3),
        (9, 5),
        (12, 11),
        (15, 21),
    ]


def test_moves_are_a_flag_and_keep_their_defaults():
    assert solve("stairs", "4", "--moves", "rock=1,scissors=2,paper=3")["solutions"] == [{"count": 7}]
    assert solve("stairs", "rock scissors; rock paper", "--moves", "rock=1")["solutions"] == [
        {"positions": [1, 6]}
    ]


@pytest.mark.parametrize(("text", "reason"), [("10", "land exactly"), ("19 3", "nobody can reach")])
def test_a_count_of_zero_is_an_answer_but_not_for_a_sheet(text, reason):
    found = solve("stairs", text)
    assert (found["verdict"], found["solutions"], found["level"]) == ("unique", [{"count": 0}], None)
    assert reason in refused({"puzzle": "stairs", "given": text})


@pytest.mark.parametrize("lengths", [(3, 6, 6), (1, 2, 3), (2, 2, 2), (5, 1, 2)])
def test_the_tree_adds_up_to_every_game(lengths):
    moves = dict(zip(("rock", "scissors", "paper"), lengths, strict=True))
    for steps, rounds in product(range(1, 19), (1, 2, 3)):
        games = len(list(brute.won_games({"steps": steps, "rounds": rounds, "moves": moves})))
        given = Given(steps, rounds, Moves(*lengths))
        for most in (0, 99):
            assert sum(row.games for row in rows(given, tree(given, most))) == games


@pytest.mark.parametrize(
    "text",
    [
        "rock paper; rock rock; scissors paper",
        "Rock, PAPER\nstone rock\nscissors paper",
        "グー　パー；ぐー、ぐー；ﾁｮｷ ﾊﾟｰ",
        "Stein Papier; stein stein; Schere Papier",
        "✊ ✋; ✊🏽 ✊; ✌️ ✋",
    ],
)
def test_hands_in_every_language(text):
    [problem] = problems({"puzzle": "stairs", "given": text})
    assert problem["given"] == {
        "steps": 20,
        "rounds": 3,
        "moves": {"rock": 3, "scissors": 6, "paper": 6},
        "hands": [["rock", "paper"], ["rock", "rock"], ["scissors", "paper"]],
    }
    assert (problem["answer"], problem["level"]) == ({"positions": [6, 6]}, "easy")


def test_the_staircase_grows_for_a_long_game():
    [problem] = problems({"puzzle": "stairs", "given": "paper rock;" * 5})
    assert (problem["given"]["steps"], problem["answer"]) == (35, {"positions": [30, 0]})


def test_a_game_ends_at_the_top():
    assert solve("stairs", "rock paper; rock rock", "--steps", 6)["verdict"] == "none"
    assert solve("stairs", "rock rock; rock paper", "--steps", 6)["solutions"] == [{"positions": [0, 6]}]
    message = refused({"puzzle": "stairs", "given": "rock rock; rock paper", "steps": 6})
    assert "B reaches the top, step 6, in round 2" in message


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "needs hands, a top step"),
        (["--rounds", 3], "needs hands, a top step"),
        (["1 2 3"], "needs hands, a top step"),
        (["rock lizard"], '"lizard" in round 1'),
        (["rock paper; rock"], "round 2 needs 2 hands, and has 1"),
        (["rock rock;" * 21], "limits are 1 to 20"),
        (["rock paper", "--task", "ways"], "takes numbers"),
        (["--task", "track"], "needs the hands"),
        (["12", "--task", "count"], "needs a number of rounds"),
        (["12 3", "--task", "ways"], "takes none"),
        (["--steps", "9-12"], "one number"),
        (["--steps", 101], "limits are 1 to 100"),
        (["0 3"], "`steps` is 0"),
        (["1.5"], "whole number"),
        (["12", "--moves", "rock=0"], "limits are 1 to 20"),
        (["12", "--moves", "well=2"], "no setting `well`"),
    ],
)
def test_bad_input_is_explained(arguments, message):
    run = cli("solve", "stairs", *arguments)
    assert run.status != 0 and message in run.err


@pytest.mark.parametrize(
    ("task", "given"),
    [
        ("track", Given(20, 3, USUAL)),
        ("track", Given(20, 0, USUAL, ())),
        ("track", Given(20, 2, USUAL, (("rock", "rock"),))),
        ("count", Given(20, 1, USUAL, (("rock", "rock"),))),
        ("count", Given(10**9, 3, USUAL)),
        ("count", Given(6, -1, USUAL)),
        ("ways", Given(12, None, Moves(0, 6, 6))),
    ],
)
def test_damaged_givens_are_refused(task, given):
    with pytest.raises(Refusal):
        FAMILY.validate(Puzzle(task, given))
