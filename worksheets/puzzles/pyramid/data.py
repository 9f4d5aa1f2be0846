"""A pyramid's givens, answer and steps, as the record stores them."""

from dataclasses import dataclass
from typing import Literal

from worksheets.core.numbers import Number
from worksheets.core.typed import Spellings

Cells = tuple[tuple[Number | None, ...], ...]  # rows from the top down
WholeCells = tuple[tuple[int, ...], ...]
Position = tuple[int, int]  # row and index

MOST_ROWS = 10


@dataclass(frozen=True, slots=True)
class Given:
    operation: Literal["+", "*"]
    cells: Cells
    asked: Position | None = None
    spellings: Spellings | None = None  # of the cells from the top, which keep them as they were typed


@dataclass(frozen=True, slots=True)
class Answer:
    cells: Cells


@dataclass(frozen=True, slots=True)
class Walls:
    """The answer to an investigation: its finished pyramids, in order."""

    walls: tuple[WholeCells, ...]


@dataclass(frozen=True, slots=True)
class Step:
    cell: Position
    operation: str  # one of + - * /, or "unknown" for a cell that is named □
