"""A coordinate grid, with one quadrant or four."""

from collections.abc import Sequence
from dataclasses import dataclass

from worksheets.drawing.figures import (
    LINE,
    SMALLEST,
    THICK,
    Box,
    Circle,
    Figure,
    Line,
    Placed,
    Role,
    Shape,
    Text,
)
from worksheets.drawing.plane import Point, squared_paper, toward
from worksheets.drawing.style import Style
from worksheets.topics.shape.grids import Spot, on_paper
from worksheets.topics.shape.pictures import letter

REACH, SIGNED_REACH = 10, 5
_PITCH, _SIGNED_PITCH = 4.6, 5.0  # the second leaves room for minus signs
_ARROW, _NUMBERS = 2.6, 4.8


@dataclass(frozen=True, slots=True)
class Axes:
    low: int
    high: int

    @classmethod
    def around(cls, numbers: Sequence[int]) -> "Axes":
        if min(numbers) >= 0:
            return cls(0, REACH)
        reach = max(SIGNED_REACH, *map(abs, numbers))
        return cls(-reach, reach)

    @property
    def pitch(self) -> float:
        return _SIGNED_PITCH if self.low else _PITCH

    def at(self, spot: Spot) -> Point:
        squares = self.high - self.low
        return on_paper([(spot[0] - self.low, spot[1] - self.low)], squares, squares, self.pitch)[0]

    def dot(
        self, spot: Spot, index: int, style: Style, role: Role, joined: Sequence[Spot] = ()
    ) -> list[Shape]:
        """Its letter is above it: to the right, unless a side to a `joined` point runs there."""
        x, y = self.at(spot)
        is_crossed = any(across > spot[0] and up > spot[1] for across, up in joined)
        # The axes' numbers lie between 0 and -1.
        side = -1 if spot[0] == -1 or (is_crossed and spot[0]) else 1
        rise = -1 if spot[1] == -1 else 1
        name = Text(
            x + 2.3 * side,
            y - 2.3 * rise,
            letter(index, style),
            SMALLEST + 0.5,
            role,
            bold=True,
            underline=False,
        )
        return [Circle(x, y, 0.8, role, fill="ink"), name]

    def path(self, spots: Sequence[Spot], role: Role, closed: bool = False) -> Line:
        return Line(tuple(map(self.at, spots)), role, THICK, closed)

    def figure(self, marks: Sequence[Shape], style: Style) -> Figure:
        squares = self.high - self.low
        paper, (left, level) = squared_paper(squares, squares, self.pitch), self.at((0, 0))
        shapes: list[Shape] = list(paper.shapes)
        for start, tip, way in (
            ((0, level), (paper.width + _ARROW, level), 0),
            ((left, paper.height), (left, -_ARROW), 90),
        ):
            shapes += [
                Line((start, tip), weight=LINE + 0.1),
                Line((toward(tip, way + 155, 1.8), tip, toward(tip, way - 155, 1.8))),
            ]
        for n in range(self.low, self.high + 1):
            x, y = self.at((n, n))
            text = style.written(n)
            places = (
                [(x, level + 2.6), (left - 1 - style.width(text, SMALLEST) / 2, y)]
                if n
                else [(left - 1.6, level + 2.6)]
            )
            shapes += [each for place in places for each in _number(place, text, style)]
        # Beyond the arrows, where no point's letter reaches.
        across, up, beyond = style.say("axis.x"), style.say("axis.y"), _ARROW + 1.6
        shapes.append(Text(paper.width + beyond, level, across, SMALLEST, anchor="start"))
        shapes.append(Text(left, -beyond - 0.4, up, SMALLEST))
        before, above, after = _NUMBERS, beyond + 1.9, beyond + style.width(across, SMALLEST)
        inner = Figure(paper.width, paper.height, (*shapes, *marks))
        below = 2 if self.low else _NUMBERS
        return Figure(
            before + paper.width + after, above + paper.height + below, (Placed(inner, before, above),)
        )


def _number(place: Point, text: str, style: Style) -> list[Shape]:
    """On a patch of paper, so that no grid line strikes it through."""
    (x, y), width = place, style.width(text, SMALLEST)
    return [
        Box(x - width / 2, y - 1.5, width, 3, "hint", 0, fill="paper"),
        Text(x, y, text, SMALLEST, "hint"),
    ]
