from fractions import Fraction
from itertools import pairwise, product

import pytest

from tests.support import Pages, config, drawn, problems, refused, solve, texts
from worksheets.countries import COUNTRIES, country_named
from worksheets.drawing.figures import LINE, Box, Circle, Line, Text

KINDS = ["whole", "decimals", "fractions", "negatives"]


def section(**settings):
    return {"topic": "numberline", **settings}


def value(text):
    size = sum(map(Fraction, str(text).lstrip("-").split()))
    return -size if str(text).startswith("-") else size


def middle(ink):
    return (ink.left + ink.right) / 2


def numbers_in(inks):
    """The middle and the value of each printed number, from left to right. A fraction is several texts."""
    groups = []
    for ink in sorted(inks, key=lambda each: each.left):
        if groups and ink.left < max(each.right for each in groups[-1]) + 1.9:
            groups[-1].append(ink)
        else:
            groups.append([ink])
    found = []
    for group in groups:
        *before, last = [each.shape.text.replace("−", "-").replace(",", "") for each in group]
        if before:
            above, below = sorted(group[-2:], key=lambda each: each.top)
            last = f"{''.join(before[:-1])} {above.shape.text}/{below.shape.text}".strip()
        found.append(((group[0].left + max(each.right for each in group)) / 2, value(last)))
    return found


def axis(inks):
    return max((ink for ink in inks if isinstance(ink.shape, Line) and ink.top == ink.bottom), key=width)


def width(ink):
    return ink.right - ink.left


class Ruler:
    """A drawn line, read as a child reads it: by its labels, and by counting ticks."""

    def __init__(self, inks):
        self.y = axis(inks).top
        lines = (ink for ink in inks if isinstance(ink.shape, Line) and ink.shape.weight == LINE)
        self.ticks = [ink.left for ink in lines if not width(ink) and ink.top < self.y < ink.bottom]
        gaps = [after - before for before, after in pairwise(self.ticks)]
        assert max(gaps) == pytest.approx(min(gaps))
        labels = [
            (self.tick_at(x, 1), each) for x, each in numbers_in(i for i in texts(inks) if i.top > self.y)
        ]
        [self.step] = {(b - a) / (n - m) for (m, a), (n, b) in pairwise(labels)}
        self.low = labels[0][1] - labels[0][0] * self.step

    def tick_at(self, x, slack=0.01):
        [tick] = [n for n, each in enumerate(self.ticks) if abs(each - x) < slack]
        return tick

    def at(self, x):
        return self.low + self.tick_at(x) * self.step


def arrow_tips(inks):
    return [ink.shape.points[0][0] for ink in inks if isinstance(ink.shape, Line) and ink.shape.closed]


def arcs(inks):
    """Where each starts and lands."""
    found = (ink for ink in inks if isinstance(ink.shape, Line) and len(ink.shape.points[-1]) == 6)
    return [
        (ink.left, ink.right)[:: 1 if ink.shape.points[0][0] < ink.shape.points[1][4] else -1]
        for ink in found
    ]


def written_in(box, inks):
    within = (
        ink for ink in texts(inks) if box.left < middle(ink) < box.right and box.top < ink.top < box.bottom
    )
    [(_, number)] = numbers_in(within)
    return number


def boxes(inks):
    return [ink for ink in inks if isinstance(ink.shape, Box)]


@pytest.mark.parametrize(
    ("typed", "blanks", "level"),
    [
        ("low=0 high=100 step=10 at=70,30", [30, 70], "easy"),
        ("low=0 high=10 step=1 at=3,4 labels=1", [3, 4], "starter"),
        ("low=2 high=3 step=0.1 at=2.4", ["2.4"], "medium"),
        ("low=0 high=2 step=1/4 at=2/4, 1 3/4 labels=4", ["2/4", "7/4"], "medium"),
        ("low=−20 high=20 step=5 at=−15 labels=4", [-15], "hard"),
        ("start=7 operation=+ by=5", [12], "easy"),
        ("start=3 operation=− by=5 drawn=true", [-2], "starter"),
        ("start=47 operation=+ by=25 line=empty drawn=true", [72, 67, 72], "medium"),
        ("start=43 operation=- by=7 line=empty drawn=true", [36, 36, 40], "medium"),
        ("start=3/4 operation=+ by=2/4 line=empty", ["5/4"], "hard"),
    ],
)
def test_typed(typed, blanks, level):
    solved = solve("numberline", typed)
    assert (solved["blanks"], solved["level"]) == (blanks, level)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("level", ["starter", "easy", "medium", "hard"])
def test_each_box_holds_the_number_that_its_arrow_points_at(kind, level):
    for problem, sheet, key in drawn(section(numbers=kind, level=level, count=5), grade=5):
        pointed = list(map(Ruler(sheet).at, arrow_tips(sheet)))
        assert pointed == [written_in(box, key) for box in boxes(key)] == list(problem.answer.values)
        assert not set(pointed) & {number for _, number in numbers_in(texts(sheet))}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_key_joins_each_card_to_its_tick(kind, level):
    for _, sheet, key in drawn(section(task="mark", numbers=kind, level=level, count=5), grade=5):
        assert not arrow_tips(sheet)
        assert list(map(Ruler(sheet).at, arrow_tips(key))) == [written_in(box, sheet) for box in boxes(sheet)]


def result_of(given):
    return value(given.start) + value(given.by) * {"+": 1, "-": -1}[given.operation]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("level", ["starter", "easy"])
def test_hops_go_tick_by_tick_from_the_dot_to_the_result(kind, level):
    for problem, sheet, key in drawn(section(task="jump", numbers=kind, level=level, count=5), grade=5):
        ruler, hops = Ruler(sheet), arcs(key)
        [dot] = (middle(ink) for ink in sheet if isinstance(ink.shape, Circle))
        assert bool(arcs(sheet)) == (level == "starter")
        assert ruler.at(dot) == ruler.at(hops[0][0]) == value(problem.given.start)
        assert all(abs(ruler.tick_at(start) - ruler.tick_at(end)) == 1 for start, end in hops)
        assert ruler.at(hops[-1][1]) == written_in(boxes(key)[0], key) == result_of(problem.given)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("level", ["medium", "hard"])
def test_jumps_on_an_empty_line_agree_with_their_landings(kind, level):
    for problem, sheet, key in drawn(section(task="jump", numbers=kind, level=level, count=5), grade=5):
        line = axis(key)
        near = [ink for ink in texts(key) if ink.right > line.left]
        stops = numbers_in(ink for ink in near if ink.top > line.top)
        sizes = numbers_in(ink for ink in near if ink.top < line.top and ink.shape.text not in "+−")
        assert [b - a for (_, a), (_, b) in pairwise(stops)] == [size for _, size in sizes]
        (first, _), *_, (_, last) = arcs(key)
        ends = [min(stops, key=lambda stop: abs(stop[0] - x))[1] for x in (first, last)]
        assert ends == [value(problem.given.start), result_of(problem.given)]
        assert problem.answer.values[0] == ends[1] and bool(arcs(sheet)) == (level == "medium")


@pytest.mark.parametrize(("country", "grade"), list(product(COUNTRIES, (2, 4, 6))))
def test_lines_suit_the_country_and_grade(country, grade):
    data = country_named(country)
    given = [each["given"] for each in problems(section(count=8), country=country, grade=grade or "k")]
    assert max(value(each["high"]) for each in given) <= data.largest_number[grade]
    assert any(value(each["low"]) < 0 for each in given) == data.has_met("negatives", grade)
    assert any("/" in each["step"] for each in given) == data.has_met("fractions", grade)
    assert any("." in each["step"] for each in given) == data.has_met("decimals", grade)


def test_the_key_gives_each_form_of_a_fraction():
    given = section(given="low=0 high=2 step=1/4 at=6/4 labels=4")
    page = Pages(config(given, key="compact", country="us", grade=4)).text()
    assert "124=64=112=1.5" in "".join(page.split())  # 1 2/4 = 6/4 = 1 1/2, stacked
    assert "Write the fraction" in page


@pytest.mark.parametrize(("grade", "has_decimal"), [(3, False), (4, True)])
def test_the_filled_key_gives_a_decimal_once_the_grade_has_met_them(grade, has_decimal):
    [(_, _, key)] = drawn(section(given="low=0 high=1 step=1/4 at=1/4"), country="us", grade=grade)
    assert ("0.25" in [ink.shape.text for ink in texts(key)]) == has_decimal


def test_cards_are_shuffled_and_leave_a_tick_over():
    given = [each["given"] for each in problems(section(task="mark", numbers="fractions", count=30), grade=3)]
    places = [list(map(value, each["at"])) for each in given]
    assert 10 < sum(each != sorted(each) for each in places) < 30
    for each in given:
        assert (value(each["high"]) - value(each["low"])) / value(each["step"]) - 1 > len(each["at"])


def test_jumps_on_an_empty_line_are_in_proportion():
    [(_, sheet, _)] = drawn(section(task="jump", given="start=41 operation=+ by=25 line=empty drawn=true"))
    tens, ones = (end - start for start, end in arcs(sheet))
    assert tens / ones == pytest.approx(20 / 5)


def test_a_card_shows_its_number_as_it_was_typed():
    [(_, sheet, _)] = drawn(section(task="mark", given="low=0 high=2 step=1/4 at=6/4"), grade=5)
    assert [ink.shape.text for ink in sheet if isinstance(ink.shape, Text)] == ["0", "2", "6", "4"]


def test_close_arrows_and_many_labels_stay_clear_on_small_paper():
    given = [
        "low=0 high=20 step=1 at=1,2,3,4 labels=1",
        "start=9999 operation=+ by=1111 line=empty drawn=true",
    ]
    Pages(config(section(given=given), paper="a5", grade=2)).assert_well_made()


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"given": "low=0 high=10 step=3 at=3"}, "whole number of steps"),
        ({"given": "low=10 high=0 step=1 at=3"}, "whole number of steps"),
        ({"given": "low=0 high=10000000 step=0.0001 at=3"}, "2 to 50"),
        ({"given": "low=0 high=10 step=0 at=3"}, "`step` is 0"),
        ({"given": "low=0 high=10 step=2 at=3"}, "not on a tick"),
        ({"given": "low=0 high=10 step=1 at=0"}, "cannot be read"),
        ({"given": "low=0 high=10 step=1 at=2 labels=3"}, "divides 10"),
        ({"given": "start=0.5 operation=+ by=1/2"}, "all as decimals"),
        ({"given": "start=5 operation=+ by=50"}, "line=empty"),
        ({"given": "start=5 operation=+ by=12345 line=empty"}, "4 jumps"),
        ({"given": "start=1/7 operation=+ by=1/9"}, "simpler fractions"),
        ({"given": "low=0 high=10 step=1 at=3", "max": 5}, "`max`"),
        ({"step": 0.1, "numbers": "fractions"}, "`numbers` and `step`"),
    ],
)
def test_refusals(settings, words):
    assert words in refused(section(**settings))


def test_cards_rise_about_as_often_as_they_fall():
    section = {"puzzle": "numberline", "task": "mark", "numbers": "fractions"}
    found = [each for n in range(15) for each in problems(section, country="us", grade=3, seed=str(n))]
    pairs = [list(map(Fraction, each["given"]["at"])) for each in found if len(each["given"]["at"]) == 2]
    assert 0.3 <= sum(first < second for first, second in pairs) / len(pairs) <= 0.7
