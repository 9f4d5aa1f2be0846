"""Drawing jumps, on a line with ticks or on an empty one."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import atan2, cos, sin

from worksheets.core.numbers import Exact
from worksheets.core.numerals import numeral_of
from worksheets.drawing.figures import BOX, THICK, Circle, Figure, Line, Placed, Role, Shape, scaled
from worksheets.drawing.number_line import NumberLine
from worksheets.drawing.numerals import numeral_figure
from worksheets.drawing.parts import row
from worksheets.drawing.style import FRACTION_BOX, Style
from worksheets.topics.numberline.ruler import ruler, spread
from worksheets.topics.numberline.sums import Question, scale_of, stops_of

_HOP, _JUMP = 3.4, 5.0  # how high each rises
_LABEL = 14 / 16
_SHORTEST_JUMP, _TO_LANDING = 7.0, 4.0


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
    sign = numeral_figure(question.operation, style, role)
    labels = [row([sign, numeral(size, role)], style, 0.5) for size in sizes]
    shortest = [min(least, max(_SHORTEST_JUMP, each.width * _LABEL + 1.5)) for each in labels]
    along = list(accumulate(_lengths(sizes, shortest, width - least), initial=least / 2))
    # The numbers of close landings stand aside, each on a stalk from its place.
    xs, middles = (
        [x if question.way > 0 else width - x for x in places]
        for places in (along, spread(along, least, least / 2, width - least / 2))
    )
    top, below = line.y + _TO_LANDING, FRACTION_BOX if tall else BOX if question.drawn else 7
    is_shown = question.drawn or is_key
    shapes: list[Shape] = [line.line()]
    for x, middle, label in list(zip(xs, middles, [start, *landings], strict=True))[
        : None if is_shown else 1
    ]:
        fitted = scaled(label, min(1, (least - 0.5) / label.width))
        stalk = (x, line.y), (x, line.y + 1.2), (middle, top)
        shapes.append(Line(stalk, "given" if label is start else role, THICK))
        shapes.append(Placed(fitted, middle - fitted.width / 2, top + (below - fitted.height) / 2))
    for (first, last), label in zip(pairwise(xs), labels, strict=True) if is_shown else ():
        fitted = scaled(label, min(_LABEL, (abs(last - first) - 1) / label.width))
        shapes += _arc(first, last, line.y, _JUMP, role)
        shapes.append(Placed(fitted, (first + last - fitted.width) / 2, line.y - _JUMP - 1 - fitted.height))
    return Figure(width, top + below, tuple(shapes))


def _lengths(sizes: Sequence[Exact], shortest: Sequence[float], total: float) -> list[float]:
    """In proportion to the sizes, except that each is long enough for its label."""
    lengths, rest = list(shortest), float(sum(sizes))
    for n in sorted(range(len(sizes)), key=lambda n: sizes[n] / shortest[n]):
        lengths[n] = max(shortest[n], total * sizes[n] / rest)
        total, rest = total - lengths[n], rest - sizes[n]
    return lengths
