"""Words among numbers, boxes inside a sentence, and ruled room for working."""

import re
from collections.abc import Sequence

from worksheets.drawing.figures import (
    DIGITS,
    POINT,
    Figure,
    Role,
    Shape,
    Text,
    flowed,
    stacked,
)
from worksheets.drawing.parts import row
from worksheets.drawing.ruled import has_room, ruled, steps_within
from worksheets.drawing.style import Style

GAP = "□"  # in a phrase, where a box goes
_NARROWEST, _WIDEST = 60.0, 74.0  # of two columns
_BETWEEN_COLUMNS = 15.0  # with the number of the second
_WORDS = 0.8  # their size beside digits
_WORKING_PITCH = 8.5


def column_width(style: Style) -> float:
    """Two fit across the page, unless it is very narrow."""
    half = (style.room - _BETWEEN_COLUMNS) / 2
    return min(_WIDEST, half if half >= _NARROWEST else style.room)


def phrase(text: str, style: Style, role: Role = "given", size: float = DIGITS) -> Figure:
    """One line whose words are smaller than its numbers, on the same baseline."""
    shapes: list[Shape] = []
    x, height, bold = 0.0, size * POINT * 1.25, role == "answer"
    for index, piece in enumerate(re.split(r"(\s*[^\W\d]\D*?(?=[\d$£€¥=]|$))", text)):
        own = size * _WORDS if index % 2 else size
        if piece.strip():
            start = x + style.width(piece[: len(piece) - len(piece.lstrip())], own, bold)
            y = height / 2 + (size - own) * POINT * 0.36
            shapes.append(Text(start, y, piece.strip(), own, role, "start"))
        x += style.width(piece, own, bold)
    return Figure(x, height, tuple(shapes))


def around(text: str, blank: Figure, style: Style) -> list[Figure]:
    """The parts of a phrase, with `blank` in its gap."""
    before, after = (phrase(each.strip(), style) for each in text.split(GAP))
    return [each for each in (before, blank, after) if each.width]


def line_of(parts: Sequence[Figure], style: Style, gap: float = 1.4) -> Figure:
    """One row, or several where the page is too narrow."""
    figure = row(parts, style, gap)
    return figure if figure.width <= style.room else flowed(parts, style.room, gap)


def working_lines(steps: Sequence[str], lines: int, style: Style, is_key: bool) -> Figure:
    """A key has the steps on them, if they fit."""
    width = column_width(style)
    if not lines:
        return Figure(0, 0)
    return ruled(lines, steps_within(width, steps if is_key else (), style), width, _WORKING_PITCH)


def unwritten(steps: Sequence[str], lines: int, style: Style) -> Sequence[str]:
    """The steps, if the lines have no room for them and the explanation must give them."""
    width = column_width(style)
    return () if has_room(lines, steps_within(width, steps, style), width, _WORKING_PITCH) else steps


def problem_of(parts: Sequence[Figure]) -> Figure:
    return stacked((each for each in parts if each.height), 1)
