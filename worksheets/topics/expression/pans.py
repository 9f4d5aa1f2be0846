"""An equation on one line, and for the youngest its numbers as dots on a balance."""

from worksheets.core.problems import Value
from worksheets.drawing.figures import (
    BOX,
    LABEL,
    THICK,
    THIN,
    Box,
    Circle,
    Figure,
    Line,
    Placed,
    Shape,
    beside,
    rule,
    stacked,
)
from worksheets.drawing.parts import choices, padded, value_text
from worksheets.drawing.style import Style
from worksheets.topics.expression.options import Options
from worksheets.topics.expression.tree import BLANK, Node, Numeral, Operation, Unknown, numerals, unknowns
from worksheets.topics.expression.typeset import Typesetter
from worksheets.topics.expression.writing import answer_box

VERDICTS = ("true", "false")
_PAN, _TERM = 29.5, 12.0
_DOT, _ROW, _MOST_DOTS = 2.6, 5, 20


def both_sides(left: Node, right: Node, options: Options, style: Style, written: Value | None) -> Figure:
    is_claim = not unknowns(left, right)
    place = answer_box(None if is_claim else written, [left, right], options, style)
    setter = Typesetter(style, blank=place)
    has_dots = options.dots and all(map(_can_be_dots, (left, right)))
    if has_dots:
        figure = _balance(left, right, setter, style)
    else:
        figure = setter.line(left, "=", right)
        if not is_claim:  # room for each side's value
            figure = Figure(figure.width, figure.height + 4, (Placed(figure, 0, 2),))
    if not is_claim:
        return figure
    words = choices({each: value_text(each, style) for each in VERDICTS}, written, style, LABEL + 2, 5)
    return stacked([figure, words], 1, "middle" if has_dots else "start")


def _terms(side: Node) -> list[Node]:
    return [side.left, side.right] if isinstance(side, Operation) and side.sign in ("+", "-") else [side]


def _can_be_dots(side: Node) -> bool:
    return all(isinstance(each, Numeral | Unknown) for each in _terms(side)) and all(
        each.text.isdigit() and each.value <= _MOST_DOTS for each in numerals(side)
    )


def _balance(left: Node, right: Node, setter: Typesetter, style: Style) -> Figure:
    pans = [_pan(each, setter, style) for each in (left, right)]
    width, top = 2 * _PAN + 6.5, pans[0].height + 0.6
    middle, equals = width / 2, setter.line("=")
    shapes: list[Shape] = [
        Placed(pans[0]),
        Placed(equals, middle - equals.width / 2, (BOX - equals.height) / 2),
        Placed(pans[1], width - _PAN),
    ]
    # A level beam would say that a false equation is true.
    if BLANK not in unknowns(left, right):
        shapes += [Box(x, 0, _PAN, top + 0.6, "hint", THIN, radius=2) for x in (0, width - _PAN)]
        return Figure(width, top + 0.6, tuple(shapes))
    foot = ((middle, top + 2), (middle - 3, top + 6), (middle + 3, top + 6))
    arms = ((_PAN / 2, top), (_PAN / 2, top + 2), (width - _PAN / 2, top + 2), (width - _PAN / 2, top))
    shapes += [rule(x, top, x + _PAN, top, "hint", THICK) for x in (0, width - _PAN)]
    shapes += [Line(arms, "hint", THICK), Line(foot, "hint", THICK, closed=True)]
    return Figure(width, top + 6.3, tuple(shapes))


def _pan(side: Node, setter: Typesetter, style: Style) -> Figure:
    """A side over its dots. What is taken away is crossed out among those of the first number."""
    terms = _terms(side)
    counts = [int(each.value) if isinstance(each, Numeral) else 0 for each in terms]
    sign = side.sign if isinstance(side, Operation) else ""
    heaps = [_dots(*counts), _dots(0)] if sign == "-" else list(map(_dots, counts))
    items = [padded(setter.line(each), _TERM, "middle") for each in terms]
    if sign:
        items.insert(1, setter.line(style.sign(sign)))
    numbers = padded(beside([*items, Figure(0, BOX)], 0.4, "middle"), _PAN, "middle")
    return stacked([numbers, padded(beside(heaps, 2), _PAN, "middle")], 1)


def _dots(count: int, crossed: int = 0) -> Figure:
    """In rows of five from the bottom up, as they would lie in a pan."""
    height = _DOT * _MOST_DOTS / _ROW
    left = (_ROW - min(count, _ROW)) * _DOT / 2
    shapes: list[Shape] = []
    for n in range(count):
        x, y, is_taken = (
            left + (n % _ROW + 0.5) * _DOT,
            height - (n // _ROW + 0.5) * _DOT,
            n >= count - crossed,
        )
        shapes.append(Circle(x, y, _DOT * 0.38, fill="" if is_taken else "ink"))
        if is_taken:
            shapes.append(rule(x - _DOT / 2, y + _DOT / 2, x + _DOT / 2, y - _DOT / 2))
    return Figure(_DOT * _ROW, height, tuple(shapes))
