"""Solving as a child would, with the easiest technique that makes progress.

Every move is forced, so moves that end in a magic square also prove that it is the only one.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple, get_args

from worksheets.puzzles.magic.data import Technique
from worksheets.puzzles.magic.grid import Board, Cells, goes_line_by_line, lines_of

_HARDNESS = get_args(Technique)
_CENTRE = 4
# In a 3 × 3 square the first cell of each is halfway between the other two.
_OPPOSITES = ((4, 0, 8), (4, 1, 7), (4, 2, 6), (4, 3, 5))
_CORNERS = ((0, 5, 7), (2, 3, 7), (6, 1, 5), (8, 1, 3))


class Failure(NamedTuple):
    """A number that was tried in the first of two blanks."""

    value: int
    line: int  # which then cannot make the total
    depth: int  # the further cells that are filled before this shows


class Move(NamedTuple):
    technique: Technique
    cells: Cells  # those that it fills; none when it finds the total
    sources: Cells = ()  # the cells that it reads
    lines: Cells = ()
    failures: tuple[Failure, ...] = ()


class Reasoning(NamedTuple):
    moves: tuple[Move, ...]
    square: Cells

    @property
    def technique(self) -> Technique:
        return max((move.technique for move in self.moves), key=_HARDNESS.index, default="line")


@lru_cache(maxsize=1024)
def reason(board: Board, only_answer: Cells | None = None) -> Reasoning | None:
    """None if the moves run out or end in no magic square. `only_answer` stands in for a long search."""
    work = _Work(board)
    moves = []
    while work.total is None or None in work.cells:
        move = work.next_move() or work.searched(only_answer)
        if move is None:
            return None
        moves.append(move)
    square = tuple(cell or 0 for cell in work.cells)
    if any(sum([square[cell] for cell in line]) != work.total for line in work.lines):
        return None
    if board.numbers and sorted(square) != sorted(board.numbers):
        return None
    return Reasoning(tuple(moves), square)


class _Work:
    """A square being filled. Each technique makes its move and returns it, if it has one."""

    def __init__(self, board: Board) -> None:
        self.board, self.lines = board, lines_of(board.size)
        self.cells, self.total = list(board.cells), board.total
        self._needs_centre = board.size == 3 and not goes_line_by_line(3, board.blanks)

    def next_move(self) -> Move | None:
        if self.total is None:
            return (
                self._find_total() or self._halfway("opposite") or self._crossing() or self._halfway("corner")
            )
        if self._needs_centre and self.cells[_CENTRE] is None:
            self.cells[_CENTRE] = self.total // 3
            return Move("centre", (_CENTRE,))
        return self._line(self.total) or self._trial(self.total) or self._halfway("corner")

    def searched(self, answer: Cells | None) -> Move | None:
        if answer is None:
            return None
        cell = min(filter(None, map(self._blanks, self.lines)), key=len)[0]
        self.cells[cell] = answer[cell]
        return Move("search", (cell,))

    def _blanks(self, line: Cells) -> Cells:
        return tuple([cell for cell in line if self.cells[cell] is None])

    def _known(self, line: Cells) -> Cells:
        return tuple([cell for cell in line if self.cells[cell] is not None])

    def _sum(self, line: Cells) -> int:
        return sum([self.cells[cell] or 0 for cell in line])

    def _find_total(self) -> Move | None:
        for number, line in enumerate(self.lines):
            if not self._blanks(line):
                self.total = self._sum(line)
                return Move("full_line", (), line, (number,))
        if self.board.numbers:
            self.total = sum(self.board.numbers) // self.board.size
            return Move("number_sum", ())
        if self.board.size == 3 and (centre := self.cells[_CENTRE]) is not None:
            self.total = 3 * centre
            return Move("centre", (), (_CENTRE,))
        return None

    def _line(self, total: int) -> Move | None:
        cells = self.cells
        for number, line in enumerate(self.lines):
            if [cells[cell] for cell in line].count(None) == 1:
                move = Move("line", self._blanks(line), self._known(line), (number,))
                cells[move.cells[0]] = total - self._sum(line)
                return move
        return None

    def _halfway(self, technique: Technique) -> Move | None:
        if self.board.size == 3:
            for cell, first, second in _OPPOSITES if technique == "opposite" else _CORNERS:
                if self._blanks((cell, first, second)) == (cell,):
                    self.cells[cell] = self._sum((first, second)) // 2
                    return Move(technique, (cell,), (first, second))
        return None

    def _crossing(self) -> Move | None:
        """Two lines that share a blank are equal without it."""
        blanks = [set(self._blanks(line)) for line in self.lines]
        for first, second in permutations(range(len(blanks)), 2):
            if len(blanks[first]) == 1 and len(blanks[second]) == 2 and blanks[first] < blanks[second]:
                [cell] = blanks[second] - blanks[first]
                added, taken = self._known(self.lines[first]), self._known(self.lines[second])
                self.cells[cell] = self._sum(added) - self._sum(taken)
                return Move("crossing", (cell,), added + taken, (first, second))
        return None

    def _trial(self, total: int) -> Move | None:
        """Try the unused numbers in a line with two blanks: the one whose wrong pairs fail soonest."""
        unused = set(self.board.numbers or ()).difference(self.cells)
        trials = []
        for number, line in enumerate(self.lines):
            if len(blanks := self._blanks(line)) != 2:
                continue
            need = total - self._sum(line)
            fitting, failures = [], []
            for value in sorted(each for each in unused if need - each in unused and 2 * each != need):
                cells = list(self.cells)
                cells[blanks[0]], cells[blanks[1]] = value, need - value
                if dead_end := _dead_end(cells, self.lines, total, unused - {value, need - value}):
                    failures.append(Failure(value, *dead_end))
                else:
                    fitting.append(value)
                    if len(fitting) > 1:
                        break
            if len(fitting) == 1:
                move = Move("trial", blanks, self._known(line), (number,), tuple(failures))
                trials.append((sum(1 + failure.depth for failure in failures), move, fitting[0], need))
        if not trials:
            return None
        _, move, value, need = min(trials)
        self.cells[move.cells[0]], self.cells[move.cells[1]] = value, need - value
        return move


def _dead_end(
    cells: list[int | None], lines: Sequence[Cells], total: int, unused: set[int]
) -> tuple[int, int] | None:
    """Go on line by line: the first line that cannot make the total, and the cells filled by then."""
    for depth in range(len(cells)):
        forced = pairless = None
        for number, line in enumerate(lines):
            values = [cells[cell] for cell in line]
            blanks, need = values.count(None), total - sum(filter(None, values))
            if (blanks == 0 and need) or (blanks == 1 and need not in unused):
                return number, depth
            if blanks == 1:
                forced = forced or (line[values.index(None)], need)
            elif blanks == 2 and not any(need - each in unused and 2 * each != need for each in unused):
                pairless = pairless or (number, depth)
        if pairless or forced is None:
            return pairless
        cells[forced[0]] = forced[1]
        unused.remove(forced[1])
    return None
