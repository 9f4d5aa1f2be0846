"""A drill on a line with its room for working, which a key fills in."""

from collections.abc import Sequence

from worksheets.core.numbers import Number
from worksheets.drawing.figures import SMALLEST, Figure, Placed, Shape, beside, rule, scaled, stacked
from worksheets.drawing.parts import printed
from worksheets.drawing.style import FRACTION_BOX, Style
from worksheets.puzzles.drill import explain
from worksheets.puzzles.drill.data import Answer, Given
from worksheets.puzzles.drill.line import line_parts, number_room
from worksheets.puzzles.drill.options import Options

_NARROWEST, _WIDEST = 54.0, 76.0  # of one of two columns
_BETWEEN_COLUMNS = 15.0  # with the second's number
_ALONE = 100.0
_PITCH = 9.0
_GAP = 1.5
_OTHER_FORM = 0.65  # its scale
_NOTHING = Figure(0, 0)


def worked_line(given: Given, options: Options, style: Style, answer: Answer | None, lines: int) -> Figure:
    forms = explain.answer_forms(given, answer, options) if answer else ()
    value = forms[0] if forms else None
    question, outcome = line_parts(given, options, style, value, answer.remainder if answer else None)
    is_last = given.result is None and not given.result_first
    # Away from the box, another form would seem to belong to the number that it follows.
    also = _also(forms[1:], style) if is_last and len(forms) > 1 else _NOTHING
    if not (lines and is_last):
        shapes = (*question.shapes, Placed(outcome, question.width))
        width = question.width + outcome.width
        if also.width:
            shapes = (*shapes, Placed(also, width + _GAP, (question.height - also.height) / 2))
        question = Figure(width + _room_for_other_forms(options, style), question.height, shapes)
        outcome = also = _NOTHING
    if not lines:
        return question
    half = (style.room - _BETWEEN_COLUMNS) / 2
    width = min(half, _WIDEST) if half >= max(_NARROWEST, question.width) else min(style.room, _ALONE)
    # On the key, the other forms stand over the box, and so beside the question if there is only one line.
    beside_question = _room_for_other_forms(options, style) * (is_last and lines == 1)
    width = max(width, question.width + beside_question, outcome.width + _NARROWEST / 2)
    pitch = FRACTION_BOX if options.fractions else _PITCH
    foot = question.height + (lines - 1) * pitch + max(pitch, outcome.height)
    ends = [width] * (lines - 1) + [width - outcome.width - _GAP * is_last]
    feet = [foot - pitch * back for back in reversed(range(lines))]
    drawn: list[Shape] = [Placed(question), Placed(outcome, width - outcome.width, foot - outcome.height)]
    # The line over the last stops short too, or it would run along the top of the box.
    ruled = [*ends[:-2], *[ends[-1]] * min(2, lines)]
    drawn += [rule(0, y, end, y, "guide", 0.2) for y, end in zip(feet, ruled, strict=True)]
    if answer:
        if also.width:
            drawn.append(Placed(also, width - also.width, foot - outcome.height - also.height - 1))
            ends[-2:-1] = [end - also.width - _GAP for end in ends[-2:-1]]
        pieces = explain.working(given, options, style)
        rows = _rows(pieces, ends)
        drawn += [Placed(row, 0, y - (pitch + row.height) / 2) for row, y in zip(rows, feet, strict=False)]
    return Figure(width, foot, tuple(drawn))


def _rows(pieces: Sequence[Figure], ends: Sequence[float]) -> list[Figure]:
    """Pieces share a line only if they must. Those for which there is no room are left to the `steps` key."""
    rows: list[Figure] = []
    for index, piece in enumerate(pieces):
        gap = _GAP if piece.height == FRACTION_BOX else 4 * _GAP
        must_share = len(pieces) - index > len(ends) - len(rows)
        if rows and must_share and rows[-1].width + gap + piece.width <= ends[len(rows) - 1]:
            rows[-1] = beside([rows[-1], piece], gap)
        elif len(rows) < len(ends) and piece.width <= ends[len(rows)]:
            rows.append(piece)
        else:
            break
    return rows


def _also(forms: Sequence[Number], style: Style) -> Figure:
    numbers = beside(
        [scaled(printed(each, style, "working"), _OTHER_FORM) for each in forms], 2 * _GAP, "middle"
    )
    return stacked([style.lines([style.say("or")], SMALLEST, "working"), numbers], -0.6, "middle")


def _room_for_other_forms(options: Options, style: Style) -> float:
    if not options.fractions:
        return 0
    is_proper = options.max is not None and options.max <= 1
    count = (not is_proper) + (not options.reduces)
    one = (number_room(options.digits[2], options, style) + 1) * _OTHER_FORM + _GAP
    return count and max(count * one, style.width(style.say("or"), SMALLEST) + _GAP)
