"""Which cells to show."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from worksheets.core.bounds import Bound, allows
from worksheets.core.chance import Chance
from worksheets.core.problems import ProblemSpec
from worksheets.puzzles.pyramid.algebra import fixes_one_answer
from worksheets.puzzles.pyramid.options import Options
from worksheets.puzzles.pyramid.orders import best_order, level_of, unknowns_of
from worksheets.puzzles.pyramid.wall import wall_of

_MANY_UNKNOWNS = 3
_SCATTERINGS = 6


class Pattern(NamedTuple):
    clues: int
    asked: int | None = None


def blank_counts(options: Options) -> list[int]:
    most = wall_of(options.rows).most_blanks
    return [count for count in range(1, most + 1) if count in options.blanks] if options.blanks else [most]


def stepwise_choices(options: Options, spec: ProblemSpec) -> dict[str, list[tuple[int, int]]]:
    """For each level that can be had, the counts of blanks and subtractions that give it."""
    choices: dict[str, list[tuple[int, int]]] = {}
    for blanks in blank_counts(options) if allows(options.unknowns, 0) else ():
        for subtractions in range(blanks + 1):
            level = level_of(subtractions, blanks)
            if level in spec.levels and allows(options.subtractions, subtractions):
                choices.setdefault(level, []).append((blanks, subtractions))
    return choices


@lru_cache(maxsize=65536)
def _removable(rows: int, known: int) -> tuple[list[list[int]], list[list[int]]]:
    """Cells that could be blanked and found again by adding, and by subtracting.

    Each list is by how many whole triangles beyond the first the blank would break.
    """
    whole = [triangle for triangle in wall_of(rows).triangles if triangle.mask & known == triangle.mask]
    tops = [triangle.above for triangle in whole]
    feet = [cell for triangle in whole for cell in (triangle.left, triangle.right)]
    sums: list[list[int]] = [[], [], []]
    differences: list[list[int]] = [[], [], []]
    for cell in dict.fromkeys(tops + feet):
        for spare in range(tops.count(cell) + feet.count(cell) - 1, 3):
            (sums if cell in tops else differences)[spare].append(cell)
    return sums, differences


class Patterns:
    def __init__(self, options: Options, spec: ProblemSpec) -> None:
        self._options, self._spec = options, spec
        self._wall = wall_of(options.rows)
        self._blanks = blank_counts(options)
        self._unknowns = options.unknowns or Bound(0, 1)
        self._stepwise = stepwise_choices(options, spec)
        self._levels = [*self._stepwise, *(["expert"] if "expert" in spec.levels else [])]

    def suits(self, pattern: Pattern) -> bool:
        options, rows = self._options, self._wall.rows
        if self._wall.reach(pattern.clues) != self._wall.full and not (
            "expert" in self._spec.levels and pattern.asked is None and fixes_one_answer(rows, pattern.clues)
        ):
            return False
        if pattern.asked is None and unknowns_of(self._wall, pattern.clues) not in self._unknowns:
            return False
        order = best_order(rows, *pattern)
        return (
            order is not None
            and order.level in self._spec.levels
            and allows(options.subtractions, order.subtractions)
            and allows(options.memory, order.memory)
            # A single step is no mental work, where the pyramid allows more.
            and (
                pattern.asked is None
                or order.memory > 0
                or self._blanks[-1] == 1
                or options.memory is not None
            )
        )

    def draw(self, chance: Chance) -> Pattern | None:
        if not self._blanks:
            return None
        if self._spec.task == "mental":
            return self._mental(chance)
        if not self._levels:
            return None
        level = chance.pick(self._levels)
        if level == "expert":
            return self._scattered(chance) if self._unknowns.low >= _MANY_UNKNOWNS else self._tangled(chance)
        return Pattern(self._unsolve(chance, *chance.pick(self._stepwise[level]))[0])

    def all(self) -> Iterator[Pattern]:
        for count in self._blanks:
            for blanks in combinations(range(self._wall.size), count):
                clues = self._wall.full - sum(1 << cell for cell in blanks)
                for asked in blanks if self._spec.task == "mental" else (None,):
                    yield Pattern(clues, asked)

    def _unsolve(self, chance: Chance, blanks: int, subtractions: int) -> tuple[int, list[int]]:
        """Blank cells one by one, so that each could be found again. Returns the clues and the blanks."""
        rows, known = self._wall.rows, self._wall.full
        spare = self._wall.most_blanks - blanks
        removed = []
        for left in range(blanks, 0, -1):
            subtracts = chance.random() * left < subtractions
            subtractions -= subtracts
            by_spare = _removable(rows, known)[subtracts]
            cell = chance.pick(by_spare[spare if spare < 2 else 2])
            if spare:
                spare -= next(used for used, cells in enumerate(by_spare) if cell in cells)
            known ^= 1 << cell
            removed.append(cell)
        return known, removed

    def _mental(self, chance: Chance) -> Pattern:
        blanks = chance.pick(self._blanks)
        bound = self._options.subtractions
        counts = [count for count in range(blanks + 1) if allows(bound, count)] or [0]
        # The highest memory that a pyramid allows comes mostly with few subtractions.
        clues, removed = self._unsolve(chance, blanks, chance.pick(counts[: chance.pick((1, 3, blanks + 1))]))
        return Pattern(clues, chance.pick(removed[: chance.pick((1, blanks))]))

    def _tangled(self, chance: Chance) -> Pattern | None:
        """Move a few clues of a stepwise pattern until no step gets through."""
        wall, blanks = self._wall, chance.pick(self._blanks)
        clues, _ = self._unsolve(chance, blanks, chance.between(0, blanks))
        for _ in range(12):
            for _ in range(chance.between(1, wall.rows)):
                clues ^= 1 << chance.pick(wall.members(clues)) | 1 << chance.pick(
                    wall.members(wall.full & ~clues)
                )
            if wall.reach(clues) != wall.full and fixes_one_answer(wall.rows, clues):
                return Pattern(clues)
        return None

    def _scattered(self, chance: Chance) -> Pattern | None:
        """Clues that keep apart, from which a named cell leads least far."""
        wall = self._wall
        for _ in range(_SCATTERINGS):
            clues, apart = 0, wall.full
            for _ in range(wall.size - chance.pick(self._blanks)):
                cell = 1 << chance.pick(wall.members(apart or wall.full & ~clues))
                clues |= cell
                for triangle in wall.triangles:
                    if triangle.mask & cell:
                        apart &= ~triangle.mask
            if fixes_one_answer(wall.rows, clues) and unknowns_of(wall, clues) in self._unknowns:
                return Pattern(clues)
        return None
