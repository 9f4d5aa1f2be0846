"""Ruled room for working, on which a key writes its own."""

from collections.abc import Sequence

from worksheets.drawing.figures import LABEL, SMALLEST, THIN, Figure, Placed, Shape, rule
from worksheets.drawing.style import Style

PITCH = 8.0


def steps_within(width: float, steps: Sequence[str], style: Style) -> list[Figure]:
    """A line each, at one size, which is smaller if that lets the longest fit."""
    size = min((LABEL, *(LABEL * (width - 0.1) / style.width(each, LABEL) for each in steps)))
    return [style.lines([each], max(size, SMALLEST), "working") for each in steps]


def has_room(count: int, working: Sequence[Figure], width: float, pitch: float = PITCH) -> bool:
    return len(working) <= count and all(each.width <= width and each.height <= pitch for each in working)


def ruled(
    count: int, working: Sequence[Figure], width: float, pitch: float = PITCH, ends_on_box: bool = False
) -> Figure:
    """`working` is written on the lines only if all of it fits."""
    levels = (pitch * n for n in range(1, count + 1 - ends_on_box))
    shapes: list[Shape] = [rule(0, y, width, y, "guide", THIN) for y in levels]
    if has_room(count, working, width, pitch):
        shapes += [Placed(each, 0, pitch * (n + 0.55) - each.height / 2) for n, each in enumerate(working)]
    return Figure(width, pitch * count, tuple(shapes))
