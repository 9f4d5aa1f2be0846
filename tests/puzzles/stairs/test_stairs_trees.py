"""The tree of `count`, read back from its drawing as a child would."""

import re

import pytest

from tests.puzzles.stairs import brute
from tests.support import Pages, config, drawn, generated, problems, texts
from worksheets.drawing.figures import DIGITS, Box

USUAL = {"rock": 3, "scissors": 6, "paper": 6}
SECTIONS = [
    {"level": "hard", "count": 12},
    {"level": "expert", "count": 12},
    {"level": "expert", "count": 6, "moves": USUAL, "rounds": "2-3"},
    {"given": "15 3"},
    {"given": ["18 3", "21 4"]},
]


def stairs(**settings):
    return {"puzzle": "stairs", **settings}


def middle(ink):
    return round((ink.top + ink.bottom) / 2, 1)


def holds(box, ink):
    return box.left < (ink.left + ink.right) / 2 < box.right and box.top < middle(ink) < box.bottom


def numbers(inks):
    return [ink for ink in texts(inks) if ink.shape.size == DIGITS and ink.shape.text.isdigit()]


def boxes(inks, role):
    return [ink for ink in inks if isinstance(ink.shape, Box) and ink.shape.role == role]


def rings(inks):
    return [ink for ink in inks if isinstance(ink.shape, Box) and ink.shape.radius > 3]


@pytest.mark.parametrize("settings", SECTIONS, ids=str)
def test_the_child_only_writes_a_number_in_each_box_and_circles_some(settings):
    for _, sheet, key in drawn(stairs(**settings)):
        added = [ink for ink in key if ink not in sheet]
        written = numbers(added)
        assert len(written) + len(rings(added)) == len(added)
        assert [sum(holds(box, each) for each in written) for box in boxes(sheet, "blank")] == [1] * len(
            written
        )
        assert all(box.bottom - box.top >= 9.99 for box in boxes(sheet, "blank"))


@pytest.mark.parametrize("settings", SECTIONS, ids=str)
def test_the_circles_and_the_last_column_give_the_number_of_games(settings):
    for problem, _, key in drawn(stairs(**settings)):
        given = problem.given
        written = [ink for ink in numbers(key) if ink.shape.role != "answer"]
        for ink in written:
            if any(holds(ring, ink) for ring in rings(key)):
                assert int(ink.shape.text) >= given.steps
        right, total = max(ink.left for ink in written), 0
        for ink in written:
            if ink.right > right:
                row = [each for each in texts(key) if middle(each) == middle(ink)]
                words = " ".join(each.shape.text for each in row)
                circles = sum(middle(ring) == middle(ink) for ring in rings(key)) + ("A has reached" in words)
                times = re.search(r"×\s(\d+)\s=$", " ".join(each.shape.text for each in row[:-1]))
                assert int(ink.shape.text) == circles * int(times[1] if times else 1)
                total += int(ink.shape.text)
        moves = dict(zip(USUAL, given.moves.lengths, strict=True))
        assert total == len(
            list(brute.won_games({"steps": given.steps, "rounds": given.rounds, "moves": moves}))
        )


@pytest.mark.parametrize("settings", SECTIONS, ids=str)
def test_one_branch_is_worked_and_explained_but_is_not_the_answer(settings):
    for problem, sheet, _ in drawn(stairs(**settings)):
        assert len({middle(ring) for ring in rings(sheet)}) == 1
        row = [ink for ink in numbers(sheet) if middle(ink) == middle(rings(sheet)[0])]
        assert 0 < int(max(row, key=lambda ink: ink.left).shape.text) < problem.answer.count
        assert f", {len(rings(sheet))} hand" in " ".join(ink.shape.text for ink in texts(sheet))


def test_a_branch_that_is_left_out_is_named_and_the_multiplier_is_explained():
    pruned, whole = (
        " ".join(ink.shape.text for ink in texts(sheet))
        for _, sheet, _ in drawn(stairs(given=["15 3", "9 2"]))
    )
    assert "(such as rock, then rock) are left out" in pruned and "left out" not in whole
    assert "2 ways to get there (rock, then scissors or paper)" in pruned


def test_a_lone_tree_uses_the_page_and_needs_no_multiplying():
    [page] = Pages(config(stairs(given="15 3"), language="ja", grade=6)).pupil
    assert max(box.bottom for box in boxes(page, "blank")) > 260
    assert not any("×" in ink.shape.text for ink in texts(page))


@pytest.mark.parametrize("top", [{}, {"paper": "b5"}, {"layout": "two-up"}], ids=str)
def test_the_star_stands_on_a_staircase(top):
    page = Pages(config(stairs(level="expert", count=1), **top)).pupil[0]
    stars = [ink for ink in texts(page) if ink.shape.text == "★"]
    stairs_drawn = [
        ink for ink in page if len(getattr(ink.shape, "points", ())) > 10 and ink.right - ink.left > 30
    ]
    assert any(
        abs(star.bottom - each.top) < 3 and star.left < each.right for star in stars for each in stairs_drawn
    )


@pytest.mark.parametrize("language", ["en", "ja", "de"])
def test_an_expert_page_has_four_problems(language):
    assert len(problems(stairs(level="expert"), language=language, grade=6)) == 4


@pytest.mark.parametrize(
    ("settings", "count"), [({}, 100), ({"moves": USUAL}, 4), ({"moves": USUAL, "rounds": "2-3"}, 6)]
)
def test_expert_has_many_different_problems(settings, count):
    record, warned = generated(stairs(level="expert", count=count, **settings))
    assert not warned and len({str(each["given"]) for each in record["sheets"][0]["problems"]}) == count


def test_the_largest_tree_is_drawn_on_the_smallest_paper():
    pages = Pages(config(stairs(given=["6 3", "3 4"]), paper="a5"))
    assert all(ink.right <= 148.5 - 13 for page in pages.pupil for ink in page)
    assert "67" in pages.text().split()
