"""Generated problems, and what their pages show."""

from math import ceil, gcd

import pytest

import worksheets
from tests.puzzles.stairs import brute
from tests.support import Pages, config, problems, refused, texts
from worksheets.core.levels import LEVELS

USUAL = {"rock": 3, "scissors": 6, "paper": 6}
CHANTS = ("グリコ", "チョコレート", "パイナップル")


def stairs(**settings):
    return {"puzzle": "stairs", **settings}


def printed(section, **top):
    return [ink.shape.text for page in Pages(config(section, **top)).pupil for ink in texts(page)]


@pytest.mark.parametrize("level", LEVELS)
def test_answers_and_levels_agree_with_brute_force(level):
    found = problems(stairs(level=level, count=40))
    for each in found:
        assert (each["answer"], level) == brute.answer_and_level(each["task"], each["given"])
    if level in ("starter", "easy"):
        assert {len(each["given"]["hands"]) for each in found} == {3 if level == "starter" else 6}
        assert all(max(each["answer"]["positions"]) < each["given"]["steps"] == 20 for each in found)
    else:
        assert max(each["answer"]["count"] for each in found) <= (25 if level == "medium" else 100)


@pytest.mark.parametrize("level", LEVELS)
def test_stated_moves_are_kept(level):
    moves = {"rock": 1, "scissors": 2, "paper": 5}
    for each in problems(stairs(level=level, count=3, moves=moves)):
        assert each["given"]["moves"] == moves
        assert (each["answer"], level) == brute.answer_and_level(each["task"], each["given"])


@pytest.mark.parametrize(("level", "usual"), [("medium", 1), ("hard", 3), ("expert", 2)])
def test_the_usual_moves_come_first_and_then_vary(level, usual):
    found = problems(stairs(level=level, count=1), sheets=8)
    assert [each["given"]["moves"] == USUAL for each in found[:usual]] == [True] * usual
    assert sum(each["given"]["moves"] != USUAL for each in found) >= 4


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("level", ["medium", "expert"])
def test_no_table_or_tree_holds_the_answer_to_another(level, seed):
    def work(given):
        stride = gcd(*given["moves"].values())
        top = ceil(given["steps"] / stride) if level == "expert" else None
        return top, *sorted(move // stride for move in given["moves"].values())

    givens = [each["given"] for each in problems(stairs(level=level, count=12), seed=seed)]
    assert len(set(map(work, givens))) == 12
    assert givens[0]["moves"] == USUAL


@pytest.mark.parametrize("steps", [*range(1, 10), "3-6"])
def test_any_staircase_alone_makes_a_sheet(steps):
    for each in problems(stairs(steps=steps)):
        assert each["given"]["steps"] in (range(3, 7) if steps == "3-6" else [steps])
        assert (each["answer"], each["level"]) == brute.answer_and_level(each["task"], each["given"])


@pytest.mark.parametrize(("level", "rounds"), [("starter", 2), ("easy", 3)])
def test_a_low_staircase_shortens_the_game(level, rounds):
    [problem] = problems(stairs(level=level, steps=6, count=1))
    assert (len(problem["given"]["hands"]), problem["answer"]) == (rounds, {"positions": [3, 3]})


def test_a_table_says_which_entries_to_add():
    words = " ".join(" ".join(printed(stairs(given="12"))).split())
    assert "step 9 from 6 (rock) or 3 (scissors) or 3 (paper). Add the ways" in words


def test_stated_moves_repeat_rather_than_vary():
    with pytest.warns(Warning, match="only 3 different"):
        worksheets.generate(config(stairs(level="medium", count=4, moves=USUAL)))


def test_every_short_game_is_found():
    assert len(problems(stairs(level="starter", rounds=2, count=36))) == 36
    with pytest.warns(Warning, match="only 36 different"):
        worksheets.generate(config(stairs(level="starter", rounds=2, count=37)))


def test_a_rare_game_is_found():
    [problem] = problems(stairs(level="starter", rounds=12, count=1, steps=19))
    assert problem["answer"] == {"positions": [18, 18]}


@pytest.mark.parametrize(
    ("settings", "task", "count"),
    [
        ({"steps": 15, "rounds": 3}, "count", 20),
        ({"steps": 9, "rounds": 3}, "count", 107),
        ({"steps": 12}, "ways", 11),
        ({"steps": 18, "task": "ways"}, "ways", 43),
        ({"steps": 30, "rounds": 5}, "track", None),
        ({"steps": 7}, "track", None),
        ({"steps": 6}, "ways", 3),
        ({"steps": 3, "rounds": 2}, "count", 12),
    ],
)
def test_sizes_imply_a_task(settings, task, count):
    [problem] = problems(stairs(count=1, **settings))
    assert (problem["task"], problem["answer"].get("count")) == (task, count)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"task": "ways", "steps": 10, "moves": USUAL}, "no problem fits"),
        ({"level": "hard", "steps": 50, "rounds": 2}, "no problem fits"),
        ({"level": "starter", "steps": 3}, "no problem fits"),
        ({"task": "count", "rounds": 10}, "a tree of 4 rounds"),
        ({"rounds": 13}, "at most 12 rounds"),
        ({"given": "30 10"}, "a tree of 4 rounds"),
        ({"given": "90"}, "a table of 20 entries"),
        ({"given": "rock rock", "rounds": 3}, "`rounds`"),
    ],
)
def test_impossible_requests_are_explained(settings, message):
    assert message in refused(stairs(**settings))


@pytest.mark.parametrize(
    "settings", [{"level": "starter"}, {"level": "medium"}, {"level": "hard", "rounds": 2}]
)
def test_chants_are_printed_only_with_the_usual_moves(settings):
    assert set(CHANTS) <= set(printed(stairs(count=1, **settings), language="ja"))
    assert not set(CHANTS) & set(printed(stairs(count=1, moves={"rock": 2}, **settings), language="ja"))


@pytest.mark.parametrize(("level", "words"), [("easy", "4 steps"), ("medium", "4 steps"), ("expert", "A +4")])
def test_moves_are_printed_even_under_a_teachers_instructions(level, words):
    assert words in printed(stairs(level=level, count=1, moves={"paper": 4}, instructions="Go."))


@pytest.mark.parametrize(
    ("given", "reasoning"),
    [
        ("rock scissors; paper rock", "3 + 6 = 9"),
        ("12", "Step 12 (from 9, 6, 6): 5 + 3 + 3 = 11"),
        ("6 2", "In all: 3 + 1 + 1 + 6 + 2 = 13"),
    ],
)
def test_the_steps_key_shows_the_working(given, reasoning):
    assert reasoning in Pages(config(stairs(given=given), key="steps")).text()


@pytest.mark.parametrize("level", LEVELS)
def test_an_example_leaves_the_one_stated_problem_free(level):
    sizes = {"medium": {"steps": 12}, "hard": {"steps": 15, "rounds": 3}, "expert": {"steps": 6, "rounds": 2}}
    section = stairs(level=level, count=1, example=True, moves=USUAL, **sizes.get(level, {}))
    [part] = Pages(config(section)).job.sheets[0].parts
    assert part.section.example.level == level and part.section.example.given != part.problems[0].given


@pytest.mark.parametrize("language", ["en", "ja", "de"])
@pytest.mark.parametrize(
    "settings",
    [
        {"given": ["9 3", "21 4", "3 1", "3", "30", "paper rock;" * 12]},
        {"given": ["100", "60 3", "rock rock"], "moves": {"rock": 20, "scissors": 20, "paper": 10}},
        {"given": ["1", "1 2", "rock rock"], "moves": {"rock": 1}},
    ],
)
def test_the_extremes_are_well_made(settings, language):
    Pages(config(stairs(**settings), language=language, key="steps")).assert_well_made()


@pytest.mark.parametrize(
    ("level", "paper", "grade", "least"), [("easy", "a4", 2, 4), ("easy", "a5", 1, 1), ("hard", "b5", 5, 2)]
)
def test_figures_are_rearranged_to_fill_the_paper(level, paper, grade, least):
    pages = Pages(config(stairs(level=level), language="ja", paper=paper, grade=grade))
    pages.assert_well_made()
    assert len(pages.job.sheets[0].parts[0].problems) >= least


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_an_example_has_other_moves_than_its_section(level):
    section = stairs(level=level, count=1, example=True, moves={"rock": 1, "scissors": 2, "paper": 3})
    [part] = Pages(config(section)).job.sheets[0].parts
    assert part.section.example.given.moves != part.problems[0].given.moves
