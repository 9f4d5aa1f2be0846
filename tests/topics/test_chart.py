import re
import statistics
from collections import Counter
from fractions import Fraction
from itertools import pairwise
from math import atan2, degrees

import pytest

from tests.support import Pages, config, drawn, problems, refused, solve, texts
from worksheets.drawing.figures import Box, Circle, Icon, Line
from worksheets.drawing.pictures import PICTURES

BAR = "kind=bar names=Red,Blue,Green values=6,9,4"


@pytest.mark.parametrize(
    ("typed", "blanks", "level"),
    [
        (f"{BAR} ask=value:2,most,least", [9, "blue", "green"], "starter"),
        (f"{BAR} ask=more:2:3", [5], "easy"),
        (f"{BAR} ask=both:1:3,total", [10, 19], "medium"),
        (f"{BAR} step=2 ask=value:2", [9], "hard"),
        (f"{BAR} step=2 ask=value:1", [6], "starter"),
        ("kind=line values=2,3,7,6 ask=when:4,climb,range", ["d", 4, 5], "medium"),
        (
            "kind=pie values=20,10,6,4 ask=percent:3,lead:1:2,times:1:4,percents:2:4",
            [15, 25, 5, 35],
            "medium",
        ),
        (
            "kind=two-way values=1,2,3,7,5,9 ask=cell:2:1,gap:2,column:3,row:1,total",
            [7, 3, 12, 6, 27],
            "medium",
        ),
        ("kind=two-way values=1,2,3,7,5,9 ask=missing:2:3", [9], "hard"),
        ("kind=line-plot values=1/4,1/2,1/2,3/4,1 1/4 ask=count:1/2,range,sum", [2, 1, "13/4"], "hard"),
        ("kind=line-plot values=3,4,4,5,9 ask=from:5,under:5,ends,product:4,mean", [2, 3, 12, 8, 5], "hard"),
        (
            "kind=histogram values=12,15,20,22,27 step=10 ask=class:20,excess:20:10,share:20",
            [3, 1, 40],
            "hard",
        ),
        ("kind=box-plot values=1,3,4,6,8,9,12 ask=median,iqr,range,lowest", [6, 6, 11, 1], "medium"),
        ("values=3,8,5,8 find=median", ["6.5"], "medium"),
        ("values=3,8,5,8 find=mode", [8], "easy"),
        ("values=0,4,8", [4], "medium"),
        ("values=0,4,9 find=range", [9], "easy"),
        ("values=3,8,5 mean=6", [8], "hard"),
        ("values=2,4,6,12 find=mad", [3], "expert"),
        ("values=1,2,4,7,11,16 find=iqr", [9], "expert"),
        ("values=3,4,11 find=summary", [8, 6], "medium"),
    ],
)
def test_typed(typed, blanks, level):
    solved = solve("chart", typed)
    assert (solved["blanks"], solved["level"]) == (blanks, level)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("kind=bar names=A,B values=1,2,3", "one value for each"),
        ("kind=bar values=1.5,2", "not whole"),
        ("kind=bar values=97,13,50", "cannot be read exactly"),
        ("kind=picture values=5,7 step=5", "cannot be read exactly"),
        ("kind=tally values=5,70", "more than this chart can show"),
        ("kind=pie values=1,1,1", "every 5%"),
        ("kind=line-plot values=1,2,3,9000", "along the axis"),
        ("kind=bar values=5,5,2 ask=most", "several answers"),
        (f"{BAR} ask=more:3:2", "below 0"),
        (f"{BAR} ask=value:4", "does not have"),
        (f"{BAR} ask=median", "value:ITEM"),
        ("kind=two-way values=1,2,3,4 ask=missing:1:1,missing:2:1", "one column"),
        ("values=1,1,2,2 find=mode", "not one mode"),
        ("values=1,1,2", "decimal places"),
        ("values=9,9 mean=1", "below 0"),
    ],
)
def test_what_has_no_one_exact_answer_is_refused(typed, words):
    assert words in refused({"topic": "chart", "given": typed})


def test_options_that_cannot_be_heeded_are_refused():
    assert "no chart of the kind `pie`" in refused({"topic": "chart", "task": "draw", "kind": "pie"})
    assert "cannot have this step" in refused({"topic": "chart", "kind": "tally", "step": 5})
    assert "kind" in refused({"topic": "chart", "kind": "tally", "level": "hard"})


def test_a_chart_typed_with_no_questions_keeps_those_that_it_is_given():
    [problem] = problems({"topic": "chart", "given": BAR})
    assert len(problem["given"]["ask"]) == len(problem["blanks"]) == 3


def charts(kind, task, level, **more):
    """Each chart's givens and answers, with the inks that show its data: the sheet's, or the key's."""
    section = {"topic": "chart", "task": task, "kind": kind, "level": level, "count": 3, **more}
    for problem, sheet, key in drawn(section, grade=5, country="us"):
        yield problem.given, problem.answer.values, sheet if task == "read" else key


def middle(ink):
    return (ink.left + ink.right) / 2, (ink.top + ink.bottom) / 2


def of(inks, shape):
    return [ink for ink in inks if isinstance(ink.shape, shape)]


def scale_of(inks):
    """The axis that the printed numbers lie along, and a reader that insists on a ruled line."""
    numbers = [ink for ink in texts(inks) if ink.shape.role == "hint" and ink.shape.text[0].isdigit()]
    first, last = numbers[0], numbers[-1]
    axis = int(abs(middle(first)[1] - middle(last)[1]) > 5)
    low, high = (int(each.shape.text.replace(",", "")) for each in (first, last))
    start, end = middle(first)[axis], middle(last)[axis]
    ruled = [middle(ink)[axis] for ink in of(inks, Line) if ink.shape.role == "guide"]

    def value_at(place):
        assert any(abs(place - each) < 0.01 for each in ruled)
        return round(low + (high - low) * (place - start) / (end - start), 2)

    return axis, value_at


each_task = pytest.mark.parametrize("task", ["read", "draw"])


@each_task
@pytest.mark.parametrize("level", ["medium", "hard"])
def test_bars_end_on_the_line_of_their_value(task, level):
    for given, _, inks in charts("bar", task, level):
        axis, value_at = scale_of(inks)
        bars = [ink for ink in of(inks, Line) if ink.shape.closed]
        assert tuple(value_at(ink.top if axis else ink.right) for ink in bars) == given.values
        assert any(each % given.step for each in given.values) == (level == "hard")


@each_task
def test_points_lie_on_the_line_of_their_value(task):
    for given, _, inks in charts("line", task, "hard"):
        _, value_at = scale_of(inks)
        assert tuple(value_at(middle(ink)[1]) for ink in of(inks, Circle)) == given.values


def test_the_first_point_is_a_whole_interval_from_the_scale():
    for _, _, inks in charts("line", "read", "easy"):
        left = min(ink.left for ink in of(inks, Line))
        gaps = [b - a for a, b in pairwise([left, *(middle(ink)[0] for ink in of(inks, Circle))])]
        assert gaps == pytest.approx([gaps[1]] * 6)


def test_the_legend_shows_a_half_circle_where_one_must_be_drawn():
    for level, entries in (("medium", 1), ("hard", 2)):
        for given, _, inks in charts("picture", "draw", level):
            worths = [int(ink.shape.text.split()[1]) for ink in texts(inks) if ink.shape.text[0] == "="]
            assert worths == [given.step, given.step / 2][:entries]


def test_the_score_counts_each_question():
    assert "/ 6" in Pages(config({"topic": "chart", "count": 2})).text()


def test_the_key_shows_where_the_quartiles_come_from():
    [(_, _, key)] = drawn({"topic": "chart", "given": "values=16,2,4,7,11,1,9,3,5 find=iqr"}, country="us")
    assert [ink.shape.text.split(": ")[-1] for ink in texts(key) if ink.shape.role == "working"] == [
        "1, 2, 3, 4 | 5 | 7, 9, 11, 16",
        "(2 + 3) ÷ 2 = 2.5",
        "(9 + 11) ÷ 2 = 10",
        "10 − 2.5 = 7.5",
    ]


@each_task
def test_a_histogram_counts_each_value_in_the_class_that_it_begins(task):
    for given, _, inks in charts("histogram", task, "medium"):
        numbers = [ink for ink in texts(inks) if ink.shape.role == "hint" and ink.shape.text.isdigit()]
        edges = {round(middle(ink)[0], 1): int(ink.shape.text) for ink in numbers[6:]}
        _, value_at = scale_of(numbers[:6] + of(inks, Line))
        bars = [ink for ink in of(inks, Line) if ink.shape.closed]
        for ink in bars:
            low, high = (edges[min(edges, key=lambda x, at=at: abs(x - at))] for at in (ink.left, ink.right))
            assert value_at(ink.top) == sum(low <= each < high for each in given.values)
        assert sum(value_at(ink.top) for ink in bars) == len(given.values)


def test_a_box_plot_shows_the_five_numbers():
    for given, answer, inks in charts("box-plot", "draw", "hard"):
        ticks = [ink for ink in texts(inks) if ink.shape.role == "given" and ink.shape.size == 10]
        numbers = [type(ink)(**vars(ink) | {"shape": ink.shape._replace(role="hint")}) for ink in ticks]
        _, value_at = scale_of(numbers + of(inks, Line))
        strokes = [ink for ink in of(inks, Line) + of(inks, Box) if ink.shape.role == "answer"]
        shown = {value_at(x) for ink in strokes for x in (ink.left, ink.right)}
        values, half = sorted(given.values), len(given.values) // 2
        expected = (values[0], *map(statistics.median, (values[:half], values, values[-half:])), values[-1])
        assert answer == expected and shown == set(expected)


@each_task
@pytest.mark.parametrize("step", ["1/2", "1/4", "1/8"])
def test_a_line_plot_has_a_cross_over_each_value(task, step):
    for given, _, inks in charts("line-plot", task, "medium", step=step):
        lines = of(inks, Line)
        ticks = sorted(ink.left for ink in lines if ink.left == ink.right)
        first = next(
            int(ink.shape.text) for ink in texts(inks) if ink.shape.size == 10 and ink.shape.text.isdigit()
        )
        slanted = [ink for ink in lines if ink.left < ink.right and ink.top < ink.bottom]
        places = (next(n for n, x in enumerate(ticks) if abs(x - middle(ink)[0]) < 0.01) for ink in slanted)
        assert Counter(first + n * Fraction(step) for n in places) == Counter(2 * given.values)


def by_row(marks):
    rows = Counter()
    for y, worth in marks:
        rows[round(y, 1)] += worth
    return tuple(rows.values())


@each_task
def test_circles_and_half_circles_come_to_each_value(task):
    for given, _, inks in charts("picture", task, "hard"):
        worth = int(
            next(re.match(r"= (\d+)", ink.shape.text) for ink in texts(inks) if ink.shape.text[0] == "=")[1]
        )
        marks = [ink for ink in inks if getattr(ink.shape, "fill", "") and ink.shape.role != "hint"]
        shares = ((middle(ink)[1], worth if isinstance(ink.shape, Circle) else worth / 2) for ink in marks)
        assert by_row(shares) == given.values


@pytest.mark.parametrize(("country", "upright"), [("us", 4), ("japan", 2)])
def test_a_tally_has_a_stroke_for_each_in_bundles_of_five(country, upright):
    [(_, sheet, _)] = drawn(
        {"topic": "chart", "given": "kind=tally values=12,0,5 ask=total"}, country=country
    )
    strokes = [ink for ink in of(sheet, Line) if ink.shape.role == "given"]
    assert len(strokes) == 17 and strokes[11].bottom < strokes[12].top
    assert sum(ink.left == ink.right for ink in strokes[12:]) == upright


@pytest.mark.parametrize("country", ["us", "japan"])
def test_no_heading_can_be_counted_as_a_picture(country):
    given = "kind=picture setting=toys names=car,boat,bell values=3,6,2 ask=total"
    [(_, sheet, _)] = drawn({"topic": "chart", "given": given}, country=country)
    assert list(Counter(ink.shape.character for ink in of(sheet, Icon)).values()) == [3, 6, 2]


def test_a_jumble_has_as_many_as_the_key_colours():
    for problem, sheet, key in drawn({"topic": "chart", "task": "draw", "count": 4}, grade="k", country="us"):
        jumble = of(sheet, Icon)[: -len(problem.given.names)]
        found = Counter(ink.shape.character for ink in jumble)
        coloured = by_row((middle(ink)[0], 1) for ink in of(key, Circle) if ink.shape.fill)
        assert (
            tuple(found[PICTURES[each]] for each in problem.given.names) == coloured == problem.answer.values
        )
        assert not any(one.overlaps(other) for n, one in enumerate(jumble) for other in jumble[:n])


def test_sectors_are_in_proportion_and_end_on_a_mark():
    for given, _, inks in charts("pie", "read", "hard"):
        centre = of(inks, Circle)[0].shape[:2]
        radii = [ink.shape.points[1] for ink in of(inks, Line) if ink.shape.points[0] == centre]
        angles = [round(degrees(atan2(x - centre[0], centre[1] - y)), 3) % 360 for x, y in radii]
        assert all(each % 18 == 0 for each in angles) and len(set(given.values)) == len(given.values)
        shares = ((end - start) / 360 * sum(given.values) for start, end in pairwise([*angles, 360]))
        assert list(shares) == pytest.approx(given.values)


def test_a_table_hides_what_is_asked_and_its_totals_give_it():
    for _, answer, inks in charts("two-way", "read", "hard"):
        cells = [ink.shape.text for ink in texts(inks) if ink.shape.size == 14]
        columns = [cells[n::5] for n in range(4) if "?" in cells[n::5]]
        missing = [int(total) - int(first if second == "?" else second) for first, second, total in columns]
        assert sorted(missing) == sorted(answer)


def test_averages_agree_with_the_standard_library():
    methods = {"mean": statistics.mean, "median": statistics.median, "mode": statistics.mode}
    section = {"topic": "chart", "task": "average", "measure": list(methods), "count": 10}
    for problem in problems(section, country="us", grade=6, sheets=3):
        given, [found] = problem["given"], map(Fraction, problem["blanks"])
        values = list(map(Fraction, given["values"]))
        if "mean" in given:
            assert statistics.mean([*values, found]) == Fraction(given["mean"])
        else:
            assert methods[given["find"]](values) == found


@pytest.mark.parametrize(
    ("country", "grade", "kinds"),
    [
        ("us", "k", {"picture"}),
        ("us", 3, {"tally", "picture", "bar", "line-plot"}),
        ("england", 6, {"line", "pie"}),
        ("japan", 2, {"picture"}),
        ("japan", 6, {"line", "two-way", "pie", "line-plot", "histogram"}),
        ("germany", 2, {"tally", "picture", "bar"}),
    ],
)
def test_the_kinds_follow_the_country_and_grade(country, grade, kinds):
    found = problems({"topic": "chart", "count": 5, "level": "easy"}, country=country, grade=grade)
    assert {each["given"]["kind"] for each in found} == kinds
    assert all(len(set(each["blanks"])) == 3 for each in found)


def test_grade_three_only_counts_on_a_plot_of_fractions():
    found = problems(
        {"topic": "chart", "kind": "line-plot", "step": "1/4", "count": 4}, country="us", grade=3
    )
    assert all(isinstance(blank, int) for each in found for blank in each["blanks"])


@pytest.mark.parametrize("kind", ["tally", "picture", "bar", "line", "pie"])
def test_long_names_and_large_numbers_stay_apart(kind):
    values = {"tally": "30,4,8,9,1,2", "pie": "7,1,1,1,4,6"}.get(kind, "9000,1000,10000,3000,500,2000")
    names = "Strawberries,Blackberries,Gooseberries,Watermelons,Pomegranates,Red currants"
    given = f"kind={kind} names={names} values={values} title=Fruit that was sold in one week"
    Pages(config({"topic": "chart", "given": given}, key="steps")).assert_well_made()
