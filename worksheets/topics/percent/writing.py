"""Words among numbers, boxes inside a sentence, and ruled room for working."""

import re
from collections.abc import Sequence

from worksheets.drawing.figures import (
    DIGITS,
    POINT,
    SMALLEST,
    THIN,
    Figure,
    Placed,
    Role,
    Shape,
    Text,
    flowed,
    rule,
    stacked,
)
from worksheets.drawing.parts import row
from worksheets.drawing.style import Style

GAP = "□"  # in a phrase, where a box goes
_NARROWEST, _WIDEST = 60.0, 74.0  # of two columns
_BETWEEN_COLUMNS = 15.0  # with the number of the second
_WORDS = 0.8  # their size beside digits
_WORKING, _WORKING_PITCH = 12.0, 8.5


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


def holding(blank: Figure, content: Figure | None) -> Figure:
    """An empty box with a figure written in it."""
    if content is None:
        return blank
    scale = min(1, (blank.width - 1) / content.width)
    x, y = (blank.width - content.width * scale) / 2, (blank.height - content.height * scale) / 2
    return Figure(blank.width, blank.height, (Placed(blank), Placed(content, x, y, scale)))


def ruled(steps: Sequence[str], lines: int, style: Style, is_key: bool) -> Figure:
    """Lines to work on. A key has the steps on them, if they fit."""
    width = column_width(style)
    shapes: list[Shape] = [
        rule(0, n * _WORKING_PITCH, width, n * _WORKING_PITCH, "hint", THIN) for n in range(1, lines + 1)
    ]
    for n, step in enumerate(steps if is_key and not unwritten(steps, lines, style) else (), 1):
        shapes.append(Text(1, n * _WORKING_PITCH - 3, step, _step_size(step, style), "working", "start"))
    return Figure(width, lines * _WORKING_PITCH + 1, tuple(shapes)) if lines else Figure(0, 0)


def unwritten(steps: Sequence[str], lines: int, style: Style) -> Sequence[str]:
    """The steps, if `ruled` has no room for them and the explanation must give them."""
    fit = len(steps) <= lines and all(_step_size(each, style) >= SMALLEST for each in steps)
    return () if fit else steps


def _step_size(step: str, style: Style) -> float:
    return _WORKING * min(1, (column_width(style) - 2) / style.width(step, _WORKING))


def problem_of(parts: Sequence[Figure]) -> Figure:
    return stacked((each for each in parts if each.height), 1)
