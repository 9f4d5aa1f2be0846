"""Points along lines and curves, and the small strokes that many figures have."""

from collections.abc import Sequence
from itertools import pairwise

from worksheets.drawing.figures import THICK, Line, Role, Segment, rule
from worksheets.drawing.plane import Point, toward


def strokes_from(text: str) -> list[list[Segment]]:
    """Strokes as a table of characters spells them: `;` lifts the pencil and `,` ends a `Segment`."""
    return [[tuple(map(float, each.split())) for each in stroke.split(",")] for stroke in text.split(";")]


def points_of(segment: Segment) -> list[Point]:
    """Any control points, and then its end."""
    return list(zip(segment[::2], segment[1::2], strict=True))


def part_way(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def on_curve(controls: Sequence[Point], share: float) -> Point:
    """A Bézier curve has four controls, and a straight line two."""
    while len(controls) > 1:
        controls = [part_way(one, other, share) for one, other in pairwise(controls)]
    return controls[0]


def traced(line: Line) -> list[Point]:
    """Its corners, and enough points between them to show how far its curves reach."""
    points: list[Point] = []
    for segment in line.points:
        if len(segment) > 2:
            controls = [points[-1], *points_of(segment)]
            points += [on_curve(controls, share) for share in (0.25, 0.5, 0.75)]
        points.append((segment[-2], segment[-1]))
    return points


def open_arrowhead(tip: Point, angle: float, spread: float, length: float) -> tuple[Point, Point, Point]:
    """Its barbs lie `spread` degrees to either side of the direction `angle`."""
    return toward(tip, angle + spread, length), tip, toward(tip, angle - spread, length)


def cross(x: float, y: float, reach: float, role: Role) -> list[Line]:
    return [rule(x - reach, y - way, x + reach, y + way, role, THICK) for way in (reach, -reach)]
