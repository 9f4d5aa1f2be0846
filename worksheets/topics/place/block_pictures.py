"""Base-ten blocks in true proportion: cubes, rods, flats and large cubes."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from worksheets.drawing.figures import THIN, Box, Figure, Line, Placed, Shape, beside, rule

_DEPTH = 3  # how far back a large cube is drawn, in units
_GAP, _PILE_GAP = 0.8, 3  # between blocks and between kinds, in units
_LARGEST_UNIT = 2.4


def block_picture(piles: Sequence[tuple[int, int]], most: Sequence[tuple[int, int]], width: float) -> Figure:
    """Piles are (place, count). The blocks are as large as lets the piles `most` fit into `width`."""
    large = max((count for place, count in most if place >= 2), default=0)
    rows = 1 if large <= 1 else 2 if large <= 4 or len(most) > 3 else 3
    unit = min(_LARGEST_UNIT, width / _piles(most, rows, 1).width)
    room, drawn = _piles(most, rows, unit), _piles(piles, rows, unit)
    return Figure(width, room.height, (Placed(drawn, (width - drawn.width) / 2, room.height - drawn.height),))


def _piles(piles: Sequence[tuple[int, int]], rows: int, unit: float) -> Figure:
    return beside(
        (_pile(place, count, rows, unit) for place, count in piles if count), _PILE_GAP * unit, "end"
    )


@lru_cache(maxsize=256)
def _pile(place: int, count: int, rows: int, unit: float) -> Figure:
    """It stands on the ground. Ones and rods are in fives, so that they can be taken in at a glance."""
    block, gap = _block(place, unit), _GAP * unit * (2 if place >= 2 else 1)
    cells: list[tuple[float, float]]
    if place == 0:
        cells = [(n // 5, n % 5) if rows == 1 else (n // 5 % 2, n % 5 + n // 10 * 5.6) for n in range(count)]
    elif place == 1:
        cells = [(n + n // 5 * 0.5, 0) if rows == 1 else (n % 5, n // 5) for n in range(count)]
    else:
        across = 3 if rows > 2 else ceil(count / rows)
        cells = [(n % across, n // across) for n in range(count)]
    corners = [
        (x * (block.width + gap), y * (block.height + (2 * _GAP * unit if place else gap))) for x, y in cells
    ]
    right, top = (max(each) for each in zip(*corners, strict=True))
    shapes = tuple(Placed(block, x, top - y) for x, y in corners)
    return Figure(right + block.width, top + block.height, shapes)


@lru_cache(maxsize=64)
def _block(place: int, unit: float) -> Figure:
    across, down = (10 if place >= 2 else 1), (10 if place >= 1 else 1)
    width, height, depth = across * unit, down * unit, _DEPTH * unit * (place == 3)
    shapes: list[Shape] = [
        rule(n * unit, depth, n * unit, depth + height, "hint", THIN) for n in range(1, across)
    ]
    shapes += [rule(0, depth + n * unit, width, depth + n * unit, "hint", THIN) for n in range(1, down)]
    shapes.append(Box(0, depth, width, height))
    if depth:
        # Layers on the narrow sides as well would print as black.
        for along in (n * unit for n in range(1, 10)):
            shapes.append(rule(along, depth, along + depth, 0, "hint", THIN))
            shapes.append(rule(width, depth + along, width + depth, along, "hint", THIN))
        back = width + depth
        shapes.append(Line(((0, depth), (depth, 0), (back, 0), (back, height), (width, depth + height))))
        shapes.append(rule(width, depth, back, 0))
    return Figure(width + depth, height + depth, tuple(shapes), repeats=place > 0)
