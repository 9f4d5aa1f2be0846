"""A fact written downwards: the operands over one rule, and bare room for the answer under it."""

from worksheets.core.numbers import Number
from worksheets.drawing.figures import BOX, THICK, Figure, Role, Shape, Text, rule
from worksheets.drawing.style import Style
from worksheets.puzzles.drill.data import Answer, Given
from worksheets.puzzles.drill.line import blank_room, number_room, remainder_digits, remainder_word
from worksheets.puzzles.drill.options import Options

_ROW = 6.8
_SIGN = 4.6
_INSET = 1.2  # from the last digit to the end of the rule
_CLEAR = 0.8  # on each side of the rule


def stack(given: Given, options: Options, style: Style, answer: Answer | None) -> Figure:
    left, right, result = options.digits
    is_sum = given.operations[0] in "+-"
    room = number_room(max(left, right) if is_sum or given.hides_operand else right, options, style)
    widest = number_room(max(left, result), options, style)
    width = max(_SIGN + room + _INSET * given.hides_operand, widest + _INSET, BOX) + _INSET
    signs = ["", *given.operations]
    if style.country.methods.signs == "last" and len(set(given.operations)) == 1:
        signs[1:-1] = [""] * (len(signs) - 2)
    shapes: list[Shape] = []

    def write(value: Number, y: float, role: Role) -> None:
        """Points line up in a sum, and last digits in a product or a quotient."""
        text = style.written(value)
        places = len(text.partition(style.country.notation.point)[2])
        missing = max(0, options.decimals - places) * is_sum
        x = width - _INSET - style.width("0" * missing + "." * bool(missing and not places))
        shapes.append(Text(x, y, text, role=role, anchor="end"))

    y = 0.0
    for place, (sign, value) in enumerate(zip([*signs, ""], given.printed, strict=True)):
        is_result, height = place == len(signs), BOX if value is None else _ROW
        if is_result:
            shapes.append(rule(0, y + _CLEAR, width, y + _CLEAR, weight=THICK))
            y += 2 * _CLEAR
        if sign:
            shapes.append(Text(0.2, y + height / 2, style.sign(sign), anchor="start"))
        if value is None:
            x = 0 if is_result else _SIGN
            shapes += blank_room(x, y, width - x, height, style, is_marked=not is_result)
            if answer:
                write(answer.terms[place], y + height / 2, "answer")
        else:
            write(value, y + height / 2, "given")
        y += height
    if given.remainder == 0:
        return Figure(width, y, tuple(shapes))
    word, size = remainder_word(style)
    x, room, middle = (
        width + style.width(word, size) + 2,
        max(BOX, number_room(remainder_digits(options), options, style)),
        y - height / 2,
    )
    shapes.append(Text(width + 1, middle, word, size, anchor="start"))
    if given.remainder is None:
        shapes += blank_room(x, y - height, room, BOX, style)
        shapes += style.number(answer.remainder or 0, x + room / 2, middle, "answer") if answer else []
    else:
        shapes += style.number(given.remainder, x + room / 2, middle)
    return Figure(x + room, max(y, y - height + BOX), tuple(shapes))
