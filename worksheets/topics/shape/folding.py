"""Six squares joined edge to edge, and what becomes of them when they are folded."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from worksheets.core.errors import refusal
from worksheets.core.readers import Reader, scalar
from worksheets.topics.shape.grids import Spot

FACES = 6
_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Squares(Reader[str]):
    """Rows from the top, with an x for each square: `.x../xxxx/.x..`."""

    def read(self, raw: object) -> str:
        text = scalar(raw).lower().strip()
        cells = cells_of(text) if re.fullmatch(r"[x./]{1,60}", text) else []
        if len(cells) != FACES or len(rolled(cells)) != FACES:
            raise refusal("shape.odd_squares", value=text)
        return rows_of(cells)


def cells_of(rows: str) -> list[Spot]:
    """In reading order."""
    return [(x, y) for y, row in enumerate(rows.split("/")) for x, each in enumerate(row) if each == "x"]


def rows_of(cells: Iterable[Spot]) -> str:
    held = set(cells)
    across, down = (range(min(each), max(each) + 1) for each in zip(*held, strict=True))
    return "/".join("".join(".x"[(x, y) in held] for x in across) for y in down)


@cache
def arrangements(count: int = FACES) -> list[str]:
    """Every way to join so many squares, in every position."""
    if count == 1:
        return ["x"]
    grown = (
        {*cells, (x + dx, y + dy)}
        for cells in map(cells_of, arrangements(count - 1))
        for x, y in cells
        for dx, dy in _STEPS
    )
    return sorted({rows_of(each) for each in grown if len(each) == count})


def rolled(cells: list[Spot]) -> dict[Spot, int]:
    """The face of a die that lands on each square as it rolls over them. Opposite faces add up to 7."""
    dice, waiting = {cells[0]: (1, 2, 3)}, [cells[0]]  # the faces that are down, east and south
    for x, y in waiting:
        down, east, south = dice[x, y]
        rolls = (
            (east, 7 - down, south),
            (south, east, 7 - down),
            (7 - east, down, south),
            (7 - south, east, down),
        )
        for (dx, dy), die in zip(_STEPS, rolls, strict=True):
            if (cell := (x + dx, y + dy)) in cells and cell not in dice:
                dice[cell] = die
                waiting.append(cell)
    return {cell: die[0] for cell, die in dice.items()}


def has_block(cells: list[Spot]) -> bool:
    """Four squares round one corner, where a cube has only three."""
    return any({(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= set(cells) for x, y in cells)


def facing(cell: Spot, cells: list[Spot]) -> Iterator[Spot]:
    """By the classroom's rule: step into a strip, go any way along it, and step out on its far side."""
    for dx, dy in _STEPS:
        for way in (1, -1):
            x, y = cell[0] + dx, cell[1] + dy
            while (x, y) in cells:
                if (x + dx, y + dy) in cells:
                    yield x + dx, y + dy
                x, y = x + way * dy, y + way * dx
