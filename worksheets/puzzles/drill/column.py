"""Sums, differences and products in columns. A key shows the carries and the partial products."""

from collections.abc import Sequence

from worksheets.core.numbers import Number, places_of
from worksheets.core.typed import spelt_places
from worksheets.drawing.figures import BOX, SMALLEST, Figure
from worksheets.drawing.style import Style
from worksheets.puzzles.drill.data import Answer, Given
from worksheets.puzzles.drill.digits import partial_products, product_carries, sum_carries, units
from worksheets.puzzles.drill.measure import LONGEST_TABLE, is_fact
from worksheets.puzzles.drill.options import Options
from worksheets.puzzles.drill.paper import CARRY_ROW, CELL, Paper, digit_text

_CARRY = SMALLEST + 1


def column_sum(given: Given, options: Options, style: Style, answer: Answer | None) -> Figure:
    """Operands over a line and the result under it: sums, differences, and products with a blank factor."""
    left, right, result = options.digits
    sign, count = given.operations[0], len(given.terms) - 1
    methods = style.country.methods
    carry_row = count if methods.sum_carries == "on-rule" else 0
    rows = [row for row in range(count + 2) if row != carry_row]
    heights = [BOX if each is None else CELL for each in given.terms]
    heights.insert(carry_row, CARRY_ROW)
    paper = Paper(max(left + 1, right + 1, result), heights, style)
    places = 0 if sign == "*" else max(options.decimals, *map(places_of, given.shown))
    typed = [spelt_places((each,)) for each in given.spellings or [None] * len(rows)]
    for row in rows[1:-1] if methods.signs == "each" else rows[-2:-1]:
        paper.put(style.sign(sign), row, 0)
    paper.line_over(rows[-1])
    for place, (row, value) in enumerate(zip(rows, given.terms, strict=True)):
        if value is not None:
            paper.number(value, row, paper.columns, places=places)
            paper.zeros(value, row, paper.columns - places + typed[place], typed[place], role="given")
            continue
        if place == count:
            paper.blank(row)
        else:
            paper.frame(row, 1)
        if answer:
            paper.number(answer.terms[place], row, paper.columns, "answer", places)
    if answer and sign != "*":
        used = max(map(places_of, answer.terms))
        end = paper.columns - (places - used)
        if given.result is None:
            paper.zeros(answer.terms[-1], rows[-1], end, used, struck=methods.working == "brief")
        if sign == "-":
            for row, value, shown in zip(rows, answer.terms[:2], typed, strict=False):
                paper.zeros(value, row, end, used, after=shown)
        digits = [units(each, used) for each in answer.terms]
        if sign == "+" or methods.subtraction == "add-on":
            _carries(paper, sum_carries(digits[:-1] if sign == "+" else digits[1:]), carry_row, end)
        elif not given.hides_operand:
            _exchanges(paper, digits[0], digits[1], end, writes_ten=methods.subtraction == "ten-above")
    return paper.figure()


def _carries(paper: Paper, carries: Sequence[int], row: int, end: int) -> None:
    for place, carry in enumerate(carries, 2):
        if carry:
            paper.put(str(carry), row, end - place, "working", _CARRY)


def _exchanges(paper: Paper, top: int, taken: int, end: int, writes_ten: bool) -> None:
    """Each digit of the top number that lends or borrows is struck out, with its new value above.

    With `writes_ten`, one that only borrows stays, under the 10 that it gets.
    """
    borrows = [0, *sum_carries([taken, top - taken]), 0]
    for place, digit in enumerate(reversed(str(top))):
        lent, borrowed = borrows[place : place + 2]
        if writes_ten and borrowed and not lent:
            paper.put("10", 0, end - 1 - place, "working", _CARRY)
        elif lent or borrowed:
            paper.strike(1, end - 1 - place)
            paper.put(str(int(digit) - lent + 10 * borrowed), 0, end - 1 - place, "working", _CARRY)


def product(left: Number, right: Number, options: Options, style: Style, answer: Answer | None) -> Figure:
    methods = style.country.methods
    in_line = methods.multiplication == "in-line"
    first, second = units(left), units(right)
    is_recalled = (
        is_fact(first, second, options)
        or is_fact(second, first, options)
        or (first < 10 and second <= LONGEST_TABLE)
    )
    partials = [] if is_recalled or second < 10 else partial_products(first, second)
    left_room, right_room, result_room = options.digits
    if options.adds:  # the room of its sums is more than any multiplier needs
        right_room = len(digit_text(right))
    columns = max(left_room + 1 + right_room if in_line else max(left_room, right_room) + 1, result_room)
    carries_above = methods.product_carries == "above" and not partials
    head = [CELL] if in_line else [CARRY_ROW] * carries_above + [CELL, CELL]
    paper = Paper(columns, [*head, *[CELL] * len(partials), BOX], style)
    factor_row, last_row = len(head) - 1, len(head) + len(partials)
    sign_column = columns - 1 - len(digit_text(right)) if in_line else 0
    paper.number(left, factor_row - (not in_line), sign_column if in_line else columns)
    paper.put(style.sign("*"), factor_row, sign_column)
    paper.number(right, factor_row, columns)
    paper.line_over(len(head))
    if partials:
        paper.line_over(last_row)
    paper.blank(last_row)
    if answer is None:
        return paper.figure()
    places = places_of(left) + places_of(right)
    paper.number(answer.terms[-1], last_row, columns, "answer", places)
    paper.zeros(answer.terms[-1], last_row, columns, places, struck=methods.working == "brief")
    for shift, partial in enumerate(partials):
        row = last_row - 1 - shift if in_line else len(head) + shift
        paper.write(str(partial or "0" * len(str(first))), row, columns - shift, "working")
        if methods.working == "full":
            paper.write("0" * shift, row, columns, "working")
        if methods.product_carries != "unwritten":
            _corner_carries(
                paper, product_carries(first, second // 10**shift % 10)[:-1], row, columns - shift
            )
    if carries_above:
        _carries(paper, product_carries(first, second)[:-1], 0, columns)
    elif methods.product_carries == "in-cell" and not partials:
        _corner_carries(paper, product_carries(first, second)[:-1], last_row, columns)
    return paper.figure()


def _corner_carries(paper: Paper, carries: Sequence[int], row: int, end: int) -> None:
    for place, carry in enumerate(carries, 2):
        if carry:
            paper.corner(carry, row, end - place)
