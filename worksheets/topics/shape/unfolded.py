"""The net of each solid, with its faces in true proportion."""

from itertools import accumulate
from math import dist, pi

from worksheets.drawing.figures import LINE, Line, Segment
from worksheets.drawing.plane import Point, arc, direction, midpoint, sides, toward, turned
from worksheets.topics.shape.flats import Corners
from worksheets.topics.shape.measuring import centre_of
from worksheets.topics.shape.solids import SOLIDS, base_and_height

WEIGHT = LINE + 0.1
UNFOLDED = tuple(each for each in SOLIDS if each != "sphere")


def unfolded(shape: str, form: int) -> list[Line]:
    """A closed path for each face. The form also chooses where the ends are joined on."""
    base, height = base_and_height(shape, form)
    if not base:
        faces = _cone(height) if SOLIDS[shape].is_pointed else _cylinder(height, form)
    else:
        faces = list(_pyramid(base, height) if SOLIDS[shape].is_pointed else _prism(base, height, form))
    return [Line(each, weight=WEIGHT, closed=True) for each in faces]


def _oblong(left: float, right: float, height: float) -> Corners:
    return (left, 0), (right, 0), (right, height), (left, height)


def _prism(base: Corners, height: float, form: int) -> list[Corners]:
    edges = sides(base)
    stops = list(accumulate((dist(*each) for each in edges), initial=0.0))

    def end(index: int) -> Corners:
        """Standing on the top of one wall."""
        (x0, y0), _ = edge = edges[index]
        level = turned([(x - x0, y - y0) for x, y in base], -direction(*edge))
        return tuple((x + stops[index], y) for x, y in level)

    walls = [_oblong(stops[n], stops[n + 1], height) for n in range(len(edges))]
    below = tuple((x, height - y) for x, y in end((form + form // 3) % len(edges)))
    return [*walls, end(form % len(edges)), below]


def _pyramid(base: Corners, height: float) -> list[Corners]:
    def tip(start: Point, end: Point) -> Point:
        middle = midpoint(start, end)
        return toward(middle, direction(start, end) - 90, dist((*middle, 0), (*centre_of(base), height)))

    return [base, *((start, tip(start, end), end) for start, end in sides(base))]


def _cylinder(height: float, form: int) -> list[tuple[Segment, ...]]:
    centres = ((1 + form % 3 * 2, -1), (1 + form % 2 * 3, height + 1))
    return [_oblong(0, 2 * pi, height), *(arc(each, 1, 0, 360) for each in centres)]


def _cone(height: float) -> list[tuple[Segment, ...]]:
    slant = dist((1, 0), (0, height))
    return [
        ((0, 0), *arc((0, 0), slant, 270 - 180 / slant, 270 + 180 / slant)),
        arc((0, slant + 1), 1, 0, 360),
    ]
