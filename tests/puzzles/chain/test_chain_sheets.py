"""Generated chains, and what their pages show."""

import re
from collections import Counter

import pytest

import worksheets
from tests.puzzles.chain import brute
from tests.support import Pages, config, drawn, inks, problems, refused, texts
from worksheets.core.problems import ProblemSpec
from worksheets.drawing.figures import Box, Circle, Line, leaves
from worksheets.puzzles.chain import FAMILY
from worksheets.puzzles.chain.data import Group
from worksheets.puzzles.chain.pieces import link_picture

KINDS = [(task.name, level) for task in FAMILY.tasks for level in task.levels]


def chain(**settings):
    return {"puzzle": "chain", **settings}


def chains_of(problem):
    return problem["given"].get("chains") or [problem["given"]["links"]]


def shown(section, **top):
    return [ink.shape.text for page in Pages(config(section, **top)).pupil for ink in texts(page)]


@pytest.mark.parametrize(("task", "level"), KINDS)
def test_default_problems_have_their_size_and_the_brute_force_answer(task, level):
    for each in problems(chain(task=task, level=level, count=9 if level == "starter" else 40)):
        assert brute.answers(task, each["given"]) == [each["answer"]]
        assert each["answer"].get("size", 5) in range(5, 9)
        for links in chains_of(each):
            assert len(links) == (2 if level == "starter" else 5 if task == "estimate" else 3)
            assert {group["size"] for link in links for group in link} <= {4, 5, 6, None}
            doubles = sum(len(link) - 1 for link in links)
            assert doubles == {"starter": 0, "easy": 1}.get(level, min(doubles, 1))


@pytest.mark.parametrize("task", ["score", "garbage", "compare", "missing"])
def test_large_chains_keep_their_options_and_have_the_brute_force_answer(task):
    for each in problems(chain(task=task, links="4-10", colours="3-5", group="7-13", count=10), paper="a3"):
        assert brute.answers(task, each["given"]) == [each["answer"]]
        for links in chains_of(each):
            assert 4 <= len(links) <= 10
            assert max(len({group["colour"] for group in link}) for link in links) >= 3
            assert all(
                7 <= (group["size"] or each["answer"]["size"]) <= 13 for link in links for group in link
            )


def test_compared_chains_hold_the_same_pieces():
    found = problems(chain(task="compare", count=30))
    for each in found:
        first, second = (
            Counter(group["colour"] for link in links for group in link for _ in range(group["size"]))
            for links in chains_of(each)
        )
        assert first == second
    assert {each["answer"]["more"] for each in found} == {0, 1}


def test_a_drop_bonus_asks_for_blocks_and_is_printed():
    for each in problems(chain(drop="101-130", count=5)):
        assert each["task"] == "garbage" and 101 <= each["given"]["drop"] <= 130
        assert brute.answers("garbage", each["given"]) == [each["answer"]]
    assert {"Drop bonus", "123"} <= set(shown(chain(drop=123, count=1)))


def test_a_recoloured_chain_is_a_repeat():
    with pytest.warns(match="only 9 different problems"):
        worksheets.generate(config(chain(level="starter", count=10)))


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"group": "3-6"}, "a group of 3, and only groups of 4 or more pieces pop"),
        ({"group": 73}, "4 to 72"),
        ({"links": 20}, "1 to 19"),
        ({"level": "starter", "colours": 2}, "one colour at a time"),
        ({"level": "easy", "colours": 1}, "several colours"),
        ({"task": "estimate", "links": 3}, "five links"),
        ({"task": "estimate", "colours": 2}, "five links"),
        ({"task": "compare", "colours": 1, "group": 4}, "no problem fits"),
        ({"task": "compare", "links": 1}, "no problem fits"),
    ],
)
def test_impossible_settings_say_why(settings, words):
    assert words in refused(chain(**settings))


def test_colours_give_way_to_a_pupils_level():
    record = worksheets.generate(config(chain(colours=3, count=1), levels=["starter", "easy"]))
    assert [sheet["problems"][0]["measures"]["colours"] for sheet in record["sheets"]] == [1, 3]


def test_every_colour_has_a_shape_of_its_own():
    def outline(colour):
        pieces = [shape for shape, _ in leaves(link_picture((Group(colour, 4),), 50)) if shape.fill]
        return pieces[0]._replace(fill="")

    assert len({outline(colour) for colour in range(5)}) == 5


@pytest.mark.parametrize("colour", range(5))
def test_a_group_is_drawn_with_its_pieces_all_joined(colour):
    for size in (*range(4, 15), 72):
        shapes = [shape for shape, _ in leaves(link_picture((Group(colour, size),), 50))]
        joints = [set(shape.points) for shape in shapes if isinstance(shape, Line) and not shape.fill]
        reached = set(joints[0])
        for _ in range(size):
            reached = reached.union(*(joint for joint in joints if joint & reached))
        assert (
            len(reached)
            == size
            == sum(isinstance(each, Box | Circle | Line) and bool(each.fill) for each in shapes)
        )


def test_only_the_tables_that_are_needed_are_printed():
    starter = shown(chain(level="starter", count=1))
    assert "Chain bonus" in starter and not {"Colour bonus", "16", "7"} & set(starter)
    assert "70" not in " ".join(starter)
    assert {"Colour bonus", "24", "11+", "9+", "999"} <= set(shown(chain(given="4;" * 8 + "4 4 4 4 12")))
    assert {"Extra per piece", "2.5", "3.5", "10.5"} <= set(shown(chain(task="estimate", count=1)))


@pytest.mark.parametrize("top", [{}, {"paper": "b5"}, {"layout": "two-up"}], ids=str)
def test_an_estimate_says_how_to_fill_each_of_its_boxes(top):
    words = " ".join(shown(chain(task="estimate", count=1), **top))
    for said in ("(pieces − 4) ×", "(6 − 4) × 2.5 = 5", "Do not round", "between Estimate and Blocks"):
        assert said in words


@pytest.mark.parametrize(("given", "columns"), [("4; _; 4 = 1180", 1), ("4; 4 _ = 1210", 2)])
def test_trials_count_the_pieces_only_where_they_differ_from_the_size(given, columns):
    [(_, sheet, _)] = drawn(chain(given=given))
    assert [ink.shape.text for ink in texts(sheet)].count("Pieces") == columns


def test_the_rules_outlive_a_teachers_instructions():
    words = " ".join(shown(chain(level="medium", count=1, instructions="Have a go.")))
    assert "pieces × 10 × total bonus" in words and "Every 70 points" in words


def test_the_page_does_not_tell_a_hidden_size():
    def page(score):
        [drawn] = Pages(config(chain(given=f"4; 4; _ = {score}"))).pupil
        return [ink for ink in drawn if not re.match(f"{score}$|.* seed ", getattr(ink.shape, "text", ""))]

    assert page(1260) == page(2040)  # 5 and 8 pieces


@pytest.mark.parametrize(("task", "level"), KINDS)
@pytest.mark.parametrize("language", ["en", "ja", "de"])
def test_a_page_holds_several_problems(task, level, language):
    assert len(problems(chain(task=task, level=level), language=language, grade=5)) >= (
        2 if level == "hard" else 3
    )


@pytest.mark.parametrize("task", ["score", "garbage", "compare", "missing"])
@pytest.mark.parametrize("paper", ["a4", "b5"])
def test_large_groups_stay_within_the_planned_room(task, paper):
    pages = Pages(
        config(chain(task=task, links="1-3", colours="1-4", group="4-12", count=6), paper=paper, key="steps")
    )
    pages.assert_well_made()
    [part] = pages.job.sheets[0].parts
    options, style = part.section.options, pages.context.style(FAMILY)
    room = FAMILY.size(options, ProblemSpec(task, FAMILY.task(task).levels), style)
    for problem in part.problems:
        figure = FAMILY.figure(problem.puzzle, options, style, problem.answer)
        assert figure.width <= room.width + 0.01 and figure.height <= room.height + 0.01
        assert all(ink.right <= figure.width + 0.5 for ink in inks(figure, pages.job.setup.layout.fonts))


@pytest.mark.parametrize(
    ("section", "lines"),
    [
        (
            {"given": "4; 4 4 4 6", "drop": 20},
            [
                "chain 0 + group 0 = 0, so use 1",
                "Points: 18 × 10 × 23 = 4140",
                "Score: 40 + 4140 = 4180",
                "(4180 + 20) ÷ 70 = 60 R 0",
            ],
        ),
        ({"given": "4; 5; 5; 5; 4", "task": "estimate"}, ["70 + 2.5 + 3.5 + 6 = 82", "off by 1."]),
        ({"given": "4; _; 4 = 1340"}, ["1340 − 40 − 640 = 660", "Try 5: 5 × 10 × 10 = 500, too few"]),
        ({"given": "5; 4 vs 4; 5"}, ["B sends more (A 6, B 7)", "link 2: 500 points against 320"]),
    ],
)
def test_the_steps_key_explains(section, lines):
    text = " ".join(Pages(config(chain(**section), key="steps")).text().split())
    assert [line for line in lines if line not in text] == []


def test_a_chain_section_shares_a_page_with_another_family():
    pages = Pages(config({"puzzle": "pyramid", "count": 2}, chain(level="medium", count=2)))
    pages.assert_well_made()
    assert len(pages.pupil) == 1


@pytest.mark.parametrize(("task", "level"), KINDS)
@pytest.mark.parametrize("top", [{}, {"paper": "b5"}, {"layout": "two-up"}], ids=str)
def test_a_sheet_explains_the_game_and_works_a_row(task, level, top):
    words = shown(chain(task=task, level=level, count=1), **top)
    assert "pop and vanish" in " ".join(words)
    assert {"Link 1: 4 pieces pop", "fall", "Example"} <= set(words)
    sends = task not in ("score", "missing")
    assert ("send" in words) == ("1 block to the other player" in " ".join(words)) == sends
    sizes = [6] if level == "starter" or task == "estimate" else [5, 4]
    links = [[{"colour": 0, "size": 4}], [{"colour": n, "size": size} for n, size in enumerate(sizes)]]
    [answer] = brute.answers("score", {"links": links, "drop": 0})
    [row] = filter(None, (re.fullmatch(r"(\d+) × 10 × (\d+) = (\d+)", each) for each in set(words)))
    pieces, bonus, points = map(int, row.groups())
    assert (pieces, pieces * 10 * bonus, points) == (sum(sizes), points, answer["score"] - 40)
    assert f"Link 2: {pieces} pieces pop" in words


def test_the_introduction_can_be_left_out():
    assert not {"fall", "send", "Example"} & set(shown(chain(level="medium", introduce=False)))
    assert len(problems(chain(level="medium", introduce=False))) > len(problems(chain(level="medium")))


@pytest.mark.parametrize(
    ("top", "columns"),
    [
        ({}, {"Pieces", "chain", "colour", "group", "total", "Points"}),
        ({"paper": "b5"}, {"Pieces", "Bonus", "Points"}),
        ({"layout": "two-up"}, {"Pieces", "Bonus", "Points"}),
    ],
)
def test_compared_chains_have_working_columns(top, columns):
    [(_, sheet, key)] = drawn(chain(task="compare", count=1), **top)
    assert columns <= {ink.shape.text for ink in texts(sheet)}
    assert sum(ink.shape.role == "working" for ink in texts(key)) == 2 * 3 * len(columns)


@pytest.mark.parametrize("settings", [{"example": True}, {"links": 5}], ids=str)
@pytest.mark.parametrize("task", ["garbage", "compare", "estimate", "missing"])
def test_the_introduction_leaves_room_for_an_example_or_a_long_chain(task, settings):
    assert Pages(config(chain(task=task, count=1, **settings), layout="two-up")).pupil
