"""The foot of a page."""

from math import cos, pi, sin

from worksheets.drawing.figures import Circle, Figure, Line, Shape, Text, rule
from worksheets.drawing.fitting import fitted_text
from worksheets.page.context import FOOTER, PageContext
from worksheets.sheets import Sheet

_FOOT, _RUNNING_NUMBER = 7.5, 10.0
_CHECK_BARS = {"cm": 50.0, "in": 50.8}


def page_label(page: int, pages: int, first_page: int | None) -> str:
    """`page` counts from 0. In a book, the numbers run on from `first_page`."""
    return f"{page + 1} / {pages}" if first_page is None else str(first_page + page)


def footer(sheet: Sheet | None, label: str, context: PageContext) -> Figure:
    style, middle = context.style(), FOOTER - 1.5
    facts = [style.say("seed", seed=context.setup.seed)]
    if sheet:
        facts = [sheet.code, *facts, style.say("sheet", number=sheet.number)]
        facts += [style.say("version", version=sheet.version)] if sheet.version else []
    facts += filter(None, [context.book_title])
    shapes = fitted_text(
        " · ".join(facts), 0, middle, context.width - 18, _FOOT, style, 1 if context.book_title else 2
    )
    size = _RUNNING_NUMBER if label.isdigit() else _FOOT
    shapes.append(Text(context.width, middle, label, size, anchor="end"))
    if sheet and sheet.corner_symbol is not None:
        shapes.append(corner_shape(sheet.corner_symbol, context.width - 14, middle - 0.3))
    return Figure(context.width, FOOTER, tuple(shapes))


def printer_check(context: PageContext) -> Figure:
    """A bar to measure, since a printer that fits the page to its paper makes every ruler wrong."""
    unit, style, y = context.country.notation.ruler, context.style(), 1.4
    length = _CHECK_BARS[unit]
    shapes = (
        *(rule(x, y - 1, x, y + 1, "hint") for x in (0, length)),
        rule(0, y, length, y, "hint"),
        *fitted_text(
            style.say("printer_check." + unit), length + 2, y, context.width - length - 2, _FOOT, style, 1
        ),
    )
    return Figure(context.width, 2 * y, shapes)


def corner_shape(corner_symbol: int, x: float, y: float) -> Shape:
    """Shapes that suggest no order, so that pupils cannot rank their sheets."""
    if corner_symbol == 1:
        return Circle(x, y, 1.5, "hint")
    corners, turn, inner = {0: (4, 0.0, 1.0), 2: (3, 0.0, 1.0), 3: (4, 0.5, 1.0), 4: (10, 0.0, 0.45)}[
        corner_symbol
    ]
    angles = [(2 * pi * (n + turn) / corners, 1.8 * (inner if n % 2 else 1)) for n in range(corners)]
    return Line(
        tuple((x + radius * sin(angle), y - radius * cos(angle)) for angle, radius in angles),
        "hint",
        closed=True,
    )
