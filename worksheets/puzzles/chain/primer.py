"""For a child who has never played the game: pictures of popping and sending, and a worked row."""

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
from worksheets.puzzles.chain.data import SMALLEST_GROUP, Group, Link
from worksheets.puzzles.chain.grid import grid, product_of
from worksheets.puzzles.chain.pieces import PITCH, joined, link_picture, piece
from worksheets.puzzles.chain.scoring import BLOCK_POINTS, SHORTCUT_BLOCKS, step_of

WORKED_LINK, WORKED_SIZE = 2, 6  # the legend's tables must reach these

# Before each link, with a digit for each piece's colour. In link 1 colour 0 pops, and in link 2 colour 1.
_BOARDS = (("111.", "0000", "2111"), ("....", "111.", "2111"))
_SHRINK = 0.8
_ARROW = 7.0


def _arrow(words: str, style: Style) -> Figure:
    label = style.lines([words], SMALLEST)
    length = max(_ARROW, label.width)
    tip = Line(((length, 1), (length - 1.8, 0), (length - 1.8, 2)), closed=True, fill="ink")
    return stacked([label, Figure(length, 2, (rule(0, 1, length - 1, 1), tip))], -0.4, "middle")


def _board(rows: tuple[str, ...], popping: int) -> Figure:
    """The pieces that pop are joined, as in the problems, and have sparks beside them."""
    width, height, edge = len(rows[0]) * PITCH + 1, len(rows) * PITCH + 0.6, PITCH / 2 + 0.5
    cells = {(x, y): int(mark) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "."}
    places = [place for place, colour in cells.items() if colour == popping]
    group = joined(popping, places)
    middle = edge + PITCH * sum(y for _, y in places) / len(places)
    shapes: list[Shape] = [Line(((0, 0), (0, height), (width, height), (width, 0)), "hint", THIN)]
    shapes += [
        Placed(piece(c), edge + x * PITCH, edge + y * PITCH) for (x, y), c in cells.items() if c != popping
    ]
    shapes.append(Placed(group, edge, edge))
    for x, way in ((0, -1), (width, 1)):
        shapes += [
            rule(x + way * 0.7, middle + tilt, x + way * 2.8, middle + tilt * 2) for tilt in (-1.2, 0, 1.2)
        ]
    return Figure(width + 6, height + 0.5, (Placed(Figure(width, height, tuple(shapes)), 3, 0.5),))


def popping(style: Style, scale: float) -> Figure:
    """`scale` is that of the pieces."""
    frames = []
    for link, rows in enumerate(_BOARDS):
        words = style.say("primer.link", link=link + 1, count="".join(rows).count(str(link)))
        frames.append(
            stacked([scaled(_board(rows, link), scale), style.lines([words], SMALLEST, "given")], 0, "middle")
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
    link: Link = (Group(1, 5), Group(0, 4)) if has_colours else (Group(1, WORKED_SIZE),)
    step = step_of(WORKED_LINK - 1, link)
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
        extra["extra"] = f"{spare} {style.sign('*')} {factor} = {blocks}"

    def row(bonus: dict[str, str], size: float) -> Figure:
        texts = {"link": str(WORKED_LINK), "pops": "", **extra, "pieces": str(step.pieces), **bonus}
        texts["points"] = product_of(step, style)
        drawn = {name: style.lines([text], size, "given") for name, text in texts.items()}
        drawn["pops"] = scaled(link_picture(link, room), _SHRINK)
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
