"""Generated squares, a teacher's own, and what their pages show."""

import re
from fractions import Fraction

import pytest

import worksheets
from tests.puzzles.magic import brute
from tests.support import Pages, config, problems, refused, texts
from worksheets.core.levels import LEVELS


def magic(**settings):
    return {"puzzle": "magic", **settings}


def values(problem):
    return sorted(brute.exact(problem["answer"]["cells"]))


@pytest.mark.parametrize(
    ("size", "level"),
    [(size, level) for size in (3, 4, 5) for level in LEVELS if (size, level) != (3, "expert")],
)
@pytest.mark.parametrize("kind", [{}, {"decimals": 2}, {"negatives": True}, {"step": 1}], ids=str)
def test_answers_and_levels_agree_with_brute_force(size, level, kind):
    for problem in problems(magic(size=size, level=level, count=6, **kind)):
        brute.assert_right(problem)
        assert (len(problem["given"]["cells"]), problem["level"]) == (size, level)
        assert (values(problem)[0] < 0) == ("negatives" in kind)
        assert any(value.denominator > 1 for value in values(problem)) == ("decimals" in kind)


@pytest.mark.parametrize("kind", [{}, {"decimals": 1}, {"negatives": True}], ids=str)
def test_arranging_has_eight_answers(kind):
    found = problems(magic(task="arrange", count=6, **kind))
    assert len({tuple(values(problem)) for problem in found}) == 6
    for problem in found:
        brute.assert_right(problem)


@pytest.mark.parametrize(
    ("settings", "numbers"),
    [
        ({"numbers": "2-10"}, range(2, 11)),
        ({"numbers": "1-16"}, range(1, 17)),
        ({"numbers": "0-24"}, range(25)),
        ({"numbers": "-4..4"}, range(-4, 5)),
        ({"numbers": "2-18", "step": 2}, range(2, 19, 2)),
        ({"start": 10, "step": 10}, range(10, 91, 10)),
        ({"total": 15}, range(1, 10)),
        ({"total": 34}, range(1, 17)),
        ({"numbers": "0.1-0.9"}, [Fraction(n, 10) for n in range(1, 10)]),
        ({"numbers": [1, 2, 3, 5, 6, 7, 9, 10, 11]}, [1, 2, 3, 5, 6, 7, 9, 10, 11]),
        ({"numbers": [*range(1, 13), 21, 22, 23, 24]}, [*range(1, 13), 21, 22, 23, 24]),
    ],
    ids=str,
)
def test_options_choose_the_numbers(settings, numbers):
    found = problems(magic(count=6, **settings))
    assert len({str(problem["answer"]) for problem in found}) == 6
    for problem in found:
        brute.assert_right(problem)
        assert values(problem) == list(numbers)
        assert problem["given"]["numbers"] or "numbers" not in settings


def test_by_default_squares_have_numbers_of_their_own():
    assert len({tuple(values(problem)) for problem in problems(magic(level="easy", count=12))}) == 12


@pytest.mark.parametrize(
    ("settings", "grade", "most"), [({"max": 40}, None, 40), ({}, 1, 20), ({}, 2, 50), ({}, 3, 100)]
)
def test_the_limit_holds_for_the_total_too(settings, grade, most):
    found = problems(magic(count=12, **settings), grade=grade)
    assert most // 2 < max(problem["answer"]["total"] for problem in found) <= most


def test_a_stated_total_frees_max_for_the_cells():
    for problem in problems(magic(total=45, max=20, min=10, count=6)):
        assert problem["answer"]["total"] == 45 and set(values(problem)) <= set(range(10, 21))


def test_young_children_need_no_division_unless_a_level_asks():
    assert {problem["level"] for problem in problems(magic(count=30), grade=1)} == {"starter", "easy"}


@pytest.mark.parametrize(
    ("tell", "told"),
    [
        ("total", (True, False)),
        ("numbers", (False, True)),
        ("both", (True, True)),
        ("neither", (False, False)),
    ],
)
def test_tell_chooses_what_is_printed(tell, told):
    for problem in problems(magic(tell=tell, level="hard", count=6)):
        brute.assert_right(problem)
        assert (problem["given"]["total"] is not None, problem["given"]["numbers"] is not None) == told


@pytest.mark.parametrize(
    ("settings", "task", "level"),
    [
        ({"blanks": 7}, "fill", "hard"),
        ({"blanks": 9}, "arrange", "hard"),
        ({"blanks": 11, "size": 4}, "fill", "expert"),
        ({"blanks": 3, "level": "hard"}, "fill", "hard"),
    ],
)
def test_blanks_imply_the_task_and_level(settings, task, level):
    for problem in problems(magic(count=3, **settings)):
        brute.assert_right(problem)
        assert (problem["task"], problem["level"]) == (task, level)
        assert brute.exact(problem["given"]["cells"]).count(None) == settings["blanks"]


def test_a_small_supply_is_used_up_before_it_repeats():
    with pytest.warns(Warning, match="only 72 different"):
        record = worksheets.generate(config(magic(numbers="1-9", blanks=1, level="starter", count=80)))
    assert len({str(problem["given"]) for problem in record["sheets"][0]["problems"]}) == 72


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ({"size": 6}, "3 to 5"),
        ({"size": 3, "level": "expert"}, "no expert level"),
        ({"size": 4, "task": "arrange"}, "empty 3 × 3"),
        ({"size": 3, "total": 16}, "divide by 3"),
        ({"size": 4, "max": 20}, "at least 30"),
        ({"size": 3, "blanks": 8}, "1 to 7 blanks"),
        ({"level": "easy", "tell": "neither"}, "tell: neither"),
        ({"numbers": "1-10"}, "different numbers, not 10"),
        ({"numbers": "1-9", "start": 2}, "cannot be used together"),
        ({"numbers": "1-9", "max": 10}, "their total, 15"),
        ({"numbers": "1-9", "negatives": True}, "cannot be used together"),
        ({"numbers": [1, 2, 3, 4, 5, 6, 7, 8, 18]}, "no magic square"),
        ({"start": 1, "total": 18, "size": 3}, "no run of numbers"),
        ({"task": "arrange", "blanks": 5}, "empty 3 × 3"),
        ({"step": 0}, "more than 0"),
        ({"start": 0.25, "decimals": 1}, "2 decimal places"),
        ({"start": -3, "negatives": False}, "below zero"),
        ({"min": 50, "max": 40}, "more than `max`"),
        ({"given": "8 1 _; _ _ _; _ _ _"}, "more than one answer"),
        ({"given": "8 1 6; 3 5 7; 4 9 2"}, "no blank"),
        ({"given": "8 1 6; _ 5 _; _ _ _", "size": 4}, "`size`"),
        ({"given": "10 _ _; _ 5 _; _ _ 0"}, "the page does not say"),
    ],
    ids=str,
)
def test_clashes_say_why(settings, why):
    assert why in refused(magic(**settings))


def test_own_squares_tell_their_options():
    told, plain = problems(magic(given=["8 1 _; _ _ _; _ _ _; = 15", "8 1 6; _ 5 _; _ _ _"]))
    assert (told["given"]["total"], plain["given"]["total"]) == (15, None)
    [listed] = problems(magic(given="_ _ _; _ _ _; _ _ _", numbers="2-10"))
    assert (listed["task"], listed["given"]["numbers"]) == ("arrange", list(range(2, 11)))


def key_text(section, **top):
    pages = Pages(config(section, **top))
    pages.assert_well_made()
    return " ".join(ink.shape.text for page in pages.key for ink in texts(page)).replace("\xa0", " ")


def test_the_key_argues_the_total_then_the_centre_then_the_lines():
    text = key_text(magic(given="8 1 _; _ _ _; _ _ _", numbers="1-9"), key="steps")
    assert re.search("= 45.*45 ÷ 3 = 15.*Centre: 15 ÷ 3 = 5.*Row 1: 15 − 8 − 1 = 6", text)


@pytest.mark.parametrize(
    "section",
    [
        magic(mix=dict.fromkeys(LEVELS, 3)),
        magic(level="expert", size=5, negatives=True, count=3),
        magic(task="arrange", decimals=1, count=2),
        magic(given=["8 1 _; 3 _ _; _ _ _", "8 _ 6; 3 _ _; _ _ _", "8 1 _; _ _ _; _ _ 2"]),
    ],
)
def test_every_calculation_on_the_key_is_right(section):
    number = r"\(?−?\d+(?:\.\d+)?\)?"
    text = re.sub(r"\S+ \+ \S+ \+ … \+ \S+ =", "", key_text(section, key="steps", paper="a3"))
    found = re.findall(rf"((?:{number} [−+×÷] )+{number}) = (−?[\d.]*\d)", text)
    assert len(found) > 10
    for left, right in found:
        plain = f"{left} == {right}".translate(str.maketrans("−×÷", "-*/"))
        assert eval(re.sub(r"[\d.]+", r"F('\g<0>')", plain), {"F": Fraction}), plain


@pytest.mark.parametrize("key", ["filled", "steps", "compact"])
def test_every_key_shows_all_eight(key):
    digits = "".join(key_text(magic(task="arrange", numbers="1-9"), key=key).split())
    assert all("".join(map(str, square)) in digits for square in brute.by_two_top_cells(range(1, 10)))


def test_an_arranged_example_does_not_give_the_answer():
    record = worksheets.generate(config(magic(task="arrange", numbers="1-9", example=True)))
    [sheet] = record["sheets"]
    assert values(sheet["sections"][0]["example"]) != values(sheet["problems"][0])


def test_the_centre_rule_is_printed_only_where_it_is_needed():
    assert "Tip" in key_text(magic(level="hard", tell="total", count=2, instructions="Go."))
    assert "Tip" not in key_text(magic(level="easy", count=2))


def test_the_preset_fills_one_page():
    pages = Pages("magic-mix")
    pages.assert_well_made()
    assert len(pages.pupil) == 1


def test_a_total_of_zero_brings_negative_numbers():
    for each in problems({"puzzle": "magic", "total": 0, "count": 3}):
        assert [sum(row) for row in each["answer"]["cells"]] == [0, 0, 0]
