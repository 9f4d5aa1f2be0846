"""The solids, and how they look from a little above and to one side. Hidden edges are dashed."""

from math import asin, cos, degrees, radians, sin, sqrt
from typing import NamedTuple

from worksheets.drawing.figures import LINE, THICK, Line
from worksheets.drawing.plane import Point, arc, sides
from worksheets.topics.shape.flats import Corners, regular

Vertex = tuple[float, float, float]
Face = tuple[Vertex, ...]

_TILT = radians(22)
_ROUND = 0.33  # how flat a level circle looks
SHADE = "#e9e9e9"


class Solid(NamedTuple):
    """A form is a base and a height. A round solid has no corners in its base."""

    names: str
    forms: tuple[tuple[Corners, float], ...]
    is_pointed: bool = False
    swing: int = 0  # about its upright axis, so that no edge hides another


def _oblong(length: float, depth: float) -> Corners:
    return (0, 0), (length, 0), (length, -depth), (0, -depth)


SOLIDS = {
    "cube": Solid("cube cuboid", ((_oblong(1, 1), 1),), swing=-28),
    "cuboid": Solid("cuboid", ((_oblong(7, 4), 2.8), (_oblong(4, 2.6), 7)), swing=-28),
    "triangular-prism": Solid("triangular-prism", ((regular(3), 2), (regular(3), 1.3)), swing=12),
    "pentagonal-prism": Solid("pentagonal-prism", ((regular(5), 2), (regular(5), 1.4)), swing=9),
    "hexagonal-prism": Solid("hexagonal-prism", ((regular(6), 2), (regular(6), 1.4)), swing=14),
    "pyramid": Solid("pyramid", ((regular(4), 1.7), (regular(4), 1.3)), True, -25),
    "tetrahedron": Solid("pyramid", ((regular(3), sqrt(2)),), True, 42),
    "pentagonal-pyramid": Solid("pyramid", ((regular(5), 1.7),), True, 9),
    "cylinder": Solid("cylinder", (((), 2.8), ((), 1.4))),
    "cone": Solid("cone", (((), 2.4), ((), 1.7)), True),
    "sphere": Solid("sphere", (((), 0),)),
}


def base_and_height(shape: str, form: int = 1) -> tuple[Corners, float]:
    forms = SOLIDS[shape].forms
    return forms[(form - 1) % len(forms)]


POLYHEDRA = tuple(each for each in SOLIDS if base_and_height(each)[0])


def faces_of(shape: str, form: int = 1) -> list[Face]:
    """Each runs anticlockwise as seen from outside."""
    base, height = base_and_height(shape, form)
    floor = tuple((x, y, 0.0) for x, y in reversed(base))
    if SOLIDS[shape].is_pointed:
        return [floor, *(((*start, 0), (*end, 0), (0, 0, height)) for start, end in sides(base))]
    walls = (((*start, 0), (*end, 0), (*end, height), (*start, height)) for start, end in sides(base))
    return [floor, *walls, tuple((x, y, height) for x, y in base)]


def sketch(shape: str, form: int) -> list[Line]:
    base, height = base_and_height(shape, form)
    if base:
        return _polyhedron(shape, form)
    if not height:
        return [Line(arc((0, 0), 1, 0, 360), weight=THICK, closed=True), *_rim(0)]
    if SOLIDS[shape].is_pointed:
        touch = degrees(asin(_ROUND / height))  # where the sides leave the rim
        front, back = _rim(touch)
        return [front._replace(points=(*front.points, (0, -height)), closed=True), back]
    front, back = _rim(0)
    lid = Line(arc((0, -height), 1, 0, 360, _ROUND), weight=THICK, closed=True, fill=SHADE)
    return [front._replace(points=((-1, -height), *front.points, (1, -height))), back, lid]


def _rim(beyond: float) -> tuple[Line, Line]:
    return (
        Line(arc((0, 0), 1, 180 - beyond, 360 + beyond, _ROUND), weight=THICK),
        Line(arc((0, 0), 1, beyond, 180 - beyond, _ROUND), weight=LINE, dashed=True),
    )


def _polyhedron(shape: str, form: int) -> list[Line]:
    swing = radians(SOLIDS[shape].swing)

    def seen(vertex: Vertex) -> Point:
        x, y, z = vertex
        nearness = y * cos(swing) - x * sin(swing)
        return x * cos(swing) + y * sin(swing), nearness * sin(_TILT) - z * cos(_TILT)

    faces = [tuple(map(seen, face)) for face in faces_of(shape, form)]
    front = [face for face in faces if sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in sides(face)) < 0]
    shown = {tuple(sorted(edge)) for face in front for edge in sides(face)}
    edges = sorted({tuple(sorted(edge)) for face in faces for edge in sides(face)})
    return [
        Line(front[-1], weight=0, closed=True, fill=SHADE),
        *(Line(each, weight=THICK if each in shown else LINE, dashed=each not in shown) for each in edges),
    ]
