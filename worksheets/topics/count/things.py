"""Where pictures go on a card, and the marks that a child makes on them."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from math import ceil
from typing import NamedTuple

from worksheets.core.chance import Chance
from worksheets.drawing.figures import LINE, SMALLEST, THICK, Box, Circle, Icon, Role, Shape, Size, Text, rule
from worksheets.drawing.pictures import PICTURES

WIDTH = 54.0  # of a figure, so that two stand side by side even on B5
PITCH, _LARGE = 7.6, 9.0
_FULLNESS = 0.9  # of a picture's square
_TEN_GAP = 1.6  # sets the first ten apart
_THROWS = 60  # for each scattered thing; the one furthest from the others is kept


class Spot(NamedTuple):
    """The middle and the side of one thing's square."""

    x: float
    y: float
    side: float

    def ring(self, role: Role) -> Shape:
        return Circle(self.x, self.y, self.side * 0.48, role, LINE, "tint")

    def cross(self, role: Role) -> list[Shape]:
        x, y, reach = self.x, self.y, self.side * 0.42
        return [rule(x - reach, y - way, x + reach, y + way, role, THICK) for way in (reach, -reach)]


def card(size: Size, x: float = 0, y: float = 0) -> Shape:
    return Box(x, y, *size, "hint", LINE, radius=3)


def icons(picture: str, spots: Iterable[Spot]) -> list[Shape]:
    sides = ((spot, spot.side * _FULLNESS) for spot in spots)
    return [Icon(x - side / 2, y - side / 2, side, side, PICTURES[picture]) for (x, y, _), side in sides]


def in_rows(count: int, across: int, area: Size, pitch: float = PITCH, left: float = 0) -> list[Spot]:
    """In reading order, as a block in the middle of `area`."""
    x = left + (area.width - pitch * (min(count, across) - 1)) / 2
    y = (area.height - pitch * (ceil(count / across) - 1)) / 2
    return [Spot(x + n % across * pitch, y + n // across * pitch, pitch) for n in range(count)]


def in_fives(count: int, area: Size, pitch: float = PITCH, left: float = 0) -> list[Spot]:
    shift = _TEN_GAP / 2 * (count > 10)
    spots = enumerate(in_rows(count, 5, area, pitch, left))
    return [spot._replace(y=spot.y + (shift if n >= 10 else -shift)) for n, spot in spots]


@cache
def scattered(count: int, area: Size, layout: int) -> list[Spot]:
    """The same for the same `layout`. Things shrink where they would touch."""
    chance, largest = Chance("scatter", count, layout), _LARGE if count <= 10 else PITCH
    margin = largest / 2 + 0.6
    points: list[tuple[float, float]] = []

    def throw() -> tuple[float, float]:
        x, y = (margin + chance.random() * (side - 2 * margin) for side in area)
        return x, y

    def apart(one: tuple[float, float], other: tuple[float, float]) -> float:
        return max(abs(one[0] - other[0]), abs(one[1] - other[1]))

    for _ in range(count):
        throws = [throw() for _ in range(_THROWS)]
        points.append(max(throws, key=lambda new: min((apart(new, old) for old in points), default=0)))
    side = min([largest, *(apart(*pair) / _FULLNESS for pair in combinations(points, 2))])
    return [Spot(x, y, side) for x, y in points]


def beyond(numbers: Iterable[int], x: float, y: float) -> list[Shape]:
    """The numbers of a wrong filling that the pictures cannot show."""
    text = ", ".join(map(str, numbers))
    return [Text(x, y, text, SMALLEST, "answer")] if text else []
