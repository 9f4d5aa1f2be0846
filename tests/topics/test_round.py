from fractions import Fraction

import pytest

from tests.support import Pages, cli, config, drawn, problems, refused, solve, texts
from worksheets.drawing.figures import Line


def nearest(number, place):
    """By trying the multiples around it. Of two as near, the larger."""
    below = int(number / place)
    return min(
        (count * place for count in range(below - 1, below + 3)), key=lambda each: (abs(each - number), -each)
    )


def first_place(number):
    return max(Fraction(10) ** power for power in range(-6, 13) if Fraction(10) ** power <= number)


@pytest.mark.parametrize(
    ("typed", "blanks", "level"),
    [
        ("4350 to 100", [4400], "medium"),
        ("2.675 to 0.01", ["2.68"], "medium"),
        ("2.696 to 0.01", ["2.70"], "hard"),
        ("4,449 to 1000", [4000], "hard"),
        ("３４７ to １００", [300], "hard"),
        ("72 to 10", [70], "easy"),
        ("72 to 10 on a line", [70], "starter"),
        ("48660 to 2 digits", [49000], "medium"),
        ("number=72 place=10", [70], "easy"),
        ("left=387 operation=+ right=214 place=100", [400, 200, 600], "easy"),
        ("left=3846 operation=/ right=22", [4000, 20, 200], "hard"),
        ("rounded=4000 place=100", [3950, 4049], "hard"),
    ],
)
def test_typed(typed, blanks, level):
    solved = solve("round", typed)
    assert (solved["blanks"], solved["level"]) == (blanks, level)


@pytest.mark.parametrize("level", ["starter", "easy", "medium", "hard"])
@pytest.mark.parametrize(
    "top",
    [{"grade": 4, "country": "us"}, {"grade": 5, "country": "us"}, {"grade": 4, "country": "japan"}],
    ids=str,
)
def test_rounding_against_trial(level, top):
    for each in problems({"topic": "round", "level": level, "count": 60}, **top):
        given = each["given"]
        number = Fraction(given["number"])
        place = (
            Fraction(given["place"])
            if "place" in given
            else first_place(number) / 10 ** (given["digits"] - 1)
        )
        assert [Fraction(value) for value in each["blanks"]] == [nearest(number, place)] != [number]


def test_estimates_against_trial():
    found = problems({"topic": "round", "task": "estimate", "count": 80})
    assert {each["given"]["operation"] for each in found} == set("+-*/")
    for each in found:
        given = each["given"]
        left, right = (
            nearest(given[side], given.get("place") or first_place(given[side])) for side in ("left", "right")
        )
        result = {"+": left + right, "-": left - right, "*": left * right, "/": Fraction(left) / right}
        assert each["blanks"] == [left, right, result[given["operation"]]]


def test_ranges_against_trial():
    for each in problems({"topic": "round", "task": "range", "count": 24, "to": [10, 100]}):
        rounded, place = each["given"]["rounded"], each["given"]["place"]
        found = [n for n in range(rounded - place, rounded + place) if nearest(n, place) == rounded]
        assert each["blanks"] == [found[0], found[-1]]


@pytest.mark.parametrize(
    ("country", "grade", "digits"), [("us", 3, 3), ("us", 4, 6), ("england", 4, 4), ("germany", 3, 3)]
)
def test_numbers_suit_the_grade(country, grade, digits):
    found = problems({"topic": "round", "count": 40}, country=country, grade=grade)
    assert max(len(str(each["given"]["number"])) for each in found) == digits


def test_the_arrow_points_at_the_number():
    for problem, sheet, _ in drawn({"topic": "round", "level": "starter", "count": 8}):
        lines = [ink for ink in sheet if isinstance(ink.shape, Line)]
        *ticks, arrow = (ink.left for ink in lines if ink.left == ink.right)
        share = problem.given.number % problem.given.place / problem.given.place
        assert len(ticks) == 11 and (arrow - ticks[0]) / (ticks[-1] - ticks[0]) == pytest.approx(share)


@pytest.mark.parametrize(
    ("top", "words"),
    [
        ({"country": "us"}, "to the nearest hundred"),
        ({}, "to the nearest 100"),
        ({"language": "de"}, "auf Hunderter"),
        ({"language": "ja", "grade": 5}, "百の位まで"),
    ],
)
@pytest.mark.parametrize("to", [100, [100, 1000]])
def test_the_page_names_the_place(top, words, to):
    assert any(
        words in ink.shape.text for ink in texts(Pages(config({"topic": "round", "to": to}, **top)).pupil[0])
    )


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"to": 50}, "power of ten"),
        ({"to": 1000, "max": 100}, "Loosen or remove one of: to, max"),
        ({"to": 10, "digits": 2}, "cannot be used together"),
        ({"task": "range", "to": 0.1}, "10 or more"),
        ({"given": "4350 to 50"}, "power of ten"),
        ({"given": "1/3 to 0.1"}, "cannot be rounded"),
        ({"given": "-5 to 10"}, "`number` is -5"),
        ({"given": "hello"}, "Type it like"),
        ({"given": "rounded=4350 place=100"}, "multiple of 100"),
        ({"given": "4350 to 100", "to": 10}, "`to`"),
    ],
)
def test_refusals(settings, words):
    assert words in refused({"topic": "round", **settings})


def test_an_option_picks_its_task(tmp_path):
    assert cli("make", "round", "--operation", "times", "-o", tmp_path).err == ""
    assert {each["skill"] for each in problems({"topic": "round", "operation": "*"})} == {
        "round/estimate/product"
    }


@pytest.mark.parametrize("task", ["round", "estimate", "range"])
@pytest.mark.parametrize("language", ["en", "ja", "de"])
def test_the_largest_numbers_have_words_for_their_places(task, language):
    section = {"topic": "round", "task": task, "max": 999_999_999_999}
    Pages(config(section, language=language, key="steps", layout="landscape")).assert_well_made()
