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


class _Stencil:
    """What like drills of a section have in common, down to the same number in the same place."""

    def __init__(
        self, options: Options, style: Style, signs: tuple[str, ...], hides_operand: bool, result_first: bool
    ) -> None:
        """`signs` are printed between the terms, from the left."""
        self._options, self._style, self._result_first = options, style, result_first
        self._terms = terms = len(signs)
        self.height = FRACTION_BOX if options.fractions else BOX
        order = [terms, *range(terms)] if result_first else list(range(terms + 1))
        self.before, self.last = order[:-1], order[-1]
        self._boxed = blank_places(options.blank or ("operand" if hides_operand else "result"), terms)
        self._widths = _widths(options, terms, hides_operand, style)
        self._starts: dict[int, tuple[float, list[Shape]]] = {}
        x = _LEAD
        for index, (place, sign) in enumerate(zip(order, ["", *signs], strict=True)):
            if index == terms:
                self.question_width, x = x, 0
            shapes: list[Shape] = [Text(x + _SIGN / 2, self.height / 2, sign)] if sign else []
            x += _SIGN + (index == (1 if result_first else terms)) if sign else 0
            self._starts[place] = x, shapes
            x += self._widths[place]
        self._known = lru_cache(maxsize=4096)(self._term)

    def term(self, place: int, value: Number | None, found: Number | None) -> Figure:
        """With the sign before it."""
        shown = found if value is None else value
        # 2/8 equals 1/4, so only whole numbers can be looked up.
        return (self._known if shown is None or type(shown) is int else self._term)(
            place, shown, value is None
        )

    def _term(self, place: int, value: Number | None, is_blank: bool) -> Figure:
        (x, sign), width = self._starts[place], self._widths[place]
        shapes = self.box(x, width, value) if is_blank or value is None else self._printed(place, value)
        return Figure(x + width, self.height, (*sign, *shapes))

    def box(self, x: float, width: float, value: Number | None) -> list[Shape]:
        shapes, y = blank_room(x, 0, width, self.height, self._style), self.height / 2
        if value is not None:
            shapes += self._style.number(value, x + width / 2, y - 0.4 * is_fraction(value), "answer")
        return shapes

    def _printed(self, place: int, value: Number) -> list[Shape]:
        style, size, is_inner = self._style, _bracket_size(self._options), 0 < place < self._terms
        x, y, width = self._starts[place][0], self.height / 2, self._widths[place]
        half = style.number_width(value) / 2
        if place in self._boxed or self._result_first or self._options.fractions or is_inner:
            x += width / 2
        else:
            x = x + half if place == self._terms else x + width - half
        shapes = style.number(value, x, y)
        if value < 0 and is_inner:
            y -= size * POINT * 0.06
            shapes += [
                Text(x - half, y, "(", size, anchor="end"),
                Text(x + half, y, ")", size, anchor="start"),
            ]
        return shapes


@lru_cache(maxsize=64)
def _stencil(
    options: Options, style: Style, operations: tuple[str, ...], equals: str, hides: bool, result_first: bool
) -> _Stencil:
    signs = list(map(style.sign, operations))
    return _Stencil(options, style, ("=", *signs) if result_first else (*signs, equals), hides, result_first)


def line_parts(
    given: Given, options: Options, style: Style, found: Number | None, remainder: Number | None
) -> tuple[Figure, Figure]:
    """Up to the last term's sign, and from there on. `found` and `remainder` go in the blanks."""
    equals, values = result_sign(given, style), given.printed if given.spellings else given.terms
    stencil = _stencil(
        options, style, given.operations, equals, given.hides_operand, bool(given.result_first)
    )
    before: tuple[Shape, ...] = ()
    for place in stencil.before:
        before += stencil.term(place, values[place], found).shapes
    question = Figure(stencil.question_width, stencil.height, before)
    outcome = stencil.term(stencil.last, values[stencil.last], found)
    if given.remainder == 0:
        return question, outcome
    (word, size), y = remainder_word(style), stencil.height / 2
    x = outcome.width + (style.width(word, size) + 2 * _WORD_GAP)
    width = box_width(remainder_digits(options), options, style)
    shapes = (
        *outcome.shapes,
        Text(outcome.width + _WORD_GAP, y, word, size, anchor="start"),
        *(
            stencil.box(x, width, remainder)
            if given.remainder is None
            else [Text(x, y, style.written(given.remainder), anchor="start")]
        ),
    )
    return question, Figure(x + width, stencil.height, shapes)
