"""The table of `ways`, and its reasoning."""

from collections.abc import Iterator
from math import ceil

from worksheets.drawing.figures import SMALLEST, Figure, beside, flowed, stacked
from worksheets.drawing.parts import padded
from worksheets.drawing.style import Style
from worksheets.drawing.tables import Cell, Entry, blank, table
from worksheets.puzzles.stairs.data import HANDS, Answer, Given, Hand, Moves
from worksheets.puzzles.stairs.hands import hand
from worksheets.puzzles.stairs.legends import count_box, move_line, move_list
from worksheets.puzzles.stairs.solve import ways_by_step
from worksheets.puzzles.stairs.staircase import staircase

_PANEL, _GAP, _COLUMN = 60.0, 5.0, 11.0
_NARROW_COLUMN = 8.3  # still holds two digits
_HEIGHT = 43.0
_SUMS = 76.0
_WORK = 104.0  # holds the usual table in one piece
_LEAST_WORK = 78.0
_MOST_SHOWN = 6  # hands in the orders that explain the begun table


def _orders(step: int, moves: Moves) -> Iterator[tuple[Hand, ...]]:
    if step == 0:
        yield ()
    for name in HANDS:
        if moves[name] <= step:
            yield from ((name, *rest) for rest in _orders(step - moves[name], moves))


def _begun(given: Given, ways: list[int]) -> int:
    """The last step that is filled in: the first with a choice, whose orders the page shows."""
    stride = given.moves.stride
    last = 0
    for step in range(stride, given.steps, stride):
        if ways[step]:
            if sum(map(len, _orders(step, given.moves))) > _MOST_SHOWN:
                break
            last = step
        if ways[step] > 1 and step > stride:
            break
    return last


def _table(given: Given, ways: list[int], begun: int, width: float, style: Style, filled: bool) -> Figure:
    labels = [style.say("row.step"), style.say("row.ways")]
    label_width = max(style.width(each, SMALLEST) for each in labels) + 3
    steps = range(0, given.steps + 1, given.moves.stride)
    narrowest = _NARROW_COLUMN if max(*ways, given.steps) < 100 else _COLUMN
    pieces = ceil(len(steps) / max(1, (width - label_width) // narrowest))
    length = ceil(len(steps) / pieces)
    column = max(narrowest, min(_COLUMN, (width - label_width) / length))
    tables = []
    for first in range(0, len(steps), length):
        some = steps[first : first + length]
        heads: list[Cell] = [Entry(str(step), "hint", size=12) for step in some]
        cells: list[Cell] = [
            Entry(str(ways[step])) if step <= begun else blank(ways[step] if filled else None, "working")
            for step in some
        ]
        widths = [label_width, *[column] * length]
        tables.append(table([[labels[0], *heads], [labels[1], *cells]], style, widths, SMALLEST))
    return stacked(tables, 2)


def _sample(step: int, moves: Moves, width: float, style: Style) -> Figure:
    """The orders behind the last entry that is filled in."""
    orders = [beside((hand(name, 6) for name in order), 0) for order in _orders(step, moves)]
    words = [style.say("sample", step=step), *[style.say("or")] * len(orders)]
    parts = (
        beside([style.lines([word], 10), order], 1.2, "middle")
        for word, order in zip(words, orders, strict=False)
    )
    return flowed(parts, width, 1.2)


def _hint(given: Given, ways: list[int], begun: int, width: float, style: Style) -> Figure:
    """Which entries to add, for the first empty one that is a sum."""
    words = ""
    for step in range(begun + 1, given.steps + 1):
        starts = {name: step - given.moves[name] for name in HANDS if given.moves[name] <= step}
        if ways[step] and len(starts) > 1:
            sources = (
                style.say("hint.source", step=start, hand=style.say("hand." + name))
                for name, start in starts.items()
            )
            words = style.say("hint.add", step=step, sources=style.say("route.or").join(sources))
            break
    return padded(style.paragraph(words, width, SMALLEST), width, "start")


def _goal(given: Given, width: float, style: Style) -> Figure:
    return style.paragraph(style.say("goal.ways", steps=given.steps), width, 12, "given", bold=True)


def figure(given: Given, style: Style, answer: Answer | None) -> Figure:
    is_wide = style.room >= _PANEL + _GAP + _LEAST_WORK
    width = min(_WORK, style.room - _PANEL - _GAP if is_wide else style.room)
    ways = ways_by_step(given)
    begun = _begun(given, ways)
    grid = _table(given, ways, begun, width, style, answer is not None)
    box = count_box(answer, style)
    moves = move_list(given.moves, _PANEL, style)

    def sample(room: float) -> Figure:
        drawn = _sample(begun, given.moves, room, style) if begun else Figure(0, 6)
        return Figure(room, drawn.height, drawn.shapes)

    spare = width - box.width - 2
    if not is_wide:
        head = beside([moves, _goal(given, width - _PANEL - 3, style)], 3, "middle")
        return stacked([head, grid, beside([sample(spare), box], 2, "middle")], 1.5)
    foot = beside([_hint(given, ways, begun, spare, style), box], 2)
    work = stacked([stacked([_goal(given, width, style), grid, sample(width)], 1.5), foot], 0.8)
    stairs = staircase(given.steps, _PANEL, 13, style, 1, given.moves.stride)
    panel = stacked([moves, stairs], max(1.5, _HEIGHT - moves.height - stairs.height))
    return beside([panel, work], _GAP)


def _sums(given: Given, ways: list[int], style: Style) -> Iterator[str]:
    """Each entry as the sum of those from which a win leads to it."""
    for step in range(1, given.steps + 1):
        if ways[step]:
            before = [step - move for move in given.moves.lengths if move <= step]
            terms = " + ".join(str(ways[each]) for each in before)
            total = f"{terms} = {ways[step]}" if before[1:] else terms
            yield style.say("why.entry", step=step, before=", ".join(map(str, before)), sum=total)


def worked(given: Given, answer: Answer, style: Style) -> Figure:
    """The sums take the place of the staircase."""
    is_wide = style.room >= _LEAST_WORK + _GAP + _SUMS
    width = min(_WORK, style.room - _GAP - _SUMS if is_wide else style.room)
    ways = ways_by_step(given)
    begun = _begun(given, ways)
    parts = [
        _goal(given, width, style),
        move_line(given.moves, style),
        _table(given, ways, begun, width, style, True),
        count_box(answer, style),
    ]
    work = stacked(parts, 1.5)
    text = "\n".join([style.say("why.ways"), *_sums(given, ways, style)])
    if not is_wide:
        return stacked([work, style.paragraph(text, width, 10)], 1.5)
    words = style.paragraph(text, min(_WORK, style.room - width - _GAP), 10)
    return beside([Figure(width, work.height, work.shapes), words], _GAP)
