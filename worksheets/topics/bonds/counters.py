"""Counters, the frames that hold them, and numbers in circles."""

from collections.abc import Iterator, Sequence
from math import ceil, dist
from typing import Literal, NamedTuple

from worksheets.core.problems import Value
from worksheets.drawing.figures import LINE, THICK, THIN, Box, Circle, Figure, Line, Placed, Role, Shape, rule
from worksheets.drawing.parts import printed
from worksheets.drawing.paths import cross
from worksheets.drawing.style import Style

WIDTH = 54.0  # of a figure, so that two stand side by side even on B5
_TEN_CELL, _TWENTY_CELL, _FRAME_GAP = 7.6, 5.25, 1.5

# "" is an empty place. A crossed counter is white, so that its cross shows.
Counter = Literal["", "black", "white", "crossed"]


def counter(kind: Counter, x: float, y: float, radius: float, role: Role = "given") -> Iterator[Shape]:
    if kind:
        yield Circle(x, y, radius, role, LINE, "ink" if kind == "black" else "")
    if kind == "crossed":
        yield from cross(x, y, radius * 1.05, role)


def loose(counters: Sequence[Counter], across: int, pitch: float) -> Figure:
    shapes = (
        shape
        for n, kind in enumerate(counters)
        for shape in counter(kind, (n % across + 0.5) * pitch, (n // across + 0.5) * pitch, pitch * 0.39)
    )
    return Figure(min(across, len(counters)) * pitch, ceil(len(counters) / across) * pitch, tuple(shapes))


def frames(counters: Sequence[Counter], size: int, style: Style) -> Figure:
    """A ten frame, or two side by side. The country says whether a ten fills a frame or a row."""
    cell, count = _TEN_CELL if size == 10 else _TWENTY_CELL, size // 10
    pitch, by_rows = 5 * cell + _FRAME_GAP, size == 20 and style.country.counting.twenty_frame == "rows"
    shapes: list[Shape] = []
    for left in (n * pitch for n in range(count)):
        shapes += [rule(left + n * cell, 0, left + n * cell, 2 * cell, "hint", THIN) for n in range(1, 5)]
        shapes += [
            rule(left, cell, left + 5 * cell, cell, "hint", THIN),
            Box(left, 0, 5 * cell, 2 * cell, weight=THICK),
        ]
    for n, kind in enumerate(counters):
        ten, five = n // 10, n // 5 % 2
        frame, line = (five, ten) if by_rows else (ten, five)
        shapes += counter(kind, frame * pitch + (n % 5 + 0.5) * cell, (line + 0.5) * cell, cell * 0.34)
    return Figure(count * pitch - _FRAME_GAP, 2 * cell, tuple(shapes))


class Disc(NamedTuple):
    """A circle that holds one number."""

    x: float
    y: float
    radius: float

    def shapes(
        self, given: int | None, written: Value | None, style: Style, role: Role = "answer"
    ) -> list[Shape]:
        """With no `given` it is a blank. A given one is tinted, which shows a child where not to write."""
        is_blank = given is None
        ring = Circle(*self, "blank" if is_blank else "given", LINE + 0.1, "" if is_blank else "#eeeeee")
        if (value := written if is_blank else given) is None:
            return [ring]
        text = printed(value, style, role if is_blank else "given")
        scale = min(1, 1.8 * self.radius / text.width)
        return [ring, Placed(text, self.x - text.width * scale / 2, self.y - text.height * scale / 2, scale)]

    def stem(self, other: "Disc") -> Line:
        """From rim to rim."""
        x, y = ((other[n] - self[n]) / dist(self[:2], other[:2]) for n in (0, 1))
        start = self.x + x * self.radius, self.y + y * self.radius
        return rule(*start, other.x - x * other.radius, other.y - y * other.radius, weight=LINE + 0.1)
