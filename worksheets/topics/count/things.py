"""Where pictures go on a card, and the marks that a child makes on them."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from math import ceil
from typing import NamedTuple

from worksheets.core.chance import Chance
from worksheets.drawing.figures import LINE, SMALLEST, Box, Circle, Icon, Line, Role, Shape, Size, Text
from worksheets.drawing.paths import cross
from worksheets.drawing.pictures import PICTURES

WIDTH = 54.0  # of a figure, so that two stand side by side even on B5
PITCH, _LARGEST = 7.6, 14.0
_FULLNESS, _BROAD_FULLNESS = 0.9, 0.8  # of a picture's square
# These reach both sides of their square, so that neighbours would seem to touch.
_BROAD = ("fish", "turtle", "butterfly", "cat", "frog", "pig", "mouse", "car", "bus", "cap")
RIM = 1.0  # between a card's edge and the squares on it
_TEN_GAP = 1.6  # sets the first ten apart
_SCATTERED_SIDES = {4: _LARGEST, 6: 11.0, 10: 9.0, 20: 6.4}  # by the most things
_THROWS = 30  # for each scattered thing; the one furthest from the others is kept


class Spot(NamedTuple):
    """The middle and the side of one thing's square."""

    x: float
    y: float
    side: float

    def ring(self, role: Role) -> Shape:
        return Circle(self.x, self.y, self.side * 0.48, role, LINE, "tint")

    def cross(self, role: Role) -> list[Line]:
        return cross(self.x, self.y, self.side * 0.42, role)


def card(size: Size, x: float = 0, y: float = 0) -> Shape:
    return Box(x, y, *size, "hint", LINE, radius=3)


def icons(picture: str, spots: Iterable[Spot]) -> list[Shape]:
    fullness = _BROAD_FULLNESS if picture in _BROAD else _FULLNESS
    sides = ((spot, spot.side * fullness) for spot in spots)
    return [Icon(x - side / 2, y - side / 2, side, side, PICTURES[picture]) for (x, y, _), side in sides]


def in_rows(count: int, across: int, area: Size, pitch: float = PITCH, left: float = 0) -> list[Spot]:
    """In reading order, as a block in the middle of `area`."""
    x = left + (area.width - pitch * (min(count, across) - 1)) / 2
    y = (area.height - pitch * (ceil(count / across) - 1)) / 2
    return [Spot(x + n % across * pitch, y + n // across * pitch, pitch) for n in range(count)]


def widest_pitch(across: int, down: int, area: Size) -> float:
    return min(_LARGEST, (area.width - 2 * RIM) / across, (area.height - 2 * RIM) / down)


def in_fives(count: int, area: Size, pitch: float = PITCH, left: float = 0) -> list[Spot]:
    shift = _TEN_GAP / 2 * (count > 10)
    spots = enumerate(in_rows(count, 5, area, pitch, left))
    return [spot._replace(y=spot.y + (shift if n >= 10 else -shift)) for n, spot in spots]


@cache
def scattered(count: int, area: Size, layout: int) -> list[Spot]:
    """The same for the same `layout`. Things shrink where they would touch."""
    chance = Chance("scatter", count, layout)
    largest = next(side for most, side in _SCATTERED_SIDES.items() if count <= most)
    margin = largest / 2 + 0.6
    points: list[tuple[float, float]] = []

    def throw() -> tuple[float, float]:
        x, y = (margin + chance.random() * (side - 2 * margin) for side in area)
        return x, y

    def apart(one: tuple[float, float], other: tuple[float, float]) -> float:
        return max(abs(one[0] - other[0]), abs(one[1] - other[1]))

    # Each is thrown a second time once the others lie, which opens the tightest gaps.
    for turn in range(2 * count):
        throws = [points.pop(0)] if turn >= count else []
        throws += [throw() for _ in range(_THROWS)]
        points.append(max(throws, key=lambda new: min((apart(new, old) for old in points), default=0)))
    side = min([largest, *(apart(*pair) for pair in combinations(points, 2))])
    return [Spot(x, y, side) for x, y in points]


def beyond(numbers: Iterable[int], x: float, y: float) -> list[Shape]:
    """The numbers of a wrong filling that the pictures cannot show."""
    text = ", ".join(map(str, numbers))
    return [Text(x, y, text, SMALLEST, "answer")] if text else []
