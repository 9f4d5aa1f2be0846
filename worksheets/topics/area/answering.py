"""The parts under a picture: lines for the working, and a box with its unit."""

from collections.abc import Sequence

from worksheets.core.problems import Value
from worksheets.drawing.figures import BOX, LABEL, SMALLEST, Figure, Placed, beside
from worksheets.drawing.no_break import unbroken
from worksheets.drawing.parts import box, row
from worksheets.drawing.phrases import column_width
from worksheets.drawing.ruled import has_room, ruled, steps_within
from worksheets.drawing.sentences import stacked_line
from worksheets.drawing.style import FRACTION_BOX, Style

_PITCH = 7.7
_LAST_GRADE_WITHOUT_POWERS = 4


def unit_text(unit: str, quantity: str, style: Style) -> str:
    if quantity == "area":
        is_early = style.grade is not None and style.grade <= _LAST_GRADE_WITHOUT_POWERS
        return style.say("squared_early" if is_early else "squared", unit=unit)
    return style.say("cubed", unit=unit) if quantity == "volume" else unit


def with_unit(amount: str, unit: str, style: Style) -> str:
    return unbroken(style.say("with_unit", amount=amount, unit=unit))


def answer_row(
    name: str, value: Value | None, unit: str, width: float, style: Style, is_tall: bool = False
) -> Figure:
    blank = box(value, width, style, FRACTION_BOX if is_tall else BOX)
    before, after = (style.lines([each], LABEL, "given") for each in (name, unit))
    return row((each for each in (before, blank, after) if each.width), style, 1.5)


def _prepared(steps: Sequence[str], style: Style) -> tuple[Figure, list[Figure], float]:
    heading = style.lines([style.say("equation")], LABEL, "given")
    width = column_width(style) - heading.width - 1.5 * bool(heading.width)
    if any("/" in each for each in steps):
        return heading, [stacked_line(each, style, SMALLEST + 0.4) for each in steps], width
    return heading, steps_within(width, steps, style), width


def working_lines(steps: Sequence[str], count: int, style: Style) -> Figure:
    heading, working, width = _prepared(steps, style)
    lowered = Figure(heading.width, heading.height + 1.5, (Placed(heading, 0, 1.5),))
    return beside(
        [lowered, ruled(count, working, width, _PITCH)], column_width(style) - width - heading.width
    )


def are_written(steps: Sequence[str], count: int, style: Style) -> bool:
    _, working, width = _prepared(steps, style)
    return has_room(count, working, width, _PITCH)
