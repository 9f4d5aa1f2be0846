"""The rules above a section: the formula, and as much of each table as its problems need."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from worksheets.core.numbers import as_decimal
from worksheets.core.problems import Puzzle
from worksheets.drawing.figures import LABEL, SMALLEST, Box, Figure, Placed, Text, beside, flowed, stacked
from worksheets.drawing.style import Style
from worksheets.drawing.tables import table
from worksheets.puzzles.chain.data import SHORTCUT_LINKS, SMALLEST_GROUP, Given, Group
from worksheets.puzzles.chain.grid import extent_of, sentences
from worksheets.puzzles.chain.options import WITH_DROP, Options, scope_of
from worksheets.puzzles.chain.scoring import (
    CHAIN_BONUS,
    COLOUR_BONUS,
    GROUP_BONUS,
    SHORTCUT_BLOCKS,
    solve,
    step_of,
)

_Rows = dict[str, list[str]]  # by the name of each row's label

_MARGIN = 2.0
_GAP = 2.5
_ROW = 3.9
_NARROW = 140.0  # room up to which the rules are set small, or they would leave none for a problem
_NUMBER_COLUMN = 5.0


class _Needs(NamedTuple):
    links: int
    colours: int
    size: int
    blocks: bool
    drop: bool
    shortcut: bool


def legend(puzzles: Sequence[Puzzle[Given]], options: Options, style: Style) -> Figure:
    extents = [extent_of(puzzle, options) for puzzle in puzzles]
    tasks = {puzzle.task for puzzle in puzzles}
    sizes = [extent.size for extent in extents]
    if "missing" in tasks:
        # The table must not end at a hidden size, so one past the usual brings the whole table.
        usual = scope_of(options, "missing", "expert").hidden[-1]
        found = (each for puzzle in puzzles if puzzle.given.score for each in solve(puzzle).answers)
        sizes.append(max(GROUP_BONUS) if any((each.size or 0) > usual for each in found) else usual)
    needs = _Needs(
        links=max(puzzle.given.length for puzzle in puzzles),
        colours=max(extent.colours for extent in extents),
        size=max(sizes),
        blocks=not tasks <= {"score", "missing"},
        drop=not tasks.isdisjoint(WITH_DROP) and bool(options.drop and options.drop.high),
        shortcut="estimate" in tasks,
    )
    return _drawn(needs, style)


@lru_cache(maxsize=64)
def _drawn(needs: _Needs, style: Style) -> Figure:
    room = style.room - 2 * _MARGIN
    has_colours = needs.colours > 1
    bonus = ["bonus" if has_colours else "bonus_one_colour", "zero"] + ["cap"] * (
        needs.links >= max(CHAIN_BONUS)
    )
    blocks = ["blocks"] * needs.blocks + ["drop"] * needs.drop
    # The order of working reads best, unless the other saves a line.
    orders = (["points", *bonus, *blocks], ["points", *blocks, *bonus])
    said = ([style.say("rules." + name) for name in order] for order in orders)
    words = min(
        (sentences(each, room, style, _type_size(room)) for each in said), key=lambda each: each.height
    )
    links = _bonuses("link", "chain", CHAIN_BONUS, needs.links, style)
    others = [_bonuses("colours", "colour", COLOUR_BONUS, needs.colours, style)] * has_colours
    others.append(_bonuses("size", "group", GROUP_BONUS, needs.size, style))
    strips = [_strip(rows, room, style) for rows in others]
    if needs.shortcut:
        tables = _with_shortcut(links, strips, room, style)
    else:
        tables = flowed([_strip(links, room, style), *strips], room, _GAP)
    inner = stacked([words, tables], 0.6)
    height = inner.height + 1.5 * _MARGIN
    frame = Box(0, 0, style.room, height, "hint", radius=_MARGIN)
    return Figure(style.room, height, (frame, Placed(inner, _MARGIN, _MARGIN / 2)), repeats=True)


def _type_size(room: float) -> float:
    return LABEL if room > _NARROW else SMALLEST


def _strip(rows: _Rows, room: float, style: Style) -> Figure:
    """Rows of numbers, each after its label. A table that is too long goes on underneath."""

    def part(start: int, end: int) -> Figure:
        cells = [
            [
                _cell(style.say("table." + label), SMALLEST, style),
                *(_cell(each, _type_size(room), style) for each in row[start:end]),
            ]
            for label, row in rows.items()
        ]
        return table(cells, style, [0, *[_NUMBER_COLUMN] * (end - start)])

    count = len(rows[next(iter(rows))])
    across = next((n for n in range(count, 1, -1) if part(count - n, count).width <= room), 1)
    return stacked([part(start, start + across) for start in range(0, count, across)], 1)


def _cell(text: str, size: float, style: Style) -> Figure:
    """Lower than a table's own cells, since every millimetre here is taken from the problems."""
    width = style.width(text, size)
    return Figure(width, _ROW, (Text(width / 2, _ROW / 2, text, size),))


def _bonuses(by: str, name: str, bonuses: dict[int, int], last: int, style: Style) -> _Rows:
    keys = [key for key in bonuses if key <= last]
    heads = [str(key) for key in keys]
    if last >= max(bonuses) and bonuses is not COLOUR_BONUS:
        heads[-1] = style.say("table.or_more", value=keys[-1])
    return {by: heads, name: [str(bonuses[key]) for key in keys]}


def _with_shortcut(links: _Rows, strips: Sequence[Figure], room: float, style: Style) -> Figure:
    """The shortcut goes by link too, so it adds two rows to the table of chain bonuses."""

    def points(index: int, size: int) -> int:
        return step_of(index, (Group(0, size),)).points

    fifth = [points(n, SMALLEST_GROUP + 1) - points(n, SMALLEST_GROUP) for n in range(SHORTCUT_LINKS)]
    unused = [""] * (len(links["link"]) - SHORTCUT_LINKS)
    extra = [style.written(as_decimal(blocks)) for blocks in SHORTCUT_BLOCKS]
    by_link = _strip(links | {"fifth": [*map(str, fifth), *unused], "extra": [*extra, *unused]}, room, style)
    spare = room - by_link.width - _GAP
    abreast = spare > max(room / 2, *(strip.width for strip in strips))
    width = spare if abreast else room
    words = style.paragraph(style.say("rules.shortcut"), width, min(LABEL - 1, _type_size(room)), "given")
    if abreast:
        return beside([by_link, stacked([flowed(strips, width, _GAP), words], 0.6)], _GAP)
    return stacked([flowed([by_link, *strips], room, _GAP), words], 0.6)
