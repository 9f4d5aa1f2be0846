"""Typed chains: reference values, verdicts and mistakes."""

from dataclasses import replace

import pytest

from tests.support import cli, problems, refused, solve
from worksheets.core.errors import Refusal
from worksheets.core.problems import Puzzle
from worksheets.puzzles.chain import FAMILY
from worksheets.puzzles.chain.data import Given, Group
from worksheets.puzzles.chain.options import Options


def answer(*arguments):
    found = solve("chain", *arguments)
    assert found["verdict"] == "unique" and found["complete"]
    [only] = found["solutions"]
    return only


@pytest.mark.parametrize(
    ("text", "score", "garbage", "remainder"),
    [
        ("4; 4 4 4 6", 4180, 59, 50),
        ("4; 4 4 5 5", 4360, 62, 20),
        ("4; 4; 4; 4; 4", 4840, 69, 10),
        ("4; 4; 4; 4; 5", 5580, 79, 50),
        ("4; 5; 5; 5; 4", 5700, 81, 30),
    ],
)
def test_reference_chains(text, score, garbage, remainder):
    assert answer(text) == {"score": score, "garbage": garbage, "remainder": remainder}


@pytest.mark.parametrize(("size", "gains"), [(5, [60, 180, 260, 420, 740]), (6, [80, 160, 240, 400, 720])])
def test_what_one_more_piece_adds_in_each_link(size, gains):
    def score(link, pieces):
        return answer(";".join(str(pieces if each == link else 4) for each in range(5)))["score"]

    assert [score(link, size) - score(link, size - 1) for link in range(5)] == gains


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("4", 40),
        ("10", 700),
        ("11", 1100),
        ("12", 1200),
        ("4 4 4 4 4", 4800),
        ("4a 4a", 80),
        ("5B 5b 4", 980),
        ("４；４　５", 1210),
        ("4;" * 10, 40 * (1 + 8 + 16 + 32 + 64 + 128 + 256 + 512 + 999 + 999)),
    ],
)
def test_the_ends_of_the_tables(text, score):
    assert answer(text)["score"] == score


def test_the_shortcut():
    assert answer("4; 5; 5; 5; 4", "--task", "estimate")["estimate"] == 82
    assert answer("4; 4; 4; 4; 5", "--task", "estimate")["estimate"] == "80.5"


def test_a_drop_bonus_counts_for_blocks_but_not_in_the_score():
    assert answer("4; 4; 4; 4; 4", "--drop", "60") == {"score": 4840, "garbage": 70, "remainder": 0}


def test_comparing_goes_by_blocks():
    assert answer("4; 4 4 4 6 vs 4; 4 4 5 5") == {"more": 1}
    assert answer("4; 5 | 5; 4") == {"more": 0}
    tie = solve("chain", "5 vs 4a 4a")  # 100 and 80 points
    assert (tie["verdict"], tie["solutions"]) == ("none", []) and "same number of blocks" in tie["reason"]


def test_a_hidden_group():
    assert answer("4; _; 4 = 1,180") == {"size": 5}
    assert answer("_ = 40") == {"size": 4}
    assert answer("? = 7200") == {"size": 72}
    assert solve("chain", "_ = 7300")["verdict"] == "none"
    assert "With 6 hidden pieces it would be 1340" in cli("solve", "chain", "4; _; 4 = 1200").out


def test_the_answer_in_words():
    assert "4180 points, 59 blocks, 50 left" in cli("solve", "chain", "4; 4 4 4 6").out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["4; 3"], "link 2 has a group of 3, and only groups of 4 or more pieces pop"),
        (["0"], "4 or more"),
        (["4; -5"], "4 or more"),
        (["4; 4446"], "the limit is 72"),
        (["4; 4.5"], "whole numbers"),
        (["4; red"], "is not a group"),
        (["4,4"], "more than one way"),
        ([""], "no puzzle"),
        (["4 vs"], "no puzzle"),
        (["4;" * 20], "1 to 19 links"),
        (["4 4 4 4 4 4"], "5 colours"),
        (["4a " * 11], "1 to 10 groups"),
        (["4 vs 5 vs 6"], "exactly two chains"),
        (["4", "--task", "compare"], "exactly two chains"),
        (["4 vs 5", "--task", "score"], "exactly two chains"),
        (["4; _"], "one hidden group and a score"),
        (["_; _ = 360"], "one hidden group and a score"),
        (["4; 4 = 360"], "one hidden group and a score"),
        (["_ = 40 = 40"], "one hidden group and a score"),
        (["_ = -40"], "a score is from 0"),
        (["4; 4", "--task", "estimate"], "five links"),
        (["4", "--drop", "1-9"], "one drop bonus"),
    ],
)
def test_mistakes_say_why(arguments, words):
    run = cli("solve", "chain", *arguments)
    assert run.status != 0 and words in run.err


@pytest.mark.parametrize(
    "given",
    [
        Given(),
        Given(()),
        Given(((),)),
        Given(((Group(5, 4),),)),
        Given(((Group(-1, 4),),)),
        Given(((Group(0, 4),),), drop=-1),
        Given(((Group(0, 4),),), chains=((), ())),
    ],
)
@pytest.mark.parametrize("task", [task.name for task in FAMILY.tasks])
def test_damaged_givens_are_refused(task, given):
    with pytest.raises(Refusal):
        FAMILY.validate(Puzzle(task, given))


@pytest.mark.parametrize("field", ["score", "garbage", "remainder", "estimate"])
def test_check_notices_each_wrong_number(field):
    puzzle = FAMILY.read("4; 5; 5; 5; 4", Options(), "estimate")
    [right] = FAMILY.solve(puzzle, Options()).answers
    assert FAMILY.check(puzzle, right)
    assert not FAMILY.check(puzzle, replace(right, **{field: getattr(right, field) + 1}))


def test_own_chains_take_the_task_that_they_show():
    found = problems({"puzzle": "chain", "given": ["4; 5", "4; 4 4 4 6", "4; 5 vs 5; 4", "4; _ = 540"]})
    assert [(each["task"], each["level"]) for each in found] == [
        ("score", "starter"),
        ("score", "easy"),
        ("compare", "hard"),
        ("missing", "expert"),
    ]
    assert found[3]["given"] == {
        "links": [[{"colour": 0, "size": 4}], [{"colour": 1, "size": None}]],
        "drop": 0,
        "score": 540,
    }


def test_own_chains_that_cannot_go_on_a_sheet():
    assert "same number of blocks" in refused({"puzzle": "chain", "given": "4 vs 4"})
    assert "`links`" in refused({"puzzle": "chain", "given": "4; 4", "links": 3})
