import re
from itertools import product
from random import Random

import pytest

from tests.support import Pages, config, drawn, problems, refused, solve, texts
from worksheets.core.levels import LEVELS
from worksheets.puzzles.digits.question import read_question
from worksheets.puzzles.digits.search import solutions

DIGITS = {"puzzle": "digits"}


def numbers_like(pattern):
    cells = ("0123456789" if each == "_" else each for each in pattern)
    return [int(text) for text in map("".join, product(*cells)) if text == str(int(text))]


def brute_force(typed):
    """Every pair of operands is worked out, and compared with what is printed."""
    left, sign, right, *rest = typed.split()
    patterns, found = [each.replace("_", r"\d") for each in rest[1::2]], []
    for one, other in product(numbers_like(left), numbers_like(right)):
        partials = [one * (other % 10), one * (other // 10) * 10] if patterns[1:] else []
        made = [*partials, {"+": one + other, "-": one - other, "*": one * other}[sign]]
        if all(map(re.fullmatch, patterns, map(str, made))):
            found.append((one, other, *made))
    return found


@pytest.mark.parametrize("level", LEVELS)
def test_each_puzzle_has_just_the_keys_answer(level):
    for each in problems(DIGITS | {"level": level, "count": 24}, grade=4):
        [numbers] = brute_force(each["typed"])
        digits = iter(each["blanks"])
        filled = "".join(str(next(digits)) if cell == "_" else cell for cell in each["typed"])
        assert tuple(map(int, re.findall(r"\d+", filled))) == numbers


def test_the_search_finds_all_that_brute_force_does():
    chance, counts = Random(1), set()
    for _ in range(150):
        sign = chance.choice("+-*")
        left, right = chance.randrange(1, 150), chance.randrange(1, 100)
        made = abs({"+": left + right, "-": left - right, "*": left * right}[sign]) + (chance.random() < 0.2)
        partials = f"{left * (right % 10)} + {left * (right // 10)}# = " * (sign == "*" and right > 9)
        true = f"{left} {sign} {right} = {partials}{made}"
        typed = "".join("_" if each.isdigit() and chance.random() < 0.45 else each for each in true)
        expected = brute_force(typed := typed.replace("#", "0"))
        assert sorted(solutions(read_question(typed))) == expected, typed
        counts.add(min(2, len(expected)))
    assert counts == {0, 1, 2}


@pytest.mark.parametrize(
    ("given", "level", "skill", "blanks"),
    [
        ("3_ + _5 = 87", "starter", "add-no-carry", [2, 5]),
        ("3□ ＋ □5 ＝ 82", "easy", "add-carry", [7, 4]),
        ("8_ - _7 = 35", "easy", "subtract-carry", [2, 4]),
        ("_4_ + 2_7 = 635", "medium", "add-carry-through", [3, 8, 8]),
        ("4_ + 2_ = 78", "medium", "add-from-the-left", [9, 9]),
        ("2_ x 4 = 112", "medium", "times-from-the-left", [8]),
        ("_7 * _ = 141", "easy", "times-carry", [4, 3]),
        ("_4 * _ = 592", "hard", "times-multiplier-by-trial", [7, 8]),
        ("2_ * _3 = 7_ + _80 = 552", "expert", "times-long-multiplication", [4, 2, 2, 4]),
    ],
)
def test_a_puzzle_is_graded_by_its_technique(given, level, skill, blanks):
    [found] = problems(DIGITS | {"given": given})
    assert (found["level"], found["skill"], found["blanks"]) == (level, f"digits/fill/{skill}", blanks)


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("3_ + _5 = 82", "Ones: □ + 5 ends in 2, so 7 + 5 = 12. Carry 1. Tens: 3 + □ + 1 = 8, so □ is 4."),
        ("8_ - _7 = 35", "needs an exchange, so 12 − 7 = 5. Tens: 8 − 1 − □ = 3, so □ is 4."),
        ("4_ + 2_ = 78", "need a carry of 1. Only 9 + 9 = 18 fits."),
        ("_4 * _ = 592", "the multiplier is 3 or 8. Try each: only 8 fits"),
        ("2_ * _3 = 7_ + _80 = 552", "7□ + □80 = 552 must be 72 + 480 = 552."),
    ],
)
def test_the_steps_key_gives_the_reasoning(given, words):
    assert words in " ".join(Pages(config(DIGITS | {"given": given}, key="steps")).text().split())


@pytest.mark.parametrize("level", LEVELS)
def test_every_finished_calculation_in_the_steps_is_true(level):
    pages = Pages(config(DIGITS | {"level": level, "count": 12}, key="steps", grade=4))
    pieces = [piece for line in pages.text().splitlines() for piece in line.split(" ")]
    sums = [each.strip(".,").replace("\xa0", "") for each in pieces if "=" in each and "□" not in each]
    assert sums
    for each in sums:
        assert eval(each.translate({ord("="): "==", ord("×"): "*", ord("−"): "-"})), each


@pytest.mark.parametrize(
    ("country", "rows"),
    [
        ("us", [" 24", "×23", " 72", "480", "552"]),
        ("japan", [" 24", "×23", " 72", "48 ", "552"]),
        ("germany", ["24·23", "  480", "   72", "  552"]),
    ],
)
def test_the_layout_is_the_countrys(country, rows):
    [(_, sheet, key)] = drawn(DIGITS | {"given": "2_ * _3 = 7_ + _80 = 552"}, country=country)
    grid = [[" "] * len(rows[0]) for _ in rows]
    for ink in texts(key):
        grid[int(ink.shape.y // 12)][int(ink.shape.x // 10)] = ink.shape.text
    assert list(map("".join, grid)) == rows
    boxes = [ink for ink in sheet if ink.shape.role == "blank"]
    answers = [ink for ink in key if ink.shape.role == "answer"]
    assert len(boxes) == 4 and all(box.overlaps(digit) for box, digit in zip(boxes, answers, strict=True))


@pytest.mark.parametrize(
    ("options", "grade", "signs", "largest"),
    [({}, 2, "+-", 99), ({}, 4, "*+-", 9999), ({"operation": "multiply", "max": 200}, 3, "*", 200)],
)
def test_numbers_and_operations_follow_the_grade_and_the_options(options, grade, signs, largest):
    found = problems(DIGITS | options | {"count": 12}, grade=grade)
    assert {each["given"]["sign"] for each in found} == set(signs)
    assert largest / 2 < max(max(brute_force(each["typed"])[0]) for each in found) <= largest


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"given": "3_ + 2_ = 55"}, r"several answers, such as 30 \+ 25 = 55"),
        ({"given": "3_ + 25 = 99"}, "no digits"),
        ({"given": "32 + 25 = 57"}, "no missing digit"),
        ({"given": "0_ + 25 = 27"}, "start with 0"),
        ({"given": "2_ * 13 = 312"}, "two partial products"),
        ({"given": "2_ * 134 = 3216"}, "up to 2 in its multiplier"),
        ({"given": "8_ / 4 = 21"}, "like|form|Type"),
        ({"operation": "add", "level": "expert"}, "operation"),
    ],
)
def test_refusals_give_the_reason(options, words):
    assert re.search(words, refused(DIGITS | options))


@pytest.mark.parametrize("given", ["9_____ + _____1 = 1_____", "____ * __ = _____ + _____0 = 1____7"])
def test_a_puzzle_that_is_nearly_all_boxes_is_settled(given):
    assert solve("digits", given)["verdict"] in ("none", "several")
