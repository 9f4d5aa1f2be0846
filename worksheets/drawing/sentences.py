"""Running text in which each `3/4` is stacked, as a child writes it."""

import re

from worksheets.drawing.figures import LINE, POINT, Figure, Role, Shape, Text, rule, stacked
from worksheets.drawing.ruby import without_ruby
from worksheets.drawing.style import LEADING, Style
from worksheets.drawing.wrapping import wrap

_FRACTION = re.compile(r"(?:(?<=[0-9])\N{NO-BREAK SPACE})?([0-9]+)/([0-9]+)")


def stacked_line(text: str, style: Style, size: float, role: Role = "working", bold: bool = False) -> Figure:
    """One line of text, with each `3/4` in it stacked."""
    em, is_bold = size * POINT, bold or role == "answer"
    pieces = _FRACTION.split(text)
    middle = em * (1.15 if pieces[1:] else LEADING / 2)
    shapes: list[Shape] = []
    x = 0.0
    for n in range(0, len(pieces), 3):
        if words := pieces[n]:
            shapes.append(Text(x, middle, words, size, role, "start", bold, underline=False))
            x += style.width(words, size, is_bold)
        if terms := [style.written(int(each)) for each in pieces[n + 1 : n + 3]]:
            width = max(style.width(each, size, is_bold) for each in terms) + 0.5 * em
            for term, y in zip(terms, (middle - 0.58 * em, middle + 0.58 * em), strict=True):
                shapes.append(Text(x + width / 2, y, term, size, role, bold=bold, underline=False))
            shapes.append(rule(x + 0.12 * em, middle, x + width - 0.12 * em, middle, role))
            x += width
    if role == "answer":
        shapes.append(rule(0, 2 * middle, x, 2 * middle, role, LINE * 0.7))
    return Figure(x, 2 * middle, tuple(shapes))


def sentences(text: str, style: Style, width: float, size: float, bold: bool = False) -> Figure:
    """A paragraph of a key's working."""
    if not _FRACTION.search(text):
        return style.paragraph(text, width, size, "working", bold)
    lines = wrap(without_ruby(text), width, lambda each: stacked_line(each, style, size, bold=bold).width)
    return stacked((stacked_line(each, style, size, bold=bold) for each in lines), 0)
