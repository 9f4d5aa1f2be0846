from collections import Counter
from itertools import pairwise
from math import atan2, degrees, dist

import pytest

from tests.support import Pages, config, drawn, problems, refused, solve, texts
from worksheets.core.levels import LEVELS
from worksheets.drawing.figures import Line
from worksheets.topics.angle.rules import RULES


@pytest.mark.parametrize(
    ("typed", "blanks", "level"),
    [
        ("size=35 protractor=true", [35], "starter"),
        ("size=200 arm=30", [200], "hard"),
        ("size=120 kinds=3 arm=20", ["obtuse"], "medium"),
        ("size=120 kinds=2", ["not-right"], "easy"),
        ("figure=line angles=65", [115], "easy"),
        ("figure=part angles=140,30,45", [65], "medium"),
        ("figure=overlap angles=60,45", [15], "medium"),
        ("figure=base angles=40", [70], "hard"),
        ("figure=exterior angles=50,60", [110], "hard"),
        ("figure=polygon angles=100,110,120,95", [115], "expert"),
        ("parts=3 of=8", [135], "medium"),
        ("first=20 second=110 apart=true", ["perpendicular"], "hard"),
        ("ends=1", ["ray"], "easy"),
    ],
)
def test_typed(typed, blanks, level):
    solved = solve("angle", typed)
    assert (solved["blanks"], solved["level"]) == (blanks, level)


def path(ink):
    """The ends of its pieces, where they lie on the page."""
    points = [(point[-2] * ink.scale, point[-1] * ink.scale) for point in ink.shape.points]
    left, top = min(x for x, _ in points), min(y for _, y in points)
    return [(ink.left + x - left, ink.top + y - top) for x, y in points]


def is_curved(ink):
    return any(len(point) > 2 for point in ink.shape.points)


def strokes(inks, least=0.3):
    """The straight pieces of the figure itself, without its thin marks."""
    lines = [ink for ink in inks if isinstance(ink.shape, Line) and ink.shape.role in ("given", "answer")]
    return [
        piece
        for ink in lines
        if ink.shape.weight >= least and not is_curved(ink)
        for piece in pairwise(path(ink) + path(ink)[: ink.shape.closed])
    ]


def bearing(start, end):
    return degrees(atan2(start[1] - end[1], end[0] - start[0]))


def swept(vertex, arc):
    steps = (bearing(vertex, b) - bearing(vertex, a) for a, b in pairwise(path(arc)))
    return abs(sum((each + 180) % 360 - 180 for each in steps))


def angle_shown(inks):
    """Between the two arms, on the side that the last arc marks."""
    (vertex, first), (same, second) = strokes(inks)
    *_, arc = (ink for ink in inks if isinstance(ink.shape, Line) and is_curved(ink))
    assert dist(vertex, same) < 1e-6
    between = abs((bearing(vertex, second) - bearing(vertex, first) + 180) % 360 - 180)
    size = 360 - between if swept(vertex, arc) > 180 else between
    assert swept(vertex, arc) == pytest.approx(size)
    return size


@pytest.mark.parametrize("level", LEVELS[:4])
@pytest.mark.parametrize("task", ["measure", "draw"])
def test_the_drawn_angle_is_the_answer(task, level):
    for problem, sheet, key in drawn(
        {"topic": "angle", "task": task, "level": level, "step": 1, "count": 12}
    ):
        [size] = problem.answer.values
        assert angle_shown(key) == pytest.approx(size) and (size > 180) == (level == "hard")
        # The key can be laid over the sheet.
        assert strokes(sheet) == strokes(key)[: 1 if task == "draw" else 2]
        assert (f"{size - 2}° to {size + 2}°" in [ink.shape.text for ink in texts(key)]) == (
            level != "starter"
        )


@pytest.mark.parametrize(
    "top", [{"grade": 2}, {"layout": "two-up"}, {"layout": "large-print"}, {"paper": "b5"}]
)
def test_arms_print_five_centimetres_long(top):
    pages = Pages(config({"topic": "angle", "task": "measure", "level": "medium", "count": 2}, **top))
    arms = [dist(*each) for page in pages.pupil for each in strokes(page, 0.4) if dist(*each) < 80]
    assert len(arms) >= 4 and arms == pytest.approx([50] * len(arms))


def test_a_printed_protractor_has_each_number_at_its_angle():
    [(_, sheet, _)] = drawn({"topic": "angle", "given": "size=40 protractor=true"})
    (vertex, _), _ = strokes(sheet)
    numbers = [(int(ink.shape.text), middle(ink)) for ink in texts(sheet) if ink.shape.text.isdigit()]
    assert len(numbers) == 38
    for number, point in numbers:
        is_outer = dist(vertex, point) > 30
        assert abs(bearing(vertex, point)) == pytest.approx(180 - number if is_outer else number, abs=0.01)


@pytest.mark.parametrize(
    ("top", "names"),
    [
        ({"language": "ja", "grade": 4}, {"right", "not-right"}),
        ({"country": "us", "grade": 4}, {"acute", "right", "obtuse"}),
        ({"country": "england", "grade": 5}, {"acute", "right", "obtuse", "reflex"}),
    ],
)
def test_kinds_fit_their_drawings_and_come_equally_often(top, names):
    found = Counter()
    for problem, sheet, _ in drawn({"topic": "angle", "task": "kind", "count": 24}, **top):
        size, [name] = round(angle_shown(sheet)), problem.answer.values
        holds = {"acute": size < 90, "right": size == 90, "obtuse": 90 < size < 180, "reflex": size > 180}
        assert holds.get(name, size != 90)
        found[name] += 1
    assert found == dict.fromkeys(names, 24 // len(names))


def test_pairs_of_lines_are_drawn_as_they_are_named():
    for problem, sheet, _ in drawn({"topic": "angle", "task": "lines", "count": 27}):
        first, second = (bearing(*each) for each in strokes(sheet))
        assert problem.answer.values == (
            {0: "parallel", 90: "perpendicular"}.get(round(first - second) % 180, "neither"),
        )


def test_a_line_has_an_arrowhead_wherever_it_goes_on():
    for problem, sheet, _ in drawn({"topic": "angle", "task": "ray", "count": 9}):
        heads = sum(isinstance(ink.shape, Line) and ink.shape.closed for ink in sheet)
        assert problem.answer.values == (("segment", "ray", "line")[heads],)


def test_the_shaded_turn_is_the_answer():
    for problem, sheet, _ in drawn({"topic": "angle", "task": "turn", "count": 20}):
        (vertex, _), _ = strokes(sheet)
        *_, arc = (ink for ink in sheet if isinstance(ink.shape, Line) and is_curved(ink))
        assert swept(vertex, arc) == pytest.approx(problem.answer.values[0])


def middle(ink):
    return (ink.left + ink.right) / 2, (ink.top + ink.bottom) / 2


def touches(point, piece):
    return dist(point, piece[0]) + dist(point, piece[1]) - dist(*piece) < 1e-6


def crosses(piece, ink):
    (x, y), (u, v) = piece
    points = ((x + (u - x) * n / 80, y + (v - y) * n / 80) for n in range(81))
    return any(ink.left < a < ink.right and ink.top < b < ink.bottom for a, b in points)


def centre_of(arc):
    """Where the normals at the ends of its first curve meet."""
    (x, y), (a, b, c, d, u, v) = arc.shape.points[:2]
    (p, q), (r, s) = (a - x, b - y), (u - c, v - d)
    along = ((u - x) * r + (v - y) * s) / (p * s - q * r)
    start = path(arc)[0]
    return start[0] - q * along, start[1] + p * along


@pytest.mark.parametrize("figure", RULES)
def test_each_label_tells_the_angle_that_it_stands_in(figure):
    section = {"topic": "angle", "task": "missing", "figures": figure, "count": 5 if "-" in figure else 10}
    for problem, sheet, _ in drawn(section):
        pieces, said = strokes(sheet), []
        arcs = [ink for ink in sheet if isinstance(ink.shape, Line) and is_curved(ink) and ink.shape.weight]
        labels = [ink for ink in texts(sheet) if ink.shape.size == 11]
        assert not any(crosses(piece, label) for piece in pieces for label in labels)
        for label in labels:
            size = problem.answer.values[0] if label.shape.text == "x" else int(label.shape.text[:-1])
            said.append(size)
            # An arc's label is the next thing drawn, and a known right angle has a square in its place.
            mark = sheet[sheet.index(label) - 1]
            if mark not in arcs:
                assert size == 90 and label.shape.text != "x"
                continue
            vertex, ends = centre_of(mark), path(mark)
            assert swept(vertex, mark) == pytest.approx(size)
            assert 0 < (bearing(vertex, middle(label)) - bearing(vertex, ends[0])) % 360 < size
            for end in (ends[0], ends[-1]):
                assert any(touches(end, piece) and touches(vertex, piece) for piece in pieces)
        assert problem.answer.values[0] in said


def test_set_squares_come_only_when_asked_for():
    found = problems({"topic": "angle", "task": "missing", "level": "medium", "count": 16})
    assert {each["given"]["figure"] for each in found} == {"part", "line", "point", "crossing"}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("size=200 protractor=true", "ends at 180"),
        ("size=88 kinds=3", "by eye"),
        ("size=200 kinds=3", "reflex"),
        ("first=0 second=88", "look parallel or perpendicular"),
        ("parts=4 of=4", "full turn"),
        ("figure=triangle angles=100,90", "cannot be drawn"),
        ("figure=triangle angles=100", "1 known"),
        ("figure=overlap angles=45,45", "set squares"),
        ("figure=base angles=45", "whole degrees"),
        ("figure=polygon angles=165,165,15", "too thin"),
    ],
)
def test_a_typed_mistake_is_explained(typed, cause):
    assert cause in refused({"topic": "angle", "given": typed})


@pytest.mark.parametrize("figure", ["apex", "base", "triangle", "point", "part", "polygon"])
def test_copying_a_given_angle_is_never_right(figure):
    section = {"topic": "angle", "task": "missing", "figures": figure, "step": 5, "count": 8}
    assert not any(each["blanks"][0] in each["given"]["angles"] for each in problems(section, sheets=3))


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_given_arm_is_clear_of_its_frame(level):
    for _, sheet, _ in drawn({"topic": "angle", "task": "draw", "level": level, "count": 18}):
        [frame] = (ink for ink in sheet if ink.shape.role == "guide")
        for x, y in strokes(sheet)[0]:
            assert min(x - frame.left, frame.right - x, y - frame.top, frame.bottom - y) > 2
