"""Long and short division under a bracket, and long division on one line with the working below."""

from worksheets.core.numbers import Number, places_of
from worksheets.drawing.figures import BOX, DIGITS, LABEL, SMALLEST, THICK, Box, Figure, Line, Text, rule
from worksheets.drawing.style import Style
from worksheets.puzzles.drill.data import Answer, Given
from worksheets.puzzles.drill.digits import division_stages, units
from worksheets.puzzles.drill.line import remainder_word
from worksheets.puzzles.drill.options import MOST_DECIMALS, Options
from worksheets.puzzles.drill.paper import CELL, Paper, digit_text

# Smaller than in other columns, so that a page holds more than a handful.
_ROW, _CELL, _IN_LINE_CELL = 7.0, 7.0, 6.5
_SHORT_CELL = 9.0  # with room for a remainder in front of its digit
_REMAINDER_DIGIT, _POINT = 3.8, 1.4  # what each adds to that
_BULGE = 1.3


def _room(dividend: Number, divisor: Number, options: Options) -> tuple[int, int, int, int]:
    """The cells for the dividend, the divisor and the quotient, and the most subtractions."""
    left, right, result = options.digits
    stages = result = min(left, result)
    if len(options.operation) > 1:
        # The section's room is that of its sums and products, so each division is sized by what it shows.
        right = len(digit_text(divisor))
        if options.decimals < MOST_DECIMALS:  # at the most, a typed quotient may have more places
            places = max(places_of(dividend), places_of(divisor) + options.decimals)
            left = min(left, len(digit_text(dividend, places)))
            stages = min(stages, max(1, left - len(str(units(divisor))) + 1))
            result = min(result, max(stages, options.decimals + 1))
    return left, right, result, stages


def division(given: Given, options: Options, style: Style, answer: Answer | None) -> Figure:
    dividend, divisor = given.shown[:2]
    left, right, result, stages = _room(dividend, divisor, options)
    is_short = options.short_division
    working = [_ROW] * 2 * stages
    in_line = style.country.methods.division == "in-line" and not is_short
    row, start = (0, 1) if in_line else (1, right)
    if in_line:
        paper = Paper(left + right + result + 3, [BOX, *working], style, _IN_LINE_CELL)
    elif is_short:
        cell = _SHORT_CELL + _REMAINDER_DIGIT * (right - 1) + _POINT * bool(options.decimals)
        paper = Paper(right + left, [BOX, BOX], style, cell)
    else:
        paper = Paper(right + left, [BOX, CELL, *working], style, _CELL)
    if in_line and not places_of(divisor) and not options.decimals:
        start += max(0, left - len(digit_text(dividend)))
    paper.number(dividend, row, start + len(digit_text(dividend)))
    if in_line:
        paper.put(style.sign("/"), 0, left + 1)
        paper.number(divisor, 0, left + 2 + right)
        paper.put("=", 0, left + 2 + right)
        paper.frame(0, left + 3 + right)
    else:
        paper.number(divisor, 1, start)
        paper.blank(0, start)
        _bracket(paper, start)
    if answer:
        quotient = answer.terms[-1]
        places = places_of(divisor) + places_of(quotient)
        end = start + len(digit_text(dividend, places))
        paper.zeros(dividend, row, end, places)
        paper.number(quotient, 0, left + 3 + right + len(digit_text(quotient)) if in_line else end, "answer")
        if places_of(divisor):
            _move_points(paper, row, end - places, places_of(divisor))
            _move_points(
                paper, row, (left + 2 + right if in_line else start) - places_of(divisor), places_of(divisor)
            )
        if is_short:
            _carried_remainders(paper, digit_text(dividend, places), units(divisor), start)
        else:
            _working(paper, units(dividend, places), divisor, row + 1, end, style)
    if given.remainder is not None:
        return paper.figure()
    return paper.figure(_remainder(paper, right, answer.remainder if answer else None, is_short, style))


def _bracket(paper: Paper, start: int) -> None:
    x, top, foot = start * paper.cell, paper.tops[1], paper.tops[2]
    curve = (x + _BULGE, top + 2.5, x + _BULGE, foot - 2.5, x, foot)
    paper.shapes.append(Line(((paper.columns * paper.cell, top), (x, top), curve), weight=THICK + 0.1))


def _move_points(paper: Paper, row: int, before: int, places: int) -> None:
    """An arc under the digits that a point jumps, to make the divisor whole."""
    x, y, far = before * paper.cell, paper.middle(row) + 2.6, (before + places) * paper.cell
    paper.shapes.append(Line(((x, y), (x + 1.5, y + 1.6, far - 1.5, y + 1.6, far, y)), "working"))
    paper.shapes.append(Line(((far - 1.3, y), (far, y), (far - 0.3, y + 1.2)), "working"))


def _carried_remainders(paper: Paper, digits: str, divisor: int, start: int) -> None:
    """What each place leaves over stands, small, in front of the next digit."""
    for index in range(1, len(digits)):
        if rest := int(digits[:index]) % divisor:
            x, y = (start + index + 0.5) * paper.cell - 1.9, paper.tops[1] + 2.6
            paper.shapes.append(Text(x, y, str(rest), SMALLEST, "working", anchor="end"))


def _working(paper: Paper, dividend: int, divisor: Number, row: int, end: int, style: Style) -> None:
    in_full = style.country.methods.working == "full"
    stages = division_stages(dividend, units(divisor), with_zeros=in_full)
    rests = [(stage.taken_from, stage.place) for stage in stages[1:]] + [(dividend % units(divisor), 0)]
    # The paper has rows for every stage, unless a record's options were edited.
    for stage, (rest, place) in list(zip(stages, rests, strict=False))[: (len(paper.tops) - 1 - row) // 2]:
        first = end - stage.place - len(str(stage.taken_from))
        paper.write(str(stage.taken), row, end - stage.place, "working")
        if in_full:
            x, y = first * paper.cell, paper.middle(row)
            paper.shapes.append(rule(x - 2.4, y, x - 0.4, y, "working", 0.35))
        paper.line_over(row + 1, first, end - place, "working")
        paper.write(str(rest).zfill(in_full * (stage.place - place + 1)), row + 1, end - place, "working")
        row += 2


def _remainder(paper: Paper, digits: int, value: int | None, is_short: bool, style: Style) -> float:
    """Draws the remainder's word and box, and returns how far they reach beyond the paper."""
    word, size = remainder_word(style)
    edge, width = paper.columns * paper.cell, max(BOX, 3.5 * digits + 4)
    if is_short or size == DIGITS:
        label = style.width(word, size) + 2.6
        x, y, margin = edge + label, 0.0, label + width
        paper.shapes.append(Text(edge + label / 2, BOX / 2, word, size))
    elif style.country.methods.division == "in-line":
        x, y, margin = edge - width, BOX + 2, 0.0
        label = style.width(word, size) + 3
        paper.shapes.append(
            Box(x - label, BOX + 0.3, label + width + 0.2, 2 * _ROW - 0.6, weight=0, fill="paper")
        )
        paper.shapes.append(Text(x - 1.5, y + BOX / 2, word, size, anchor="end"))
    else:
        margin = max(width, style.width(word, LABEL - 1)) + 1.5
        x, y = edge + 1.5, paper.tops[-1] - BOX
        paper.shapes.append(Text(x, y - 2.8, word, LABEL - 1, anchor="start"))
    paper.shapes.append(Box(x, y, width, BOX, "blank", radius=1))
    if value is not None:
        paper.shapes.append(Text(x + width / 2, y + BOX / 2, str(value), role="answer"))
    return margin
