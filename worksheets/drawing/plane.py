"""Plane geometry for figures: points, arcs, the marks on a polygon, and squared paper.

Angles are in degrees, anticlockwise from the right as they look on the page, where y grows downwards.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import atan2, ceil, cos, degrees, hypot, radians, sin, tan

from worksheets.drawing.figures import (
    LINE,
    THIN,
    Figure,
    Line,
    Placed,
    Role,
    Segment,
    Shape,
    rule,
)

Point = tuple[float, float]

_SQUARE_CORNER = 2.5
_LABEL_GAP = 1.0


def toward(start: Point, angle: float, distance: float) -> Point:
    return start[0] + distance * cos(radians(angle)), start[1] - distance * sin(radians(angle))


def direction(start: Point, end: Point) -> float:
    return degrees(atan2(start[1] - end[1], end[0] - start[0]))


def midpoint(start: Point, end: Point) -> Point:
    return (start[0] + end[0]) / 2, (start[1] + end[1]) / 2


def turned(points: Iterable[Point], angle: float) -> list[Point]:
    """About the origin."""
    return [toward((0, 0), direction((0, 0), each) + angle, hypot(*each)) for each in points]


def sides(corners: Sequence[Point]) -> list[tuple[Point, Point]]:
    return list(pairwise([*corners, corners[0]]))


def arc(centre: Point, radius: float, start: float, end: float, flattening: float = 1) -> tuple[Segment, ...]:
    """The points of a `Line`, either way round. With `flattening` under 1 it is part of an ellipse."""
    count = max(1, ceil(abs(end - start) / 90))
    step = (end - start) / count
    pull = radius * 4 / 3 * tan(radians(step) / 4)

    def placed(*points: Point) -> Segment:
        return tuple(each for x, y in points for each in (centre[0] + x, centre[1] + y * flattening))

    segments = [placed(toward((0, 0), start, radius))]
    for first, last in pairwise(start + n * step for n in range(count + 1)):
        begins, ends = toward((0, 0), first, radius), toward((0, 0), last, radius)
        segments.append(placed(toward(begins, first + 90, pull), toward(ends, last - 90, pull), ends))
    return tuple(segments)


def square_corner(corner: Point, arm: float, role: Role = "given") -> Line:
    """The mark of a right angle that opens anticlockwise from the direction `arm`."""
    first, last = (toward(corner, arm + turn, _SQUARE_CORNER) for turn in (0, 90))
    return Line((first, toward(first, arm + 90, _SQUARE_CORNER), last), role, THIN + 0.05)


def equal_marks(start: Point, end: Point, count: int = 1) -> list[Line]:
    """Short strokes across a side. Sides with as many are equal."""
    along = direction(start, end)
    places = (toward(midpoint(start, end), along, n - (count - 1) / 2) for n in range(count))
    return [rule(*toward(each, along + 90, 1.2), *toward(each, along - 90, 1.2)) for each in places]


def label_off(point: Point, angle: float, label: Figure, gap: float = _LABEL_GAP) -> Placed:
    """Clear by `gap` of a line through `point` that is square to the direction `angle`."""
    reach = abs(cos(radians(angle))) * label.width / 2 + abs(sin(radians(angle))) * label.height / 2
    x, y = toward(point, angle, gap + reach)
    return Placed(label, x - label.width / 2, y - label.height / 2)


def fitted(shapes: Iterable[Line | Placed], margin: float = LINE) -> Figure:
    """Paths and figures at any coordinates, in the least figure that holds them."""
    listed = tuple(shapes)
    xs, ys = zip(*(point for each in listed for point in _extremes(each)), strict=True)
    width, height = max(xs) - min(xs) + 2 * margin, max(ys) - min(ys) + 2 * margin
    return Figure(width, height, (Placed(Figure(width, height, listed), margin - min(xs), margin - min(ys)),))


def _extremes(shape: Line | Placed) -> Iterable[Point]:
    if isinstance(shape, Line):
        return (point for each in shape.points for point in zip(each[::2], each[1::2], strict=True))
    figure, x, y, scale = shape
    return (x, y), (x + figure.width * scale, y + figure.height * scale)


def squared_paper(columns: int, rows: int, pitch: float) -> Figure:
    width, height = columns * pitch, rows * pitch
    lines: list[Shape] = [rule(n * pitch, 0, n * pitch, height, "guide", THIN) for n in range(columns + 1)]
    lines += [rule(0, n * pitch, width, n * pitch, "guide", THIN) for n in range(rows + 1)]
    return Figure(width, height, tuple(lines))
