"""Points on squared paper, counted to the right and upwards."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, combinations
from typing import Any

from worksheets.core.errors import refusal
from worksheets.core.problems import Blanks, Value
from worksheets.core.readers import Several, Whole
from worksheets.drawing.no_break import unbroken
from worksheets.drawing.plane import Point
from worksheets.drawing.style import Style

Spot = tuple[int, int]
# The key draws its outline twice as thick, so that it stands out without colour.
OUTLINE, KEY_OUTLINE = 0.55, 1.1


class Spots(Several[Any]):
    """Pairs of whole numbers in one list, typed with or without brackets: `(1,2) (4,2)`."""

    def __init__(self, low: int, high: int, most: int) -> None:
        super().__init__(Whole(low, high), 2 * most)

    def split(self, text: str) -> list[str]:
        return super().split(re.sub(r"[()|]", " ", text))

    def read(self, raw: object) -> tuple[int, ...]:
        numbers = super().read(raw)
        if len(numbers) % 2:
            raise refusal("shape.odd_points")
        return numbers


def paired(values: Iterable[Value]) -> list[Spot]:
    numbers = [each for each in values if isinstance(each, int)]
    return list(zip(numbers[::2], numbers[1::2], strict=False))


def unpaired(spots: Iterable[Spot]) -> tuple[int, ...]:
    return tuple(chain.from_iterable(spots))


def cross(start: Spot, middle: Spot, end: Spot) -> int:
    """Above 0 for a turn to the left, and 0 for points in a line."""
    return (middle[0] - start[0]) * (end[1] - start[1]) - (middle[1] - start[1]) * (end[0] - start[0])


def edges_of(spots: Sequence[Spot], is_closed: bool) -> list[tuple[Spot, Spot]]:
    return list(zip(spots, [*spots[1:], *spots[:is_closed]], strict=False))


def is_slanting(spots: Sequence[Spot], is_closed: bool) -> bool:
    return any(x1 != x2 and y1 != y2 for (x1, y1), (x2, y2) in edges_of(spots, is_closed))


def require_outline(spots: Sequence[Spot], is_closed: bool) -> None:
    """Three corners or more, all different and not in one line, and no sides that cross."""
    crossings = (
        cross(a, b, c) * cross(a, b, d) < 0 and cross(c, d, a) * cross(c, d, b) < 0
        for (a, b), (c, d) in combinations(edges_of(spots, is_closed), 2)
    )
    has_area = any(cross(*each) for each in combinations(spots, 3))
    if not has_area or len(set(spots)) < len(spots) or any(crossings):
        raise refusal("shape.no_outline")


def on_paper(spots: Iterable[Spot], columns: int, rows: int, pitch: float) -> tuple[Point, ...]:
    """A wrong filling may stray, so it is held to the paper."""
    return tuple((min(max(x, 0), columns) * pitch, (rows - min(max(y, 0), rows)) * pitch) for x, y in spots)


def pair_text(spot: Spot, style: Style) -> str:
    return unbroken(style.say("pair", x=style.written(spot[0]), y=style.written(spot[1])))


def pairs_text(answer: Blanks, style: Style) -> str:
    return " ".join(pair_text(each, style) for each in paired(answer))
