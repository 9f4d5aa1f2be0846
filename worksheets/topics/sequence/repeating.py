"""A row of shapes in which one unit repeats."""

from collections.abc import Sequence

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.drawing.figures import BOX, Box, Figure, beside, scaled, stacked
from worksheets.drawing.parts import framed
from worksheets.drawing.style import Style
from worksheets.families.task import Filling
from worksheets.topics.sequence.blanks import written_in
from worksheets.topics.sequence.cards import in_rows, narrowed
from worksheets.topics.sequence.shapes import SHAPES, shape

Row = Sequence[str | None]
_UNITS = {"easy": ("01",), "medium": ("001", "011", "012"), "hard": ("0011", "0012", "0122", "0102", "012")}
_LENGTH, _CELL, _GAP = 10, BOX + 1, 1.0


def sample(level: Level, chance: Chance) -> tuple[str | None, ...]:
    unit, shapes = chance.pick(_UNITS[level]), chance.shuffled(SHAPES)
    hidden = range(_LENGTH - chance.between(2, 3 if len(unit) < 4 else 2), _LENGTH)
    inner = chance.sample(range(_LENGTH), 2) if level == "hard" and chance.below(2) else None
    return tuple(None if n in (inner or hidden) else shapes[int(unit[n % len(unit)])] for n in range(_LENGTH))


def unit_of(row: Row) -> list[str]:
    """The shortest one. Each of its shapes must be seen twice, or nothing shows that it repeats."""
    if None not in row:
        raise refusal("sequence.no_blank")
    units = []
    for size in range(1, len(row) // 2 + 1):
        seen = [[each for each in row[place::size] if each] for place in range(size)]
        if all(len(each) > 1 and len(set(each)) == 1 for each in seen):
            units.append([each[0] for each in seen])
    if len({tuple((each * len(row))[: len(row)]) for each in units}) != 1:
        raise refusal("sequence.no_unit", several=bool(units))
    return units[0]


def missing(row: Row) -> tuple[str, ...]:
    unit = unit_of(row)
    return tuple(unit[n % len(unit)] for n, each in enumerate(row) if each is None)


def repeats(row: Sequence[object]) -> bool:
    """Whether a finished row matches itself when it is slid along by at most half its length."""
    return any(row[slide:] == row[:-slide] for slide in range(1, len(row) // 2 + 1))


def skill(row: Row) -> str:
    if any(row[row.index(None) :]):
        return "gaps"
    return {1: "unit-of-two", 2: "unit-of-two", 3: "unit-of-three"}.get(len(unit_of(row)), "long-unit")


def draw(row: Row, style: Style, filling: Filling) -> Figure:
    width, cells = narrowed(_CELL, len(row), 0, style), []
    # It is dashed, so that nobody takes it for a square of the pattern.
    blank = Figure(width, _CELL, (Box(0, 0, width, _CELL, "blank", radius=2, dashed=True),))
    for name, written in zip(row, written_in(row, filling), strict=True):
        frame = Figure(width, _CELL) if name else blank
        drawn = name or written
        cells.append(framed(frame, shape(drawn, "given" if name else "answer")) if drawn else frame)
    return stacked((beside((cells[n] for n in each), _GAP) for each in in_rows(cells, style)), 2)


def explain(row: Row, style: Style) -> Figure:
    unit = (scaled(shape(each, "working"), 0.55) for each in unit_of(row))
    return beside([style.lines([style.say("why.unit")], 10, "working"), *unit], 1.5, "middle")
