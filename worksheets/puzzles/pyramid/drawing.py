"""A pyramid as shapes."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import ceil, floor

from worksheets.core.family import BRIEF
from worksheets.core.figures import BOX, DIGITS, SMALLEST, THIN, Box, Figure, Placed, Role, Shape, Size, Text
from worksheets.core.numbers import Number, Written
from worksheets.core.style import FRACTION_BOX, Style
from worksheets.puzzles.pyramid.data import Answer, Given, Position
from worksheets.puzzles.pyramid.options import Options
from worksheets.puzzles.pyramid.solve import order_of
from worksheets.puzzles.pyramid.wall import wall_of

_NARROWEST = 15.0
_LEAST_PADDING = 1.5
_LETTER_ROOM = 1.4  # how much taller a cell is when it has a letter in its corner

# The same number stands in the same cell again and again.
_whole_number = lru_cache(maxsize=8192)(Style.number)


def _widest_numbers(options: Options) -> list[Number]:
    """Numbers as long as any that the options allow, so that a box gives nothing away."""
    highs = [options.max, *([options.top.high] if options.top else [])]
    if options.bottom and options.operation == "+" and options.bottom.high > 0:
        highs.append(options.bottom.high * 2 ** (options.rows - 1))
    ends = [floor(min(highs)), ceil(min(0, options.min))]
    if options.fractions:
        return [Written(f"{'-' * (end < 0)}{abs(end) * 12 + 11}/12") for end in ends]
    return [Written(f"{end}.{'8' * options.decimals}") for end in ends] if options.decimals else list(ends)


@lru_cache(maxsize=256)
def cell_size(options: Options, rows: int, style: Style) -> Size:
    widest = _widest_numbers(options)
    tight = max(BOX, max(map(style.number_width, widest)) + _LEAST_PADDING)
    width = max(tight, min(max(_NARROWEST, style.box_width(widest)), style.room / rows))
    return Size(width, FRACTION_BOX if options.fractions else BOX)


@lru_cache(maxsize=256)
def _frame(
    rows: int, cell: Size, role: Role, weight: float = 0.3
) -> tuple[Figure, list[tuple[float, float]]]:
    """The empty pyramid, and the centre of each cell."""
    width, height = cell
    centres = [
        ((index + (rows - row) / 2) * width, (row + 0.5) * height) for row, index in wall_of(rows).positions
    ]
    boxes = tuple(Box(x - width / 2, y - height / 2, width, height, role, weight) for x, y in centres)
    return Figure(rows * width, rows * height, boxes, repeats=True), centres


def _cells(given: Given, answer: Answer | None) -> Iterable[tuple[Number | None, Role]]:
    """What each cell shows, from the top."""
    clues = [cell for row in given.cells for cell in row]
    if answer is None:
        return [(clue, "given") for clue in clues]
    values = [cell for row in answer.cells for cell in row]
    if given.asked is None:
        return [
            (value, "answer" if clue is None else "given") for clue, value in zip(clues, values, strict=True)
        ]
    order = order_of(given)
    roles: dict[int, Role] = {move.cell: "working" for move in order.moves} if order else {}
    roles[wall_of(len(given.cells)).cell(*given.asked)] = "answer"
    return [
        (values[cell], roles[cell]) if cell in roles else (clue, "given") for cell, clue in enumerate(clues)
    ]


def pyramid(
    given: Given,
    options: Options,
    style: Style,
    answer: Answer | None,
    letters: Mapping[Position, str] | None = None,
) -> Figure:
    rows = len(given.cells)
    wall, cell = wall_of(rows), cell_size(options, rows, style)
    drop = 0.0
    if letters:
        cell, drop = Size(cell.width, cell.height + _LETTER_ROOM), _LETTER_ROOM / 2
    frame, centres = _frame(rows, cell, "blank")
    shapes: list[Shape] = [Placed(frame)]
    for (x, y), (value, role) in zip(centres, _cells(given, answer), strict=True):
        if type(value) is int:
            shapes += _whole_number(style, value, x, y + drop, role)
        elif value is not None:
            shapes += style.number(value, x, y + drop, role)
    corners = dict(letters or {})
    if given.asked is not None:
        if answer is None:
            corners[given.asked] = "★"
        x, y = centres[wall.cell(*given.asked)]
        shapes.append(Box(x - cell.width / 2, y - cell.height / 2, *cell, "blank", weight=0.8))
    for position, label in corners.items():
        x, y = centres[wall.cell(*position)]
        shapes.append(
            Text(x - cell.width / 2 + 0.6, y - cell.height / 2 + 2, label, SMALLEST, "hint", "start")
        )
    return Figure(frame.width, frame.height, tuple(shapes))


def _small(
    cells: list[tuple[Number | None, Role]], rows: int, cell: Size, size: float, style: Style
) -> Figure:
    frame, centres = _frame(rows, cell, "hint", 0.3 if size > BRIEF else THIN)
    texts = (
        Text(
            x, y, style.written(value), size, "given" if role == "given" else "working", bold=role == "answer"
        )
        for (x, y), (value, role) in zip(centres, cells, strict=True)
        if value is not None
    )
    return Figure(frame.width, frame.height, (Placed(frame), *texts))


def brief(given: Given, answer: Answer, style: Style) -> Figure:
    cells = list(_cells(given, answer))
    texts = [style.written(value) for value, _ in cells if value is not None]
    # Longer numbers get the smallest type, so that eight pyramids still go across a page.
    size, spare = (BRIEF, 0.9) if all(len(text) < 3 for text in texts) else (BRIEF - 1, 0.55)
    width = max([3.5, *(style.width(text, size, bold=True) for text in texts)]) + spare
    return _small(cells, len(given.cells), Size(width, 3.9), size, style)


@lru_cache(maxsize=16)
def rule_picture(operation: str, style: Style) -> Figure:
    """Two neighbours and what they make, with the sum written out."""
    top = 7 if operation == "+" else 12
    picture = _small([(top, "given"), (3, "given"), (4, "given")], 2, Size(10, 6.5), DIGITS - 4, style)
    words = f"3 {style.sign(operation)} 4 = {top}"
    width = style.width(words, SMALLEST + 1)
    shapes = (Text(0, 3.25, words, SMALLEST + 1, "hint", "start"), Placed(picture, width - 2))
    return Figure(width - 2 + picture.width, picture.height, shapes, repeats=True)
