"""Each form of a drill as shapes, and the room that it needs."""

from collections.abc import Iterator
from functools import lru_cache

from worksheets.core.numbers import Number
from worksheets.core.problems import ProblemSpec
from worksheets.drawing.figures import (
    BOX,
    THICK,
    THIN,
    Box,
    Figure,
    Placed,
    Shape,
    Size,
    Text,
    rule,
    size_around,
)
from worksheets.drawing.style import Style
from worksheets.families.interface import BRIEF
from worksheets.puzzles.drill.column import column_sum
from worksheets.puzzles.drill.data import MOST_HEADS, Answer, Given
from worksheets.puzzles.drill.division import division
from worksheets.puzzles.drill.line import box_width, number_room
from worksheets.puzzles.drill.measure import LONGEST_TABLE
from worksheets.puzzles.drill.options import Options
from worksheets.puzzles.drill.product import product
from worksheets.puzzles.drill.room import room_for
from worksheets.puzzles.drill.slip import Slip
from worksheets.puzzles.drill.source import blanks_for
from worksheets.puzzles.drill.spaces import spaces_for, variants
from worksheets.puzzles.drill.stack import stack
from worksheets.puzzles.drill.worked_line import worked_line
from worksheets.puzzles.drill.working_room import lines_for, most_lines

_TALLEST_CELL = 14.5
_WIDE_PAGE = 190


def figure(given: Given, options: Options, style: Style, answer: Answer | None) -> Figure:
    if given.form == "grid":
        return _grid(given, options, style, answer)
    if given.form == "stack":
        return stack(given, options, style, answer)
    divides = given.operations == ("/",)
    if given.form == "line" or (divides and (given.hides_operand or given.result is not None)):
        return worked_line(given, options, style, answer, lines_for(given, options, style))
    return in_columns(given, options, style, answer)


def in_columns(
    given: Given, options: Options, style: Style, answer: Answer | None, slip: Slip | None = None
) -> Figure:
    """With `slip`, the answer and its working are those of a child who makes that error."""
    if given.operations == ("/",):
        return division(given, options, style, answer, slip)
    if given.operations == ("*",) and not given.hides_operand:
        return product(given.shown[0], given.shown[1], options, style, answer, slip)
    return column_sum(given, options, style, answer, slip)


def size(options: Options, spec: ProblemSpec, style: Style) -> Size:
    """That of the largest figure."""
    figures = (figure(given, roomy, style, None) for given, roomy in stand_ins(options, spec, style))
    return size_around([Size(BOX, BOX), *figures])


def stand_ins(options: Options, spec: ProblemSpec, style: Style) -> Iterator[tuple[Given, Options]]:
    """Drills that need as much room as any of the spec, each with options for its most lines of working."""
    for name in [spec.variant] if spec.variant else variants(options, spec):
        signs = tuple(name.partition(" ")[0])
        if options.form == "grid":
            top, side = ((1,) * (count or MOST_HEADS) for count in (options.across, options.down))
            yield Given("grid", signs, None, 0, top=top, side=side), options
            return
        variant = ProblemSpec(spec.task, spec.levels, name)
        spaces = spaces_for(options, variant)
        remains = any(space.leaves_remainder and not space.round_to for space in spaces) or (
            name[0],
            options.remainder,
        ) == (
            "/",
            "mixed",
        )
        rights = [space.operands[1].units for space in spaces]
        longest = max((abs(units[end]) for units in rights for end in (0, -1)), default=1)
        longest = max(longest, *(space.operands[1].per_whole for space in spaces), 1)
        shortest = max(1, min((units[0] for units in rights), default=1))
        left = 10 ** max(0, room_for(options, variant)[0] - options.decimals - 1)
        if signs == ("*",):
            # The largest factors have the most rows, but for their zeros.
            left = max(
                (int(each.operands[0].largest * each.operands[0].per_whole) for each in spaces), default=1
            )
            longest = longest if longest <= LONGEST_TABLE else 10 ** len(str(longest)) - 1
        round_to = options.round_to if signs == ("/",) else None
        roomy = (
            options.changed(working=most_lines(options, variant, style))
            if options.form == "line"
            else options
        )
        for blank in blanks_for(options, spec):
            for right in (shortest, longest):
                terms = (left, *[right] * len(signs), 1)
                *operands, result = (None if place == blank else each for place, each in enumerate(terms))
                remainder = None if remains and result is None else int(remains)
                yield Given(options.form, signs, result, remainder, tuple(operands), round_to=round_to), roomy


@lru_cache(maxsize=64)
def _frame(across: int, down: int, cell: Size, is_brief: bool) -> Figure:
    width, height = cell
    right, foot = (across + 1) * width, (down + 1) * height
    shapes: list[Shape] = [
        Box(
            x * width,
            y * height,
            *cell,
            "blank" if x and y and not is_brief else "hint",
            THIN if is_brief else 0.2,
        )
        for y in range(down + 1)
        for x in range(across + 1)
    ]
    weight = THIN * 2 if is_brief else THICK + 0.2
    shapes += [
        Box(0, 0, right, foot, weight=weight),
        rule(width, 0, width, foot, weight=weight),
        rule(0, height, right, height, weight=weight),
    ]
    return Figure(right, foot, tuple(shapes), repeats=True)


def _rows(given: Given, answer: Answer | None) -> list[tuple[Number | None, ...]]:
    heads, across = given.printed, len(given.top or ())
    tops, sides = heads[:across], heads[across:]
    cells = answer.cells if answer and answer.cells else [()] * len(sides)
    return [(None, *tops), *((side, *row) for side, row in zip(sides, cells, strict=True))]


def _grid(given: Given, options: Options, style: Style, answer: Answer | None) -> Figure:
    style = style.ungrouped
    across, down, digits = len(given.top or ()), len(given.side or ()), max(options.digits)
    tight = max(BOX, number_room(digits, options, style) + 0.8)
    width = max(tight, min(box_width(digits, options, style) - 1.5, style.room / (across + 1)))
    # Square cells fill an upright page.
    height = min(width, _TALLEST_CELL) if style.room < _WIDE_PAGE else BOX
    frame = _frame(across, down, Size(width, height), False)
    shapes: list[Shape] = [
        Placed(frame),
        Text(width / 2, height / 2, style.sign(given.operations[0]), bold=True),
    ]
    for y, row in enumerate(_rows(given, answer)):
        for x, value in enumerate(row):
            if value is not None:
                shapes += style.number(
                    value, (x + 0.5) * width, (y + 0.5) * height, "answer" if x and y else "given"
                )
    return Figure(frame.width, frame.height, tuple(shapes))


def brief_grid(given: Given, answer: Answer, style: Style) -> Figure:
    sign, style = style.sign(given.operations[0]), style.ungrouped
    rows = [[sign if each is None else style.written(each) for each in row] for row in _rows(given, answer)]
    cell = Size(max(style.width(text, BRIEF, bold=True) for row in rows for text in row) + 1.5, 3.9)
    frame = _frame(len(rows[0]) - 1, len(rows) - 1, cell, True)
    texts = (
        Text((x + 0.5) * cell.width, (y + 0.5) * cell.height, text, BRIEF, "working" if x and y else "given")
        for y, row in enumerate(rows)
        for x, text in enumerate(row)
    )
    return Figure(frame.width, frame.height, (Placed(frame), *texts))
