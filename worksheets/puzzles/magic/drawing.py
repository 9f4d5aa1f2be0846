"""A magic square as shapes: its grid, and beside or below it the total and the listed numbers."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain
from math import ceil, floor

from worksheets.core.grades import is_young
from worksheets.core.numbers import Number, Written
from worksheets.core.typed import as_typed
from worksheets.drawing.figures import (
    BOX,
    LABEL,
    LINE,
    SMALLEST,
    THICK,
    THIN,
    Box,
    Figure,
    Line,
    Placed,
    Role,
    Shape,
    Size,
    Text,
    beside,
    even_columns,
    flowed,
    rule,
    stacked,
)
from worksheets.drawing.style import Style
from worksheets.families.interface import BRIEF
from worksheets.puzzles.magic.data import Answer, Given
from worksheets.puzzles.magic.grid import in_rows
from worksheets.puzzles.magic.options import Options

_GAP = 2.5
_LISTED = 11.0  # the size of listed numbers
_LIST_PITCH = 5.0
_LIST_HEAD = 4.6
_LETTER_ROOM = 1.5  # how much larger a cell is when it has a letter in its corner
_TWO_ACROSS = 0.395  # the share of the room up to which two figures stand side by side
_TWO_ACROSS_YOUNG = 0.455  # the room of grades 1 and 2 already allows for larger boxes


def _longest(options: Options, style: Style, with_total: bool) -> Number:
    """A number as long as any that the options allow, so that a box gives nothing away."""
    ends = [options.max, options.min, *(options.ends("total") if with_total else ())]
    if not with_total and options.numbers:
        ends = options.ends("numbers")
    elif not with_total and options.min > 0:
        ends = [ceil(options.max) - 1]  # a cell is less than the total
        ends += [options.max] if options.total else []
    ends.append(options.room)
    wholes = [floor(end) if end >= 0 else min(-1, ceil(end)) for end in ends]
    places = "8" * options.decimals
    longest: list[Number] = [Written(f"{whole}.{places}") if places else whole for whole in wholes]
    return max(longest, key=style.number_width)


@lru_cache(maxsize=256)
def cell_size(options: Options, size: int, style: Style) -> Size:
    side = BOX + 1 if size == 3 else BOX
    longest = style.number_width(_longest(options, style, with_total=False))
    width = max(side, longest + 1.2, min(longest + 2.5, style.room / size))
    return Size(width, max(side, min(width, BOX + 2)))


@lru_cache(maxsize=256)
def _frame(size: int, cell: Size, role: Role, weight: float, border: float) -> Figure:
    width, height = cell
    boxes = [Box(n % size * width, n // size * height, width, height, role, weight) for n in range(size**2)]
    outline = Box(0, 0, size * width, size * height, "given", border)
    return Figure(outline.width, outline.height, (*boxes, outline), repeats=True)


def grid(
    given: Given,
    options: Options,
    style: Style,
    answer: Answer | None,
    letters: Mapping[int, str] | None = None,
) -> Figure:
    size = len(given.cells)
    width, height = cell_size(options, size, style)
    if letters:
        width, height = max(width, BOX + _LETTER_ROOM), max(height, BOX + _LETTER_ROOM)
    frame = _frame(size, Size(width, height), "blank", LINE, THICK + 0.1)
    shapes: list[Shape] = [Placed(frame)]
    drop = _LETTER_ROOM / 2 if letters else 0
    for row, clues in enumerate(in_rows(as_typed(chain(*given.cells), given.spellings))):
        for column, clue in enumerate(clues):
            x, y = (column + 0.5) * width, (row + 0.5) * height + drop
            if clue is not None:
                shapes += style.number(clue, x, y)
            elif answer:
                shapes += style.number(answer.cells[row][column], x, y, "answer")
    for cell, letter in (letters or {}).items():
        shapes.append(
            Text(cell % size * width + 0.8, cell // size * height + 2, letter, SMALLEST, "hint", "start")
        )
    return Figure(frame.width, frame.height, tuple(shapes))


@lru_cache(maxsize=256)
def _total_frame(options: Options, style: Style, is_told: bool) -> tuple[Figure, float]:
    """The word and its box, and the middle of the box."""
    word = style.say("total")
    left = style.width(word, LABEL) + 1.5
    width = max(BOX + 2, style.number_width(_longest(options, style, with_total=True)) + 3)
    box = Box(left, 0, width, BOX, "given" if is_told else "blank", LINE, radius=2.5)
    shapes = (Text(0, BOX / 2, word, LABEL, "hint", "start"), box)
    return Figure(left + width, BOX, shapes, repeats=True), left + width / 2


def total_box(given: Given, options: Options, style: Style, answer: Answer | None) -> Figure:
    frame, x = _total_frame(options, style, given.total is not None)
    shapes: list[Shape] = [Placed(frame)]
    if given.total is not None:
        shapes += style.number(given.total, x, BOX / 2)
    elif answer:
        shapes += style.number(answer.total, x, BOX / 2, "answer")
    return Figure(frame.width, frame.height, tuple(shapes))


@lru_cache(maxsize=256)
def _list_frame(options: Options, size: int, style: Style, is_beside: bool) -> tuple[Figure, int]:
    """The ruled place for listed numbers, and how many stand in each of its rows."""
    pitch = style.width(style.written(_longest(options, style, with_total=False)), _LISTED) + 1.6
    words = style.say("once_each")
    width = max(style.width(words, SMALLEST) + 2, _total_frame(options, style, True)[0].width)
    if is_beside:
        width, across = max(width, size * pitch + 1), size
    else:
        width = max(width, size * cell_size(options, size, style).width)
        across = even_columns(size * size, int((width - 1) / pitch))
    height = _LIST_HEAD + ceil(size * size / across) * _LIST_PITCH + 0.4
    shapes = (
        Box(0, 0, width, height, "hint", THIN + 0.05, 1.5),
        Text(width / 2, 2.7, words, SMALLEST, "hint"),
    )
    return Figure(width, height, shapes, repeats=True), across


def _listed(numbers: Sequence[Number], frame: Figure, across: int, style: Style) -> Figure:
    pitch = (frame.width - 1) / across
    texts = (
        Text(
            0.5 + (n % across + 0.5) * pitch,
            _LIST_HEAD + (n // across + 0.5) * _LIST_PITCH,
            style.written(value),
            _LISTED,
        )
        for n, value in enumerate(numbers)
    )
    return Figure(frame.width, frame.height, (Placed(frame), *texts))


@lru_cache(maxsize=256)
def _is_beside(options: Options, size: int, style: Style) -> bool:
    """The same for every square of a size, listed or not, so that a page looks even."""
    width = (
        size * cell_size(options, size, style).width + _GAP + _list_frame(options, size, style, True)[0].width
    )
    return width <= style.room * (_TWO_ACROSS_YOUNG if is_young(style.grade) else _TWO_ACROSS)


def figure(given: Given, options: Options, style: Style, answer: Answer | None) -> Figure:
    size = len(given.cells)
    is_beside = _is_beside(options, size, style)
    square, total = grid(given, options, style, answer), total_box(given, options, style, answer)
    frame, across = _list_frame(options, size, style, is_beside)
    lists = [] if given.numbers is None else [_listed(given.numbers, frame, across, style)]
    if not is_beside:
        return stacked([square, total, *lists], _GAP - 0.5, "middle")
    shapes = [
        Placed(total),
        *(Placed(each, 0, max(BOX + 1.5, square.height - each.height)) for each in lists),
    ]
    return beside(
        [square, Figure(frame.width, max(square.height, BOX + 1.5 + frame.height), tuple(shapes))], _GAP
    )


def small(given: Given, answer: Answer, style: Style, size: float = BRIEF) -> Figure:
    """A finished square in small type."""
    texts = [style.written(value) for value in answer.values]
    height = size * 0.49
    width = max(height, *(style.width(text, size, bold=True) + 1 for text in (*texts, "88")))
    side = len(given.cells)
    frame = _frame(side, Size(width, height), "hint", THIN, LINE)
    shapes: list[Shape] = [Placed(frame)]
    for n, text in enumerate(texts):
        row, column = divmod(n, side)
        is_answer = given.cells[row][column] is None
        role: Role = "working" if is_answer else "given"
        shapes.append(Text((column + 0.5) * width, (row + 0.5) * height, text, size, role, bold=is_answer))
    return Figure(frame.width, frame.height, tuple(shapes))


def all_eight(given: Given, answers: Sequence[Answer], style: Style, width: float) -> Figure:
    squares = [small(given, answer, style, SMALLEST) for answer in answers]
    gap = 2.6
    across = next((n for n in (8, 4, 3) if n * (squares[0].width + gap) - gap <= width), 2)
    rows = flowed(squares, across * (squares[0].width + gap), gap)
    return stacked([style.lines([style.say("all_eight")], SMALLEST), rows], gap=0.5)


def _arrow(x1: float, y1: float, x2: float, y2: float) -> list[Shape]:
    """A line with a head at its end."""
    length = ((x2 - x1) ** 2 + (y2 - y1) ** 2) ** 0.5
    along, down = (x2 - x1) / length, (y2 - y1) / length
    x, y = x2 - 1.5 * along, y2 - 1.5 * down
    head = ((x2, y2), (x - 0.7 * down, y + 0.7 * along), (x + 0.7 * down, y - 0.7 * along))
    return [rule(x1, y1, x, y, "hint", 0.35), Line(head, "hint", 0, closed=True, fill="ink")]


@lru_cache(maxsize=16)
def rule_picture(with_centre_rule: bool, style: Style) -> Figure:
    """The lines that count. It has no numbers, since any square of 1 to 9 would give an answer away."""
    size, side, edge = 3, 12.0, 0.7
    middles, far = [(n + 0.5) * side / size for n in range(size)], side - edge
    arrows = {
        "rows": [(edge, y, far, y) for y in middles],
        "columns": [(x, edge, x, far) for x in middles],
        "diagonals": [(edge, edge, far, far), (far, edge, edge, far)],
    }
    frame = _frame(size, Size(side / size, side / size), "hint", THIN, LINE)
    pictures = []
    for name, ends in arrows.items():
        shapes = (Placed(frame), *(shape for each in ends for shape in _arrow(*each)))
        label = style.lines([style.say("picture." + name)], SMALLEST)
        pictures.append(stacked([Figure(side, side, shapes), label], 0.3, "middle"))
    if with_centre_rule:
        words = style.lines(style.say("centre_rule").split("|"), SMALLEST + 1, anchor="middle")
        note = Box(0, 0, words.width + 3, words.height + 1.5, "hint", LINE, radius=1.5)
        pictures.append(Figure(note.width, note.height, (note, Placed(words, 1.5, 0.75))))
    whole = beside(pictures, gap=2.5)
    return Figure(whole.width, whole.height, whole.shapes, repeats=True)
