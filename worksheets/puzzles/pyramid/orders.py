"""The best order in which to fill a pattern of blanks, and its measures. The numbers play no part."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import count
from typing import NamedTuple

from worksheets.core.levels import LEVELS, Level
from worksheets.puzzles.pyramid.wall import Wall, wall_of

EXACT_ROWS = 6
_BEAM = 8  # how many partial orders are kept at each step, above EXACT_ROWS


class Move(NamedTuple):
    """`cell` is `first` plus `second`, or `first` minus `second`."""

    cell: int
    first: int
    second: int
    subtracts: bool


@dataclass(frozen=True, eq=False)
class Order:
    named: tuple[int, ...]  # cells that must be called □ to get through
    moves: tuple[Move, ...]
    subtractions: int
    memory: int
    level: Level


@lru_cache(maxsize=65536)
def best_order(rows: int, clues: int, asked: int | None = None) -> Order | None:
    """The order that fills every blank, or that reaches the cell `asked`: None if no steps reach it."""
    wall = wall_of(rows)
    reached = wall.reach(clues)
    if asked is not None and not reached >> asked & 1:
        return None
    choices = [()] if asked is not None else _fewest_names(wall, reached)
    searches = [_Search(wall, clues | sum(1 << cell for cell in named), asked) for named in choices]
    search, named = min(zip(searches, choices, strict=True), key=lambda each: each[0].subtractions)
    moves, memory = search.least_memory()
    subtractions = sum(move.subtracts for move in moves)
    if asked is not None:
        level = LEVELS[min(max(memory, 1), 5) - 1]
    else:
        level = "expert" if named else level_of(subtractions, len(moves))
    return Order(named, moves, subtractions, memory, level)


def level_of(subtractions: int, blanks: int) -> Level:
    """None, up to a third, up to two thirds, or more."""
    return LEVELS[-(-3 * subtractions // blanks)] if blanks else "starter"


def unknowns_of(wall: Wall, clues: int) -> int:
    """How many cells `best_order` names, for far less work."""
    return len(_fewest_names(wall, wall.reach(clues))[0])


@lru_cache(maxsize=4096)
def _fewest_names(wall: Wall, reached: int) -> list[tuple[int, ...]]:
    """The smallest sets of cells that get through once they are named. Lower cells come first."""
    if reached == wall.full:
        return [()]
    exact = wall.rows <= EXACT_ROWS
    layer: dict[int, tuple[int, ...]] = {reached: ()}
    while True:
        grown = [
            (wall.reach(known | 1 << cell), (*named, cell))
            for known, named in layer.items()
            for cell in reversed(wall.members(wall.full & ~known))
        ]
        if through := [named for known, named in grown if known == wall.full]:
            return through if exact else through[:2]
        layer = dict(reversed(grown))
        if not exact:
            layer = dict(sorted(layer.items(), key=lambda each: -each[0].bit_count())[:2])


@cache
def _moves_by_triangle(wall: Wall) -> list[tuple[int, tuple[Move, ...]]]:
    return [
        (
            mask,
            (Move(right, above, left, True), Move(left, above, right, True), Move(above, left, right, False)),
        )
        for mask, above, left, right in reversed(wall.triangles)
    ]


class _Search:
    """Forwards for the fewest subtractions to each set of cells, then backwards for the least memory."""

    def __init__(self, wall: Wall, start: int, asked: int | None) -> None:
        self._wall, self._start = wall, start
        self._asked = 0 if asked is None else 1 << asked
        self._beam = _BEAM if wall.rows > EXACT_ROWS else None
        self._endings: dict[int, list[Move]] = {}
        self._fewest = self._explore(wall.full)
        if self._beam and self._asked:
            # A narrow search wanders, so do it again among the cells that lead to the asked one.
            self._fewest = self._explore(self._leading_to_asked())
        ends = [known for known in self._fewest if known & self._asked or known == wall.full]
        self.subtractions = min(self._fewest[known] for known in ends)
        self._ends = [known for known in ends if self._fewest[known] == self.subtractions]

    def _explore(self, allowed: int) -> dict[int, int]:
        layer = {self._start: 0}
        fewest = dict(layer)
        triangles = [(triangle.mask, 1 << triangle.above) for triangle in self._wall.triangles]
        while layer:
            following: dict[int, int] = {}
            for known, spent in layer.items():
                if known & self._asked:
                    continue
                for mask, above in triangles:
                    missing = mask & ~known
                    if missing & allowed and not missing & (missing - 1):
                        cost = spent + (missing != above)
                        if cost < following.get(known | missing, cost + 1):
                            following[known | missing] = cost
            layer = following
            if self._beam:
                layer = dict(sorted(following.items(), key=lambda each: each[1])[: self._beam])
            fewest.update(layer)
        return fewest

    def _last_moves(self, known: int) -> list[Move]:
        """The moves that end a best order for `known`."""
        fewest, spent = self._fewest, self._fewest[known]
        return [
            move
            for mask, moves in _moves_by_triangle(self._wall)
            if mask & known == mask
            for move in moves
            if fewest.get(known ^ 1 << move.cell) == spent - move.subtracts
        ]

    def _leading_to_asked(self) -> int:
        known = min((each for each in self._fewest if each & self._asked), key=self._fewest.__getitem__)
        needed = self._asked
        while known != self._start:
            move = self._last_moves(known)[0]
            if needed >> move.cell & 1:
                needed |= 1 << move.first | 1 << move.second
            known ^= 1 << move.cell
        return needed

    def least_memory(self) -> tuple[tuple[Move, ...], int]:
        for memory in count():
            dead_ends: set[tuple[int, int]] = set()
            for known in self._ends:
                moves = self._order(known, self._asked, memory, dead_ends)
                if moves is not None:
                    return moves, memory
        raise AssertionError

    def _order(
        self, known: int, needed: int, memory: int, dead_ends: set[tuple[int, int]]
    ) -> tuple[Move, ...] | None:
        """Moves that make `known` while holding at most `memory` values. `needed` are kept for later."""
        if known == self._start:
            return ()
        if (known, needed) in dead_ends:
            return None
        if known not in self._endings:
            self._endings[known] = self._last_moves(known)
        for move in self._endings[known]:
            bit = 1 << move.cell
            counts = needed & bit or not self._asked
            held = (needed & ~bit | 1 << move.first | 1 << move.second) & ~self._start if counts else needed
            if held.bit_count() <= memory:
                earlier = self._order(known ^ bit, held, memory, dead_ends)
                if earlier is not None:
                    return (*earlier, move) if counts else earlier
        dead_ends.add((known, needed))
        return None
