"""Sketches of solids. The front is true, and edges that run back are at half their length."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, dist, hypot, radians, sin

from worksheets.core.errors import refusal
from worksheets.drawing.figures import Line
from worksheets.drawing.plane import Point, sides
from worksheets.topics.area import flat
from worksheets.topics.area.discs import radius_of
from worksheets.topics.area.sketch import (
    EDGE,
    Givens,
    Measure,
    Sketch,
    curve,
    dashed,
    enclosed,
    face,
    faint,
    rectangle_at,
    require,
)

_BACK = (cos(radians(40)) / 2, sin(radians(40)) / 2)
_FLATTENING = 0.3
_CLEAR_SHARE = 0.05  # of a picture's size, between its hidden corner and an edge
_ROUNDING = 0.05  # a slant may be given to one decimal place


def _behind(point: Point, depth: float) -> Point:
    return point[0] + depth * _BACK[0], point[1] + depth * _BACK[1]


def _extruded(front: Sequence[Point], depth: float, *names: str, depth_name: str = "depth") -> Sketch:
    """`names` are as for `flat.outlined`. Each is put on the edge that lies on the picture's rim."""
    edges = sides(front)
    shows = [(y2 - y1) * _BACK[0] > (x2 - x1) * _BACK[1] for (x1, y1), (x2, y2) in edges]
    backs = [(_behind(start, depth), _behind(end, depth)) for start, end in edges]
    walls = [(*edge, *back[::-1]) for edge, back, seen in zip(edges, backs, shows, strict=True) if seen]
    strokes = [face(each, "paper") for each in (*sorted(walls, key=max), front)]
    if len(front) <= 4:  # in a joined solid, hidden edges would confuse more than they tell
        strokes += [dashed(*back) for back, seen in zip(backs, shows, strict=True) if not seen]
        strokes.append(dashed(front[0], backs[0][0]))
    rims = (back if seen else edge for edge, back, seen in zip(edges, backs, shows, strict=True))
    measures = [Measure(name, *rim) for name, rim in zip(names, rims, strict=False) if name]
    sketch = Sketch(strokes, [*measures, Measure(depth_name, front[1], backs[1][0])], [front])
    nearest = min(abs(enclosed([*edge, backs[0][0]])) * 2 / dist(*edge) for edge in edges[1:-1])
    return sketch._replace(is_confusing=len(front) <= 4 and nearest < _CLEAR_SHARE * max(sketch.extent))


def cuboid(n: Givens) -> Sketch:
    return _extruded(rectangle_at(0, 0, n.width, n.height), n.depth, "width", "", "", "height")


def cube(n: Givens) -> Sketch:
    return _extruded(rectangle_at(0, 0, n.side, n.side), n.side, "side", "", "", "side", depth_name="side")


def joined(n: Givens) -> Sketch:
    return _extruded(flat.l_shape(n).outlines[0], n.depth, "width", "side", "", "", "top", "height")


def right_triangle(n: Givens) -> list[Point]:
    is_true = n.slant is None or abs(hypot(n.base, n.height) - n.slant) <= _ROUNDING
    require(is_true, "base² + height² = slant²")
    return [(0, 0), (n.base, 0), (0, n.height)]


def prism(n: Givens) -> Sketch:
    """It lies on its side. Its end is a right-angled triangle, or with `top` a trapezium."""
    if n.top:
        require(n.top < n.base, "top < base")
        front = [(0, 0), (n.base, 0), (n.top, n.height), (0, n.height)]
        sketch = _extruded(front, n.depth, "base", "", "top", "height")
        return sketch._replace(right_angles=[((0, 0), 0), ((0, n.height), 270)])
    sketch = _extruded(right_triangle(n), n.depth, "base", "slant" if n.slant else "", "height")
    return sketch._replace(right_angles=[((0, 0), 0)])


def cylinder(n: Givens) -> Sketch:
    radius, top = radius_of(n), (0, n.height)
    above = n.height + radius * _FLATTENING
    name, left = ("radius", 0) if n.radius else ("diameter", -radius)
    strokes = [
        face(curve(top, radius, 0, 360, _FLATTENING)),
        Line(
            ((-radius, n.height), *curve((0, 0), radius, 180, 360, _FLATTENING), (radius, n.height)),
            weight=EDGE,
        ),
        dashed(*curve((0, 0), radius, 0, 180, _FLATTENING)),
        faint((left, above), (left, n.height), (radius, n.height), (radius, above)),
    ]
    measures = [
        Measure(name, (radius, above), (left, above), "span"),
        Measure("height", (radius, 0), (radius, n.height)),
    ]
    return Sketch(strokes, measures, dots=[top])


def heights_of(stacks: Sequence[str]) -> list[list[int]]:
    """From the back row. They step down forwards and to the right, so that the top of each stack shows."""
    rows = [[int(each) for each in row.ljust(max(map(len, stacks)), "0")] for row in stacks]
    lines = (*rows, *zip(*rows, strict=True))
    if not rows[0][0] or any(first < second for line in lines for first, second in pairwise(line)):
        raise refusal("area.hidden_stack")
    return rows


def cubes(n: Givens) -> Sketch:
    rows = heights_of(n.stacks)
    places = [
        (x, y, len(rows) - 1 - back)
        for back, row in enumerate(rows)
        for x, height in enumerate(row)
        for y in range(height)
    ]
    taken, strokes = set(places), []
    for x, y, z in places:
        near, far = (rectangle_at(*_behind((x, y), each), 1, 1) for each in (z, z + 1))
        if (x, y, z - 1) not in taken:
            strokes.append(face(near, "paper"))
        if (x, y + 1, z) not in taken:
            strokes.append(face([near[3], near[2], far[2], far[3]], "#f0f0f0"))
        if (x + 1, y, z) not in taken:
            strokes.append(face([near[1], far[1], far[2], near[2]], "tint"))
    return Sketch(strokes, outlines=[rectangle_at(x, y, 1, 1) for x, y, _ in places])
