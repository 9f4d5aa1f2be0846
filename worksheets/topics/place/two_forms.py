"""A number in digits beside the same number in another form. The child writes one of the two."""

from math import ceil

from worksheets.core.grades import is_young
from worksheets.core.numbers import Number
from worksheets.core.problems import Value
from worksheets.drawing.figures import BOX, DIGITS, Box, Figure, Placed, scaled, stacked
from worksheets.drawing.parts import Item, box, padded, printed, row
from worksheets.drawing.style import Style
from worksheets.topics.place.options import Options

SOFT_HYPHEN = "\N{SOFT HYPHEN}"  # where a long word may break
_HANDWRITING = 1.3  # times as wide as print
_NARROWEST = 56.0  # beside the digits; with less room, the long form goes under them
_HALF_PAGE = {True: 66.0, False: 75.0}  # for young children, and for others
_SQUEEZED = 0.85  # of its room, which a long form may have for the sake of a second column
_PADDING = 2.0


class TwoForms:
    """Every problem of a section has the same two columns, with room for its `longest` long form."""

    def __init__(
        self, longest: str, options: Options, style: Style, size: float = DIGITS, sign: str = "="
    ) -> None:
        self._style, self._size, self._sign = style, size, sign
        self._digits = style.box_width([options.widest]) + style.number_width(options.widest) * (
            _HANDWRITING - 1
        )
        needed = style.width(longest, size) * _HANDWRITING + 2 * _PADDING
        start = row([Figure(self._digits, 0), sign, Figure(0, 0)], style).width
        spare, narrow = style.room - start, min(style.room, _HALF_PAGE[is_young(style.grade)]) - start
        self._is_beside = spare >= min(needed, _NARROWEST)
        if narrow >= needed * _SQUEEZED:
            self._width, self._height = narrow, BOX
            return
        self._width = spare if self._is_beside else style.room
        self._height = BOX * (1 + 0.7 * (ceil(needed / self._width) - 1))

    def to_read(self, text: str, answer: Value | None) -> Figure:
        words = self._within(self._text(text, is_answer=False), 0)
        return self._joined(box(answer, self._digits, self._style), words)

    def to_write(self, number: Number, answer: str | None) -> Figure:
        frame = Box(0, 0, self._width, self._height, "blank", radius=1)
        words = self._within(self._text(answer, is_answer=True), _PADDING).shapes if answer else ()
        digits = padded(printed(number, self._style), self._digits)
        return self._joined(digits, Figure(self._width, self._height, (frame, *words)))

    def _joined(self, digits: Figure, long_form: Figure) -> Figure:
        start: list[Item] = [digits, self._sign]
        if self._is_beside:
            return row([*start, long_form], self._style)
        return stacked([row([*start, Figure(0, BOX)], self._style), long_form], 1)

    def _text(self, text: str, is_answer: bool) -> Figure:
        style, width = self._style, self._width - 2 * _PADDING
        whole = text.replace(SOFT_HYPHEN, "")
        is_long = style.width(whole, self._size, is_answer) > width
        broken = text.replace(SOFT_HYPHEN, "-\n") if is_long else whole
        return style.paragraph(broken, width, self._size, "answer" if is_answer else "given")

    def _within(self, text: Figure, indent: float) -> Figure:
        text = scaled(text, min(1, self._height / text.height))
        return Figure(self._width, self._height, (Placed(text, indent, (self._height - text.height) / 2),))
