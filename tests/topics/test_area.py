import re
from fractions import Fraction
from itertools import combinations, pairwise
from math import dist

import pytest

from tests.support import Pages, cli, config, drawn, problems, refused, texts
from worksheets.drawing.figures import Line
from worksheets.topics.area.sketch import EDGE

PI = Fraction(157, 50)
FORMULAS = {
    "area rectangle": lambda width, height, split=0, **_: (width + split) * height,
    "area square": lambda side: side**2,
    "area l-shape": lambda width, height, top, side: width * height - (width - top) * (height - side),
    "area u-shape": lambda width, height, gap, side: width * (height - side) + (width - gap) * side,
    "area triangle": lambda base, height, **_: base * height / 2,
    "area parallelogram": lambda base, height, **_: base * height,
    "area trapezium": lambda base, top, height, **_: top * height + (base - top) * height / 2,
    "area rhombus": lambda width, height: 2 * (width / 2) * (height / 2),
    "area house": lambda width, height, side: width * (height + side) / 2,
    "perimeter rectangle": lambda width, height: 2 * width + 2 * height,
    "perimeter square": lambda side: 4 * side,
    "perimeter regular": lambda side, count: side * count,
    "perimeter l-shape": lambda width, height, **_: 2 * width + 2 * height,
    "perimeter u-shape": lambda width, height, gap, side: 2 * (width + height + side),
    "volume cube": lambda side: side**3,
    "volume cuboid": lambda width, depth, height: width * depth * height,
    "volume l-shape": lambda depth, **front: depth * FORMULAS["area l-shape"](**front),
    "volume prism": lambda base, height, depth, top=0: (base + top) * height * depth / 2,
    "volume cylinder": lambda height, radius=0, diameter=0: PI * (radius or diameter / 2) ** 2 * height,
    "surface cube": lambda side: 6 * side**2,
    "surface cuboid": lambda **edges: sum(2 * a * b for a, b in combinations(edges.values(), 2)),
    "surface prism": lambda base, height, slant, depth: base * height + depth * (base + height + slant),
    "surface pyramid": lambda side, slant: side * (side + 2 * slant),
}


def section(task, **more):
    return {"topic": "area", "task": task, **more}


@pytest.mark.parametrize(
    ("name", "numbers"),
    [*((name, "whole") for name in FORMULAS), ("area l-shape", "decimal"), ("volume cuboid", "fraction")],
)
def test_answers_agree_with_the_formulas(name, numbers):
    task, shape = name.split()
    for problem in problems(section(task, shape=shape, numbers=numbers, count=3)):
        given = problem["given"].items()
        lengths = {k: Fraction(v) for k, v in given if k not in ("shape", "unit", "turn", "grid", "net")}
        assert Fraction(problem["blanks"][0]) == FORMULAS[name](**lengths)


@pytest.mark.parametrize(
    ("typed", "blank", "skill"),
    [
        ("shape=rectangle width=8 area=40", 5, "area/missing-side"),
        ("shape=triangle base=5 height=3 lean=8", "7.5", "area/triangle-height-outside"),
        ("shape=triangle base=6 area=12", 4, "area/triangle-height"),
        ("shape=trapezoid base=9 top=5 height=4 slant=5", 28, "area/trapezium"),
        ("shape=rectangle width=8 height=5 find=perimeter", 26, "perimeter/rectangle"),
        ("shape=rectangle width=8 perimeter=26", 5, "perimeter/missing-side"),
        ("shape=polygon sides=5,6,7,4", 22, "perimeter/all-sides"),
        ("shape=polygon sides=5,6 perimeter=18", 7, "perimeter/last-side"),
        ("shape=circle diameter=9 find=radius", "4.5", "circle/radius"),
        ("shape=balls count=3 width=24 find=radius", 4, "circle/ball-in-a-box"),
        ("shape=circle radius=4 find=circumference", "25.12", "circle/circumference-from-radius"),
        ("shape=circle circumference=31.4 find=diameter", 10, "circle/from-circumference"),
        ("shape=circle diameter=20 find=area", 314, "circle/area-from-diameter"),
        ("shape=semicircle diameter=10 find=perimeter", "25.7", "circle/half-perimeter"),
        ("shape=quarter radius=10 find=perimeter", "35.7", "circle/quarter-perimeter"),
        ("shape=quarter radius=4 find=area", "12.56", "circle/quarter-area"),
        ("shape=ring radius=5 hole=3 find=area", "50.24", "circle/ring"),
        ("shape=cubes stacks=321,21", 9, "volume/hidden-cubes"),
        ("shape=cuboid width=2 1/2 depth=3 height=1/2", "15/4", "volume/fractional-edges"),
        ("shape=cuboid width=4 depth=3 volume=60", 5, "volume/missing-edge"),
        ("shape=cuboid width=4 depth=3 height=2 net=true", 52, "surface/cuboid-net"),
        ("cells=cxd,xxx,bxo", "6.5", "squares/halves"),
        ("rows=3 columns=4 partition=true", 12, "squares/partition"),
    ],
)
def test_typed(typed, blank, skill):
    [problem] = problems({"topic": "area", "given": typed})
    assert (problem["blanks"], problem["skill"]) == ([blank], f"area/{skill}")


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"given": "shape=rectangle width=8"}, "`width height`"),
        ({"given": "shape=circle radius=3"}, "find=area"),
        ({"given": "shape=rectangle width=0 height=2"}, "above 0"),
        ({"given": "shape=rectangle width=3 area=10"}, "rounding"),
        ({"given": "shape=rectangle width=8 perimeter=16"}, "leave nothing"),
        ({"given": "shape=polygon sides=1,2,3"}, "do not close"),
        ({"given": "shape=l-shape width=4 height=5 top=4 side=2"}, "top < width"),
        ({"given": "shape=prism base=3 height=4 slant=6 depth=2 net=true"}, "slant²"),
        ({"given": "shape=cubes stacks=12,33"}, "could not be seen"),
        ({"given": "shape=circle radius=1/3 find=area"}, "fractions"),
        ({"given": "rows=3"}, "rows and columns"),
        ({"task": "area", "shape": "cylinder"}, "another `task`"),
        ({"task": "volume", "shape": "cuboid,cylinder", "numbers": "fraction"}, "change `numbers`"),
        ({"shape": "rhombus", "find": "length"}, "change `find`"),
    ],
)
def test_mistakes_are_explained(settings, words):
    assert words in refused({"topic": "area", **settings})


def on_page(ink):
    """The ends of a line's segments."""
    points = [each[-2:] for each in ink.shape.points]
    left, top = (min(each[n] for each in points) for n in (0, 1))
    return [(ink.left + (x - left) * ink.scale, ink.top + (y - top) * ink.scale) for x, y in points]


def lines_of(inks):
    return [ink for ink in inks if isinstance(ink.shape, Line)]


def area_within(corners):
    return abs(sum(corners[n - 1][0] * y - x * corners[n - 1][1] for n, (x, y) in enumerate(corners))) / 2


def labels_and_lines(sheet):
    """Each label's number, with the length of the edge, height or arrow that is nearest to it."""
    edges = []
    for ink in lines_of(sheet):
        points = on_page(ink)
        if ink.shape.role == "given" and (ink.shape.weight == EDGE or len(points) == 2):
            edges += zip(points, points[1:] + points[:1] * ink.shape.closed, strict=False)
    words = texts(sheet)
    for number, unit in pairwise(words):
        if number.shape.size == 14 and number.shape.text.isdigit():

            def away(edge, number=number, unit=unit):
                (x1, y1), (x2, y2) = edge
                along = [(x1 + (x2 - x1) * n / 40, y1 + (y2 - y1) * n / 40) for n in range(8, 33)]
                return min(
                    dist(
                        (x, y), (min(max(x, number.left), unit.right), min(max(y, number.top), number.bottom))
                    )
                    for x, y in along
                )

            yield int(number.shape.text), dist(*min(edges, key=away))


@pytest.mark.parametrize(
    ("task", "shape"),
    [
        *(("area", each) for each in ("rectangle", "l-shape", "u-shape", "rhombus", "house")),
        *(("perimeter", each) for each in ("polygon", "regular")),
        ("surface", "pyramid"),
    ],
)
def test_each_label_is_nearest_to_a_line_of_its_length(task, shape):
    for problem, sheet, _ in drawn(section(task, shape=shape, count=6)):
        scales = [length / number for number, length in labels_and_lines(sheet)]
        assert scales and scales == pytest.approx([scales[0]] * len(scales)), problem.given


@pytest.mark.parametrize("shape", ["triangle", "parallelogram", "trapezium", "l-shape", "u-shape", "house"])
def test_the_drawn_shape_has_the_area_of_the_key(shape):
    for problem, sheet, _ in drawn(section("area", shape=shape, count=6)):
        [corners] = [on_page(ink) for ink in lines_of(sheet) if ink.shape.closed]
        scale = dist(*corners[:2]) / (problem.given.base or problem.given.width)
        assert area_within(corners) / scale**2 == pytest.approx(problem.answer.values[0])


def test_a_cuboid_is_true_in_front_and_half_as_deep():
    for problem, sheet, _ in drawn(section("volume", shape="cuboid", count=4)):
        found = dict(labels_and_lines(sheet))
        given = problem.given
        scales = found[given.width] / given.width, found[given.height] / given.height
        assert scales == pytest.approx([2 * found[given.depth] / given.depth] * 2)


@pytest.mark.parametrize("level", ["starter", "easy", "hard"])
def test_the_shaded_squares_add_up_to_the_key(level):
    for problem, sheet, _ in drawn(section("squares", level=level, count=6)):
        shaded = [ink for ink in lines_of(sheet) if ink.shape.fill and ink.shape.role == "given"]
        total = sum(area_within(on_page(ink)) for ink in shaded) / (shaded[0].right - shaded[0].left) ** 2
        assert total == pytest.approx(problem.answer.values[0]) and isinstance(problem.answer.values[0], int)


def test_the_top_of_every_stack_of_cubes_is_in_sight():
    for problem, sheet, _ in drawn(section("volume", shape="cubes", level="easy", count=8)):
        faces = [ink for ink in lines_of(sheet) if ink.shape.closed]
        tops = [n for n, ink in enumerate(faces) if ink.shape.fill.startswith("#")]
        assert len(tops) == len("".join(problem.given.stacks))
        for n in tops:
            middle = tuple(sum(each) / 4 for each in zip(*on_page(faces[n]), strict=True))
            for corners in map(on_page, faces[n + 1 :]):
                fan = sum(area_within([middle, corners[k - 1], corners[k]]) for k in range(4))
                assert fan > area_within(corners) + 0.01


@pytest.mark.parametrize(("width", "says_so"), [(9, False), (400, True)])
def test_only_an_extreme_figure_is_not_to_scale(width, says_so):
    [(_, sheet, _)] = drawn({"topic": "area", "given": f"shape=rectangle width={width} height=3"})
    found = dict(labels_and_lines(sheet))
    assert ("Not to scale" in [ink.shape.text for ink in texts(sheet)]) == says_so
    assert found[width] > found[3] > 5


def test_a_japanese_page_states_pi_and_has_places_for_the_working():
    text = Pages(config(section("circle", find="area", count=2), language="ja", grade=6)).text()
    assert min(text.count(each) for each in ("式", "答え")) >= 4
    assert "円周率は3.14" in text and "to scale" not in text


@pytest.mark.parametrize(
    ("settings", "times"),
    [
        (section("circle", level="hard", instructions="Solve."), 1),
        (section("volume", shape="cylinder"), 1),
        (section("circle", level="starter"), 0),
    ],
)
def test_pi_is_given_once_where_it_is_needed(settings, times):
    [page] = Pages(config(settings)).pupil
    assert sum("3.14" in ink.shape.text for ink in texts(page)) == times


def test_no_circle_comes_twice():
    found = [each["given"] for each in problems(section("circle", shape="circle", level="hard", count=6))]
    assert len({each.get("diameter") or 2 * each["radius"] for each in found}) == 6


@pytest.mark.parametrize(("shape", "faces"), [("cube", 6), ("cuboid", 6), ("prism", 5), ("pyramid", 5)])
def test_the_folds_of_a_net_are_dashed(shape, faces):
    for numbers in ("whole", "decimal"):
        found = drawn(section("surface", shape=shape, numbers=numbers, count=6))
        nets = [sheet for problem, sheet, _ in found if problem.given.net or shape == "pyramid"]
        assert {sum(ink.shape.dashed for ink in lines_of(sheet)) for sheet in nets} == {faces - 1}


def test_a_grade_gets_only_the_shapes_and_units_that_it_has_met():
    found = problems(section("area", level="hard", count=12), country="england", grade=6)
    assert {each["given"]["shape"] for each in found} == {"triangle", "parallelogram"}
    assert {each["given"]["unit"] for each in found} == {"cm", "m"}
    assert not any("unit" in each["given"] for each in problems(section("squares"), language="ja", grade=1))


def test_an_answer_has_its_unit():
    assert re.search(r"24\sft³", cli("solve", "area", "shape=cuboid width=4 depth=3 height=2 unit=ft").out)


def test_equal_lengths_keep_their_own_notation():
    given = [f"shape=rectangle width={each} height=4" for each in ("2.5", "5/2")]
    decimal, fraction = (
        {ink.shape.text for ink in texts(sheet)} for _, sheet, _ in drawn({"topic": "area", "given": given})
    )
    assert "2.5" in decimal and "2.5" not in fraction and {"1", "2"} <= fraction
