"""A shape of whole and half squares, as rows of letters and on squared paper."""

from collections import Counter
from collections.abc import Iterator, Sequence

from worksheets.drawing.figures import LINE, THICK, Figure, Line, Placed, Shape
from worksheets.drawing.paths import part_way
from worksheets.drawing.plane import Point, sides, squared_paper
from worksheets.topics.area.sketch import rectangle_at

COLUMNS, ROWS, _PITCH = 7, 5, 5.6  # three fit across A4
_TICK = 1.3
_SHADE = "#e4e4e4"
# A half is named by the corner that it fills, clockwise from the top left.
WHOLE, EMPTY, HALVES = "x", "o", "abcd"


def pieces_of(cells: Sequence[str]) -> Iterator[list[Point]]:
    for y, row in enumerate(cells):
        for x, cell in enumerate(row):
            corners = rectangle_at(x, y, 1, 1)
            if cell in HALVES:
                del corners[HALVES.index(cell) - 2]
            if cell != EMPTY:
                yield corners


def grid_figure(cells: Sequence[str], is_to_partition: bool, is_key: bool) -> Figure:
    width, height = max(map(len, cells)), len(cells)
    columns, rows = max(width, COLUMNS), max(height, ROWS)
    left, top = (columns - width) // 2, (rows - height) // 2
    pieces = [[((left + x) * _PITCH, (top + y) * _PITCH) for x, y in each] for each in pieces_of(cells)]
    edges = Counter(tuple(sorted(side)) for each in pieces for side in sides(each))
    rim, inner = ([edge for edge, count in edges.items() if count == n] for n in (1, 2))
    shapes: list[Shape] = []
    if is_to_partition:
        shapes += [Line(edge, "working") for edge in inner if is_key]
        shapes += _ticks(inner, {point for edge in rim for point in edge})
    else:
        shapes += [Line(tuple(each), weight=0, closed=True, fill=_SHADE) for each in pieces]
        shapes.append(Placed(squared_paper(columns, rows, _PITCH)))
        shapes += [Line(edge, weight=LINE / 2) for edge in inner]
    shapes += [Line(edge, weight=THICK) for edge in rim]
    return Figure(columns * _PITCH, rows * _PITCH, tuple(shapes))


def one_cell(cell: str) -> Figure:
    """One square or half, just as the grid shows it."""
    [corners] = pieces_of([cell])
    outline = tuple((x * _PITCH, y * _PITCH) for x, y in corners)
    return Figure(_PITCH, _PITCH, (Line(outline, "hint", closed=True, fill=_SHADE),))


def _ticks(inner: Sequence[tuple[Point, ...]], on_rim: set[Point]) -> Iterator[Line]:
    """Where each line that the child is to draw begins and ends."""
    share = _TICK / _PITCH
    for edge in inner:
        for near, far in (edge, edge[::-1]):
            if near in on_rim:
                yield Line((near, part_way(near, far, share)))
