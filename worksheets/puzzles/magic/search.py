"""Every square that fits some givens: exact elimination, then a bounded search over the cells left free."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from math import gcd
from typing import NamedTuple

from worksheets.puzzles.magic.grid import Board, Cells, lines_of


class Formula(NamedTuple):
    """A cell is (constant + the sum of factor × free cell) ÷ divisor."""

    cell: int
    constant: int
    terms: tuple[tuple[int, int], ...]  # free cell and factor
    divisor: int


class Equations(NamedTuple):
    free: Cells  # in the order in which to try them
    formulas: tuple[Formula, ...]

    @property
    def fixed(self) -> dict[int, Fraction]:
        """The blanks that the lines alone decide."""
        return {each.cell: Fraction(each.constant, each.divisor) for each in self.formulas if not each.terms}


def _filling_order(board: Board) -> list[int]:
    """Diagonals first, then always the line that is nearest to full, so that wrong guesses show early."""
    lines = [[cell for cell in line if board.cells[cell] is None] for line in lines_of(board.size)[::-1]]
    order: list[int] = []
    while lines := [left for line in lines if (left := [cell for cell in line if cell not in order])]:
        nearest = min(lines, key=len)
        order += sorted(nearest, key=lambda cell: -sum(cell in line for line in lines))
    return order


def equations(board: Board) -> Equations | None:
    """Each blank in terms of earlier free ones, or None if the lines contradict each other."""
    order = _filling_order(board)[::-1]
    # A row has a factor for each blank, then its constant, and sums to nothing.
    sums = [
        [*(int(cell in line) for cell in order), sum(board.cells[cell] or 0 for cell in line)]
        for line in lines_of(board.size)
    ]
    total = sums[0] if board.total is None else [*[0] * len(order), board.total]
    rows = [[a - b for a, b in zip(row, total, strict=True)] for row in sums]
    leads: dict[int, list[int]] = {}
    for column in range(len(order)):
        if lead := next((row for row in rows if row[column]), None):
            rows = [_without(row, lead, column) for row in rows]
            leads = {each: _without(row, lead, column) for each, row in leads.items()} | {column: lead}
    if any(row[-1] for row in rows):
        return None
    free = [column for column in reversed(range(len(order))) if column not in leads]
    formulas = (
        Formula(order[column], row[-1], tuple((order[n], row[n]) for n in free if row[n]), -row[column])
        for column, row in leads.items()
    )
    return Equations(tuple(order[column] for column in free), tuple(formulas))


def _without(row: list[int], lead: list[int], column: int) -> list[int]:
    combined = [a * lead[column] - b * row[column] for a, b in zip(row, lead, strict=True)]
    common = gcd(*combined) or 1
    return [each // common for each in combined]


class Search:
    """Tries `values` in the free cells, at most `work` times. With listed numbers, each is used once."""

    def __init__(
        self, board: Board, found: Equations, values: Sequence[int], work: int, least: int | None = None
    ) -> None:
        self._cells = [cell or 0 for cell in board.cells]
        self._free, self._values, self._work = found.free, values, work
        self._unused = set(board.numbers).difference(board.cells) if board.numbers else None
        self._allows: Callable[[int], bool] = lambda value: least is None or value >= least
        if self._unused is not None:
            self._allows = self._unused.__contains__
        # What follows at once, and then from each free cell.
        self._stages: list[list[Formula]] = [[] for _ in range(len(found.free) + 1)]
        for formula in found.formulas:
            stage = found.free.index(formula.terms[-1][0]) + 1 if formula.terms else 0
            self._stages[stage].append(formula)

    @property
    def gave_up(self) -> bool:
        return self._work < 0

    def squares(self) -> Iterator[Cells]:
        return self._from(0) if self._follows(self._stages[0], []) else iter(())

    def _follows(self, formulas: Iterable[Formula], taken: list[int]) -> bool:
        """Fill these cells, noting in `taken` the listed numbers that this uses up."""
        cells, unused = self._cells, self._unused
        for cell, multiple, terms, divisor in formulas:
            for source, factor in terms:
                multiple += factor * cells[source]
            if multiple % divisor or not self._allows(value := multiple // divisor):
                return False
            cells[cell] = value
            if unused is not None:
                unused.remove(value)
                taken.append(value)
        return True

    def _from(self, depth: int) -> Iterator[Cells]:
        if depth == len(self._free):
            yield tuple(self._cells)
            return
        cell, formulas, unused = self._free[depth], self._stages[depth + 1], self._unused
        for value in filter(self._allows, self._values):
            self._work -= 1
            if self._work < 0:
                return
            self._cells[cell], taken = value, [value]
            if unused is not None:
                unused.remove(value)
            if self._follows(formulas, taken):
                yield from self._from(depth + 1)
            if unused is not None:
                unused.update(taken)


def middle_first(values: Iterable[int], middle: int) -> list[int]:
    """Most squares have middling numbers on their diagonals, so these lead to one soonest."""
    return sorted(values, key=lambda value: (abs(value - middle), value))
