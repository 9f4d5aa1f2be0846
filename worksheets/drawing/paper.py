"""Squared paper with a digit in each cell, on which calculations in columns are written."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from worksheets.core.numbers import Exact, places_of
from worksheets.drawing.figures import (
    DIGITS,
    LINE,
    SMALLEST,
    THICK,
    Box,
    Circle,
    Figure,
    Placed,
    Role,
    Shape,
    Text,
    rule,
)
from worksheets.drawing.style import Style

CELL = 8.0
CARRY_ROW = 5.0
CARRY = SMALLEST + 1  # the size of its type
_RULING = 0.2
_POINT_INSET = 0.78
_RING = 1.6


def digit_text(value: Exact, places: int | None = None) -> str:
    """The digits that go in cells: `025` for 0.25."""
    places = places_of(value) if places is None else places
    return str(abs(value.numerator) * 10**places // value.denominator).zfill(places + 1)


@lru_cache(maxsize=128)
def _ruling(columns: int, heights: tuple[float, ...], cell: float) -> Figure:
    width, height = columns * cell, sum(heights)
    down = (rule(column * cell, 0, column * cell, height, "guide", _RULING) for column in range(columns + 1))
    across = (rule(0, y, width, y, "guide", _RULING) for y in accumulate(heights, initial=0.0))
    return Figure(width, height, (*down, *across), repeats=True)


_text = lru_cache(maxsize=4096)(Text)  # a page has the same few digits in the same few cells


@lru_cache(maxsize=8192)
def _digits(text: str, end: int, cell: float, y: float, role: Role) -> list[Text]:
    columns = enumerate(text, end - len(text))
    return [_text((column + 0.5) * cell, y, digit, DIGITS, role) for column, digit in columns]


class Paper:
    """Columns and rows count from 0 at the top left. A number `end`s before the column that is named."""

    def __init__(self, columns: int, heights: Sequence[float], style: Style, cell: float = CELL) -> None:
        self.columns, self.cell, self._style = columns, cell, style
        self.tops = list(accumulate(heights, initial=0.0))
        self._middles = [(top + foot) / 2 for top, foot in pairwise(self.tops)]
        self.shapes: list[Shape] = [Placed(_ruling(columns, tuple(heights), cell))]

    def copy(self) -> "Paper":
        """To go on from what many calculations have in common."""
        other = object.__new__(Paper)
        other.__dict__ = self.__dict__ | {"shapes": list(self.shapes)}
        return other

    def middle(self, row: int) -> float:
        return self._middles[row]

    def write(self, text: str, row: int, end: int, role: Role = "given") -> None:
        self.shapes += _digits(text, end, self.cell, self._middles[row], role)

    def put(self, text: str, row: int, column: int, role: Role = "given", size: float = DIGITS) -> None:
        self.shapes.append(_text((column + 0.5) * self.cell, self._middles[row], text, size, role))

    def point(self, row: int, before: int, role: Role = "given") -> None:
        mark = self._style.country.notation.point
        x, y = before * self.cell, self.middle(row)
        # It stands inside the cell of the ones, and the ruling gives way beside it, so that it is not missed.
        self.shapes.insert(1, Box(x - 0.3, y + 0.2, 0.6, 3, role, weight=0, fill="paper"))
        self.shapes.append(Text(x - _POINT_INSET, y, mark, DIGITS, role, bold=True, underline=False))

    def number(self, value: Exact, row: int, end: int, role: Role = "given", places: int = 0) -> None:
        """With fewer than `places` of its own, it ends that much sooner."""
        if type(value) is int:
            self.write(str(abs(value)), row, end - places, role)
            return
        own = places_of(value)
        end -= places - own if places > own else 0
        self.write(digit_text(value, own), row, end, role)
        if own:
            self.point(row, end - own, role)

    def zeros(
        self,
        value: Exact,
        row: int,
        end: int,
        places: int,
        struck: bool = False,
        role: Role = "working",
        after: int = 0,
    ) -> None:
        """The zeros that fill `value` up to `places`, `after` any places that are written already."""
        count = places - max(after, places_of(value))
        if count > 0:
            self.write("0" * count, row, end, role)
            if count == places:
                self.point(row, end - places, role)
            for column in range(end - count, end) if struck else ():
                self.strike(row, column)

    def ringed(self, carry: int, row: int, column: int) -> None:
        """A carry, small, at the edge of the cell that it goes to. Its ring tells it from an exponent."""
        x, y = (column + 1) * self.cell, self.tops[row] + _RING
        self.shapes.append(Circle(x, y, _RING, "working", 0.2, "paper"))
        self.shapes.append(Text(x, y, str(carry), SMALLEST, "working"))

    def small(self, text: str, column: float, y: float, struck: bool = False) -> None:
        x = (column + 0.5) * self.cell
        self.shapes.append(Text(x, y, text, SMALLEST, "working"))
        if struck:
            self.shapes.append(rule(x - 2, y - 1.1, x + 2, y + 1.1, "working", 0.2))

    def carries(self, carries: Sequence[int], row: int, end: int) -> None:
        """What each column carries out, from the right, in the column that it goes to."""
        for place, carry in enumerate(carries, 2):
            if carry:
                self.put(str(carry), row, end - place, "working", CARRY)

    def strike(self, row: int, column: int) -> None:
        x, y = (column + 0.5) * self.cell, self.middle(row)
        self.shapes.append(rule(x - 2.2, y - 2.4, x + 2.2, y + 2.4, "working"))

    def line_over(self, row: int, first: int = 0, end: int | None = None, role: Role = "given") -> None:
        y, right = self.tops[row], (self.columns if end is None else end) * self.cell
        self.shapes.append(
            rule(first * self.cell, y, right, y, role, THICK + 0.1 if role == "given" else 0.4)
        )

    def blank(self, row: int, first: int = 0, weight: float = 0) -> None:
        """Marks the rest of a row as a place for the answer."""
        width = (self.columns - first) * self.cell
        height = self.tops[row + 1] - self.tops[row]
        self.shapes.append(Box(first * self.cell, self.tops[row], width, height, "blank", weight))

    def frame(self, row: int, first: int) -> None:
        """A place for the answer that would not be plain without an outline."""
        self.blank(row, first, LINE + 0.1)

    def figure(self, margin: float = 0) -> Figure:
        return Figure(self.columns * self.cell + margin, self.tops[-1], tuple(self.shapes))
