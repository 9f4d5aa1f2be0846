"""The pieces of a necklace figure: beads on a string, and a strip of totals."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from math import ceil, cos, pi, sin
from typing import NamedTuple

from worksheets.drawing.figures import (
    DIGITS,
    LINE,
    THICK,
    Box,
    Circle,
    Figure,
    Line,
    Placed,
    Role,
    Shape,
    Size,
    Text,
    rule,
)
from worksheets.puzzles.necklace.data import Beads

STRIP_CELL = Size(8.4, 8.4)
_STRIP_DIGITS = 14.0
_BOLD_LINE = 0.75


class Gauge(NamedTuple):
    """How large a ring is drawn."""

    bead: float  # its radius
    gap: float  # the least string that shows between two beads
    least_radius: float  # of the string
    digits: float = DIGITS

    def radius(self, size: int) -> float:
        return max(self.least_radius, (self.bead + self.gap / 2) / sin(pi / size))


MAIN = Gauge(5.6, 2.4, 14.0)
PLAIN = Gauge(5.2, 2.4, 11.5)
TRIAL = Gauge(5.0, 2.0, 10.8)
SMALL = Gauge(4.3, 1.9, 8.7)
TINY = Gauge(2.4, 1.2, 6.2, 10.0)


@lru_cache(maxsize=128)
def _frame(size: int, gauge: Gauge, role: Role) -> tuple[Figure, list[tuple[float, float]]]:
    """Empty beads on their string, and the centre of each. The first is at the top."""
    radius = gauge.radius(size)
    angles = [2 * pi * place / size for place in range(size)]
    across = max(radius, radius * max(map(sin, angles)) + gauge.bead)
    above, below = radius + gauge.bead, max(radius, gauge.bead - radius * min(map(cos, angles)))
    centres = [(across + radius * sin(angle), above - radius * cos(angle)) for angle in angles]
    beads = (Circle(x, y, gauge.bead, role, LINE, "paper") for x, y in centres)
    string = Circle(across, above, radius, "hint", THICK if gauge.bead > 3 else LINE)
    return Figure(2 * across, above + below, (string, *beads), repeats=True), centres


def necklace(
    beads: Beads,
    gauge: Gauge,
    filling: Sequence[int] | None = None,
    shaded: Collection[int] = (),
    shade: Role = "answer",
) -> Figure:
    """`filling` writes in the blanks, and the places in `shaded` are tinted and outlined."""
    frame, centres = _frame(len(beads), gauge, "blank" if gauge in (MAIN, TRIAL) else "given")
    shapes: list[Shape] = [Placed(frame)]
    for place, ((x, y), bead) in enumerate(zip(centres, beads, strict=True)):
        if place in shaded:
            shapes.append(Circle(x, y, gauge.bead, shade, _BOLD_LINE * gauge.digits / DIGITS, "tint"))
        if bead is not None:
            role = shade if place in shaded else "given"
            shapes.append(Text(x, y, str(bead), gauge.digits, role))
        elif filling:
            shapes.append(Text(x, y, str(filling[place]), gauge.digits, "answer"))
    return Figure(frame.width, frame.height, tuple(shapes))


def around_middle(size: int, gauge: Gauge, place: int, distance: float) -> tuple[float, float]:
    """The point of a ring's figure that is `distance` from its middle, towards a bead."""
    angle, middle = 2 * pi * place / size, _frame(size, gauge, "blank")[0].width / 2
    return middle + distance * sin(angle), gauge.radius(size) + gauge.bead - distance * cos(angle)


def _corner(total: int, columns: int) -> tuple[float, float]:
    row, column = divmod(total - 1, columns)
    return column * STRIP_CELL.width, row * STRIP_CELL.height


@lru_cache(maxsize=256)
def strip(last: int, columns: int, without: tuple[int, ...] = ()) -> Figure:
    """The totals from 1 to `last`, each in a cell."""
    width, height = STRIP_CELL
    shapes: list[Shape] = []
    for total in range(1, last + 1):
        x, y = _corner(total, columns)
        shapes.append(Box(x, y, width, height, "hint"))
        if total not in without:
            size = _STRIP_DIGITS if total < 100 else _STRIP_DIGITS - 3
            shapes.append(Text(x + width / 2, y + height / 2, str(total), size))
    return Figure(columns * width, ceil(last / columns) * height, tuple(shapes), repeats=not without)


def marked_strip(last: int, columns: int, missing: tuple[int, ...]) -> Figure:
    """The missing totals circled, and the rest crossed off."""
    width, height = STRIP_CELL
    plain = strip(last, columns, missing)
    shapes: list[Shape] = [Placed(plain)]
    for total in range(1, last + 1):
        x, y = _corner(total, columns)
        if total in missing:
            x, y = x + width / 2, y + height / 2
            shapes.append(Circle(x, y, width / 2 - 0.3, "answer", THICK))
            shapes.append(Text(x, y, str(total), _STRIP_DIGITS, "answer"))
        else:
            shapes.append(rule(x + 1.2, y + height - 1.2, x + width - 1.2, y + 1.2, "working", 0.2))
    return Figure(plain.width, plain.height, tuple(shapes))


def cross(x: float, y: float, reach: float) -> list[Line]:
    return [rule(x - reach, y - way, x + reach, y + way, weight=THICK) for way in (reach, -reach)]
