"""For a child who has never played the game: pictures of popping and sending, and a worked row."""

from typing import NamedTuple

from worksheets.core.numbers import as_decimal
from worksheets.drawing.figures import (
    LABEL,
    SMALLEST,
    THICK,
    THIN,
    Box,
    Circle,
    Figure,
    Line,
    Placed,
    Shape,
    beside,
    rule,
    scaled,
    stacked,
)
from worksheets.drawing.style import Style
from worksheets.drawing.tables import Cell
from worksheets.puzzles.chain.data import COLOURS, SMALLEST_GROUP, Group, Link
from worksheets.puzzles.chain.grid import grid, product_of
from worksheets.puzzles.chain.pieces import GROUP_GAP, PITCH, group_picture, joined, piece
from worksheets.puzzles.chain.scoring import BLOCK_POINTS, SHORTCUT_BLOCKS, step_of

WORKED_LINK, WORKED_SIZE = 2, 6  # the legend's tables must reach these


class _Board(NamedTuple):
    """As it stands before a link, with a digit for each piece's colour."""

    rows: tuple[str, ...]
    popping: tuple[int, ...]

    def places(self, colour: int) -> list[tuple[int, int]]:
        return [
            (x, y) for y, row in enumerate(self.rows) for x, mark in enumerate(row) if mark == str(colour)
        ]

    @property
    def link(self) -> Link:
        return tuple(Group(colour, len(self.places(colour))) for colour in self.popping)


# The pictures and the worked row show the same chain. Its second link has two colours if the problems may.
_ONE_COLOUR = _Board(("111.", "0000", "2111"), (0,)), _Board(("....", "111.", "2111"), (1,))
_TWO_COLOURS = _Board((".112..", ".0000.", "111222"), (0,)), _Board(("......", ".112..", "111222"), (1, 2))
_SHRINK = 0.8
_ARROW = 7.0


def _arrow(words: str, style: Style) -> Figure:
    label = style.lines([words], SMALLEST)
    length = max(_ARROW, label.width)
    tip = Line(((length, 1), (length - 1.8, 0), (length - 1.8, 2)), closed=True, fill="ink")
    return stacked([label, Figure(length, 2, (rule(0, 1, length - 1, 1), tip))], -0.4, "middle")


def _board(board: _Board) -> Figure:
    """The pieces that pop are joined, as in the problems, and have sparks beside them."""
    width, height, edge = len(board.rows[0]) * PITCH + 1, len(board.rows) * PITCH + 0.6, PITCH / 2 + 0.5
    popping = [y for colour in board.popping for _, y in board.places(colour)]
    middle = edge + PITCH * sum(popping) / len(popping)
    shapes: list[Shape] = [Line(((0, 0), (0, height), (width, height), (width, 0)), "hint", THIN)]
    for colour in range(COLOURS):
        places = board.places(colour)
        if colour in board.popping:
            shapes.append(Placed(joined(colour, places), edge, edge))
        else:
            shapes += [Placed(piece(colour), edge + x * PITCH, edge + y * PITCH) for x, y in places]
    for x, way in ((0, -1), (width, 1)):
        shapes += [
            rule(x + way * 0.7, middle + tilt, x + way * 2.8, middle + tilt * 2) for tilt in (-1.2, 0, 1.2)
        ]
    return Figure(width + 6, height + 0.5, (Placed(Figure(width, height, tuple(shapes)), 3, 0.5),))


def _popped(board: _Board) -> Figure:
    """The groups that pop, in the outlines that they have on the board."""
    groups = []
    for colour in board.popping:
        places = board.places(colour)
        left, top = map(min, zip(*places, strict=True))
        groups.append(group_picture(colour, [(x - left, y - top) for x, y in places]))
    return beside(groups, GROUP_GAP)


def popping(has_colours: bool, style: Style, scale: float) -> Figure:
    """`scale` is that of the pieces."""
    frames = []
    for link, board in enumerate(_TWO_COLOURS if has_colours else _ONE_COLOUR):
        words = style.say("primer.link", link=link + 1, count=step_of(link, board.link).pieces)
        frames.append(
            stacked([scaled(_board(board), scale), style.lines([words], SMALLEST, "given")], 0, "middle")
        )
    return beside([frames[0], _arrow(style.say("primer.fall"), style), frames[1]], 1, "middle")


def sending(width: float, style: Style) -> Figure:
    points = style.lines([style.say("answer.score", score=BLOCK_POINTS)], SMALLEST, "given", bold=True)
    hatching = (rule(0, 4.5 - n, n, 4.5, weight=THIN) for n in (1.5, 3, 4.5))
    above = (rule(n, 0, 4.5, 4.5 - n, weight=THIN) for n in (1.5, 3))
    block = Figure(4.5, 4.5, (*hatching, *above, Box(0, 0, 4.5, 4.5, weight=THICK)))
    shoulders = Line(((0, 6.5), (0, 2.6, 5.4, 2.6, 5.4, 6.5)), closed=True)
    player = Figure(5.4, 6.5, (shoulders, Circle(2.7, 1.8, 1.8, fill="paper")))
    equals = style.lines(["="], SMALLEST, "given")
    picture = beside([points, equals, block, _arrow(style.say("primer.send"), style), player], 1.2, "middle")
    words = style.paragraph(style.say("rules.blocks"), max(width, picture.width), SMALLEST, "given")
    return stacked([picture, words], 0.2)


def worked_row(has_colours: bool, has_shortcut: bool, room: float, style: Style) -> Figure:
    """A row of the problems' own table. Where that is narrow, the bonuses share a column."""
    board = (_TWO_COLOURS if has_colours else _ONE_COLOUR)[WORKED_LINK - 1]
    step = step_of(WORKED_LINK - 1, board.link)
    parts = {
        "chain": str(step.chain_bonus),
        "colour": str(step.colour_bonus),
        "group": " + ".join(map(str, step.group_bonuses)),
    }
    if not has_colours:
        del parts["colour"]

    extra = {}
    if has_shortcut:
        spare, each = step.pieces - SMALLEST_GROUP, SHORTCUT_BLOCKS[step.link]
        factor, blocks = (style.written(as_decimal(value)) for value in (each, spare * each))
        extra["extra"] = (
            f"({step.pieces} {style.sign('-')} {SMALLEST_GROUP}) {style.sign('*')} {factor} = {blocks}"
        )

    def row(bonus: dict[str, str], size: float) -> Figure:
        texts = {"link": str(WORKED_LINK), "pops": "", "pieces": str(step.pieces), **extra, **bonus}
        texts["points"] = product_of(step, style)
        drawn = {name: style.lines([text], size, "given") for name, text in texts.items()}
        drawn["pops"] = scaled(_popped(board), _SHRINK)
        heads = {name: style.say("example" if name == "pops" else "head." + name) for name in drawn}
        widths = {
            name: max(drawn[name].width + 3, style.width(heads[name], SMALLEST, name == "pops") + 1.6)
            for name in drawn
        }
        cells: dict[str, Cell] = dict(drawn)
        return grid([cells], widths, style, heads["pops"])

    full = row(parts | {"total": str(step.bonus)}, LABEL - 1)
    if full.width <= room and not has_shortcut:
        return full
    return row({"bonus": f"{' + '.join(parts.values())} = {step.bonus}"}, SMALLEST)
