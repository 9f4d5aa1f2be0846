"""Parts that a problem is put together from: values, boxes, fractions, rows and choices."""

from collections.abc import Iterable, Mapping

from worksheets.core.numbers import is_fraction
from worksheets.core.problems import Value
from worksheets.drawing.figures import (
    BOX,
    DIGITS,
    LINE,
    THICK,
    Anchor,
    Box,
    Figure,
    Placed,
    Role,
    Shape,
    Text,
    aligned,
    beside,
    flowed,
    rule,
    scaled,
)
from worksheets.drawing.style import FRACTION_BOX, Style

_SIGN_GAP = 2.2
_CHOICE_PADDING = 1.6

Item = Value | Figure


def value_text(value: Value, style: Style) -> str:
    """A choice, which records spell in English, has its words under `value.`."""
    if not isinstance(value, str):
        return style.written(value)
    return style.say("value." + value) if value[:1].isalpha() else value


def printed(item: Item, style: Style, role: Role = "given") -> Figure:
    """A number, a sign or a word at the size of digits. A fraction is stacked."""
    if isinstance(item, Figure):
        return item
    if isinstance(item, str):
        width = style.width(item, bold=role == "answer")
        return Figure(width, BOX * 0.7, (Text(width / 2, BOX * 0.35, item, DIGITS, role),))
    width, height = style.number_width(item), FRACTION_BOX - 2 if is_fraction(item) else BOX * 0.7
    return Figure(width, height, tuple(style.number(item, width / 2, height / 2, role)))


def overlaid(figure: Figure, shapes: Iterable[Shape]) -> Figure:
    return Figure(figure.width, figure.height, (*figure.shapes, *shapes))


def framed(frame: Figure, content: Figure) -> Figure:
    """In the middle of the frame, and smaller if it would not fit."""
    scale = min(1, (frame.width - 1) / content.width, (frame.height - 0.5) / content.height)
    x, y = (frame.width - content.width * scale) / 2, (frame.height - content.height * scale) / 2
    return overlaid(frame, [Placed(content, x, y, scale)])


def box(value: Item | None, width: float, style: Style, height: float = BOX) -> Figure:
    """A place to write in. Its width must follow from the givens or the options, never from the answer."""
    empty = Figure(width, height, (Box(0, 0, width, height, "blank", radius=1),))
    return empty if value is None else framed(empty, printed(value, style, "answer"))


def fraction(above: Item, below: Item, style: Style, role: Role = "given") -> Figure:
    """One thing over another, just as they are: 7/4 stays improper, and either may be a box."""
    top, bottom = (printed(each, style, role) for each in (above, below))
    half, width = max(top.height, bottom.height) + 0.6, max(top.width, bottom.width) + 1.6
    # The bar is at the middle, so that it lines up with the signs in a row.
    shapes = (
        Placed(top, (width - top.width) / 2, half - 0.6 - top.height),
        rule(0, half, width, half, role, LINE + 0.1),
        Placed(bottom, (width - bottom.width) / 2, half + 0.6),
    )
    return Figure(width, 2 * half, shapes)


def padded(figure: Figure, width: float, align: Anchor = "end") -> Figure:
    """In a place of fixed width, so that what follows it lines up down a column."""
    spare = max(0, width - figure.width)
    return Figure(figure.width + spare, figure.height, (Placed(figure, aligned(spare, align)),))


def row(items: Iterable[Item], style: Style, gap: float = _SIGN_GAP) -> Figure:
    """Numbers, signs and figures along one line."""
    return beside((printed(item, style) for item in items), gap, "middle")


def choices(
    items: Mapping[Value, Item], chosen: Value | None, style: Style, size: float = DIGITS, gap: float = 2
) -> Figure:
    """Things to circle, each under the value that circling it means."""
    shown = {
        value: style.lines([item], size, "given") if isinstance(item, str) else printed(item, style)
        for value, item in items.items()
    }
    height = max(each.height for each in shown.values()) + _CHOICE_PADDING
    cards = []
    for value, figure in shown.items():
        width = max(height, figure.width + 2 * _CHOICE_PADDING)
        shapes: list[Shape] = [Placed(figure, (width - figure.width) / 2, (height - figure.height) / 2)]
        if value == chosen:
            shapes.append(Box(0, 0, width, height, "answer", THICK, radius=min(4, height / 2)))
        cards.append(Figure(width, height, tuple(shapes)))
    return flowed(cards, style.room, gap)


def at_true_size(figure: Figure, style: Style) -> Figure:
    """Undoes the page's enlargement, for a task that is `true_size`: a millimetre prints as one."""
    return scaled(figure, 1 / style.scale)
