"""A drill on one line. Each place has one width throughout a section, so signs and boxes line up."""

from functools import lru_cache

from worksheets.core.numbers import Number, is_fraction
from worksheets.drawing.figures import BOX, DIGITS, LABEL, LINE, POINT, THIN, Box, Figure, Shape, Text, rule
from worksheets.drawing.style import FRACTION_BOX, Style
from worksheets.puzzles.drill.check import blank_places
from worksheets.puzzles.drill.data import Given
from worksheets.puzzles.drill.options import Options

_SIGN = 6.1
_PADDING = 5.0  # in a box, since a child's digits are wider than print
_WORD_GAP = 1.2
_LEAD = 0.8  # keeps the first number off the problem's own
_TALL_BRACKETS = 24.0  # in points, around a fraction


def number_room(digits: int, options: Options, style: Style) -> float:
    number = style.decimal("8" * digits)
    marks = "." * bool(options.decimals or options.round_to) + "−" * options.negatives
    return style.width(number + marks, bold=True) + 1.7 * bool(options.fractions)


def box_width(digits: int, options: Options, style: Style) -> float:
    return max(BOX + 2, number_room(digits, options, style) + (_PADDING if style.has_boxes else _PADDING / 2))


def blank_room(
    x: float, y: float, width: float, height: float, style: Style, is_marked: bool = True
) -> list[Shape]:
    """A box, or in a layout that has none a line to write on. Under a stack's rule it needs no mark."""
    if style.has_boxes:
        return [Box(x, y, width, height, "blank", LINE * is_marked, radius=1)]
    return [rule(x, y + height - 0.6, x + width, y + height - 0.6, "blank", THIN)] * is_marked


def _bracket_size(options: Options) -> float:
    return _TALL_BRACKETS if options.fractions else DIGITS


@lru_cache(maxsize=256)
def _widths(options: Options, terms: int, hides_operand: bool, style: Style) -> tuple[float, ...]:
    """A place where the section has any box is as wide as a box."""
    boxed = blank_places(options.blank or ("operand" if hides_operand else "result"), terms)
    left, right, result = options.digits
    brackets = style.width("()", _bracket_size(options)) * options.negatives
    widths = []
    for place, digits in enumerate((left, *[right] * (terms - 1), result)):
        printed = number_room(digits, options, style) + brackets * (0 < place < terms)
        widths.append(max(printed, box_width(digits, options, style)) if place in boxed else printed)
    return tuple(widths)


def result_sign(given: Given, style: Style) -> str:
    return style.country.notation.rounds_to if given.round_to else "="


def remainder_digits(options: Options) -> int:
    return options.digits[1] + options.decimals


def remainder_word(style: Style) -> tuple[str, float]:
    """The word and its size: a single letter is as large as the digits."""
    word = style.say("remainder", letter=style.country.notation.remainder)
    return word, DIGITS if len(word) == 1 else LABEL


def _printed(
    value: Number, x: float, y: float, bracketed: bool, options: Options, style: Style
) -> list[Shape]:
    shapes = style.number(value, x, y)
    if bracketed:
        half, size = style.number_width(value) / 2, _bracket_size(options)
        lift = size * POINT * 0.06
        shapes += [
            Text(x - half, y - lift, "(", size, anchor="end"),
            Text(x + half, y - lift, ")", size, anchor="start"),
        ]
    return shapes


def line_parts(
    given: Given, options: Options, style: Style, found: Number | None, remainder: Number | None
) -> tuple[Figure, Figure]:
    """Up to the last term's sign, and from there on. `found` and `remainder` go in the blanks."""
    terms = len(given.terms) - 1
    height = FRACTION_BOX if options.fractions else BOX
    boxed = blank_places(options.blank or ("operand" if given.hides_operand else "result"), terms)
    shapes: list[Shape] = []
    x, y = _LEAD, height / 2

    def box(width: float, value: Number | None) -> None:
        shapes.extend(blank_room(x, 0, width, height, style))
        if value is not None:
            shapes.extend(style.number(value, x + width / 2, y - 0.4 * is_fraction(value), "answer"))

    widths, values = _widths(options, terms, given.hides_operand, style), given.printed
    places = [terms, *range(terms)] if given.result_first else range(terms + 1)
    signs = operators = list(map(style.sign, given.operations))
    signs = ["=", *signs] if given.result_first else [*signs, result_sign(given, style)]
    question = Figure(0, 0)
    for place, sign in zip(places, ["", *signs], strict=True):
        if place == places[-1]:
            question, shapes, x = Figure(x, height, tuple(shapes)), [], 0
        if sign:
            shapes.append(Text(x + _SIGN / 2, y, sign))
            x += _SIGN + (sign not in operators)
        value, width = values[place], widths[place]
        if value is None:
            box(width, found)
        else:
            bracketed = value < 0 and 0 < place < terms
            taken = style.number_width(value) + bracketed * style.width("()", _bracket_size(options))
            if place in boxed or given.result_first or options.fractions or 0 < place < terms:
                middle = x + width / 2
            else:
                middle = x + taken / 2 if place == terms else x + width - taken / 2
            shapes += _printed(value, middle, y, bracketed, options, style)
        x += width
    if given.remainder != 0:
        word, word_size = remainder_word(style)
        shapes.append(Text(x + _WORD_GAP, y, word, word_size, anchor="start"))
        x += style.width(word, word_size) + 2 * _WORD_GAP
        width = box_width(remainder_digits(options), options, style)
        if given.remainder is None:
            box(width, remainder)
        else:
            shapes.append(Text(x, y, style.written(given.remainder), anchor="start"))
        x += width
    return question, Figure(x, height, tuple(shapes))
