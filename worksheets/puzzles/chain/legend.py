"""The rules above a section: the formula, and as much of each table as its problems need."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from worksheets.core.grades import is_young
from worksheets.core.numbers import as_decimal
from worksheets.core.problems import Puzzle
from worksheets.drawing.figures import (
    LABEL,
    SMALLEST,
    Box,
    Figure,
    Placed,
    Text,
    beside,
    flowed,
    scaled,
    stacked,
)
from worksheets.drawing.style import Style
from worksheets.drawing.tables import table
from worksheets.puzzles.chain import primer
from worksheets.puzzles.chain.data import SHORTCUT_LINKS, Given
from worksheets.puzzles.chain.grid import LANDSCAPE, TALL_TASKS, extent_of, run_on
from worksheets.puzzles.chain.options import WITH_DROP, Options, scope_of
from worksheets.puzzles.chain.scoring import (
    CHAIN_BONUS,
    COLOUR_BONUS,
    GROUP_BONUS,
    SHORTCUT_BLOCKS,
    solve,
)

_Rows = dict[str, list[str]]  # by the name of each row's label

_MARGIN = 2.0
_GAP = 2.5
_ROW = 3.9
_NARROW = 140.0  # room up to which the rules are set small, or they would leave none for a problem
_NUMBER_COLUMN = 5.0
_ROOMY_WORDS = 95.0  # beside a picture, from which the formulas need not be set small
_SENDING = 44.0
_SMALL_PRIMER = 0.85
_TWO_UP = 125.0  # the room on half of A4, which is more than A5 has with the usual margins
_USUAL_LINKS = 3


class _Needs(NamedTuple):
    links: int
    colours: int
    size: int
    blocks: bool
    drop: bool
    shortcut: bool
    introduces: bool


def has_introduction(puzzles: Sequence[Puzzle[Given]], options: Options, style: Style) -> bool:
    """A short page has no room for both an introduction and a tall problem."""
    is_narrow = style.room <= _NARROW
    is_tiny = is_narrow and (is_young(style.grade) or style.room < _TWO_UP)

    def is_too_tall(puzzle: Puzzle[Given]) -> bool:
        if is_tiny and puzzle.task in TALL_TASKS:
            return True
        most = _USUAL_LINKS if is_narrow and puzzle.task != "estimate" else SHORTCUT_LINKS
        return puzzle.given.length > most and (is_narrow or style.room >= LANDSCAPE)

    return bool(options.introduce) and not any(map(is_too_tall, puzzles))


def legend(puzzles: Sequence[Puzzle[Given]], options: Options, style: Style) -> Figure:
    extents = [extent_of(puzzle, options) for puzzle in puzzles]
    tasks = {puzzle.task for puzzle in puzzles}
    sizes = [extent.size for extent in extents]
    if "missing" in tasks:
        # The table must not end at a hidden size, so one past the usual brings the whole table.
        usual = scope_of(options, "missing", "expert").hidden[-1]
        found = (each for puzzle in puzzles if puzzle.given.score for each in solve(puzzle).answers)
        sizes.append(max(GROUP_BONUS) if any((each.size or 0) > usual for each in found) else usual)
    lengths = [puzzle.given.length for puzzle in puzzles]
    if introduces := has_introduction(puzzles, options, style):
        lengths.append(primer.WORKED_LINK)
        sizes.append(primer.WORKED_SIZE)
    needs = _Needs(
        links=max(lengths),
        colours=max(extent.colours for extent in extents),
        size=max(sizes),
        blocks=not tasks <= {"score", "missing"},
        drop=not tasks.isdisjoint(WITH_DROP) and bool(options.drop and options.drop.high),
        shortcut="estimate" in tasks,
        introduces=introduces,
    )
    return _drawn(needs, style)


@lru_cache(maxsize=64)
def _drawn(needs: _Needs, style: Style) -> Figure:
    room = style.room - 2 * _MARGIN
    has_colours = needs.colours > 1
    links = _bonuses("link", "chain", CHAIN_BONUS, needs.links, style)
    others = [_bonuses("colours", "colour", COLOUR_BONUS, needs.colours, style)] * has_colours
    others.append(_bonuses("size", "group", GROUP_BONUS, needs.size, style))
    strips = [_strip(rows, room, style) for rows in others]
    if needs.shortcut:
        tables = _with_shortcut(links, strips, room, style)
    else:
        tables = flowed([_strip(links, room, style), *strips], room, _GAP)
    if needs.introduces:
        inner = _introduced(needs, tables, room, style)
    else:
        inner = stacked([_formulas(needs, room, _type_size(room), style), tables], 0.6)
    height = inner.height + 1.5 * _MARGIN
    frame = Box(0, 0, style.room, height, "hint", radius=_MARGIN)
    return Figure(style.room, height, (frame, Placed(inner, _MARGIN, _MARGIN / 2)), repeats=True)


def _formulas(needs: _Needs, room: float, size: float, style: Style) -> Figure:
    bonus = ["bonus" if needs.colours > 1 else "bonus_one_colour", "zero"]
    bonus += ["cap"] * (needs.links >= max(CHAIN_BONUS))
    blocks = ["blocks"] * (needs.blocks and not needs.introduces) + ["drop"] * needs.drop
    # The order of working reads best, unless the other saves a line.
    orders = (["points", *bonus, *blocks], ["points", *blocks, *bonus])
    said = ([style.say("rules." + name) for name in order] for order in orders)
    return min((run_on(each, room, style, size) for each in said), key=lambda each: each.height)


def _introduced(needs: _Needs, tables: Figure, room: float, style: Style) -> Figure:
    """Popping, the formulas, the tables and a worked row, with sending where it costs least height."""
    scale = _SMALL_PRIMER if room <= _NARROW else 1
    popping = scaled(primer.popping(needs.colours > 1, style, 0.8 if room <= _NARROW else 0.95), scale)
    spare = room - popping.width - 2 * _GAP

    def sending(width: float) -> list[Figure]:
        return [scaled(primer.sending(width / scale, style), scale)] * needs.blocks

    def row(width: float) -> Figure:
        return scaled(primer.worked_row(needs.colours > 1, needs.shortcut, width, style), scale)

    def line(figures: Iterable[Figure]) -> Figure:
        return flowed(figures, room + 0.01, 2 * _GAP)

    formulas = _formulas(needs, max(spare, _SENDING), LABEL - 1 if spare >= _ROOMY_WORDS else SMALLEST, style)
    left = room - sum(each.width + 2 * _GAP for each in sending(_SENDING))
    orders = (
        [line([popping, formulas]), tables, line([row(left), *sending(_SENDING)])],
        [
            line([popping, *sending(spare)]),
            stacked([_formulas(needs, room, SMALLEST, style), tables], 0),
            row(room),
        ],
    )
    return min((stacked(parts, 1.2 if scale == 1 else 0.7) for parts in orders), key=lambda each: each.height)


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
    """The shortcut goes by link too, so it adds a row to the table of chain bonuses."""
    unused = [""] * (len(links["link"]) - SHORTCUT_LINKS)
    extra = [style.written(as_decimal(blocks)) for blocks in SHORTCUT_BLOCKS]
    by_link = _strip(links | {"extra": [*extra, *unused]}, room, style)
    said = [style.say("rules." + name) for name in ("shortcut", "extra", "estimate", "error")]
    size = min(LABEL - 1, _type_size(room))
    tables = stacked([by_link, *strips], 1.2)
    spare = room - tables.width - 2 * _GAP
    if room > _NARROW and all(style.width(each, size) <= spare for each in said[1:]):
        return beside([tables, style.paragraph("\n".join(said), spare, size, "given")], 2 * _GAP)
    # Where every line counts, the rules run on, without the one that only tells where 70 comes from.
    words = style.paragraph(" ".join(said[1:]), room, size, "given")
    return stacked([flowed([by_link, *strips], room, _GAP), words], 0.6)
