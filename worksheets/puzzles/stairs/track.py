"""The score table of `track`, and its reasoning."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from worksheets.drawing.figures import BOX, LINE, SMALLEST, Box, Figure, Placed, Role, Shape, Text
from worksheets.drawing.style import Style
from worksheets.puzzles.stairs.data import PLAYERS, Answer, Given, Standing
from worksheets.puzzles.stairs.hands import hand
from worksheets.puzzles.stairs.solve import standings

_NUMBERS, _COLUMN, _HEAD = 7.0, 13.0, 8.4  # with a row for each round
_SIDE, _NARROW_COLUMN, _TOP = 23.0, 11.0, 5.0  # with a column for each round
_WIDTH = _NUMBERS + 4 * _COLUMN
_TWO_ABREAST = 2 * _WIDTH + 14
_HAND = 8.8
_HALVES = ("column.hands", "column.steps")


def _lies_across(rounds: int, room: float) -> bool:
    """Where two tables cannot stand side by side, a long one lies down and saves height."""
    return rounds > 3 and _SIDE + rounds * _NARROW_COLUMN <= room < _TWO_ABREAST


def _cell(index: int, part: int, across: bool) -> Box:
    """The four parts of a round are both hands, then where both stand."""
    if across:
        return Box(_SIDE + index * _NARROW_COLUMN, _TOP + part * BOX, _NARROW_COLUMN, BOX)
    return Box(_NUMBERS + part * _COLUMN, _HEAD + index * BOX, _COLUMN, BOX)


def _centre(box: Box) -> tuple[float, float]:
    return box.x + box.width / 2, box.y + box.height / 2


def _headings(rounds: int, across: bool, style: Style) -> Iterator[tuple[Box, str]]:
    letters = 5.0 if across else _HEAD / 2
    for part in range(4):
        x, y, width, height = _cell(0, part, across)[:4]
        box = Box(x - letters, y, letters, height) if across else Box(x, y - letters, width, letters)
        yield box, PLAYERS[part % 2]
        if part % 2 == 0:
            box = Box(0, y, x - letters, 2 * height) if across else Box(x, 0, 2 * width, y - letters)
            yield box, style.say(_HALVES[part // 2])
    for index in range(rounds):
        x, y, width, height = _cell(index, 0, across)[:4]
        yield Box(x, 0, width, y) if across else Box(0, y, x, height), str(index + 1)


@lru_cache(maxsize=64)
def frame(rounds: int, room: float, style: Style) -> Figure:
    """The empty table. Its last two boxes, which hold the answer, are heavier."""
    across = _lies_across(rounds, room)
    shapes: list[Shape] = []
    for box, text in _headings(rounds, across, style):
        lines = style.wrap(text, box.width - 1, SMALLEST)
        words = style.lines(lines, SMALLEST, bold=text in PLAYERS, anchor="middle")
        x, y = _centre(box)
        shapes += [box, Placed(words, x - words.width / 2, y - words.height / 2)]
    for index, part in product(range(rounds), range(4)):
        box = _cell(index, part, across)
        shapes.append(
            box._replace(role="blank", weight=0.75 if index == rounds - 1 else LINE) if part > 1 else box
        )
    return Figure(box.x + box.width, box.y + box.height, tuple(shapes), repeats=True)


def figure(given: Given, style: Style, answer: Answer | None, upright: bool = False) -> Figure:
    hands, room = given.hands or (), _WIDTH if upright else style.room
    empty, across = frame(len(hands), room, style), _lies_across(len(hands), room)
    shapes: list[Shape] = [Placed(empty)]
    for index, pair in enumerate(hands):
        for player, name in enumerate(pair):
            x, y = _centre(_cell(index, player, across))
            shapes.append(Placed(hand(name, _HAND), x - _HAND / 2, y - _HAND / 2))
    for index, standing in enumerate(standings(hands, given.moves) if answer else ()):
        final = answer.positions if answer and standing.round == len(hands) else None
        role: Role = "answer" if final else "working"
        for player, step in enumerate(final or standing.positions):
            shapes.append(Text(*_centre(_cell(index, 2 + player, across)), str(step), role=role))
    return Figure(empty.width, empty.height, tuple(shapes))


def worked(given: Given, steps: Sequence[Standing], answer: Answer, style: Style) -> Figure:
    """Beside each row, who won it and the addition."""
    filled = figure(given, style, answer, upright=True)
    shapes: list[Shape] = [Placed(filled)]
    width = 0.0
    for row, (standing, pair) in enumerate(zip(steps, given.hands or (), strict=True)):
        lines = [style.say("draw")]
        if (winner := standing.winner) is not None:
            move, step = given.moves[pair[winner]], standing.positions[winner]
            lines = [style.say("wins", player=PLAYERS[winner]), f"{step - move} + {move} = {step}"]
        note = style.lines(lines, SMALLEST)
        shapes.append(Placed(note, filled.width + 2, _centre(_cell(row, 0, False))[1] - note.height / 2))
        width = max(width, note.width)
    return Figure(filled.width + 2 + width, filled.height, tuple(shapes))
