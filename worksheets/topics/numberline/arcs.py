"""Drawing jumps, on a line with ticks or on an empty one."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import atan2, cos, sin

from worksheets.core.numbers import Exact
from worksheets.core.numerals import numeral_of
from worksheets.drawing.figures import BOX, THICK, Circle, Figure, Line, Placed, Role, Shape, rule, scaled
from worksheets.drawing.number_line import NumberLine
from worksheets.drawing.numerals import numeral_figure
from worksheets.drawing.parts import row
from worksheets.drawing.style import FRACTION_BOX, Style
from worksheets.topics.numberline.scale import ruler
from worksheets.topics.numberline.sums import Question, scale_of, stops_of

_HOP, _JUMP = 3.4, 5.0  # how high each rises
_LABEL = 14 / 16


def _arc(first: float, last: float, y: float, rise: float, role: Role) -> list[Shape]:
    """It comes down steeply however long it is."""
    way, foot, top = 1 if last > first else -1, y - 0.3, y - 0.3 - rise * 4 / 3
    lean = way * min(abs(last - first) / 5, 4)
    # The head lies along the arc's last stretch, which is a little flatter than its very end.
    back, size = atan2(top - foot, -1.4 * lean), rise / 2
    head = (
        (last, foot),
        *((last + size * cos(back + turn), foot + size * sin(back + turn)) for turn in (-0.4, 0.4)),
    )
    arc = Line(((first, foot), (first + lean, top, last - lean, top, last, foot)), role)
    return [arc, Line(head, role, 0, closed=True, fill="ink")]


def ticked(question: Question, largest: int, mixed: bool, is_key: bool, style: Style) -> Figure:
    line, figure = ruler(scale_of(question, largest), _HOP + 2, style, mixed)
    stops = [line.x(each) for each in stops_of(question)]
    shapes = [*figure.shapes, Circle(stops[0], line.y, 0.9, fill="ink")]
    if question.drawn or is_key:
        for first, last in pairwise(stops):
            shapes += _arc(first, last, line.y, _HOP, "given" if question.drawn else "working")
    return Figure(figure.width, figure.height, tuple(shapes))


def empty(
    question: Question, boxes: Sequence[Figure], width: float, mixed: bool, is_key: bool, style: Style
) -> Figure:
    """`boxes` go under the landings, from left to right, where the page shows the jumps."""
    stops, tall = stops_of(question), question.denominator > 1
    role: Role = "given" if question.drawn else "working"

    def numeral(value: Exact, role: Role) -> Figure:
        return numeral_figure(numeral_of(question.number(value), mixed), style, role)

    start = numeral_figure(question.start, style)
    landings = list(boxes)[:: question.way] or [numeral(each, role) for each in stops[1:]]
    least = min(width / len(stops), max(start.width + 4, 16, *(each.width + 2 for each in boxes)))
    line = NumberLine(0, 1, 2, width - 2, _JUMP + (11.5 if tall else 7))
    sizes = [max(last - first, first - last) for first, last in pairwise(stops)]
    # The line is not to scale, but a larger jump is drawn longer.
    weights = [1 + sorted(sizes).index(each) for each in sizes]
    spare = (width - least * len(stops)) / sum(weights)
    along = list(accumulate((least + spare * each for each in weights), initial=least / 2))
    xs = along if question.way > 0 else [width - each for each in along]
    below = FRACTION_BOX if tall else BOX if question.drawn else 7
    shapes: list[Shape] = [line.line()]
    for x, label in list(zip(xs, [start, *landings], strict=True))[: None if question.drawn or is_key else 1]:
        fitted = scaled(label, min(1, (least - 0.5) / label.width))
        shapes.append(rule(x, line.y, x, line.y + 1.6, "given" if label is start else role, THICK))
        shapes.append(Placed(fitted, x - fitted.width / 2, line.y + 2 + (below - fitted.height) / 2))
    for (first, last), size in zip(pairwise(xs), sizes, strict=True) if question.drawn or is_key else ():
        sign = numeral_figure(question.operation, style, role)
        label = row([sign, numeral(size, role)], style, 0.5)
        label = scaled(label, min(_LABEL, (abs(last - first) - 1) / label.width))
        shapes += _arc(first, last, line.y, _JUMP, role)
        shapes.append(Placed(label, (first + last - label.width) / 2, line.y - _JUMP - 1 - label.height))
    return Figure(width, line.y + 2 + below, tuple(shapes))
