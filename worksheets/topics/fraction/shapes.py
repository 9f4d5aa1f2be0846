"""Wholes cut into equal parts, some of them shaded."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import pairwise
from math import ceil, cos, floor, pi, sin, sqrt

from worksheets.core.errors import refusal
from worksheets.drawing.arranging import centred
from worksheets.drawing.figures import SMALLEST, Figure, Line, Role, Shape, beside, even_columns, stacked
from worksheets.drawing.plane import Point
from worksheets.drawing.style import Style

SHAPES = ("bar", "circle", "grid", "square")  # a grid has rows and columns, and a square has triangles
KINDS = (*SHAPES, "set")
WIDTH, HEIGHT = 42.0, 26.0  # of the room for any picture
MOST_PARTS, MOST_CELLS = 20, 100
_BAR, _PAIRED_BAR, _PAIRED = 13.0, 9.0, 19.0  # heights; each of two wholes is smaller
_ARC_STEPS = 72  # in a whole turn
_OUTLINE, _HATCH, _HATCH_PITCH, _HATCH_SLOPE = 0.4, 0.1, 2.0, 0.6
_PALE = "#e8e8e8"

Outline = tuple[Point, ...]


def can_cut(kind: str, parts: int) -> bool:
    if kind == "grid":
        return parts <= MOST_CELLS and _columns(parts) <= 10
    return parts in (2, 4, 8) if kind == "square" else parts <= MOST_PARTS


def refuse_undrawable(kind: str, parts: int, shaded: int) -> None:
    if not can_cut(kind, parts):
        raise refusal("fraction.cannot_cut", picture=kind, parts=parts, most=MOST_PARTS)
    if shaded > (most := parts if kind == "set" else 2 * parts):
        raise refusal("fraction.too_many_shaded", found=shaded, most=most)


def wholes(
    kind: str, parts: int, count: int, shaded: Collection[int], style: Style, role: Role = "given"
) -> Figure:
    """One whole or two, in the same room. The parts are numbered from 0, on through the second whole."""
    if count == 1:
        figure = whole(kind, parts, shaded, _BAR if kind == "bar" else HEIGHT, role)
    else:
        height = _PAIRED_BAR if kind == "bar" else _PAIRED
        pair = [whole(kind, parts, [n - first for n in shaded], height, role) for first in (0, parts)]
        # Without these words, 7 of 8 parts would be as good a reading as 7 quarters.
        words = style.lines([style.say("each_is_one")], SMALLEST)
        figure = stacked([stacked(pair, 2.2) if kind == "bar" else beside(pair, 4), words], 0.6, "middle")
    return centred(figure, WIDTH, HEIGHT)


def whole(kind: str, parts: int, shaded: Collection[int], height: float, role: Role = "given") -> Figure:
    outlines, size = _cut(kind, parts, height)
    shading = [shape for n, each in enumerate(outlines) if n in shaded for shape in _shading(each, role)]
    return Figure(*size, (*shading, *(Line(each, weight=_OUTLINE, closed=True) for each in outlines)))


@lru_cache(maxsize=256)
def _cut(kind: str, parts: int, height: float) -> tuple[list[Outline], Point]:
    """Each part's outline, and the size of them all."""
    half = height / 2
    if kind == "bar":
        return _cells(parts, 1, WIDTH, height), (WIDTH, height)
    if kind == "grid":
        return _cells(_columns(parts), parts // _columns(parts), height, height), (height, height)
    if kind == "set":
        return _counters(parts, height)
    if kind == "circle":
        rims = [_arc((half, half), half, n, parts) for n in range(parts)]
    else:
        edge = [(0, 0), (half, 0), (height, 0), (height, half)]
        edge += [(height - x, height - y) for x, y in edge] + edge[:1]
        rims = [tuple(edge[n : n + 8 // parts + 1]) for n in range(0, 8, 8 // parts)]
    return [((half, half), *rim) for rim in rims], (height, height)


def _columns(parts: int) -> int:
    return next(each for each in range(ceil(sqrt(parts)), parts + 1) if parts % each == 0)


def _cells(columns: int, rows: int, width: float, height: float) -> list[Outline]:
    corners = ((0, 0), (1, 0), (1, 1), (0, 1))
    return [
        tuple(((column + x) * width / columns, (row + y) * height / rows) for x, y in corners)
        for row in range(rows)
        for column in range(columns)
    ]


def _counters(count: int, height: float) -> tuple[list[Outline], Point]:
    columns = even_columns(count, 4 if count in (12, 16) else 5)
    rows = ceil(count / columns)
    pitch = min(WIDTH / max(4, columns), height / rows)
    middles = (((n % columns + 0.5) * pitch, (n // columns + 0.5) * pitch) for n in range(count))
    return [_arc(each, pitch * 0.42, 0, 1)[::2] for each in middles], (columns * pitch, rows * pitch)


def _arc(middle: Point, radius: float, part: int, parts: int) -> Outline:
    """Clockwise from the top, in the same steps for every part."""
    steps = ceil(_ARC_STEPS / parts)
    angles = (2 * pi * (part + n / steps) / parts for n in range(steps + 1))
    return tuple((middle[0] + radius * sin(each), middle[1] - radius * cos(each)) for each in angles)


@lru_cache(maxsize=2048)
def _shading(outline: Outline, role: Role) -> tuple[Shape, ...]:
    """A duplicator may lose a pale tint, so thin lines lie over it."""
    tint = Line(outline, role, 0, closed=True, fill=_PALE if role == "given" else "tint")
    return tint, *(Line(ends, role, _HATCH) for ends in _hatching(outline))


def _hatching(outline: Outline) -> Iterator[tuple[Point, Point]]:
    """Every part is convex, so a line crosses its outline twice."""
    corners = [((x + _HATCH_SLOPE * y) / _HATCH_PITCH, x, y) for x, y in (*outline, outline[0])]
    for level in range(floor(min(corners)[0]), ceil(max(corners)[0]) + 1):
        ends = [
            (x + (to_x - x) * (level - at) / (to - at), y + (to_y - y) * (level - at) / (to - at))
            for (at, x, y), (to, to_x, to_y) in pairwise(corners)
            if (at < level) != (to < level)
        ]
        if ends:
            yield min(ends), max(ends)
