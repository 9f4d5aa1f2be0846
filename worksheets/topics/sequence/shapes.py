"""What patterns are made of: shapes that a child can draw, and designs that grow."""

from functools import cache
from itertools import pairwise

from worksheets.drawing.figures import LINE, THICK, Box, Circle, Figure, Line, Role, Shape, rule
from worksheets.drawing.paths import part_way
from worksheets.drawing.plane import Point

SHAPES = ("circle", "triangle", "square", "heart")
# The pieces that each new figure gains, and those that all have besides. `columns` has its own.
DESIGNS = {"corner": (2, 1), "tee": (3, 1), "triangles": (2, 1), "boxes": (3, 1), "ladder": (5, 2)}
OF_STICKS = ("triangles", "boxes", "ladder")
TALLEST = 16.0  # of any design
_SIZE, _SQUARE, _STICK = 8.0, 4.0, 8.0


@cache
def shape(name: str, role: Role) -> Figure:
    size, half = _SIZE, _SIZE / 2
    heart = (
        (half, 7.7),
        (2.2, 6, 0, 4.6, 0, 2.5),
        (0, 0, 3.2, -0.5, half, 2),
        (4.8, -0.5, size, 0, size, 2.5),
        (size, 4.6, 5.8, 6, half, 7.7),
    )
    outlines: dict[str, Shape] = {
        "circle": Circle(half, half, half - 0.2, role, THICK),
        "triangle": Line(((half, 0.4), (size, 7.5), (0, 7.5)), role, THICK, closed=True),
        "square": Box(0.5, 0.5, size - 1, size - 1, role, THICK),
        "heart": Line(heart, role, THICK, closed=True),
    }
    return Figure(size, size, (outlines[name],))


def squares_of(design: str, number: int, height: int, extra: int) -> set[Point]:
    """The column and the row, counted upwards, of each square in figure `number`."""
    if design == "columns":
        columns = [extra] * bool(extra) + [height] * number
        return {(x, y) for x, count in enumerate(columns) for y in range(count)}
    middle = number if design == "tee" else 0
    return {(x, 0) for x in range(middle + number + 1)} | {(middle, y) for y in range(number + 1)}


def sticks_of(design: str, number: int) -> set[tuple[Point, Point]]:
    """The ends of each stick in figure `number`."""
    if design == "triangles":
        corners = [(n / 2, n % 2 * 0.87) for n in range(number + 2)]
        return {*pairwise(corners), *zip(corners, corners[2:], strict=False)}
    rows = 2 if design == "ladder" else 1
    lying = {((x, y), (x + 1, y)) for x in range(number) for y in range(rows + 1)}
    return {*lying, *(((x, y), (x, y + 1)) for x in range(number + 1) for y in range(rows))}


@cache
def design_figure(design: str, number: int, height: int, extra: int) -> Figure:
    if design not in OF_STICKS:
        squares = sorted(squares_of(design, number, height, extra))
        boxes = (
            Box(x * _SQUARE, TALLEST - (y + 1) * _SQUARE, _SQUARE, _SQUARE, weight=LINE, fill="tint")
            for x, y in squares
        )
        return Figure((squares[-1][0] + 1) * _SQUARE, TALLEST, tuple(boxes))
    sticks = sorted(sticks_of(design, number))
    lines = []
    for stick in sticks:
        # Sticks do not touch, so that each can be counted.
        ends = [part_way(*stick, share) for share in (0.15, 0.85)]
        (left, top), (right, bottom) = ((x * _STICK, TALLEST - y * _STICK) for x, y in ends)
        lines.append(rule(left, top, right, bottom, weight=THICK))
    return Figure(max(end[0] for _, end in sticks) * _STICK, TALLEST, tuple(lines))
