"""Long and short division under a bracket, and long division on one line with the working below."""

from worksheets.core.numbers import Number, as_decimal, places_of
from worksheets.drawing.figures import (
    BOX,
    DIGITS,
    LABEL,
    SMALLEST,
    THICK,
    Box,
    Figure,
    Line,
    Role,
    Text,
    rule,
)
from worksheets.drawing.paper import CELL, Paper, digit_text
from worksheets.drawing.style import Style
from worksheets.puzzles.drill.data import Answer, Given
from worksheets.puzzles.drill.digits import division_stages, units
from worksheets.puzzles.drill.explain import cut_quotient
from worksheets.puzzles.drill.line import remainder_word, result_sign
from worksheets.puzzles.drill.options import MOST_DECIMALS, Options
from worksheets.puzzles.drill.slip import Slip

# Smaller than in other columns, so that a page holds more than a handful.
_ROW, _CELL, _IN_LINE_CELL = 7.0, 7.0, 6.5
_SHORT_CELL = 9.0  # with room for a remainder in front of its digit
_REMAINDER_DIGIT, _POINT = 3.8, 1.4  # what each adds to that
_BULGE = 1.3


def _room(given: Given, options: Options) -> tuple[int, int, int, int]:
    """The cells for the dividend, the divisor and the quotient, and the most subtractions."""
    dividend, divisor = given.shown[:2]
    left, right, result = options.digits
    stages = result = min(left, result)
    if len(options.operation) > 1:
        # The section's room is that of its sums and products, so each division is sized by what it shows.
        right = len(digit_text(divisor))
        further = places_of(given.round_to) + 1 if given.round_to else options.decimals
        if further < MOST_DECIMALS:  # at the most, a typed quotient may have more places
            places = max(places_of(dividend), places_of(divisor) + further)
            left = min(left, len(digit_text(dividend, places)))
            stages = min(stages, max(1, left - len(str(units(divisor))) + 1))
            result = min(result, max(stages, further + 1))
    return left, right, result, stages


def division(
    given: Given, options: Options, style: Style, answer: Answer | None, slip: Slip | None
) -> Figure:
    dividend, divisor = given.shown[:2]
    left, right, result, stages = _room(given, options)
    is_short, has_points = options.short_division, bool(options.decimals or options.round_to)
    working = [_ROW] * 2 * stages
    in_line = style.country.methods.division == "in-line" and not is_short
    row, start = (0, 1) if in_line else (1, right)
    if in_line:
        paper = Paper(
            left + right + result + 3, [BOX, *working], style, _CELL if has_points else _IN_LINE_CELL
        )
    elif is_short:
        cell = _SHORT_CELL + _REMAINDER_DIGIT * (right - 1) + _POINT * has_points
        paper = Paper(right + left, [BOX, BOX], style, cell)
    else:
        paper = Paper(right + left, [BOX, CELL, *working], style, _CELL)
    if in_line and not (places_of(divisor) or has_points):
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
        quotient = cut_quotient(given) if given.round_to else answer.terms[-1]
        own = len(str(quotient).partition(".")[2])
        # Beside a remainder, a dividend may have places that are never divided.
        divided = places_of(divisor) + own
        places = max(divided, places_of(dividend))
        point = start + len(digit_text(dividend, 0))
        paper.zeros(dividend, row, point + places, places)
        end = left + 3 + right + len(digit_text(quotient, own)) if in_line else point + divided
        role: Role = "working" if given.round_to else "answer"
        if slip and not given.round_to:
            # A child who leaves a zero out writes the next digit in its place.
            spare = len(digit_text(quotient, own)) - len(digit_text(slip.result))
            paper.number(slip.result, 0, end - spare * (in_line or bool(slip.stages)), role)
        else:
            paper.number(quotient, 0, end, role, own)
            paper.zeros(quotient, 0, end, own, role=role)
        if places_of(divisor):
            points = point, (left + 2 + right if in_line else start) - places_of(divisor)
            for before in points[bool(slip and slip.name == "point-not-moved") :]:
                _move_points(paper, row, before, places_of(divisor))
        if is_short:
            digits = digit_text(dividend, divided)
            worked = str(slip.operands[0]) if slip and slip.operands else digits
            _carried_remainders(paper, worked, units(divisor), start)
        else:
            _working(paper, given, divided, row + 1, point, style, slip)
    if given.round_to:
        word, length = (result_sign(given, style), DIGITS), result
    elif given.remainder is None:
        word, length = remainder_word(style), right + options.decimals
    else:
        return paper.figure()
    work = slip or answer
    value = (work.result if given.round_to else work.remainder) if work else None
    width = max(BOX, 3.5 * length + 4 + _POINT * has_points)
    place = (
        "under"
        if in_line and (given.round_to or word[1] < DIGITS)
        else "beside"
        if is_short or word[1] == DIGITS
        else "foot"
    )
    return paper.figure(_box(paper, word, width, value, place, style))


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


def _working(
    paper: Paper, given: Given, divided: int, row: int, point: int, style: Style, slip: Slip | None
) -> None:
    """The dividend is worked to `divided` places, and its own point stands before the column `point`."""
    in_full = style.country.methods.working == "full"
    dividend, divisor, end = units(given.shown[0], divided), units(given.shown[1]), point + divided
    stages, last_rest = division_stages(dividend, divisor, with_zeros=in_full), dividend % divisor
    if slip and slip.stages:
        stages, last_rest = [each for each in slip.stages if in_full or each.digit], int(slip.remainder)
    rests = [(stage.taken_from, stage.place) for stage in stages[1:]] + [(last_rest, 0)]
    # The paper has rows for every stage, unless a record's options were edited.
    for stage, (rest, place) in list(zip(stages, rests, strict=False))[: (len(paper.tops) - 1 - row) // 2]:
        first = end - stage.place - len(str(stage.taken_from))
        paper.write(str(stage.taken), row, end - stage.place, "working")
        if in_full:
            x, y = first * paper.cell, paper.middle(row)
            paper.shapes.append(rule(x - 2.4, y, x - 0.4, y, "working", 0.35))
        remainder = as_decimal(given.shown[0] % given.shown[1]) if given.remainder is None else 0
        places = max(divided, places_of(given.shown[0]))
        if stage is stages[-1] and remainder and places:
            # The remainder takes its point from where the dividend had it.
            paper.line_over(row + 1, first, point + places, "working")
            if slip:
                paper.number(slip.remainder, row + 1, point + places, "working")
            else:
                paper.number(remainder, row + 1, point + places, "working", places)
                paper.zeros(remainder, row + 1, point + places, places)
        else:
            paper.line_over(row + 1, first, end - place, "working")
            paper.write(str(rest).zfill(in_full * (stage.place - place + 1)), row + 1, end - place, "working")
        row += 2


def _box(
    paper: Paper, label: tuple[str, float], width: float, value: Number | None, place: str, style: Style
) -> float:
    """Draws the box of a remainder or a rounded quotient. Returns how far it reaches beyond the paper."""
    word, size = label
    edge, before = paper.columns * paper.cell, style.width(word, size) + 2.6
    if place == "beside":
        x, y, margin = edge + before, 0.0, before + width
        paper.shapes.append(Text(edge + before / 2, BOX / 2, word, size))
    elif place == "under":
        x, y, margin = edge - width, BOX + 2, 0.0
        paper.shapes.insert(
            1, Box(x - before, BOX + 0.3, before + width + 0.2, 2 * _ROW - 0.6, weight=0, fill="paper")
        )
        paper.shapes.append(Text(x - 1.5, y + BOX / 2, word, size, anchor="end"))
    else:
        margin = max(width, style.width(word, LABEL - 1)) + 1.5
        x, y = edge + 1.5, paper.tops[-1] - BOX
        paper.shapes.append(Text(x, y - 2.8, word, LABEL - 1, anchor="start"))
    paper.shapes.append(Box(x, y, width, BOX, "blank", radius=1))
    if value is not None:
        paper.shapes += style.ungrouped.number(value, x + width / 2, y + BOX / 2, "answer")
    return margin
