import datetime
import re
from collections import Counter
from math import atan2, degrees, dist, gcd

import pytest

from tests.support import Pages, config, drawn, problems, refused, solve, texts
from worksheets.core.levels import LEVELS
from worksheets.drawing.figures import Circle, Line


@pytest.mark.parametrize(
    ("typed", "blanks", "level"),
    [
        ("9:40 + 35 min = _", ["10:15"], "medium"),
        ("23:50 + 20 min = _", ["0:10"], "expert"),
        ("9:40 to 11:05 = _ min", [85], "hard"),
        ("23:50 to 0:10 = _ min", [20], "expert"),
        ("１０：１５ − ３５分", ["9:40"], "medium"),
        ("7:30 + 2 h", ["9:30"], "starter"),
        ("hour=3 minute=25", ["3:25"], "medium"),
        ("year=2027 month=5 day=14 later=20", ["thursday"], "hard"),
        ("year=2027 month=5 weekday=Tuesday nth=2", [11], "easy"),
    ],
)
def test_typed(typed, blanks, level):
    solved = solve("clock", typed)
    assert (solved["blanks"], solved["level"]) == (blanks, level)


def time_shown(inks):
    """Read back from the tips of the two hands that start at the middle of the dial."""
    middle = next(ink.shape[:2] for ink in inks if isinstance(ink.shape, Circle))
    hands = [
        (middle, max(ink.shape.points, key=lambda point: dist(point, middle)))
        for ink in inks
        if isinstance(ink.shape, Line) and ink.shape.points[0] == middle
    ]
    if not hands:
        return None
    short, long = (
        degrees(atan2(x - middle[0], middle[1] - y)) % 360
        for _, (x, y) in sorted(hands, key=lambda each: dist(*each))
    )
    minutes = round(short * 2) % 720
    assert minutes % 60 == round(long / 6) % 60
    return f"{minutes // 60 or 12}:{minutes % 60:02}"


@pytest.mark.parametrize("dial", ["numbers", "minutes", "roman", "bare"])
def test_the_hands_show_the_answer(dial):
    mix = {"starter": 3, "easy": 3, "medium": 6, "hard": 12}
    for problem, sheet, _ in drawn({"topic": "clock", "mix": mix, "dial": dial}):
        assert (time_shown(sheet),) == problem.answer.values
    for problem, sheet, key in drawn(
        {"topic": "clock", "task": "draw", "mix": mix | {"expert": 6}, "dial": dial}
    ):
        assert time_shown(sheet) is None
        assert time_shown(key) == f"{problem.given.hour % 12 or 12}:{problem.given.minute:02}"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("country", ["us", "germany"])
def test_elapsed_time_against_datetime(level, country):
    for each in problems({"topic": "clock", "task": "elapsed", "level": level, "count": 30}, country=country):
        start, sign, other = each["typed"].split()[:3]
        start = datetime.datetime.strptime(start, "%H:%M")
        if sign == "to":
            assert each["blanks"] == [(datetime.datetime.strptime(other, "%H:%M") - start).seconds // 60]
        else:
            end = start + datetime.timedelta(minutes=int(sign + other))
            assert each["blanks"] == [f"{end.hour}:{end.minute:02}"]


@pytest.mark.parametrize(
    ("given", "shown"),
    [("9:40 + 35 min", ["9:40"]), ("9:40 - 45 min", ["9:40"]), ("9:40 to 11:05", ["9:40", "11:05"])],
)
def test_the_time_line_shows_only_the_given_times(given, shown):
    [(_, sheet, _)] = drawn({"topic": "clock", "given": given})
    assert [ink.shape.text for ink in texts(sheet) if re.fullmatch(r"[\d:]+", ink.shape.text)] == shown


def test_a_12_hour_page_has_no_hour_past_12():
    text = Pages(
        config({"topic": "clock", "task": "elapsed", "level": "expert", "count": 30}, country="us")
    ).text()
    assert "p.m." in text and max(map(int, re.findall(r"(\d+):\d\d", text))) == 12


@pytest.mark.parametrize(("country", "first"), [("us", "Sun"), ("england", "Mon")])
def test_each_date_stands_under_its_weekday(country, first):
    for problem, sheet, _ in drawn({"topic": "clock", "task": "calendar", "count": 12}, country=country):
        cells = texts(sheet)[1:]
        heads = {ink.shape.x: ink.shape.text for ink in cells[:7]}
        assert cells[0].shape.text == first
        for ink in (each for each in cells if each.shape.text.isdigit()):
            date = datetime.date(problem.given.year, problem.given.month, int(ink.shape.text))
            assert heads[ink.shape.x] == date.ctime()[:3]


def test_every_weekday_is_the_answer_about_as_often():
    found = Counter(
        each["blanks"][0]
        for each in problems({"topic": "clock", "task": "calendar", "level": "starter", "count": 490})
    )
    assert len(found) == 7 and max(found.values()) < 1.6 * min(found.values())


@pytest.mark.parametrize(
    ("given", "top", "words"),
    [
        ("hour=3 minute=15", {}, "quarter past 3"),
        ("hour=12 minute=40", {}, "20 to 1"),
        ("hour=3 minute=59", {}, "1 minute to 4"),
        ("hour=3 minute=30", {"language": "de"}, "halb 4"),
        ("hour=3 minute=25", {"language": "de"}, "5 vor halb 4"),
        ("hour=3 minute=30", {"language": "ja", "grade": 3}, "3時半"),
        ("hour=3 minute=25", {"language": "ja", "grade": 1}, "3じ25ふん"),
        ("hour=3 minute=20", {"language": "ja", "grade": 1}, "3じ20ぷん"),
    ],
)
def test_times_in_words(given, top, words):
    [(_, _, key)] = drawn({"topic": "clock", "given": given, "words": True}, **top)
    assert [ink.shape.text for ink in texts(key) if ink.shape.role == "answer"] == [words]


@pytest.mark.parametrize(
    ("country", "grade", "step"),
    [("us", "k", 60), ("us", 1, 30), ("us", 2, 5), ("england", 3, 1), ("japan", 1, 1)],
)
def test_times_are_as_fine_as_the_grade_has_met(country, grade, step):
    assert (
        gcd(
            60,
            *(
                each["given"]["minute"]
                for each in problems({"topic": "clock", "count": 6}, sheets=2, country=country, grade=grade)
            ),
        )
        == step
    )


def test_a_stated_step_outweighs_the_grade():
    found = problems({"topic": "clock", "step": 15}, country="us", grade=1)
    assert gcd(60, *(each["given"]["minute"] for each in found)) == 15


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"given": "25:00 + 5 min"}, "not a time"),
        ({"given": "11:30 to 1:15"}, "write 13:15"),
        ({"given": "11:30 am + 5 min"}, "24-hour"),
        ({"given": "9:40 + 0 min"}, "from 1 minute"),
        ({"given": "hour=13 minute=0", "task": "read"}, "`hour` is 13"),
        ({"given": "year=2027 month=2 day=30"}, "only 28 days"),
        ({"step": 30, "level": "hard"}, "step, level"),
    ],
)
def test_refusals(settings, words):
    assert words in refused({"topic": "clock", **settings})


@pytest.mark.parametrize("seed", "1237")
def test_the_clocks_on_a_page_have_different_hours(seed):
    found = problems({"puzzle": "clock", "level": "hard", "count": 9}, country="us", grade=3, seed=seed)
    assert len({each["given"]["hour"] for each in found}) == 9
