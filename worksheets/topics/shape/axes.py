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
from worksheets.drawing.paths import open_arrowhead
from worksheets.drawing.plane import Point, squared_paper
from worksheets.drawing.style import Style
from worksheets.topics.shape.grids import Spot, on_paper
from worksheets.topics.shape.pictures import letter

REACH, SIGNED_REACH = 10, 5
_PITCH, _SIGNED_PITCH = 4.6, 5.0  # the second leaves room for minus signs
_ARROW, _NUMBERS = 2.6, 4.8
_OFFSET, _PATCH = 2.0, 2.7  # of a number below its axis, and its height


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

    def figure(self, dots: Sequence[Shape], style: Style, paths: Sequence[Line] = ()) -> Figure:
        """The paths run behind the numbers, and the dots lie over everything."""
        squares = self.high - self.low
        paper, (left, level) = squared_paper(squares, squares, self.pitch), self.at((0, 0))
        shapes: list[Shape] = [*paper.shapes]
        for start, tip, way in (
            ((0, level), (paper.width + _ARROW, level), 0),
            ((left, paper.height), (left, -_ARROW), 90),
        ):
            shapes += [
                Line((start, tip), weight=LINE + 0.1),
                Line(open_arrowhead(tip, way, 155, 1.8)),
            ]
        shapes += paths
        for n in range(self.low, self.high + 1):
            x, y = self.at((n, n))
            text = style.written(n)
            beside_axis = left - 1 - style.width(text, SMALLEST) / 2
            # In four quadrants, both -1s crowd the corner where 0 would be.
            origin = beside_axis, level + (-_OFFSET + 0.2 if self.low else _OFFSET)
            places = [(x, level + _OFFSET), (beside_axis, y)] if n else [origin]
            shapes += [each for place in places for each in _number(place, text, style)]
        # Beyond the arrows, where no point's letter reaches.
        across, up, beyond = style.say("axis.x"), style.say("axis.y"), _ARROW + 1.6
        shapes.append(Text(paper.width + beyond, level, across, SMALLEST, anchor="start"))
        shapes.append(Text(left, -beyond - 1.2, up, SMALLEST))
        before, above, after = _NUMBERS, beyond + 2.7, beyond + style.width(across, SMALLEST)
        inner = Figure(paper.width, paper.height, (*shapes, *dots))
        below = 2.5 if self.low else _NUMBERS
        return Figure(
            before + paper.width + after, above + paper.height + below, (Placed(inner, before, above),)
        )


def _number(place: Point, text: str, style: Style) -> list[Shape]:
    """On a patch of paper, so that no line strikes it through."""
    (x, y), width = place, style.width(text, SMALLEST) + 0.8
    return [
        Box(x - width / 2, y - _PATCH / 2, width, _PATCH, "hint", 0, fill="paper"),
        Text(x, y, text, SMALLEST, "hint"),
    ]
