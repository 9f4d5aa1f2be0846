"""A pyramid as shapes."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import chain, repeat
from math import ceil, floor

from worksheets.core.numbers import Number, Written
from worksheets.core.typed import as_typed
from worksheets.drawing.figures import (
    BOX,
    DIGITS,
    SMALLEST,
    THIN,
    Box,
    Figure,
    Placed,
    Role,
    Shape,
    Size,
    Text,
)
from worksheets.drawing.style import FRACTION_BOX, Style
from worksheets.families.interface import BRIEF
from worksheets.puzzles.pyramid.data import Answer, Given, Position
from worksheets.puzzles.pyramid.options import Options
from worksheets.puzzles.pyramid.solve import order_of
from worksheets.puzzles.pyramid.wall import Wall, wall_of

_NARROWEST = 15.0
_LEAST_PADDING = 1.5
_LETTER_ROOM = 1.4  # how much taller a cell is when it has a letter in its corner


def _widest_numbers(options: Options, room: int = 0) -> list[Number]:
    """Numbers as long as any that the options allow, so that a box gives nothing away."""
    highs = [options.max, *([options.top.high] if options.top else [])]
    if options.bottom and options.operation == "+" and options.bottom.high > 0:
        highs.append(options.bottom.high * 2 ** (options.rows - 1))
    ends = [max(room, floor(min(highs))), min(-room * options.negatives, ceil(min(0, options.min)))]
    if options.fractions:
        return [Written(f"{'-' * (end < 0)}{abs(end) * 12 + 11}/12") for end in ends]
    return [Written(f"{end}.{'8' * options.decimals}") for end in ends] if options.decimals else list(ends)


@lru_cache(maxsize=256)
def cell_size(options: Options, rows: int, style: Style) -> Size:
    tight = max(BOX, max(map(style.number_width, _widest_numbers(options))) + _LEAST_PADDING)
    widest = _widest_numbers(options, options.room)
    width = max(tight, min(max(_NARROWEST, style.box_width(widest)), style.room / rows))
    return Size(width, FRACTION_BOX if options.fractions else BOX)


@lru_cache(maxsize=256)
def frame_of(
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
    clues = [*chain(*given.cells)]
    values = [*chain(*answer.cells)] if answer else clues
    if given.spellings:
        clues, values = as_typed(clues, given.spellings), as_typed(values, given.spellings)
    if answer is None:
        return zip(clues, repeat("given"))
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


class _Stencil:
    """What a section's pyramids have in common, down to the same number in the same cell."""

    def __init__(self, options: Options, rows: int, style: Style, lettered: bool) -> None:
        width, height = cell_size(options, rows, style)
        self.cell = Size(width, height + _LETTER_ROOM * lettered)
        frame, self.centres = frame_of(rows, self.cell, "blank")
        self.frame, self._style, self._drop = Placed(frame), style, _LETTER_ROOM / 2 * lettered
        self.whole_number = lru_cache(maxsize=8192)(self.number)

    def number(self, index: int, value: Number, role: Role) -> list[Shape]:
        x, y = self.centres[index]
        return self._style.number(value, x, y + self._drop, role)

    def corner(self, position: Position) -> tuple[float, float]:
        x, y = self.centres[Wall.cell(*position)]
        return x - self.cell.width / 2, y - self.cell.height / 2

    def label(self, position: Position, text: str) -> Text:
        x, y = self.corner(position)
        return Text(x + 0.6, y + 2, text, SMALLEST, "hint", "start")


_stencil = lru_cache(maxsize=64)(_Stencil)


def pyramid(
    given: Given,
    options: Options,
    style: Style,
    answer: Answer | None,
    letters: Mapping[Position, str] | None = None,
) -> Figure:
    stencil = _stencil(options, len(given.cells), style, bool(letters))
    shapes: list[Shape] = [stencil.frame]
    for index, (value, role) in enumerate(_cells(given, answer)):
        if value is not None:
            # 2/6 equals 1/3, so only whole numbers can be looked up.
            shapes += (stencil.whole_number if type(value) is int else stencil.number)(index, value, role)
    if given.asked is not None:
        shapes.append(Box(*stencil.corner(given.asked), *stencil.cell, "blank", weight=0.8))
        if answer is None:
            shapes.append(stencil.label(given.asked, "★"))
    if letters:
        shapes += [stencil.label(position, letter) for position, letter in letters.items()]
    return Figure(stencil.frame.figure.width, stencil.frame.figure.height, tuple(shapes))


def small(
    cells: list[tuple[Number | None, Role]], rows: int, cell: Size, size: float, style: Style
) -> Figure:
    frame, centres = frame_of(rows, cell, "hint", 0.3 if size > BRIEF else THIN)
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
    return small(cells, len(given.cells), Size(width, 3.9), size, style)


@lru_cache(maxsize=16)
def rule_picture(operation: str, style: Style) -> Figure:
    """Two neighbours and what they make, with the sum written out."""
    top = 7 if operation == "+" else 12
    picture = small([(top, "given"), (3, "given"), (4, "given")], 2, Size(10, 6.5), DIGITS - 4, style)
    words = f"3 {style.sign(operation)} 4 ="
    width = style.width(words, SMALLEST + 1)
    shapes = (Text(0, 3.25, words, SMALLEST + 1, "hint", "start"), Placed(picture, width - 2))
    return Figure(width - 2 + picture.width, picture.height, shapes, repeats=True)
