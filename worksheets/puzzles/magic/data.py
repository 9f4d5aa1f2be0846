"""A magic square's givens, answer and steps, as the record stores them."""

from dataclasses import dataclass
from typing import Literal

from worksheets.core.numbers import Number
from worksheets.core.typed import Spellings

Position = tuple[int, int]  # row and index

SIZES = (3, 4, 5)
LARGEST = 1_000_000
MOST_PLACES = 3

# From the easiest to the hardest.
Technique = Literal[
    "line", "full_line", "number_sum", "centre", "opposite", "crossing", "corner", "trial", "search"
]


@dataclass(frozen=True, slots=True)
class Given:
    cells: tuple[tuple[Number | None, ...], ...]
    total: Number | None
    numbers: tuple[Number, ...] | None  # each is used once
    spellings: Spellings | None = None  # of the cells row by row, which keep them as they were typed

    @property
    def clues(self) -> list[Number]:
        return [cell for row in self.cells for cell in row if cell is not None]

    @property
    def blanks(self) -> int:
        return sum(cell is None for row in self.cells for cell in row)

    @property
    def printed(self) -> list[Number]:
        """Every number that the pupil reads."""
        return [*self.clues, *(self.numbers or ()), *(() if self.total is None else (self.total,))]


@dataclass(frozen=True, slots=True)
class Answer:
    cells: tuple[tuple[Number, ...], ...]
    total: Number

    @property
    def values(self) -> list[Number]:
        return [cell for row in self.cells for cell in row]


@dataclass(frozen=True, slots=True)
class Step:
    technique: Technique
    cells: tuple[Position, ...]  # those that it fills; none when it finds the total
