"""The working of a calculation with fractions, stacked: common denominators, regrouping and cancelling."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import gcd, prod

from worksheets.core.numbers import AsTyped, Number
from worksheets.drawing.figures import SMALLEST, Box, Figure, Placed, Shape, Text, beside, rule
from worksheets.drawing.style import FRACTION_BOX, Style
from worksheets.puzzles.drill.fraction_forms import common_denominator, is_mixed, terms_of

WORKING = 12.0  # the size of its type
_MIDDLE = FRACTION_BOX / 2
_RISE, _CANCELLED_RISE = 2.4, 5.8  # from the bar to a term, and to what is left of it
_GAP = 1.0


def _text(text: str, style: Style) -> Figure:
    width = style.width(text, WORKING)
    return Figure(width, FRACTION_BOX, (Text(width / 2, _MIDDLE, text, WORKING, "working"),))


def _signed(number: int) -> str:
    return str(number).replace("-", "−")


def _cancelled(above: Sequence[int], below: Sequence[int]) -> tuple[list[int], list[int]]:
    tops, bottoms = list(above), list(below)
    for top, bottom in product(range(len(tops)), range(len(bottoms))):
        shared = gcd(tops[top], bottoms[bottom]) if tops[top] else 1
        tops[top] //= shared
        bottoms[bottom] //= shared
    return tops, bottoms


def _factors(factors: Sequence[int], left_over: Sequence[int], side: int, style: Style) -> Figure:
    """One side of a bar. A factor that cancels is struck out, and what is left of it stands further out."""
    shapes: list[Shape] = []
    x, y = 0.0, _MIDDLE + side * _RISE
    for place, (factor, left) in enumerate(zip(factors, left_over, strict=True)):
        text = f"({_signed(factor)})" if place and factor < 0 else _signed(factor)
        if place:
            shapes.append(Text(x + 2, y, style.sign("*"), WORKING, "working"))
            x += 4
        width = style.width(text, WORKING)
        shapes.append(Text(x + width / 2, y, text, WORKING, "working"))
        if left != factor:
            shapes.append(rule(x - 0.3, y - 1.5, x + width + 0.3, y + 1.5, "working", 0.2))
            shapes.append(
                Text(x + width / 2, _MIDDLE + side * _CANCELLED_RISE, _signed(left), SMALLEST, "working")
            )
        x += width
    return Figure(x, FRACTION_BOX, tuple(shapes))


def _bar(above: Sequence[int], below: Sequence[int], style: Style, cancels: bool = False) -> Figure:
    left_over = _cancelled(above, below) if cancels else (above, below)
    sides = [_factors(*each, style) for each in zip((above, below), left_over, (-1, 1), strict=True)]
    width = max(each.width for each in sides) + _GAP
    shapes = (Placed(each, (width - each.width) / 2) for each in sides)
    return Figure(width, FRACTION_BOX, (*shapes, rule(0, _MIDDLE, width, _MIDDLE, "working")))


def _number(whole: int, above: int, below: int, style: Style, cancels: bool = False) -> Figure:
    if below == 1 or not above:
        return _text(_signed(whole + above), style)
    bar = _bar([above], [below], style, cancels)
    return beside([_text(str(whole), style), bar], 0.4) if whole else bar


def _stage(numbers: Sequence[Figure], signs: Sequence[str], style: Style) -> Figure:
    parts = [_text("=", style), numbers[0]]
    for sign, number in zip(signs, numbers[1:], strict=True):
        parts += [_text(style.sign(sign), style), number]
    return beside(parts, _GAP)


def rewritten(operands: Sequence[Number], signs: Sequence[str], style: Style) -> Figure:
    """A stage that holds this calculation."""
    return _stage([_number(0, *terms_of(each), style) for each in operands], signs, style)


def expression(operands: Sequence[Number], signs: Sequence[str], style: Style) -> Figure:
    """The calculation that finds the blank, after a small box that stands for it."""
    blank = Figure(4, FRACTION_BOX, (Box(0.2, _MIDDLE - 1.8, 3.6, 3.6, "working", radius=0.5),))
    return beside([blank, rewritten(operands, signs, style)], _GAP)


def final_stage(value: Number, style: Style) -> Figure:
    above, below = terms_of(value)
    parts = (0, above) if isinstance(value, AsTyped) or above < 0 else divmod(above, below)
    return _stage([_number(*parts, below, style)], (), style)


def stages(operands: Sequence[Number], signs: Sequence[str], reduces: bool, style: Style) -> list[Figure]:
    """Each begins with its equals sign. The answer itself is not among them."""
    if signs[0] in "+-":
        return list(_sum(operands, signs, reduces, style))
    (first, left), (second, right) = map(terms_of, operands)
    found = []
    if signs[0] == "/":
        second, right = (right, second) if second > 0 else (-right, -second)
    if signs[0] == "/" or any(map(is_mixed, operands)):
        found.append(_stage([_number(0, first, left, style), _number(0, second, right, style)], "*", style))
    below = [each for each in (left, right) if each > 1] or [1]
    return [*found, _stage([_bar([first, second], below, style, reduces and prod(below) > 1)], (), style)]


def _sum(operands: Sequence[Number], signs: Sequence[str], reduces: bool, style: Style) -> Iterator[Figure]:
    below = common_denominator(operands)
    weights = [1, *(1 if sign == "+" else -1 for sign in signs)]
    counts = [int(each * below) for each in operands]
    total = sum(weight * count for weight, count in zip(weights, counts, strict=True))
    # Whole parts stay apart, unless a negative number would make that confusing.
    parts = [divmod(each, below) if min(*counts, total) >= 0 else (0, each) for each in counts]

    def stage() -> Figure:
        return _stage([_number(*each, below, style) for each in parts], signs, style)

    if any(terms_of(each)[1] not in (1, below) for each in operands):
        yield stage()
    whole, above = (
        sum(weight * each[at] for weight, each in zip(weights, parts, strict=True)) for at in (0, 1)
    )
    if above < 0 <= total:
        lent = min(parts[0][0], -(above // below))
        parts[0] = (parts[0][0] - lent, parts[0][1] + lent * below)
        whole, above = whole + above // below, above % below
        if lent:
            yield stage()
    if whole < 0:
        whole, above = 0, total
    cancels = reduces and 1 < gcd(above, below) < below
    if below > 1 and (cancels or abs(above) >= below):
        yield _stage([_number(whole, above, below, style, cancels)], (), style)
