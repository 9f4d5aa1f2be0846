"""A clock's face and its hands."""

from functools import lru_cache
from math import cos, pi, sin

from worksheets.core.problems import Value
from worksheets.drawing.figures import LABEL, SMALLEST, THICK, Circle, Figure, Line, Placed, Role, Shape, Text
from worksheets.topics.clock.times import minutes_of

RADIUS = 19.5
_NUMERALS_AT, _HOUR_HAND, _MINUTE_HAND = 13.9, 9.6, 16.8
_MINUTES_RING = 5.2  # outside the rim, for a dial that shows them
_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII")


def _point(middle: float, turns: float, distance: float) -> tuple[float, float]:
    """`turns` run clockwise from the top."""
    return middle + distance * sin(2 * pi * turns), middle - distance * cos(2 * pi * turns)


@lru_cache(maxsize=4)
def _dial(kind: str) -> Figure:
    middle = RADIUS + 0.5 + _MINUTES_RING * (kind == "minutes")
    shapes: list[Shape] = [
        Circle(middle, middle, RADIUS, weight=0.7),
        Circle(middle, middle, 0.8, fill="ink"),
    ]
    for minute in range(60):
        length, weight = (1.4, 0.2) if minute % 5 else (2.3, THICK)
        shapes.append(
            Line(
                (_point(middle, minute / 60, RADIUS - length), _point(middle, minute / 60, RADIUS)),
                weight=weight,
            )
        )
    for hour in range(1, 13):
        if kind != "bare":
            text, size = (_ROMAN[hour - 1], LABEL - 1) if kind == "roman" else (str(hour), 13)
            shapes.append(Text(*_point(middle, hour / 12, _NUMERALS_AT), text, size))
        if kind == "minutes":
            shapes.append(
                Text(*_point(middle, hour / 12, RADIUS + 3.2), str(hour * 5 % 60), SMALLEST, "hint")
            )
    return Figure(2 * middle, 2 * middle, tuple(shapes), repeats=True)


def clock(time: Value | None, dial: str, role: Role = "given") -> Figure:
    """The hour hand moves with the minutes. With no time there are no hands."""
    face = _dial(dial)
    shapes: list[Shape] = [Placed(face)]
    if time is not None:
        middle, minutes = face.width / 2, minutes_of(time)
        for turns, length, weight in ((minutes / 720, _HOUR_HAND, 1.4), (minutes / 60, _MINUTE_HAND, 0.6)):
            shapes.append(Line(((middle, middle), _point(middle, turns, length)), role, weight))
    return Figure(face.width, face.height, tuple(shapes))
