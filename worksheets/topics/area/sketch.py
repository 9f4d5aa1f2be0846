"""A figure in its own units, with y upwards, before it is given a size and labels."""

from collections.abc import Iterable, Sequence
from math import dist
from types import SimpleNamespace
from typing import Literal, NamedTuple

from worksheets.core.errors import refusal
from worksheets.drawing.figures import THICK, THIN, Fill, Line, Segment
from worksheets.drawing.paths import points_of
from worksheets.drawing.plane import Point, arc, sides

Givens = SimpleNamespace  # a question's fields, with its numbers as floats in a sketch and terms in working

EDGE = THICK - 0.1
_SHORTEST_SHARE = 1 / 5.5  # of the figure's size; a shorter length has no room for its label


class Measure(NamedTuple):
    """A length to label, which is to the right of the way from `start` to `end` unless it is `inner`.

    A `span` gets a line with two arrowheads, since no single stroke shows where it begins and ends.
    """

    name: str
    start: Point
    end: Point
    place: Literal["side", "inner", "span"] = "side"


class Sketch(NamedTuple):
    strokes: Sequence[Line]
    measures: Sequence[Measure] = ()
    # Anticlockwise and undistorted: a flat shape, a solid's cross-section, or the faces of a net.
    outlines: Sequence[Sequence[Point]] = ()
    right_angles: Sequence[tuple[Point, float]] = ()  # each with the direction of its first arm
    dots: Sequence[Point] = ()
    is_confusing: bool = False  # it is true but easily misread, so it is drawn only if typed

    @property
    def extent(self) -> Point:
        segments = (each for stroke in self.strokes for each in stroke.points)
        xs, ys = zip(*(point for each in segments for point in points_of(each)), strict=True)
        return max(xs) - min(xs), max(ys) - min(ys)

    @property
    def is_extreme(self) -> bool:
        lengths = [dist(each.start, each.end) for each in self.measures]
        if not lengths:
            return False
        lengths += [dist(*side) for outline in self.outlines for side in sides(outline)]
        across, up = self.extent
        return min(lengths) < _SHORTEST_SHARE * max(across * 0.67, up)


def require(holds: bool, condition: str) -> None:
    if not holds:
        raise refusal("area.impossible", condition=condition)


def face(corners: Iterable[Segment], fill: Fill = "") -> Line:
    return Line(tuple(corners), weight=EDGE, closed=True, fill=fill)


def dashed(*points: Segment) -> Line:
    return Line(points, weight=THIN + 0.1, dashed=True)


def faint(*points: Segment) -> Line:
    return Line(points, "guide", THIN)


def curve(
    centre: Point, radius: float, start: float, end: float, flattening: float = 1
) -> tuple[Segment, ...]:
    return arc(centre, radius, start, end, -flattening)


def rectangle_at(x: float, y: float, width: float, height: float) -> list[Point]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def enclosed(corners: Sequence[Point]) -> float:
    """By the shoelace formula, which no working uses."""
    return sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in sides(corners)) / 2
