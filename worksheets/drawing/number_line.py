"""A number line with ticks, labels, a pointer and jumps."""

from typing import NamedTuple

from worksheets.core.numbers import Exact
from worksheets.drawing.figures import LABEL, LINE, POINT, SMALLEST, THICK, Line, Role, Shape, Text, rule

_TICK, _LONG_TICK = 1.1, 1.9
_JUMP = 4.0  # how high one rises


class NumberLine(NamedTuple):
    """Runs from `low` at x = `left` to `high` at x = `right`, at the height `y`."""

    low: Exact
    high: Exact
    left: float
    right: float
    y: float

    def x(self, value: Exact) -> float:
        return self.left + (self.right - self.left) * float((value - self.low) / (self.high - self.low))

    def line(self) -> Shape:
        return rule(self.left - 2, self.y, self.right + 2, self.y, weight=LINE + 0.1)

    def tick(self, value: Exact, long: bool = False, role: Role = "given") -> Shape:
        x, reach = self.x(value), _LONG_TICK if long else _TICK
        return rule(x, self.y - reach, x, self.y + reach, role)

    def label(self, value: Exact, text: str, size: float = LABEL, role: Role = "given") -> Shape:
        return Text(self.x(value), self.y + _LONG_TICK + 0.8 + size * POINT / 2, text, size, role)

    def pointer(self, value: Exact, role: Role = "given") -> list[Shape]:
        """An arrow that comes down to the line."""
        x, tip = self.x(value), self.y - 0.4
        head = Line(((x, tip), (x - 1.1, tip - 2.4), (x + 1.1, tip - 2.4)), role, 0, closed=True, fill="ink")
        return [rule(x, tip - 5, x, tip - 2, role, THICK), head]

    def jump(self, start: Exact, end: Exact, text: str, role: Role = "given") -> list[Shape]:
        """An arc with an arrowhead, under its label."""
        first, last, foot = self.x(start), self.x(end), self.y - 0.5
        way, top = 1 if last > first else -1, foot - _JUMP * 4 / 3
        arc = Line(
            ((first, foot), (first + (last - first) / 4, top, last - (last - first) / 4, top, last, foot)),
            role,
        )
        head = Line(((last - 1.9 * way, foot - 0.8), (last, foot), (last - 0.5 * way, foot - 2)), role)
        return [arc, head, Text((first + last) / 2, foot - _JUMP - 2, text, SMALLEST, role)]
