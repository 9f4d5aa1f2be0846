"""Products in columns. A key shows the partial products and their carries."""

from worksheets.core.numbers import Number, places_of
from worksheets.drawing.figures import BOX, Figure
from worksheets.drawing.paper import CARRY_ROW, CELL, Paper, digit_text
from worksheets.drawing.style import Style
from worksheets.puzzles.drill.column import cell_width
from worksheets.puzzles.drill.data import Answer
from worksheets.puzzles.drill.digits import product_carries, sum_carries, units
from worksheets.puzzles.drill.measure import LONGEST_TABLE, is_fact
from worksheets.puzzles.drill.options import Options
from worksheets.puzzles.drill.slip import Row, Slip

_STRIP = 3.8  # for the carries of one partial product


def is_recalled(first: int, second: int, options: Options) -> bool:
    is_in_tables = is_fact(first, second, options) or is_fact(second, first, options)
    return is_in_tables or (first < 10 and second <= LONGEST_TABLE)


def right_row(first: int, digit: int, place: int) -> Row:
    return Row(place, first * digit, place, tuple(product_carries(first, digit)[:-1]) if digit < 10 else ())


def _multipliers(first: int, second: int, options: Options, style: Style) -> list[tuple[int, int]]:
    """What the top number is multiplied by in each row, and how far that row is shifted."""
    if is_recalled(first, second, options):
        return [(second, 0)]
    digits = [(int(digit), shift) for shift, digit in enumerate(reversed(str(second)))]
    if style.country.methods.working == "brief":
        return [each for each in digits if each[0]] or digits
    return digits


def product(
    left: Number, right: Number, options: Options, style: Style, answer: Answer | None, slip: Slip | None
) -> Figure:
    methods = style.country.methods
    in_line, position = methods.multiplication == "in-line", options.carry_position or methods.product_carries
    first, second = units(left), units(right)
    multipliers = _multipliers(first, second, options, style)
    count, is_long = len(multipliers), len(multipliers) > 1
    left_room, right_room, result_room = options.digits
    if options.adds:  # the room of its sums is more than any multiplier needs
        right_room = len(digit_text(right))
    columns = max(left_room + 1 + right_room if in_line else max(left_room, right_room) + 1, result_room)
    strip = _STRIP if is_long else CARRY_ROW
    under = [strip] * (position == "below")
    head = [strip] * count * (position == "above") + [CELL] * (1 if in_line else 2)
    heights = [*head, *[CELL, *under] * count * is_long, BOX, *under]
    paper = Paper(columns, heights, style, cell_width(options))
    factor_row, answer_row = len(head) - 1, len(heights) - 1 - len(under)
    sign_column = columns - 1 - len(digit_text(right)) if in_line else 0
    top_end = sign_column if in_line else columns
    paper.number(left, factor_row - (not in_line), top_end)
    paper.put(style.sign("*"), factor_row, sign_column)
    paper.number(right, factor_row, columns)
    for row in sorted({len(head), answer_row, answer_row + len(under)}):
        paper.line_over(row)
    paper.blank(answer_row)
    if answer is None:
        return paper.figure()
    places = places_of(left) + places_of(right)
    places = slip.places if slip and slip.places is not None else places
    result = slip.result if slip else answer.terms[-1]
    paper.number(result, answer_row, columns, "answer", places)
    paper.zeros(result, answer_row, columns, places, struck=methods.working == "brief")
    rows = [
        slip.row if slip and slip.row and slip.row.place == place else right_row(first, digit, place)
        for digit, place in multipliers
    ]
    for turn, (_, value, shift, carries) in enumerate(reversed(rows) if in_line else rows):
        row = len(head) + turn * (1 + len(under))
        if is_long:
            paper.write(str(value or "0" * len(str(first))), row, columns - shift, "working")
            paper.write("0" * shift * (methods.working == "full"), row, columns, "working")
        if position == "above":
            paper.carries(carries, count - 1 - turn, top_end)
        elif position == "below":
            paper.carries(carries, row + 1, columns - shift)
        for place, carry in enumerate(carries if position == "in-cell" else (), 2):
            if carry:
                paper.ringed(carry, row, columns - shift - place)
    if is_long and under:
        partials = [each.value * 10**each.shift for each in rows]
        paper.carries(sum_carries(partials), answer_row + 1, columns)
    return paper.figure()
