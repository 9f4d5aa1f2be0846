"""The empty triangle in its two shapes, at any size."""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from worksheets.drawing.figures import LINE, Box, Circle, Figure, Line, Role, Shape, Size, rule
from worksheets.puzzles.triangle.data import NEIGHBOURS

Point = tuple[float, float]

_RISE = sqrt(3) / 2  # the height of a triangle whose side is 1
_FIELD = (sqrt(3) - 1) / 2  # the width of the largest circle in one of its fields
# These are shares of a cell's height.
_LINK, _GAP, _ROUNDING, _CIRCLE, _LEAST_FIELD = 0.45, 0.14, 0.08, 1.15, 1.2
_CORNER = 0.8  # over the left box, for the problem's number


class Frame(NamedTuple):
    figure: Figure
    centres: list[Point]  # of the six cells


@lru_cache(maxsize=64)
def frame(shape: str, cell: Size, role: Role, weight: float = LINE, tinted: tuple[int, ...] = ()) -> Frame:
    """Every cell has the room `cell`, and those that are `tinted` stand out."""
    fills = ["tint" if each in tinted else "paper" for each in range(6)]
    return (_fields if shape == "fields" else _circles)(cell, role, weight, fills)


def _corners(side: float, left: float, top: float) -> list[Point]:
    return [(left + side / 2, top), (left, top + side * _RISE), (left + side, top + side * _RISE)]


def _towards(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _middles(corners: list[Point]) -> list[Point]:
    return [_towards(corners[first], corners[second], 0.5) for first, second in NEIGHBOURS.values()]


def _boxes(centres: list[Point], cell: Size, role: Role, weight: float, fills: list[str]) -> list[Shape]:
    return [
        Box(x - cell.width / 2, y - cell.height / 2, *cell, role, weight, cell.height * _ROUNDING, fill)
        for (x, y), fill in zip(centres, fills[3:], strict=True)
    ]


def _circles(cell: Size, role: Role, weight: float, fills: list[str]) -> Frame:
    """Circles at the corners, and boxes on the sides."""
    across = max(cell.width, cell.height * _CIRCLE)
    side = across + cell.width + 2 * cell.height * _LINK
    corners = _corners(side, across / 2, across / 2)
    middles = _middles(corners)
    shapes = (
        Line(tuple(corners), "given", weight, closed=True),
        *(Circle(x, y, across / 2, role, weight, fill) for (x, y), fill in zip(corners, fills, strict=False)),
        *_boxes(middles, cell, role, weight, fills),
    )
    return Frame(Figure(side + across, side * _RISE + across, shapes, repeats=True), corners + middles)


def _fields(cell: Size, role: Role, weight: float, fills: list[str]) -> Frame:
    """Three fields that meet in the centre, and a box outside the end of each line between two of them."""
    side, gap = max(cell.width, cell.height * _LEAST_FIELD) / _FIELD, cell.height * _GAP
    slanting = (cell.width * _RISE + cell.height / 2) / 2 + gap  # from a slanting side to its box's centre
    # A gap at each side keeps the boxes of two triangles from looking like a pair.
    overhang = slanting * _RISE + cell.width / 2 - side / 4 + gap
    top = max(0, cell.height * _CORNER - (side * _RISE - slanting - cell.height) / 2)
    corners = _corners(side, overhang, top)
    middles, spoke = _middles(corners), side * _RISE / 3
    centre = _towards(corners[0], middles[2], 2 / 3)
    inner = [_towards(centre, corner, _FIELD) for corner in corners]
    outer = [
        _towards(centre, middle, 1 + distance / spoke)
        for middle, distance in zip(middles, (slanting, slanting, cell.height / 2 + gap), strict=True)
    ]
    shapes: list[Shape] = []
    for field, corner in enumerate(corners):
        if fills[field] == "tint":
            first, second = (
                at for at, pair in zip(middles, NEIGHBOURS.values(), strict=True) if field in pair
            )
            shapes.append(Line((corner, first, centre, second), role, 0, closed=True, fill="tint"))
    shapes.append(Line(tuple(corners), "given", weight * 1.5, closed=True))
    shapes += [rule(*centre, *middle, "given", weight) for middle in middles]
    shapes += _boxes(outer, cell, role, weight, fills)
    figure = Figure(side + 2 * overhang, top + side * _RISE + gap + cell.height, tuple(shapes), repeats=True)
    return Frame(figure, inner + outer)
