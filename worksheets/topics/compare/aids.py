"""Pictures that show two numbers: tens and ones, shaded bars, or a number line."""

from fractions import Fraction

from worksheets.core.numerals import denominator_of, kind_of, value_of
from worksheets.drawing.figures import SMALLEST, THIN, Box, Circle, Figure, Shape, beside, rule
from worksheets.drawing.number_line import NumberLine
from worksheets.drawing.parts import padded
from worksheets.drawing.style import Style
from worksheets.topics.compare.near_misses import MOST_IN_A_PICTURE, MOST_ON_A_LINE

WIDTH, _HEIGHT, _HALF = 65.0, 17.0, 30.0
_MOST_PARTS = 12


def can_show(*numerals: str) -> bool:
    values, kind = [value_of(each) for each in numerals], kind_of(numerals)
    if kind == "whole":
        return max(values) <= MOST_IN_A_PICTURE
    if kind == "negatives":
        return all(isinstance(each, int) and abs(each) <= MOST_ON_A_LINE for each in values)
    return all(
        each <= 1 and _parts(numeral) <= _MOST_PARTS for each, numeral in zip(values, numerals, strict=True)
    )


def aid(first: str, second: str, style: Style) -> Figure:
    kind = kind_of((first, second))
    if kind == "negatives":
        return _line(first, second, style)
    if kind != "whole":
        # One under the other, so that their lengths can be compared.
        return Figure(WIDTH, _HEIGHT, (*_bar(first, 1), *_bar(second, 9.5)))
    draw = _counters if max(int(first), int(second)) <= 10 else _tens_and_ones
    return beside((padded(draw(int(each)), _HALF, "middle") for each in (first, second)), WIDTH - 2 * _HALF)


def _counters(number: int) -> Figure:
    """In a ten frame."""
    cell, top = _HALF / 5.2, 4
    corners = [(n % 5 * cell, top + n // 5 * cell) for n in range(10)]
    shapes: list[Shape] = [Box(x, y, cell, cell, "hint", THIN) for x, y in corners]
    shapes += [Circle(x + cell / 2, y + cell / 2, cell * 0.33, fill="ink") for x, y in corners[:number]]
    return Figure(5 * cell, _HEIGHT, tuple(shapes))


def _tens_and_ones(number: int) -> Figure:
    (tens, ones), unit = divmod(number, 10), _HEIGHT / 10
    pitch = unit * 1.45
    shapes: list[Shape] = []
    for x in (n * pitch + n // 5 * 0.8 for n in range(tens)):
        shapes += [rule(x, n * unit, x + unit, n * unit, "hint", THIN) for n in range(1, 10)]
        shapes.append(Box(x, 0, unit, _HEIGHT))
    left = tens * pitch + 1.8 * bool(tens)
    shapes += [Box(left + n // 5 * pitch, _HEIGHT - unit - n % 5 * pitch, unit, unit) for n in range(ones)]
    return Figure(left + (ones + 4) // 5 * pitch, _HEIGHT, tuple(shapes))


def _parts(numeral: str) -> int:
    return denominator_of(numeral) if "/" in numeral else 10


def _bar(numeral: str, y: float) -> list[Shape]:
    parts, height = _parts(numeral), 6.5
    shaded = Box(0, y, WIDTH * float(Fraction(value_of(numeral))), height, weight=THIN, fill="tint")
    cuts = [rule(WIDTH * n / parts, y, WIDTH * n / parts, y + height) for n in range(1, parts)]
    return [shaded, *cuts, Box(0, y, WIDTH, height)]


def _line(first: str, second: str, style: Style) -> Figure:
    line = NumberLine(-MOST_ON_A_LINE, MOST_ON_A_LINE, 4, WIDTH - 4, 8)
    numbers = range(-MOST_ON_A_LINE, MOST_ON_A_LINE + 1)
    shapes = [line.line(), *(line.tick(each, long=each % 5 == 0) for each in numbers)]
    shapes += [line.label(each, style.written(each), SMALLEST) for each in numbers[::5]]
    shapes += [*line.pointer(value_of(first)), *line.pointer(value_of(second))]
    return Figure(WIDTH, _HEIGHT, tuple(shapes))
