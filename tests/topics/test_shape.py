from collections import Counter
from itertools import combinations, pairwise
from math import dist

import pytest

from tests.support import Pages, config, drawn, problems, refused, solve, texts
from worksheets.drawing.figures import Box, Circle, Line
from worksheets.drawing.plane import direction, sides
from worksheets.topics.shape.catalogue import COUNTS, SHAPES, count_of, names_of
from worksheets.topics.shape.flats import POLYGON_SHAPES, corners_of
from worksheets.topics.shape.folding import arrangements, cells_of, rows_of
from worksheets.topics.shape.measuring import (
    angles_of,
    measured_count,
    measured_lines,
    measured_names,
    misfit,
)
from worksheets.topics.shape.names import is_met
from worksheets.topics.shape.net import Net, Question
from worksheets.topics.shape.solids import POLYHEDRA, faces_of, sketch
from worksheets.topics.shape.unfolded import unfolded


def section(task, **more):
    return {"topic": "shape", "task": task, **more}


@pytest.mark.parametrize(
    ("typed", "blanks", "level"),
    [
        ("shape=square choices=square,triangle turn=45", ["square"], "easy"),
        ("shape=cone choices=flat,solid", ["solid"], "easy"),
        ("shape=hexagonal-prism count=edges", [18], "medium"),
        ("shape=right-trapezium count=right-angles", [2], "hard"),
        ("among=right,open-triangle,kite,obtuse name=triangle", ["a", "d"], "medium"),
        ("shape=square names=rectangle,rhombus", ["rectangle", "rhombus"], "easy"),
        ("kind=rhombus has=four-right-angles", ["sometimes"], "hard"),
        ("kind=equilateral also=right", ["never"], "hard"),
        ("shape=rectangle ask=fold line=31", ["no"], "easy"),
        ("shape=star ask=lines", [5], "hard"),
        ("shape=parallelogram ask=half-turn", ["yes"], "expert"),
        ("corners=(5,1) (2,3) (5,8) mirror=vertical", [5, 1, 8, 3, 5, 8], "easy"),
        ("points=（−３，２） (4,2) ask=distance", [7], "hard"),
        ("points=(1,1) (5,1) (7,4) ask=missing-corner", [3, 4], "medium"),
        ("squares=.x../xxxx/.x.. face=b", ["d"], "medium"),
        ("squares=xxx/xxx", ["no"], "hard"),
        ("corners=(0,0) (4,0) (2,6) factor=1/2", [0, 0, 2, 0, 1, 3], "hard"),
    ],
)
def test_typed(typed, blanks, level):
    solved = solve("shape", typed)
    assert (solved["blanks"], solved["level"]) == (blanks, level)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("shape=square choices=square,rectangle", "more than one"),
        ("shape=rhombus choices=rhombus,trapezium", "more than one"),
        ("shape=circle choices=square,cube", "none of the names"),
        ("among=square,rectangle name=rectangle", "differ"),
        ("among=square,rectangle", "either `name`"),
        ("shape=cone count=faces", "no clear number"),
        ("kind=equilateral also=isosceles", "books differ"),
        ("shape=square ask=fold line=88", "too near"),
        ("shape=square ask=fold", "needs a `line`"),
        ("corners=1,1 mirror=vertical", "make no shape"),
        ("corners=1,1,7,2,3,6 mirror=vertical", "crosses"),
        ("corners=0,0,3,0,0,3 factor=1/2", "between the grid"),
        ("corners=0,0,4,0,0,4 factor=3", "more than 9"),
        ("points=1,2,3", "lacks one"),
        ("points=1,2,3,4 ask=distance", "slanting"),
        ("points=9,1,1,1,5,5 ask=missing-corner", "off the grid"),
        ("squares=xxx/.../xxx", "not six squares"),
        ("squares=xxxxxx face=a", "do not fold"),
    ],
)
def test_a_question_without_one_answer_is_refused(typed, words):
    assert words in refused({"topic": "shape", "given": typed})


def test_another_tasks_question_is_refused():
    assert "solid, cube" in refused(section("net", ask="faces")).replace("`", "")


@pytest.mark.parametrize("form", [1, 2])
def test_the_catalogue_agrees_with_its_points(form):
    for shape in SHAPES:
        assert names_of(shape) == measured_names(shape, form), shape
        for count in COUNTS:
            if (known := count_of(shape, count)) is not None:
                assert known == measured_count(shape, form, count), (shape, count)
    for shape, flat in POLYGON_SHAPES.items():
        corners = corners_of(shape, form)
        assert flat.lines == measured_lines(shape, form), shape
        assert misfit(corners, None) < 1e-6 if flat.half_turn else misfit(corners, None) > 0.2, shape


@pytest.mark.parametrize("form", [1, 2])
@pytest.mark.parametrize("shape", POLYGON_SHAPES)
def test_what_is_counted_is_plain_to_the_eye(shape, form):
    flat, corners = POLYGON_SHAPES[shape], corners_of(shape, form)
    assert all(abs(each - 180) > 15 for each in angles_of(corners))
    if flat.right_angles is not None:
        assert all(each == 90 or abs(each - 90) >= 10 for each in angles_of(corners))
    for one, other in combinations(sides(corners), 2):
        apart = abs((direction(*one) - direction(*other) + 90) % 180 - 90)
        short, long = sorted((dist(*one), dist(*other)))
        assert flat.parallels is None or not 1e-6 < apart < 10
        assert flat.equal_sides is None or not 1 + 1e-6 < long / short < 1.1


@pytest.mark.parametrize("shape", POLYHEDRA)
def test_a_solid_shows_every_edge_and_its_net_has_its_faces(shape):
    def lengths(faces):
        return Counter(tuple(sorted(round(dist(*each), 4) for each in sides(face))) for face in faces)

    for form in range(1, 7):
        edges = [each for each in sketch(shape, form) if each.weight]
        ends = {point for each in edges for point in each.points}
        assert (len(edges), len(ends)) == (count_of(shape, "edges"), count_of(shape, "vertices"))
        assert min(dist(*each) for each in combinations(ends, 2)) > 0.2
        assert 0 < sum(each.dashed for each in edges) < len(edges) / 2
        assert lengths(each.points for each in unfolded(shape, form)) == lengths(faces_of(shape, form))


def test_eleven_of_the_thirty_five_hexominoes_fold():
    def free(rows):
        cells = cells_of(rows)
        flips = [[(a * x, b * y) for x, y in cells] for a in (1, -1) for b in (1, -1)]
        return min(map(rows_of, flips + [[(y, x) for x, y in each] for each in flips]))

    task, verdicts = Net(), set()
    for rows in arrangements():
        [verdict] = task.answer(Question(squares=rows))
        verdicts.add((free(rows), verdict))
        faces = [None, *"abcdef"] if verdict == "yes" else [None]
        for question in (Question(squares=rows, face=each) for each in faces):
            assert task.check(question, task.answer(question)), question
    assert Counter(verdict for _, verdict in verdicts) == {"yes": 11, "no": 24}


def paths(inks, role):
    return [ink.shape for ink in inks if isinstance(ink.shape, Line) and ink.shape.role == role]


def folded(point, line):
    start, end, here = (complex(*each) for each in (*line.points, point))
    image = start + ((here - start) / (end - start)).conjugate() * (end - start)
    return image.real, image.imag


def lands(points, targets, slack):
    return all(min(dist(each, target) for target in targets) < slack for each in points)


def test_the_drawn_shape_folds_as_the_key_says():
    for problem, sheet, _ in drawn(section("symmetry", ask="fold", count=40)):
        shape, line = paths(sheet, "given")
        images = [folded(each, line) for each in shape.points]
        assert {lands(images, shape.points, slack) for slack in (0.5, 2)} == {
            problem.answer.values == ("yes",)
        }
    for problem, _, key in drawn(section("symmetry", ask="lines", count=24)):
        [shape], lines = paths(key, "given"), paths(key, "working")
        assert (len(lines),) == problem.answer.values
        assert all(lands([folded(each, line) for each in shape.points], shape.points, 1e-6) for line in lines)


@pytest.mark.parametrize("level", ["starter", "easy", "medium", "hard", "expert"])
def test_the_key_draws_the_image(level):
    for _, _, key in drawn(section("complete", level=level, count=12)):
        (half, *line), [image] = paths(key, "given"), paths(key, "answer")
        dots = [ink.shape for ink in key if isinstance(ink.shape, Circle)]
        for (x, y), there in zip(half.points, image.points, strict=True):
            expected = folded((x, y), *line) if line else (2 * dots[0].x - x, 2 * dots[0].y - y)
            assert there == pytest.approx(expected, abs=1e-6)


def test_an_enlargement_is_drawn_to_its_factor():
    for problem, _, key in drawn(section("enlarge", count=30)):
        (*_, first), [second] = paths(key, "given"), paths(key, "answer")
        factor = {"2": 2, "3": 3, "1/2": 1 / 2, "1/3": 1 / 3}[problem.given.factor]
        before, after = ([dist(*pair) for pair in combinations(each.points, 2)] for each in (first, second))
        assert after == pytest.approx([factor * each for each in before])
        assert max(x for x, _ in first.points) < min(x for x, _ in second.points)


@pytest.mark.parametrize(("task", "more"), [("coordinates", {"ask": "point"}), ("plot", {})])
def test_points_lie_at_the_axes_numbers(task, more):
    for problem, _, key in drawn(section(task, count=15, **more)):
        numbers = [ink.shape for ink in texts(key) if ink.shape.role == "hint" and ink.shape.text != "0"]
        level = Counter(each.y for each in numbers).most_common(1)[0][0]
        across = {round(each.x, 3): each.text for each in numbers if each.y == level}
        up = {round(each.y, 3): each.text for each in numbers if each.y != level}
        dots = [ink.shape for ink in key if isinstance(ink.shape, Circle)]
        read = [
            text for x, y, *_ in dots for text in (across.get(round(x, 3), "0"), up.get(round(y, 3), "0"))
        ]
        assert tuple(int(each.replace("−", "-")) for each in read) == problem.answer.values


def test_lengths_and_corners_follow_from_the_points():
    for each in problems(section("coordinates", ask=["distance", "perimeter", "missing-corner"], count=45)):
        numbers, ask = each["given"]["points"], each["given"]["ask"]
        points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if ask == "missing-corner":
            assert complex(*each["blanks"]) + points[1] == points[0] + points[2]
        else:
            assert each["blanks"] == [
                sum(abs(a - b) for a, b in pairwise(points + points[: ask == "perimeter"]))
            ]


def test_names_are_fair_and_fall_in_every_place():
    found = problems(section("name", count=240), country="us", grade=5)
    for each in found:
        shape, choices = each["given"]["shape"], set(each["given"]["choices"])
        assert shape != "square" or not choices & {"rectangle", "rhombus", "parallelogram"}
        assert "parallelogram" not in names_of(shape) or "trapezium" not in choices
    places = Counter(each["given"]["choices"].index(*each["blanks"]) for each in found)
    assert min(places[n] for n in range(3)) > 60


@pytest.mark.parametrize(
    ("top", "given", "word"),
    [
        ({"language": "ja", "grade": 1}, "shape=cuboid choices=cuboid,sphere", "はこの かたち"),
        ({"language": "ja", "grade": 1}, "shape=square choices=quadrilateral,circle", "しかく"),
        ({"language": "ja", "grade": 5}, "shape=cuboid choices=cuboid,sphere", "直方体"),
        ({"country": "us"}, "shape=trapezium choices=trapezium,kite", "trapezoid"),
        ({"country": "england"}, "shape=trapezium choices=trapezium,kite", "trapezium"),
    ],
)
def test_each_country_has_its_own_names(top, given, word):
    assert word in Pages(config({"topic": "shape", "given": given}, **top)).text().splitlines()


def test_a_grade_gets_only_the_solids_that_it_has_met():
    found = problems(section("name", shapes="solid", count=12), country="germany", grade=2)
    assert not [name for each in found for name in each["given"]["choices"] if "prism" in name]


def test_a_country_without_its_own_grades_goes_by_the_usual_ones():
    assert [is_met("kite", "france", grade) for grade in (3, 4)] == [False, True]
    assert not is_met("kite", "japan", 6) and is_met("hexagon", "us", 0)


@pytest.mark.parametrize(
    ("points", "name"),
    [("1,1,5,1,5,3", "rectangle"), ("1,1,5,1,5,5", "square"), ("1,1,5,1,7,4", "parallelogram")],
)
def test_a_missing_corner_names_its_one_shape(points, name):
    given = f"points={points} ask=missing-corner"
    assert f"ABCD is a {name}." in Pages(config({"topic": "shape", "given": given})).text()


def test_nothing_covers_the_numbers_of_four_quadrants():
    [(_, _, key)] = drawn({"topic": "shape", "given": "points=-2,2,-2,-5,3,-5 ask=missing-corner"})
    patches = [n for n, ink in enumerate(key) if isinstance(ink.shape, Box) and ink.shape.fill == "paper"]
    assert len(patches) == 21
    assert max(n for n, ink in enumerate(key) if isinstance(ink.shape, Line)) < patches[0]
    assert not any(key[one].overlaps(key[other]) for one, other in combinations(patches, 2))


def test_no_side_hides_the_dashed_line():
    for _, sheet, _ in drawn(section("symmetry", ask="fold", count=60)):
        shape, line = paths(sheet, "given")
        for side in sides(shape.points):
            assert max(dist(each, folded(each, line)) for each in side) > 2


def test_a_row_has_no_two_alike_and_a_wrong_quadrilateral():
    for each in problems(section("find", level="starter", names=["square", "rectangle"], count=20)):
        among, forms, name = (each["given"][key] for key in ("among", "forms", "name"))
        assert len({(shape, (form + 1) // 2) for shape, form in zip(among, forms, strict=True)}) == len(among)
        assert any("quadrilateral" in names_of(shape) and name not in names_of(shape) for shape in among)


def test_not_every_shape_to_classify_is_a_quadrilateral():
    found = problems(section("classify", level="easy", count=24))
    assert {"quadrilateral" in each["blanks"] for each in found} == {True, False}


@pytest.mark.parametrize("seed", "1237")
def test_pyramids_are_at_most_a_third_of_the_solids(seed):
    section = {"puzzle": "shape", "task": "properties", "ask": ["faces", "edges", "vertices"], "count": 9}
    shapes = [each["given"]["shape"] for each in problems(section, country="england", grade=2, seed=seed)]
    assert sum("pyramid" in each or each == "tetrahedron" for each in shapes) <= 3


def test_only_the_key_marks_the_right_angles_that_are_to_be_found():
    given = "among=right,isosceles,right-isosceles name=right"
    [(_, sheet, key)] = drawn({"puzzle": "shape", "task": "find", "given": given}, grade=2)
    assert [sum(isinstance(ink.shape, Line) for ink in each) for each in (sheet, key)] == [3, 5]


def test_the_model_of_a_quadrilateral_has_no_equal_sides():
    given = "among=square,circle name=quadrilateral"
    [(_, sheet, _)] = drawn({"puzzle": "shape", "task": "find", "given": given}, grade=1)
    corners = next(ink.shape.points for ink in sheet if isinstance(ink.shape, Line))
    assert len({round(dist(corners[n - 1], corners[n]), 1) for n in range(4)}) == 4
