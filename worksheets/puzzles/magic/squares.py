"""Finished squares that keep to the options. None repeats a number."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from math import isqrt

from worksheets.core.bounds import Bound
from worksheets.core.chance import Chance
from worksheets.puzzles.magic.grid import Board, Cells, is_run, rearrangements
from worksheets.puzzles.magic.options import Options, fixed_numbers
from worksheets.puzzles.magic.search import Search, equations

_FEW_SETS = 40
_FEW_STEPS = 2_000
_WIDENINGS = 10
_SEARCHES = 12
_SEARCH_WORK = 25_000
_THOROUGH_WORK = 400_000

# From size 4 a cell is the sum of two parts, one from each of two sets. Every line has each part once, and
# no two cells have the same pair: two orthogonal Latin squares whose diagonals are Latin too.
_PAIRS = {
    4: [(column ^ (0, 2, 3, 1)[row], column ^ (0, 3, 1, 2)[row]) for row in range(4) for column in range(4)],
    5: [((column + 2 * row) % 5, (column + 3 * row) % 5) for row in range(5) for column in range(5)],
}
# Sets of parts whose sums are 0, 1, 2, …
_RUN_PARTS: dict[int, list[tuple[Cells, Cells]]] = {
    4: [((0, 1, 2, 3), (0, 4, 8, 12)), ((0, 1, 4, 5), (0, 2, 8, 10)), ((0, 1, 8, 9), (0, 2, 4, 6))],
    5: [((0, 1, 2, 3, 4), (0, 5, 10, 15, 20))],
}


def run_total(size: int, start: int, step: int = 1) -> int:
    return size * start + step * size * (size * size - 1) // 2


def _three(centre: int, far: int, near: int) -> Cells:
    """Every 3 × 3 square is a turn or flip of one of these, with far > near > 0."""
    offsets = (far, -far - near, near, near - far, 0, far - near, -near, far + near, -far)
    return tuple(centre + offset for offset in offsets)


def _of_parts(first: Sequence[int], second: Sequence[int], chance: Chance) -> Cells:
    first, second = map(chance.shuffled, chance.shuffled((first, second)))
    return tuple(first[one] + second[other] for one, other in _PAIRS[len(first)])


def _run(size: int, start: int, step: int, chance: Chance) -> Cells:
    if size == 3:
        return _three(start + 4 * step, 3 * step, step)
    first, second = chance.pick(_RUN_PARTS[size])
    return tuple(start + step * cell for cell in _of_parts(first, second, chance))


@lru_cache(maxsize=32)
def squares_of(numbers: Cells) -> tuple[Cells, ...] | None:
    """Some squares of these rising numbers: none if there are none, and None if a search gave up."""
    size, chance = isqrt(len(numbers)), Chance("squares")
    if is_run(numbers):
        return (_run(size, numbers[0], numbers[1] - numbers[0], chance),)
    total, rest = divmod(sum(numbers), size)
    board = Board(size, (None,) * len(numbers), total, numbers)
    found = equations(board)
    if rest or found is None:
        return ()
    squares: list[Cells] = []
    for _ in range(1 if size == 3 else _SEARCHES):
        squares += islice(Search(board, found, chance.shuffled(numbers), _SEARCH_WORK).squares(), 1)
    if squares:
        return tuple(squares)
    search = Search(board, found, numbers, _THOROUGH_WORK)
    return tuple(islice(search.squares(), 1)) or (None if search.gave_up else ())


def _within(bound: Bound | None, per_whole: int, low: int, high: int, every: int = 1) -> Sequence[int]:
    """The multiples of `every` from `low` to `high` that a bound allows."""
    if bound and bound.values:
        return [value for value in bound.units(per_whole) if low <= value <= high and value % every == 0]
    if bound:
        low, high = max(low, int(bound.low * per_whole)), min(high, int(bound.high * per_whole))
    return range(low + -low % every, high + 1, every)


class Squares:
    """The squares of one size for resolved options, counted in the last decimal place."""

    def __init__(self, options: Options, size: int) -> None:
        self._options, self._size, self._per_whole = options, size, options.per_whole
        self._low, self._high = low, high = (
            int(options.min * self._per_whole),
            int(options.max * self._per_whole),
        )
        self._total = options.total or Bound(options.min, options.max)
        least, most = run_total(size, low), run_total(size, high, -1)
        self.totals = _within(self._total, self._per_whole, least, most, 3 if size == 3 else 1)
        self._in_runs = bool(options.start or options.step)
        widest = (high - low) // (size * size - 1) if options.step else 1
        self._steps = _within(options.step, self._per_whole, 1, widest)
        listed = fixed_numbers(options, (size,)) if options.numbers else None
        self._numbers = tuple(int(value * self._per_whole) for value in listed or ())

    def draw(self, chance: Chance, like_runs: bool) -> Cells | None:
        """`like_runs` is for squares whose numbers are listed: a run is quicker to read and to add."""
        square: Cells | None = None
        if self._numbers and is_run(self._numbers):
            square = _run(self._size, self._numbers[0], self._numbers[1] - self._numbers[0], chance)
        elif self._numbers:
            square = chance.pick(squares_of(self._numbers) or [None])
        elif self._in_runs:
            square = self._any_run(chance)
        elif self.totals:
            square = (self._any_run(chance) if like_runs and chance.below(2) else None) or self._free(chance)
        return square and tuple([square[cell] for cell in chance.pick(rearrangements(self._size))])

    def few(self) -> list[Cells] | None:
        """Every square, or None if there are too many to list."""
        if self._size > 3 or len(self._steps) > _FEW_STEPS:
            return None if self.totals and self.may_have_runs() else []
        found = list(islice(self._threes(), _FEW_SETS + 1))
        if len(found) > _FEW_SETS:
            return None
        return [tuple(square[cell] for cell in order) for square in found for order in rearrangements(3)]

    def may_have_runs(self) -> bool:
        return not self._in_runs or len(self._steps) > _FEW_STEPS or any(map(self._starts, self._steps))

    def _threes(self) -> Iterator[Cells]:
        if self._numbers:
            yield from squares_of(self._numbers) or ()
        elif self._in_runs:
            for step in self._steps:
                yield from (_three(start + 4 * step, 3 * step, step) for start in self._starts(step))
        else:
            for centre in (total // 3 for total in self.totals):
                for reach in range(4, self._reach(centre) + 1):
                    nears = (near for near in range(1, (reach + 1) // 2) if 3 * near != reach)
                    yield from (_three(centre, reach - near, near) for near in nears)

    def _reach(self, centre: int) -> int:
        return min(centre - self._low, self._high - centre)

    def _starts(self, step: int) -> Sequence[int]:
        size, totals = self._size, self.totals
        if not totals:
            return ()
        above = run_total(size, 0, step)
        low = max(self._low, -((above - totals[0]) // size))
        high = min(self._high - (size * size - 1) * step, (totals[-1] - above) // size)
        starts = _within(self._options.start, self._per_whole, low, high)
        if isinstance(totals, range):
            return starts
        return [
            (n - above) // size for n in totals if (n - above) % size == 0 and (n - above) // size in starts
        ]

    def _any_run(self, chance: Chance) -> Cells | None:
        step = chance.pick(self._steps) if self._steps else 0
        starts = self._starts(step) if step else ()
        return _run(self._size, chance.pick(starts), step, chance) if starts else None

    def _free(self, chance: Chance) -> Cells | None:
        # Larger totals have more squares, so they come up more often.
        draws = 1 if self._low < 0 else 2
        total = max(chance.pick(self.totals) for _ in range(draws))
        if self._size > 3:
            return self._widened(total, chance)
        reach = max(chance.between(4, self._reach(total // 3)) for _ in range(2))
        near = chance.between(1, (reach - 1) // 2)
        return None if 3 * near == reach else _three(total // 3, reach - near, near)

    def _widened(self, total: int, chance: Chance) -> Cells | None:
        """Begin with the lowest run, and raise its parts until the lines make `total`."""
        size = self._size
        parts = first, second = [list(each) for each in chance.pick(_RUN_PARTS[size])]
        spare = total - run_total(size, self._low)
        headroom = run_total(size, self._high, -1) - total
        for turn in range(_WIDENINGS):
            rise = chance.between(0, min(spare, min(spare, headroom) // size + 2))
            if turn >= _WIDENINGS // 2:
                rise += (spare - rise) % size  # so that what is left can be shared by all cells alike
            part, index = chance.pick(parts), chance.below(size)
            part[index] += rise
            if len({one + other for one in first for other in second}) == size * size:
                spare -= rise
            else:
                part[index] -= rise
        shift, rest = divmod(spare, size)
        second = [self._low + shift + value + (n >= size - rest) for n, value in enumerate(sorted(second))]
        square = _of_parts(first, second, chance)
        return square if len(set(square)) == size * size and max(square) <= self._high else None
