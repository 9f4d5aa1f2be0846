"""The squares of a chart or a table."""

from collections.abc import Sequence

from worksheets.core.problems import Value
from worksheets.drawing.figures import BOX, Box, Figure, Size, beside, stacked
from worksheets.drawing.parts import framed, printed
from worksheets.drawing.style import Style


def cell(given: int | None, written: Value | None, size: Size, style: Style) -> Figure:
    """A square of a grid, which is the child's if nothing is given."""
    frame = Figure(*size, (Box(0, 0, *size, "blank" if given is None else "given"),))
    if given is not None:
        return framed(frame, printed(given, style.ungrouped))
    return frame if written is None else framed(frame, printed(written, style.ungrouped, "answer"))


def label_width(labels: Sequence[Figure]) -> float:
    return max(BOX, *(each.width + 2.5 for each in labels))


def labelled_rows(labels: Sequence[Figure], rows: Sequence[Sequence[Figure]]) -> Figure:
    """A table of cells, with a label before each row."""
    width, lines = label_width(labels), []
    for label, cells in zip(labels, rows, strict=True):
        size = Size(width, cells[0].height)
        lines.append(beside([framed(Figure(*size, (Box(0, 0, *size),)), label), *cells], 0))
    return stacked(lines, 0)
