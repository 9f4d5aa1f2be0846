"""The table that a child fills in: a row for each link, or for each trial."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from worksheets.core.problems import Puzzle
from worksheets.drawing.figures import LABEL, SMALLEST, THICK, Box, Figure, Role, Shape, Text, stacked
from worksheets.drawing.style import Style
from worksheets.drawing.tables import Cell, Entry, blank, table
from worksheets.puzzles.chain.data import MOST_LINKS, SIDES, Given, Links, Step
from worksheets.puzzles.chain.options import Options, scope_of
from worksheets.puzzles.chain.pieces import link_picture, link_widths
from worksheets.puzzles.chain.scoring import MOST_BONUS, PIECE_POINTS, level_of

Widths = dict[str, float]  # of the columns, in order, by the name of each one's heading

BONUS_PARTS = ("chain", "colour", "group", "total")  # the columns under one common heading
TALL_TASKS = ("compare", "estimate", "missing")
LANDSCAPE = 230.0  # the room across, from which a page is short
_PADDING = 3.0  # that `table` leaves around a picture
_HEAD_LINE = 4.2
_MOST_STRETCH = 9.0
_USUAL_DIGITS = 5
_SHORT_CHAIN = 5  # links, up to which ordinary groups score within the usual digits


class Extent(NamedTuple):
    """What the tables of a level have to hold. It is the same for all its problems, so they line up."""

    least: float  # the room for a link's picture, a group to a line
    widest: float  # and all on one line
    length: int
    colours: int  # the most groups in a link
    size: int
    digits: int  # of a score


def extent_of(puzzle: Puzzle[Given], options: Options) -> Extent:
    largest = scope_of(options, puzzle.task, level_of(puzzle)).largest(puzzle.task)
    links = (*largest.all_links[:1], *puzzle.given.all_links)
    least, widest = (max(widths) for widths in zip(*map(link_widths, links), strict=True))
    colours, size = max(map(len, links)), max(largest.sizes + puzzle.given.sizes)
    length = max(largest.length, puzzle.given.length)
    # A bound that is far too high tells nothing about the answer.
    bonus = MOST_BONUS * (length - _SHORT_CHAIN) if length > _SHORT_CHAIN else 100 + 20 * colours
    digits = max(_USUAL_DIGITS, len(str(PIECE_POINTS * colours * size * bonus)))
    return Extent(least, widest, length, colours, size, digits)


def digits_width(digits: int, style: Style) -> float:
    return style.width("0" * digits, bold=True) + 1.7


def least_widths(names: Sequence[str], extent: Extent, style: Style) -> Widths:
    """With each link's picture on one line."""
    contents = {
        "link": style.width(str(MOST_LINKS if extent.length > 9 else 9), LABEL - 1, bold=True) + _PADDING,
        "pops": extent.widest + _PADDING,
        "points": digits_width(extent.digits, style),
        "extra": digits_width(4 if extent.size < 14 else 5, style),
    }
    usual = digits_width(3, style)
    return {
        name: max(contents.get(name, usual), style.width(style.say("head." + name), SMALLEST) + 1.2)
        for name in names
    }


def span(widths: Widths) -> float:
    return sum(widths.values())


def richest(choices: Sequence[Sequence[str]], extent: Extent, room: float, style: Style) -> Widths:
    """The first choice of columns that fits, or else the last. Narrow paper leaves more to the head."""
    each = [least_widths(names, extent, style) for names in choices]
    return next((widths for widths in each if span(widths) <= room), each[-1])


def fitted(widths: Widths, extent: Extent, room: float) -> Widths:
    """Share out spare room, or where there is too little, let the pictures take more lines."""
    spare = room - span(widths)
    if spare < 0:
        if "pops" not in widths:
            return widths
        return widths | {"pops": max(extent.least + _PADDING, widths["pops"] + spare)}
    growing = [name for name in widths if name != "link"]
    return widths | {name: widths[name] + min(_MOST_STRETCH, spare / len(growing)) for name in growing}


def step_cells(step: Step) -> dict[str, Cell]:
    """A link's working, by column."""
    values = {
        "pieces": step.pieces,
        "chain": step.chain_bonus,
        "colour": step.colour_bonus,
        "group": sum(step.group_bonuses),
        "total": step.bonus,
        "bonus": step.bonus,
        "points": step.points,
    }
    return {name: blank(value, "working") for name, value in values.items()}


def product_of(step: Step, style: Style) -> str:
    times = style.sign("*")
    return f"{step.pieces} {times} {PIECE_POINTS} {times} {step.bonus} = {step.points}"


def link_rows(links: Links, steps: Sequence[Step], widths: Widths) -> list[dict[str, Cell]]:
    """`steps` is empty on the pupil's page."""
    rows = []
    for index, link in enumerate(links):
        row = step_cells(steps[index]) if steps else {}
        row["link"] = Entry(str(index + 1), size=LABEL - 1)
        row["pops"] = link_picture(link, widths["pops"] - _PADDING)
        rows.append(row)
    return rows


def body(rows: Sequence[dict[str, Cell]], widths: Widths, style: Style) -> Figure:
    """Whatever a row leaves out is a place to write in."""
    return table([[row.get(name, blank()) for name in widths] for row in rows], style, list(widths.values()))


def outlined(figure: Figure) -> Figure:
    return Figure(*figure.size, (*figure.shapes, Box(0, 0, *figure.size, "hint", THICK)))


def grid(rows: Sequence[dict[str, Cell]], widths: Widths, style: Style, title: str = "") -> Figure:
    """`title` replaces the heading over the pieces."""
    return outlined(stacked([_headings(tuple(widths.items()), title, style), body(rows, widths, style)], 0))


@lru_cache(maxsize=64)
def _headings(columns: tuple[tuple[str, float], ...], title: str, style: Style) -> Figure:
    names, widths = [name for name, _ in columns], [width for _, width in columns]
    lefts = list(accumulate([0.0, *widths]))
    parts = [index for index, name in enumerate(names) if name in BONUS_PARTS]
    height = 2 * _HEAD_LINE if parts else _HEAD_LINE + 1
    shapes: list[Shape] = []

    def add(text: str, x: float, y: float, width: float, tall: float, bold: bool = False) -> None:
        shapes.append(Box(x, y, width, tall, "hint"))
        shapes.append(
            Text(
                x + width / 2,
                y + tall / 2,
                text,
                LABEL if text in tuple(SIDES) else SMALLEST,
                "hint",
                bold=bold,
            )
        )

    if parts:
        add(style.say("head.bonus"), lefts[parts[0]], 0, lefts[parts[-1] + 1] - lefts[parts[0]], _HEAD_LINE)
    for name, x, width in zip(names, lefts, widths, strict=False):
        top = _HEAD_LINE if name in BONUS_PARTS else 0
        if name == "pops" and title:
            add(title, x, 0, width, height, bold=True)
        else:
            add(style.say("head." + name), x, top, width, height - top)
    return Figure(lefts[-1], height, tuple(shapes), repeats=True)


def run_on(
    said: Sequence[str], room: float, style: Style, size: float = LABEL, role: Role = "given"
) -> Figure:
    """As many to a line as fit, well apart."""
    lines: list[str] = []
    for sentence in said:
        if lines and style.width(joined := f"{lines[-1]}     {sentence}", size) <= room:
            lines[-1] = joined
        else:
            lines.append(sentence)
    return style.paragraph("\n".join(lines), room, size, role)
