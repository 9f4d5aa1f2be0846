"""Lists of numbers in words and in a box, and lines for working."""

from collections.abc import Iterable, Sequence

from worksheets.core.problems import Blanks
from worksheets.drawing.figures import DIGITS, SMALLEST, Box, Figure, Placed
from worksheets.drawing.parts import value_text
from worksheets.drawing.ruled import ruled, steps_within
from worksheets.drawing.style import Style
from worksheets.topics.factors.arithmetic import factors_of

WIDTH = 64.0  # for two columns on B5 too
_LONGEST_RUN = 8


def listed(values: Iterable[int] | Blanks, style: Style, between: str = ", ") -> str:
    return between.join(value_text(each, style) for each in values)


def times(values: Iterable[int] | Blanks, style: Style) -> str:
    return listed(values, style, f" {style.sign('*')} ")


def named(numbers: Sequence[int], style: Style, phrase: str = "group") -> str:
    """Such as `12, 18 and 30`, as a problem has them, or with the phrase `and` as a sentence does."""
    *others, last = numbers
    return style.say(phrase, first=listed(others, style), last=last) if others else str(last)


def factors_line(number: int, style: Style) -> str:
    return f"{number} → {listed(factors_of(number), style)}"


def multiples_to(number: int, last: int, style: Style) -> str:
    """A line of working, without its middle if it is long."""
    run = range(number, last + 1, number)
    shown = listed(run, style) if len(run) <= _LONGEST_RUN else f"{listed(run[:4], style)}, …, {last}"
    return f"{number} → {shown}"


def list_box(text: str, width: float, height: float, style: Style) -> Figure:
    """One box for a whole list, so that it does not tell how long the list is."""
    for size in (DIGITS, 14, 12, SMALLEST + 1, SMALLEST):
        lines = style.lines(style.wrap(text, width - 4, size, bold=True) if text else [], size, "answer")
        if lines.height <= height:
            break
    shapes = (Box(0, 0, width, height, "blank", radius=1), Placed(lines, 2, (height - lines.height) / 2))
    return Figure(width, height, shapes)


def working_lines(count: int, steps: Sequence[str], style: Style, ends_on_box: bool = False) -> Figure:
    return ruled(count, steps_within(WIDTH, steps, style), WIDTH, ends_on_box=ends_on_box)
