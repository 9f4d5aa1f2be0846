"""A printed protractor with both its scales."""

from functools import cache
from math import radians, sin

from worksheets.drawing.figures import LINE, THIN, Box, Figure, Line, Placed, Shape, Text
from worksheets.drawing.plane import arc, toward

RADIUS = 38.5  # the largest of which two stand side by side on A4
_RIM = 2.5  # under the base line
_SCALES = (RADIUS - 5.4, RADIUS - 10.3)
_RISES = (0.6, 1.7)  # of each scale towards the top, where its numbers stand side by side
_TYPE, _DIGIT = 7.0, 1.45
_CENTRE = (RADIUS, RADIUS)


def _placed(shapes: list[Shape]) -> Placed:
    """With its centre at the origin."""
    return Placed(Figure(2 * RADIUS, RADIUS + _RIM, tuple(shapes), repeats=True), -RADIUS, -RADIUS)


@cache
def ticks() -> Placed:
    def spoke(angle: int, inner: float, outer: float, weight: float = THIN) -> Line:
        return Line((toward(_CENTRE, angle, inner), toward(_CENTRE, angle, outer)), "guide", weight)

    foot = RADIUS + _RIM
    shapes: list[Shape] = [
        Line((*arc(_CENTRE, RADIUS, 0, 180), (0, foot), (2 * RADIUS, foot)), "guide", LINE, True)
    ]
    for angle in range(181):
        length = 1.4 if angle % 5 else 2.3 if angle % 10 else 3
        shapes.append(spoke(angle, RADIUS - length, RADIUS)._replace(role="hint"))
    return _placed(
        shapes + [spoke(angle, 7 if angle % 90 else 0, RADIUS - 13) for angle in range(0, 181, 10)]
    )


@cache
def numbers() -> Placed:
    """They go over the arms, which would otherwise strike out the very number that is read."""
    # Between 0 and 180, what showed of a level arm would read as a dash.
    outer, inner = _SCALES
    shapes: list[Shape] = [
        Box(x, RADIUS - 1.2, outer - inner, 2.4, "hint", 0, fill="paper")
        for x in (RADIUS - outer, RADIUS + inner)
    ]
    for angle in range(0, 181, 10):
        for radius, rise, text in zip(_SCALES, _RISES, (str(180 - angle), str(angle)), strict=True):
            x, y = toward(_CENTRE, angle, radius + rise * sin(radians(angle)) ** 2)
            width = len(text) * _DIGIT
            shapes += [
                Box(x - width / 2, y - 1.2, width, 2.4, "hint", 0, fill="paper"),
                Text(x, y, text, _TYPE, "hint"),
            ]
    return _placed(shapes)
