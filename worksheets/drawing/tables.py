"""Ruled tables as figures, and a labelled box for an answer."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from worksheets.drawing.figures import (
    BOX,
    DIGITS,
    LABEL,
    LINE,
    Box,
    Figure,
    Placed,
    Role,
    Shape,
    Text,
    beside,
)
from worksheets.drawing.style import Style

_PADDING = 1.5


class Entry(NamedTuple):
    """A number in a table. With `blank`, the child writes here, and only a key has `text`."""

    text: str = ""
    role: Role = "given"
    blank: bool = False
    size: float = DIGITS


# A plain string is a label, which may have several lines. None leaves the place unruled.
Cell = Entry | Figure | str | None


def blank(answer: object = None, role: Role = "answer") -> Entry:
    return Entry("" if answer is None else str(answer), role, blank=True)


def table(
    rows: Sequence[Sequence[Cell]],
    style: Style,
    least_widths: Sequence[float] = (),
    label_size: float = LABEL,
) -> Figure:
    """Columns are as wide as their contents or `least_widths`.

    Blanks do not count, so that a sheet and its key match: give their columns a least width.
    """
    drawn = [[_content(cell, style, label_size) for cell in row] for row in rows]
    widths = [*least_widths, *[0.0] * len(rows[0])][: len(rows[0])]
    for row in drawn:
        widths = [max(width, each.width + 2 * _PADDING) for width, each in zip(widths, row, strict=True)]
    heights = [max(each.height for each in row) for row in drawn]
    shapes: list[Shape] = []
    for cells, contents, y, height in zip(rows, drawn, accumulate([0.0, *heights]), heights, strict=False):
        for cell, content, x, width in zip(cells, contents, accumulate([0.0, *widths]), widths, strict=False):
            if cell is not None:
                is_blank = isinstance(cell, Entry) and cell.blank
                shapes.append(Box(x, y, width, height, "blank" if is_blank else "hint", LINE))
                shapes.append(
                    Placed(content, x + (width - content.width) / 2, y + (height - content.height) / 2)
                )
    return Figure(sum(widths), sum(heights), tuple(shapes))


def _content(cell: Cell, style: Style, label_size: float) -> Figure:
    if cell is None:
        return Figure(0, 0)
    if isinstance(cell, Entry):
        width = 0 if cell.blank else style.width(cell.text, cell.size, bold=True)
        height = BOX if cell.blank else cell.size * 0.5
        text = Text(width / 2, height / 2, cell.text, cell.size, cell.role)
        return Figure(width, height, (text,) if cell.text else ())
    inner = style.lines(cell.split("\n"), label_size, anchor="middle") if isinstance(cell, str) else cell
    return Figure(inner.width, inner.height + 1, (Placed(inner, 0, 0.5),))


def answer_box(width: float, answer: object, style: Style, after: str = "") -> Figure:
    """A box to write in, which a word may follow. `answer` is None on the pupil's page."""
    shapes: list[Shape] = [Box(0, 0, width, BOX, "blank", radius=1)]
    if answer is not None:
        shapes.append(Text(width / 2, BOX / 2, str(answer), role="answer"))
    parts = [Figure(width, BOX, tuple(shapes)), style.lines([after])]
    return beside((part for part in parts if part.width), gap=1.5, align="middle")
