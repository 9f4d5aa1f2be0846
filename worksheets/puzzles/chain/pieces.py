"""Groups drawn as joined pieces. Each colour has its own shape, so a black-and-white copy loses nothing."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import ceil, cos, pi, sin

from worksheets.drawing.figures import (
    DIGITS,
    Box,
    Circle,
    Figure,
    Line,
    Placed,
    Shape,
    Text,
    flowed,
    rule,
    scaled,
)
from worksheets.puzzles.chain.data import Link

PITCH = 4.6
_PIECE = 3.7  # the most that a piece measures across
_OUTLINE = 4.2  # the size at which the shapes are written below
_JOINT = 0.6
GROUP_GAP = 3.2
_WIDEST = 6  # in pieces
# Pale enough to drop out on a duplicator.
_TINTS = ("#ffd9d6", "#d6e8ff", "#d9f2d0", "#fff2b8", "#ecdcf7")
# Groups of 4 and 5 in two rows of three places. The variety makes a child count, not match an outline.
_PATTERNS = {
    4: ("##. .##", "#.. ###", "### .#.", ".## ##.", "..# ###", ".#. ###"),
    5: ("##. ###", "#.# ###", ".## ###", "### ##."),
}
_HEART = (
    (0, 1.85),
    (-0.8, 1.1, -2, 0.3, -2, -0.75),
    (-2, -2.05, -0.35, -2.15, 0, -0.95),
    (0.35, -2.15, 2, -2.05, 2, -0.75),
    (2, 0.3, 0.8, 1.1, 0, 1.85),
)


@cache
def piece(colour: int) -> Figure:
    """Centred on its origin."""
    tint = _TINTS[colour]
    star = tuple(
        (reach * sin(n * pi / 5), 0.15 - reach * cos(n * pi / 5)) for n, reach in enumerate((2.2, 1.15) * 5)
    )
    shapes: tuple[Shape, ...] = (
        Circle(0, 0, 1.85, fill=tint),
        Box(-1.7, -1.7, 3.4, 3.4, fill=tint),
        Line(((0, -2), (2.05, 1.6), (-2.05, 1.6)), closed=True, fill=tint),
        Line(star, closed=True, fill=tint),
        Line(_HEART, closed=True, fill=tint),
    )
    return scaled(Figure(0, 0, (shapes[colour],)), _PIECE / _OUTLINE)


def _places(size: int, variant: int) -> list[tuple[int, int]]:
    """The column and row of each piece."""
    if size in _PATTERNS:
        rows = _PATTERNS[size][variant % len(_PATTERNS[size])].split()
        return [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
    across = min(_WIDEST, ceil(size / 2))
    return [(n % across, (size - 1) // across - n // across) for n in range(size)]


@lru_cache(maxsize=1024)
def _group(colour: int, size: int | None, variant: int) -> Figure:
    if size is None:
        # The cover is as large for every size. One piece on it tells the colour.
        width, height = 2 * PITCH + _PIECE, PITCH + _PIECE
        cover = Box(0, 0.2, width, height - 0.4, radius=2, dashed=True)
        mark = Text(width * 0.7, height / 2, "?", DIGITS, bold=True)
        return Figure(width, height, (cover, Placed(piece(colour), width * 0.3, height / 2), mark))
    return group_picture(colour, _places(size, variant))


def group_picture(colour: int, places: Sequence[tuple[int, int]]) -> Figure:
    """A group with these columns and rows, which begin at 0."""
    edge = _PIECE / 2
    width, height = (max(ends) * PITCH + _PIECE for ends in zip(*places, strict=True))
    return Figure(width, height, (Placed(joined(colour, places), edge, edge),), repeats=True)


def joined(colour: int, places: Sequence[tuple[int, int]]) -> Figure:
    """Pieces at these columns and rows, with the origin at the centre of the top left place."""
    centres = {(x, y): (x * PITCH, y * PITCH) for x, y in places}
    joints = [
        rule(*centre, *centres[neighbour], weight=_JOINT)
        for (x, y), centre in centres.items()
        for neighbour in ((x + 1, y), (x, y + 1))
        if neighbour in centres
    ]
    return Figure(0, 0, (*joints, *(Placed(piece(colour), *centre) for centre in centres.values())))


def _groups(link: Link) -> list[Figure]:
    # A group keeps its outline wherever it stands, so it can be recognised in a second chain.
    return [_group(group.colour, group.size, group.colour + (group.size or 0) % 2) for group in link]


def link_widths(link: Link) -> tuple[float, float]:
    """The least room that a link can be drawn in, and the room that it takes on one line."""
    widths = [each.width for each in _groups(link)]
    return max(widths), sum(widths) + GROUP_GAP * (len(widths) - 1)


def link_picture(link: Link, width: float) -> Figure:
    return flowed(_groups(link), width + 0.01, GROUP_GAP)
