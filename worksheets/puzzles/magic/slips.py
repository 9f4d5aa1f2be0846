"""A finished square with one wrong cell: making it, mending it, and saying how hard it is to find."""

from collections.abc import Iterator
from math import gcd
from typing import NamedTuple

from worksheets.core.chance import Chance
from worksheets.core.levels import LEVELS, Level
from worksheets.core.numbers import digits_swapped
from worksheets.core.problems import ProblemSpec
from worksheets.families.interface import Source
from worksheets.puzzles.magic.data import Given
from worksheets.puzzles.magic.grid import Board, Cells, is_run, lines_of
from worksheets.puzzles.magic.options import Options
from worksheets.puzzles.magic.squares import Squares, run_total


def _level(size: int, is_told: bool, keeps_last_digit: bool) -> Level:
    """One higher for each snag. None is about the cell, so a level does not tell where to look."""
    return LEVELS[1 + (size > 3) + (not is_told) + keeps_last_digit]


class Slip(NamedTuple):
    """A change of one cell that leaves every line with one total."""

    board: Board
    printed: Cells
    cell: int
    right: int
    total: int

    @property
    def wrong(self) -> int:
        return self.printed[self.cell]

    @property
    def square(self) -> Cells:
        return (*self.printed[: self.cell], self.right, *self.printed[self.cell + 1 :])

    @property
    def failing_lines(self) -> list[int]:
        return [n for n, line in enumerate(lines_of(self.board.size)) if self.cell in line]

    @property
    def name(self) -> str:
        """The likeliest cause."""
        if min(abs(self.wrong), abs(self.right)) > 9 and self.wrong == digits_swapped(self.right):
            return "swap"
        return "over" if self.wrong > self.right else "under"

    @property
    def level(self) -> Level:
        return _level(self.board.size, self.board.total is not None, (self.wrong - self.right) % 10 == 0)


def sums_of(board: Board) -> list[int]:
    """Of each line of a board that has no blank."""
    return [sum(board.cells[cell] or 0 for cell in line) for line in lines_of(board.size)]


def slips_in(board: Board) -> list[Slip]:
    """Every one. The lines through its cell are all out by as much, and no other is."""
    sums, lines, found = sums_of(board), lines_of(board.size), []
    printed = tuple(value or 0 for value in board.cells)
    for cell, value in enumerate(printed):
        through = {each for each, line in zip(sums, lines, strict=True) if cell in line}
        others = {each for each, line in zip(sums, lines, strict=True) if cell not in line}
        if len(through) == len(others) == 1 and through != others and board.total in (None, *others):
            total = others.pop()
            found.append(Slip(board, printed, cell, value + total - through.pop(), total))
    return found


class _Recipe(NamedTuple):
    size: int
    is_told: bool
    keeps_last_digit: bool


def recipes(options: Options, spec: ProblemSpec) -> list[list[_Recipe]]:
    """Those of each wanted level that the options allow."""
    tells = (options.tell == "total",) if options.tell else (True, False)
    found = (
        [
            recipe
            for is_told in tells
            for keeps in (False, True)
            if _level(*(recipe := _Recipe(options.size_at(level), is_told, keeps))) == level
        ]
        for level in spec.levels
    )
    return [each for each in found if each]


class Slips(Source[Given]):
    cost = 8
    even_levels = True

    def __init__(self, options: Options, spec: ProblemSpec) -> None:
        self._options, self._recipes = options, recipes(options, spec)
        self._squares = {each[0].size: Squares(options, each[0].size) for each in self._recipes}

    def propose(self, chance: Chance) -> Given | None:
        if not self._recipes:
            return None
        size, is_told, keeps_last_digit = chance.pick(chance.pick(self._recipes))
        if (square := self._squares[size].draw(chance, like_runs=False)) is None:
            return None
        cell = chance.below(len(square))
        errors = [
            each for each in _errors(square, cell) if ((each - square[cell]) % 10 == 0) == keeps_last_digit
        ]
        # A number that is there twice draws the eye, but a run or a small square has no other that hides.
        unused = [each for each in errors if each not in square]
        if not errors or not (unused or self._is_crowded(size)):
            return None
        cells = (*square[:cell], chance.pick(unused or errors), *square[cell + 1 :])
        return Board(
            size, cells, sum(square[:size]) if is_told else None, None, self._options.per_whole
        ).given()

    def _is_crowded(self, size: int) -> bool:
        options = self._options
        total = (options.total.high if options.total else options.max) * options.per_whole
        return bool(options.numbers or options.start or options.step) or total <= 2 * run_total(size, 1)

    def everything(self, chance: Chance) -> Iterator[Given | None]:
        return super().everything(chance) if self._recipes else iter(())


def _errors(square: Cells, cell: int) -> list[int]:
    """Miscounts, a slip in the tens and swapped digits, where they look like the square's other numbers."""
    right, step = square[cell], gcd(*(each - square[0] for each in square))
    leeway = 0 if is_run(sorted(square)) else 2 * step
    low, high = min(square) - leeway, max(square) + leeway
    near = (
        *(right + sign * by for by in (step, 2 * step, 10, 20, 30) for sign in (-1, 1)),
        digits_swapped(right),
    )
    return [
        wrong
        for wrong in dict.fromkeys(near)
        if wrong != right
        and low <= wrong <= high
        and (wrong - right) % step == 0
        and wrong * right > 0
        and len(str(wrong)) == len(str(right))
    ]
