"""The path round a flat shape, with any flaw that makes it a near miss."""

from math import dist

from worksheets.drawing.figures import THICK, Line, Segment
from worksheets.drawing.paths import part_way
from worksheets.drawing.plane import arc, direction, midpoint, sides, toward
from worksheets.topics.shape.flats import FLATS, Corners, Flaw, corners_of


def outline(shape: str, form: int) -> Line:
    flat = FLATS[shape]
    if flat.forms:
        points = _flawed(corners_of(shape, form), flat.flaw)
    else:
        points = arc((0, 0), 1, 0, 180 if shape == "semicircle" else 360, 0.6 if shape == "oval" else 1)
    return Line(points, weight=THICK, closed=flat.flaw != "open")


def _flawed(corners: Corners, flaw: Flaw) -> tuple[Segment, ...]:
    first, last = corners[0], corners[-1]
    if flaw == "open":
        return (part_way(last, first, 0.7), *corners, part_way(last, first, 0.3))
    if flaw == "bent":
        pull = toward(midpoint(last, first), direction(last, first) + 90, dist(last, first) * 0.22)
        return (*corners, (*part_way(last, pull, 0.8), *part_way(first, pull, 0.8), *first))
    if flaw == "rounded":
        segments: list[Segment] = []
        for (before, corner), (_, after) in zip(sides(corners), sides([*corners[1:], first]), strict=True):
            pulls = (*part_way(corner, before, 0.12), *part_way(corner, after, 0.12))
            segments += [part_way(corner, before, 0.3), (*pulls, *part_way(corner, after, 0.3))]
        return tuple(segments)
    return corners
