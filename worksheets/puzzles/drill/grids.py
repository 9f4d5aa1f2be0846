"""Candidates for grids: top and side numbers of which every pair keeps to the options."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from worksheets.core.chance import Chance
from worksheets.core.levels import LEVELS
from worksheets.core.numbers import Exact
from worksheets.core.problems import ProblemSpec
from worksheets.families.interface import Source
from worksheets.puzzles.drill.data import MOST_HEADS, Equation, Given
from worksheets.puzzles.drill.digits import calculate
from worksheets.puzzles.drill.options import Options
from worksheets.puzzles.drill.pools import Pool, Space
from worksheets.puzzles.drill.source import level_if_fit, spaces_with_room, written
from worksheets.puzzles.drill.spaces import spaces_for

_MOST_TOPS, _MOST_SIDES = 200, 30
_TRIALS, _ENOUGH_HITS = 12, 3


def _some(pool: Pool, most: int) -> list[Exact]:
    chance, size = Chance("heads"), pool.size
    positions = range(size) if size <= most else sorted({chance.below(size) for _ in range(most)})
    return [pool.at(position) for position in positions]


class _Pairs:
    """Which top numbers go with each side number. A grid is as hard as its hardest cell."""

    def __init__(self, options: Options, spec: ProblemSpec, space: Space) -> None:
        self._options, self._space = options, space
        self._levels = LEVELS[: max(map(LEVELS.index, spec.levels)) + 1]
        self.tops = _some(space.operands[0], _MOST_TOPS if space.operations == "/" else _MOST_TOPS // 2)
        self.sides = [
            each for each in _some(space.operands[1], _MOST_SIDES) if each or space.operations != "/"
        ]
        self._partners = cache(self._find_partners)

    def _find_partners(self, side: Exact) -> frozenset[int]:
        sign = self._space.operations
        cells = (Equation(sign, (top, side), calculate(top, sign, side)) for top in self.tops)
        levels = (level_if_fit(cell, self._space, self._options) for cell in cells)
        return frozenset(position for position, level in enumerate(levels) if level in self._levels)

    def draw(self, across: int, down: int, chance: Chance) -> tuple[list[Exact], list[Exact]] | None:
        """Takes each side number that leaves enough top numbers."""
        open_tops, sides = frozenset(range(len(self.tops))), []
        for side in chance.shuffled(self.sides):
            if len(still_open := open_tops & self._partners(side)) >= across:
                open_tops = still_open
                sides.append(side)
                if len(sides) == down:
                    return [
                        self.tops[position] for position in chance.sample(sorted(open_tops), across)
                    ], sides
        return None


@lru_cache(maxsize=32)
def _pairs(options: Options, spec: ProblemSpec) -> _Pairs | None:
    spaces = spaces_for(options, spec) if spec.levels != ("expert",) else ()
    return _Pairs(options, spec, spaces[0]) if spaces else None


def largest_grid(options: Options, specs: Sequence[ProblemSpec]) -> tuple[int, int]:
    """Across and down: the largest square that every spec fills with ease, and then as much more as fits."""
    every = list(filter(None, (_pairs(options, spec) for spec in specs)))

    def is_easy(across: int, down: int) -> bool:
        chance = Chance("size")
        hits = (sum(bool(pairs.draw(across, down, chance)) for _ in range(_TRIALS)) for pairs in every)
        return all(each >= _ENOUGH_HITS for each in hits)

    sizes = range(MOST_HEADS, 0, -1)
    side = next((each for each in sizes if is_easy(options.across or each, options.down or each)), 1)
    across = options.across or next((each for each in sizes if is_easy(each, options.down or side)), side)
    return across, options.down or next((each for each in sizes if is_easy(across, each)), side)


class Grids(Source[Given]):
    cost = 30

    def __init__(self, options: Options, spec: ProblemSpec) -> None:
        self._options, self._sign = options, spec.variant
        self._pairs = _pairs(options, spec) if spaces_with_room(options, spec) else None

    def propose(self, chance: Chance) -> Given | None:
        options = self._options
        heads = self._pairs and self._pairs.draw(
            options.across or MOST_HEADS, options.down or MOST_HEADS, chance
        )
        if not heads:
            return None
        for edge in heads if options.edges else ():
            edge.sort(reverse=options.edges == "descending")
        top, side = (tuple(written(each, options) for each in edge) for edge in heads)
        return Given("grid", (self._sign,), None, 0, top=top, side=side)

    def everything(self, chance: Chance) -> Iterator[Given | None]:
        return super().everything(chance) if self._pairs else iter(())
