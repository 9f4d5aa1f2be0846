"""A pyramid's givens, answer and steps, as the record stores them."""

from typing import Literal

from worksheets.core.numbers import Number
from worksheets.core.typed import Spellings
from worksheets.core.value_class import value_class

Cells = tuple[tuple[Number | None, ...], ...]  # rows from the top down
WholeCells = tuple[tuple[int, ...], ...]
Position = tuple[int, int]  # row and index

MOST_ROWS = 10


@value_class
class Given:
    operation: Literal["+", "*"]
    cells: Cells
    asked: Position | None = None
    spellings: Spellings | None = None  # of the cells from the top, which keep them as they were typed


@value_class
class Answer:
    cells: Cells


@value_class
class Walls:
    """The answer to an investigation: its finished pyramids, in order."""

    walls: tuple[WholeCells, ...]


@value_class
class Step:
    cell: Position
    operation: str  # one of + - * /, or "unknown" for a cell that is named □
