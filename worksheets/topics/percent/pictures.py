"""The pictures that help with a percentage: a bar model and a hundred square. And a price tag."""

from collections.abc import Sequence
from fractions import Fraction

from worksheets.core.numbers import Exact
from worksheets.drawing.figures import LABEL, THIN, Box, Circle, Figure, Line, Placed, Shape, Text, rule
from worksheets.drawing.phrases import column_width
from worksheets.drawing.style import Style
from worksheets.families.amounts import amount_text

_BAR_TOP, _BAR_HEIGHT, _BESIDE_BAR = 5.0, 5.0, 17.0
_MOST_CELLS = 20
_SQUARE = 2.1
_TAG_WIDTH, _TAG_HEIGHT, _TAG_POINT = 35.0, 13.0, 6.0


def bar(percent: Exact, givens: Sequence[Exact | str], style: Style) -> Figure:
    """Amounts over the bar and percentages under it. `givens` are the percentage, the whole and the part."""
    length, bottom = column_width(style) - _BESIDE_BAR, _BAR_TOP + _BAR_HEIGHT
    rate = Fraction(percent, 100)
    cells, edge = rate.denominator if rate.denominator <= _MOST_CELLS else 10, length * float(rate)
    shapes: list[Shape] = [Box(0, _BAR_TOP, edge, _BAR_HEIGHT, fill="tint")]
    shapes += [
        rule(length * n / cells, _BAR_TOP, length * n / cells, bottom, weight=THIN) for n in range(1, cells)
    ]
    shapes.append(Box(0, _BAR_TOP, length, _BAR_HEIGHT))
    for y, inner, end, unit in ((2.4, givens[2], givens[1], None), (bottom + 2.8, givens[0], 100, "percent")):
        text = amount_text(inner, unit, style)
        half = style.width(text, LABEL) / 2
        shapes.append(Text(max(half, min(edge, length - half - 4)), y, text, LABEL))
        shapes.append(Text(length - 1.5, y, amount_text(end, unit, style), LABEL, anchor="start"))
    return Figure(length + _BESIDE_BAR, bottom + 5, tuple(shapes))


def hundred_square(shaded: int) -> Figure:
    """Shaded a column of ten at a time."""
    side, (tens, ones) = 10 * _SQUARE, divmod(shaded, 10)
    blocks = ((0, tens, 10), (tens, 1, ones))
    shapes: list[Shape] = [
        Box(left * _SQUARE, 0, wide * _SQUARE, high * _SQUARE, fill="#b8b8b8")
        for left, wide, high in blocks
        if wide and high
    ]
    for at in (n * _SQUARE for n in range(1, 10)):
        shapes += [rule(at, 0, at, side, weight=THIN), rule(0, at, side, at, weight=THIN)]
    return Figure(side, side, (*shapes, Box(0, 0, side, side)))


def tag(content: Figure) -> Figure:
    width, middle = max(_TAG_WIDTH, content.width + _TAG_POINT + 3), _TAG_HEIGHT / 2
    corners = ((0, middle), (_TAG_POINT, 0), (width, 0), (width, _TAG_HEIGHT), (_TAG_POINT, _TAG_HEIGHT))
    inside = Placed(content, (width + _TAG_POINT - 1 - content.width) / 2, middle - content.height / 2)
    return Figure(width, _TAG_HEIGHT, (Line(corners, closed=True), Circle(3.4, middle, 0.8), inside))
