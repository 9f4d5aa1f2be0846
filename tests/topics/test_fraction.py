import re
from fractions import Fraction
from itertools import count, pairwise
from math import dist, gcd

import pytest

from tests.support import Pages, cli, config, drawn, problems, refused, solve, texts
from worksheets.countries import COUNTRIES
from worksheets.drawing.figures import Box, Icon, Line
from worksheets.topics.fraction import FAMILY


def made(task, top=None, **settings):
    return problems({"topic": "fraction", "task": task, **settings}, **top or {})


def each_level(task):
    return pytest.mark.parametrize("level", FAMILY.task(task).levels)


def terms(text):
    return tuple(map(int, text.split("/")))


def words(inks):
    return [ink.shape.text.strip() for ink in texts(inks)]


def area(ink):
    points = ink.shape.points
    return abs(sum(x * v - u * y for (x, y), (u, v) in pairwise((*points, points[0])))) / 2


def parts_of(inks):
    """The outlines of a picture's parts, and those of them that are filled."""
    closed = [ink for ink in inks if isinstance(ink.shape, Line) and ink.shape.closed]
    outlines = [ink for ink in closed if not ink.shape.fill]
    filled = [(ink.shape.points, ink.left, ink.top) for ink in closed if ink.shape.fill]
    return outlines, [ink for ink in outlines if (ink.shape.points, ink.left, ink.top) in filled]


def shown(inks):
    """The fraction in a picture, whose parts must all be different places of one size and shape."""
    outlines, shaded = parts_of(inks)
    sides = [
        sorted(dist(*ends) for ends in pairwise((*ink.shape.points, ink.shape.points[0]))) for ink in outlines
    ]
    assert all(each == pytest.approx(sides[0], abs=1e-6) for each in sides)
    assert all(area(ink) == pytest.approx(area(outlines[0])) for ink in outlines)
    assert len({(ink.shape.points, ink.left, ink.top) for ink in outlines}) == len(outlines)
    return Fraction(len(shaded) * (2 if "Each shape is 1 whole." in words(inks) else 1), len(outlines))


@pytest.mark.parametrize(
    ("typed", "blanks", "level"),
    [
        ("1/2 = _/4", [2], "easy"),
        ("3/4 of 12 = _", [9], "medium"),
        ("simplify 6/8", ["3/4"], "easy"),
        ("６／８＝３／□", [4], "medium"),
        ("?/9 = 4/6", [6], "hard"),
        ("1/2 = _/4 with bars", [2], "starter"),
        ("¾ of 1,200", [900], "medium"),
        ("3/4 of _ = 9", [12], "hard"),
        ("simplify 24/36", ["2/3"], "medium"),
        ("simplify 8/4", [2], "hard"),
        ("simplify 3/4", ["3/4"], "easy"),
        ("shaded=2 parts=4", ["2/4"], "easy"),
        ("shaded=2 parts=4 at=1,4", ["2/4"], "medium"),
        ("shaded=2 parts=4 at=1,4 picture=circle", ["2/4"], "easy"),
        ("fractions=1/4,5/6", ["3/12", "10/12"], "hard"),
        ("fraction=7/4", [1, "3/4"], "easy"),
        ("fraction=12/4", [3], "medium"),
        ("whole=2 fraction=1/3", ["7/3"], "medium"),
        ("convert=7/100", ["0.07"], "medium"),
        ("whole=1 convert=3/8", ["1.375"], "hard"),
        ("decimal=0.50", ["50/100"], "medium"),
        ("decimal=0.50 reduce=true", ["1/2"], "hard"),
    ],
)
def test_typed(typed, blanks, level):
    solved = solve("fraction", typed)
    assert (solved["blanks"], solved["level"]) == (blanks, level)


@pytest.mark.parametrize("typed", ["1/2 = _/4", "3/4 of 12 = _", "simplify 6/8", "4/_ = 2/3"])
def test_a_record_keeps_the_typed_form(typed):
    assert problems({"topic": "fraction", "given": typed})[0]["typed"] == typed


@pytest.mark.parametrize(
    ("task", "given", "settings", "printed", "blanks"),
    [
        ("mixed", "14/8", {}, ["14", "8", "="], [1, "6/8"]),
        ("mixed", "1 3/4", {}, ["1", "3", "4", "="], ["7/4"]),
        ("simplify", "6/8", {}, ["6", "8", "="], ["3/4"]),
        ("decimal", "0.50", {"reduce": True}, ["0.50", "="], ["1/2"]),
        ("common", "1/2, 1/3", {}, ["1", "2", ",", "1", "3", "→", ","], ["3/6", "2/6"]),
    ],
)
def test_numbers_alone_print_as_typed(task, given, settings, printed, blanks):
    [(_, sheet, _)] = drawn({"topic": "fraction", "task": task, "given": given, **settings})
    assert (words(sheet), made(task, given=given, **settings)[0]["blanks"]) == (printed, blanks)


@each_level("name")
def test_the_picture_shows_the_answer(level):
    for problem, sheet, _ in drawn({"topic": "fraction", "level": level, "count": 20}):
        [written] = problem.answer.values
        assert shown(sheet) == (Fraction(1, written) if level == "starter" else written)


@each_level("shade")
def test_the_key_shades_the_fraction_and_allows_any_parts(level):
    for problem, sheet, key in drawn({"topic": "fraction", "task": "shade", "level": level, "count": 15}):
        above, below = map(int, words(sheet)[:2])
        assert (shown(sheet), shown(key)) == (0, Fraction(above, below))
        assert words(key)[-1].startswith(f"any {len(parts_of(key)[1])} ")
        assert problem.answer.values == (len(parts_of(key)[1]),)


@pytest.mark.parametrize(
    ("picture", "parts", "share"),
    [("bar", 7, 1), ("grid", 100, 1), ("square", 2, 1), ("square", 4, 1), ("circle", 20, 0.785)],
)
def test_the_parts_fill_the_whole(picture, parts, share):
    [(_, sheet, _)] = drawn({"topic": "fraction", "given": f"shaded=1 parts={parts} picture={picture}"})
    outlines, _ = parts_of(sheet)
    width = max(ink.right for ink in outlines) - min(ink.left for ink in outlines)
    height = max(ink.bottom for ink in outlines) - min(ink.top for ink in outlines)
    assert shown(sheet) == Fraction(1, parts)
    assert sum(map(area, outlines)) == pytest.approx(share * width * height, rel=0.005)


def test_shading_is_pale_with_lines_inside_the_part():
    [(_, sheet, _)] = drawn({"topic": "fraction", "given": "shaded=1 parts=4 picture=circle"})
    [tint] = [ink for ink in sheet if getattr(ink.shape, "fill", "")]
    lines = [ink for ink in sheet if isinstance(ink.shape, Line) and 0 < ink.shape.weight < 0.2]
    assert int(tint.shape.fill[1:3], 16) > 220 and len(lines) > 4
    for ink in lines:
        assert tint.left - 0.01 <= ink.left and ink.right <= tint.right + 0.01
        assert tint.top - 0.01 <= ink.top and ink.bottom <= tint.bottom + 0.01


def test_equal_fractions_have_equal_bars():
    for problem, _, key in drawn(
        {"topic": "fraction", "task": "equivalent", "level": "starter", "count": 12}
    ):
        outlines, shaded = parts_of(key)
        tops = sorted({ink.top for ink in outlines})
        bars = [tuple(sum(ink.top == top for ink in each) for each in (shaded, outlines)) for top in tops]
        assert bars == [problem.given.known, (*problem.answer.values, problem.given.denominator)]
        upper, lower = (max(ink.right for ink in shaded if ink.top == top) for top in tops)
        assert upper == pytest.approx(lower)


@pytest.mark.parametrize("task", ["mixed", "decimal"])
def test_a_helping_picture_shows_the_number(task):
    for problem, sheet, _ in drawn({"topic": "fraction", "task": task, "level": "starter", "count": 8}):
        assert shown(sheet) == sum(problem.answer.values)


def test_the_key_rings_that_many_things():
    for problem, _, key in drawn({"topic": "fraction", "task": "of", "level": "starter", "count": 10}):
        things = [ink for ink in key if isinstance(ink.shape, Icon)]
        rings = [ink for ink in key if isinstance(ink.shape, Box) and ink.shape.role == "working"]
        ringed = sum(any(map(thing.overlaps, rings)) for thing in things)
        assert (len(things), ringed) == (problem.given.amount, *problem.answer.values)


@each_level("equivalent")
def test_missing_terms_against_trial(level):
    for each in made("equivalent", level=level, count=30):
        sides = each["typed"].removesuffix(" with bars").split(" = ")
        fitting = [n for n in range(1, 101) if len({Fraction(s.replace("_", str(n))) for s in sides}) == 1]
        assert each["blanks"] == fitting


@each_level("simplify")
def test_lowest_terms_against_trial(level):
    for each in made("simplify", level=level, count=30):
        above, below = each["given"]["simplify"]
        least = next(n for n in count(1) if n * above % below == 0)
        assert each["blanks"] == [f"{least * above // below}/{least}"] and least < below


@each_level("common")
def test_common_denominators_against_trial(level):
    for each in made("common", level=level, count=30):
        values = [Fraction(*given) for given in each["given"]["fractions"]]
        least = next(n for n in count(1) if all((n * value).denominator == 1 for value in values))
        assert each["blanks"] == [f"{least * value}/{least}" for value in values]


@each_level("mixed")
def test_mixed_numbers_against_counting(level):
    found = made("mixed", level=level, count=20)
    assert sum("whole" in each["given"] for each in found) == 10
    for each in found:
        above, below = each["given"]["fraction"]
        if whole := each["given"].get("whole"):
            assert each["blanks"] == [f"{sum([below] * whole, above)}/{below}"]
            continue
        left = range(above, -1, -below)
        assert each["blanks"] == [len(left) - 1, *([f"{left[-1]}/{below}"] if left[-1] else [])]


@each_level("decimal")
def test_decimals_against_the_standard_library(level):
    for each in made("decimal", level=level, count=8 if level == "starter" else 20):
        given, [written] = each["given"], each["blanks"]
        if "decimal" in given:
            assert written == str(Fraction(given["decimal"]))
        else:
            assert "." in written and Fraction(written) == given.get("whole", 0) + Fraction(*given["convert"])


@each_level("of")
def test_amounts_against_trial(level):
    for each in made("of", level=level, count=20):
        above, below, amount, part = re.match(r"(\d+)/(\d+) of (\S+) = (\S+)", each["typed"]).groups()
        tried = ((n, int(amount.replace("_", str(n))), int(part.replace("_", str(n)))) for n in range(1, 601))
        assert each["blanks"] == [n for n, whole, some in tried if int(above) * whole == int(below) * some]


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ("shaded=2 parts=4", "2/4 or 1/2"),
        ("shaded=6 parts=4", "6/4 or 1 2/4 or 3/2 or 1 1/2"),
        ("shaded=4 parts=4", "4/4 or 1"),
        ("simplify 10/4", "5/2 or 2 1/2"),
        ("fraction=6/4", "1 2/4 or 1 1/2"),
        ("decimal=0.25", "25/100 or 1/4"),
        ("decimal=0.25 reduce=true", "1/4"),
    ],
)
def test_the_key_says_what_else_is_right(given, said):
    assert " ".join(cli("solve", "fraction", given).out.splitlines()[1].split()) == said
    [(_, _, key)] = drawn({"topic": "fraction", "given": given})
    written = " ".join(ink.shape.text for ink in texts(key) if ink.shape.role in ("answer", "working"))
    assert written.split() == said.replace("/", " ").split()


@pytest.mark.parametrize(
    ("country", "grade", "settings", "reduces"),
    [
        ("us", 6, {}, False),
        ("us", 4, {"reduce": True}, True),
        ("england", 5, {}, False),
        ("england", 6, {}, True),
        ("japan", 5, {}, True),
    ],
)
def test_reducing_is_asked_for_once_it_is_taught(country, grade, settings, reduces):
    section = {"topic": "fraction", "to": "fraction", "count": 24, **settings}
    found = problems(section, country=country, grade=grade)
    assert all(gcd(*terms(each["blanks"][0])) == 1 for each in found) == reduces
    words = "simplest form" if country == "england" else "lowest terms"
    assert (words in Pages(config(section, country=country, grade=grade)).text()) == reduces


@pytest.mark.parametrize("key", ["steps", "compact"])
@pytest.mark.parametrize("language", ["en", "ja", "de"])
def test_every_fraction_is_stacked(key, language):
    sections = [
        {"topic": "fraction", "task": task.name, "mix": dict.fromkeys(task.levels, 1), "example": True}
        for task in FAMILY.tasks
    ]
    assert not re.search(r"\d/\d", Pages(config(*sections, key=key, language=language)).text())


@pytest.mark.parametrize(
    ("country", "grade", "parts"),
    [("us", 1, {2, 4}), ("england", 2, {2, 3, 4}), ("germany", 4, {2, 4}), ("us", 3, {2, 3, 4, 6, 8})],
)
def test_denominators_suit_the_grade(country, grade, parts):
    found = made("name", {"country": country, "grade": grade}, count=40 if len(parts) > 3 else 12)
    assert {each["given"]["parts"] for each in found} == parts


@pytest.mark.parametrize("country", COUNTRIES)
def test_the_youngest_get_a_few_pictures(country):
    for task in ("name", "shade", "of"):
        found = made(task, {"country": country, "grade": 1})
        assert 6 <= len(found) <= 10 and {each["level"] for each in found} == {"starter"}


def test_options_are_kept():
    found = made("name", picture=["set", "circle"], denominators="5-6", count=6, level="medium")
    assert {each["given"]["picture"] for each in found} == {"set", "circle"}
    assert {each["given"]["parts"] for each in found} <= {5, 6}
    assert all(each["given"]["amount"] <= 30 for each in made("of", max=30, level="medium", count=12))
    assert {each["skill"] for each in problems({"topic": "fraction", "to": "improper"})} == {
        "fraction/mixed/to-improper"
    }


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"given": "1/0 = _/4"}, "from 1 to"),
        ({"given": "1/2 = _/5"}, "would be 5/2"),
        ({"given": "1/2 = _/_"}, "exactly one number"),
        ({"given": "1/2 = _/40 with bars"}, "at most 20 parts"),
        ({"given": "2/3 of 10 = _"}, "multiple of 3"),
        ({"given": "1/2 of 40 = _ with apple"}, "6 groups of 4"),
        ({"given": "convert=1/3"}, "no exact decimal"),
        ({"given": "convert=1/2 decimal=0.5"}, "either a fraction or a decimal"),
        ({"given": "decimal=0,5"}, "with a point"),
        ({"given": "decimal=0.25 bar=true"}, "tenths"),
        ({"given": "fraction=3/4"}, "neither an improper"),
        ({"given": "fractions=2/4,1/3"}, "Use 1/2"),
        ({"given": "fractions=1/3,2/3"}, "denominators differ"),
        ({"given": "fractions=1/97,1/89"}, "common multiple"),
        ({"given": "shaded=1 parts=3 picture=square"}, "2, 4 or 8"),
        ({"given": "shaded=9 parts=4"}, "room for 8"),
        ({"given": "shaded=2 parts=4 at=1,1"}, "2 different parts"),
        ({"given": "shade=1/3 parts=4"}, "multiple of the denominator"),
        ({"given": "hello"}, "Type it like"),
        ({"task": "mixed", "to": "decimal"}, "belongs to the task `decimal`"),
        ({"picture": "square", "denominators": 3}, "Loosen or remove"),
        ({"task": "simplify", "denominators": 7}, "denominators"),
    ],
)
def test_refusals(settings, said):
    assert said in refused({"topic": "fraction", **settings})
