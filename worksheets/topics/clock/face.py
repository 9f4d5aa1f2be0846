"""A clock's face and its hands."""

from functools import lru_cache
from math import cos, pi, sin

from worksheets.core.problems import Value
from worksheets.drawing.figures import (
    LABEL,
    SMALLEST,
    THICK,
    Circle,
    Figure,
    Fill,
    Line,
    Placed,
    Role,
    Shape,
    Text,
)
from worksheets.topics.clock.times import minutes_of

RADIUS = 19.5
_NUMERALS_AT, _HOUR_HAND, _MINUTE_HAND = 13.7, 9.6, 17.6
_NUMERAL_REACH = 2.5
_PALE = "#b4b4b4"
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
    hands = [] if time is None else _hands(face.width / 2, minutes_of(time), dial != "bare", role)
    return Figure(face.width, face.height, (*hands, Placed(face)))


def _hands(middle: float, minutes: int, has_numerals: bool, role: Role) -> list[Shape]:
    centre, turns = (middle, middle), minutes / 60
    # The short hand is broad and pale inside, so that both can be seen where they meet.
    outline = ((-0.03, 0.72), (0, 1), (0.03, 0.72))
    corners = (_point(middle, minutes / 720 + aside, _HOUR_HAND * part) for aside, part in outline)
    shapes: list[Shape] = [
        Line((centre, *corners), role, THICK, closed=True, fill="tint"),
        Line((centre, _point(middle, turns, _MINUTE_HAND)), role, 0.6),
    ]
    if has_numerals and minutes % 5 in (4, 0, 1):  # it turns pale under a numeral, which stays clear
        under = (_NUMERALS_AT - _NUMERAL_REACH, _NUMERALS_AT + _NUMERAL_REACH)
        shapes += [_strip(middle, turns, under, 0.9, "paper"), _strip(middle, turns, under, 0.6, _PALE)]
    return shapes


def _strip(middle: float, turns: float, reach: tuple[float, float], width: float, fill: Fill) -> Line:
    """Along a hand, between two distances from the middle."""
    (x1, y1), (x2, y2) = (_point(middle, turns, each) for each in reach)
    dx, dy = _point(0, turns + 0.25, width / 2)
    corners = ((x1 + dx, y1 + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x1 - dx, y1 - dy))
    return Line(corners, weight=0, closed=True, fill=fill)
