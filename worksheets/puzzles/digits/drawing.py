"""The calculation on squared paper, set out as the country does it."""

from collections.abc import Iterator

from worksheets.core.problems import Value
from worksheets.drawing.figures import BOX as BOX_HEIGHT
from worksheets.drawing.figures import LINE, Box, Figure
from worksheets.drawing.paper import Paper
from worksheets.drawing.style import Style
from worksheets.families.task import Filling
from worksheets.puzzles.digits.question import BOX, Question

_CELL, _ROW = 10.0, 12.0
_INSET = 0.8
_SHADE = "#ececec"  # tells a box from an empty square, and is pale enough for pencil


def _cells(question: Question, filling: Filling) -> Iterator[list[tuple[str, Value | None]]]:
    """Each row's characters, a box with what is written in it."""
    written = iter(filling.values)
    for row in question.rows:
        yield [(each, next(written, None) if each == BOX else None) for each in row]


def figure(question: Question, style: Style, filling: Filling) -> Figure:
    methods, sign = style.country.methods, (style.sign(question.sign), None)
    left, right, *partials, result = _cells(question, filling)
    if partials and methods.working == "brief":
        partials[1][-1] = ("", None)
    if question.sign == "*" and methods.multiplication == "in-line":
        head, partials = [[*left, sign, *right]], partials[::-1]
    else:
        width = max(len(left), len(right), len(result) - 1)
        head = [left, [sign, *[("", None)] * (width - len(right)), *right]]
    rows = [*head, *partials, result]
    paper = Paper(max(map(len, rows)), [_ROW] * len(rows), style, _CELL)
    for row in sorted({len(head), len(rows) - 1}):
        paper.line_over(row)
    for row, cells in enumerate(rows):
        for column, (text, value) in enumerate(cells, paper.columns - len(cells)):
            if text == BOX:
                x, y = column * _CELL + _INSET, paper.middle(row) - BOX_HEIGHT / 2
                paper.shapes.append(Box(x, y, _CELL - 2 * _INSET, BOX_HEIGHT, "blank", LINE + 0.1, 1, _SHADE))
                if value is not None:
                    paper.put(str(value), row, column, "answer")
            elif text:
                paper.put(text, row, column)
    return paper.figure()
