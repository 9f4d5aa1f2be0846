"""A square with one wrong number as shapes, and the way to find it in words."""

from dataclasses import replace

from worksheets.core.problems import Value
from worksheets.drawing.figures import (
    SMALLEST,
    THICK,
    Figure,
    Placed,
    beside,
    rule,
    stacked,
)
from worksheets.drawing.parts import box
from worksheets.drawing.style import Style
from worksheets.puzzles.magic import drawing
from worksheets.puzzles.magic.data import Given
from worksheets.puzzles.magic.grid import line_name, lines_of
from worksheets.puzzles.magic.options import Options
from worksheets.puzzles.magic.slips import Slip

_NOTE = 4.6  # the height that is kept for the key to name the error


def written_units(slip: Slip, units: int, style: Style) -> str:
    return style.written(slip.board.number(units))


def error_name(slip: Slip, style: Style) -> str:
    return style.say("error." + slip.name, by=written_units(slip, abs(slip.wrong - slip.right), style))


def square_to_mend(
    given: Given, options: Options, style: Style, written: Value | None = None, slip: Slip | None = None
) -> Figure:
    """With `slip`, the wrong number is struck out and the error is named."""
    size = len(given.cells)
    square, (width, height) = (
        drawing.grid(given, options, style, None),
        drawing.cell_size(options, size, style),
    )
    note = Figure(0, 0)
    if slip:
        x, y = slip.cell % size * width, slip.cell // size * height
        stroke = rule(x + 1.2, y + height - 1.2, x + width - 1.2, y + 1.2, "working", THICK)
        square = replace(square, shapes=(*square.shapes, stroke))
        note = style.lines([error_name(slip, style)], SMALLEST, "working")
    # A square whose total is not told keeps the room for it, so that a page looks even.
    total = drawing.total_box(given, options, style, None)
    total = Figure(*total.size) if given.total is None else total
    answer = stacked([style.lines([style.say("mended")]), box(written, width + 4, style)], 0, "middle")
    spare = square.height - total.height - answer.height
    body = beside([square, stacked([total, answer], max(1.5, spare), "end")], 2.5)
    shapes = (Placed(body), Placed(note, body.width - note.width, body.height + 0.3))
    return Figure(body.width, body.height + _NOTE, shapes)


def finding(slip: Slip, style: Style) -> list[str]:
    """The total, the lines that miss it, and the cell where they cross."""
    size, total = slip.board.size, written_units(slip, slip.total, style)
    names = (line_name(size, line) for line in slip.failing_lines)
    lines = style.say("comma").join(
        style.say("line." + kind, number=number).replace(" ", "\N{NO-BREAK SPACE}") for kind, number in names
    )
    first = lines_of(size)[slip.failing_lines[0]]
    others = (style.operand(slip.board.number(slip.printed[cell])) for cell in first if cell != slip.cell)
    mend = f" {style.sign('-')} ".join([total, *others]) + f" = {written_units(slip, slip.right, style)}"
    return [
        *([style.say("step.most", total=total)] if slip.board.total is None else []),
        style.say(
            "step.miss",
            lines=lines,
            sum=written_units(slip, slip.total + slip.wrong - slip.right, style),
            total=total,
        ),
        style.say("step.cross", wrong=written_units(slip, slip.wrong, style)),
        style.say("step.mend", sum=mend),
    ]
