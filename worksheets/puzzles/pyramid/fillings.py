"""Finished pyramids that keep to the options, counted in whole units (ones, tenths, sevenths)."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, pairwise
from math import prod
from operator import add, mul

from worksheets.core.bounds import Bound, allows
from worksheets.core.chance import Chance
from worksheets.core.numbers import count_carries
from worksheets.core.runs import count_while, size_of, within
from worksheets.puzzles.pyramid.options import Options
from worksheets.puzzles.pyramid.wall import wall_of

_QUICK_TRIES = 6
_DIVE_NODES = 60
_DIVE_BRANCHES = 8
# In 6 rows a bottom cell counts ten times in the top, so each of its digits would have to be 0.
_ROWS_THAT_ALWAYS_CARRY = 6


@lru_cache(maxsize=16384)
def carries_in(left: int, right: int, make_ten: bool) -> int:
    """Numbers of different signs are really subtracted, which carries nothing."""
    return count_carries(abs(left), abs(right), make_ten) if (left < 0) == (right < 0) else 0


def _common(first: Sequence[int], bound: Bound | None, per_whole: int) -> Sequence[int]:
    if bound is None or not first:
        return first
    second = within(bound.units(per_whole), first[0], first[-1])
    if isinstance(first, range):
        return second
    return [value for value in first if value in second]


def _row_under(row: list[int], middle: int) -> list[int]:
    """One cell fixes the whole row."""
    under, half = [middle], len(row) // 2
    for above in row[half:]:
        under.append(above - under[-1])
    for above in reversed(row[:half]):
        under.insert(0, above - under[0])
    return under


class Fillings:
    def __init__(self, options: Options, per_whole: int) -> None:
        self.per_whole = per_whole
        self._options = options
        self._wall = wall_of(options.rows)
        self._weights = self._wall.weights(0)
        self._total_weight = sum(self._weights)
        self._adds = options.operation == "+"
        self._combine = add if self._adds else mul
        self._make_ten = options.make_ten and per_whole == 1
        every = Bound(options.min if self._adds else max(1, options.min), options.max).units(per_whole)
        self._tops = _common(every, options.top, per_whole)
        self._middles = _common(every, options.addends, per_whole)
        self._bottoms = _common(self._middles, options.bottom, per_whole)
        self._no_carries = options.carries == Bound(0, 0) and not options.negatives
        self._none = not (self._tops and self._bottoms) or (
            self._no_carries
            and not self._make_ten
            and self._bottoms[0] > 0
            and options.rows >= _ROWS_THAT_ALWAYS_CARRY
        )

    def draw(self, chance: Chance) -> list[int] | None:
        """The cells of a random pyramid, from the top."""
        if self._none:
            return None
        for attempt in range(_QUICK_TRIES):
            if cells := self._finish(self._guess(chance, attempt)):
                return cells
        return next(filter(None, islice(self._grow([], [], 0, chance), _DIVE_NODES)), None)

    def all(self) -> Iterator[list[int] | None]:
        """Every pyramid, with a None for each partial one that was tried."""
        return iter(()) if self._none else self._grow([], [], 0, None)

    def _guess(self, chance: Chance, attempt: int) -> list[int]:
        options, tops, bottoms = self._options, self._tops, self._bottoms
        if not self._adds:
            root = tops[-1] ** (1 / self._total_weight)
            bottoms = within(bottoms, 1, round(root * (2.5 if attempt < 3 else 1.5))) or bottoms
        elif options.negatives and options.carries and not options.bottom and attempt == _QUICK_TRIES - 1:
            return self._downwards(chance)
        elif options.negatives and not options.bottom:
            reach = max(-tops[0], tops[-1]) * 2 // self._total_weight + 1
            bottoms = within(bottoms, -reach, reach) or bottoms
        elif self._no_carries and attempt % 2:
            places = [10**place for place in range(len(str(tops[-1])))]
            digits = [
                self._spread(chance, 0, chance.between(3, 9))
                for _ in places[: chance.between(1, len(places))]
            ]
            return [sum(map(mul, column, places)) for column in zip(*digits, strict=True)]
        elif not options.bottom or attempt >= _QUICK_TRIES // 2:
            # Tops from the upper part of the range, so that a sheet with `max: 100` looks like one.
            count = size_of(tops)
            top = tops[chance.between(0 if options.top else count // 4, count - 1)]
            return self._spread(chance, bottoms[0], top)
        return [chance.pick(bottoms) for _ in self._weights]

    def _downwards(self, chance: Chance) -> list[int]:
        """A bottom row found from the top. Signs come to alternate, so even a tall pyramid seldom carries."""
        row = [chance.pick(self._tops if self._options.top else within(self._tops, -9, 9) or self._tops)]
        for _ in range(self._wall.rows - 1):
            row = min((_row_under(row, chance.between(-9, 9)) for _ in range(3)), key=self._carries_along)
        return row

    def _carries_along(self, row: list[int]) -> int:
        return sum(carries_in(left, right, self._make_ten) for left, right in pairwise(row))

    def _spread(self, chance: Chance, least: int, top: int) -> list[int]:
        """A bottom row with this top."""
        weights = self._weights
        shares = [chance.random() + 0.05 for _ in weights]
        unit = (top - least * self._total_weight) / sum(map(mul, shares, weights))
        bottom = [least + int(share * unit) for share in shares]
        # What rounding left goes first to a random cell, and then to an end, which counts once.
        for index in (chance.below(len(weights)), -chance.below(2)):
            bottom[index] += (top - sum(map(mul, bottom, weights))) // weights[index]
        return bottom

    def _finish(self, bottom: list[int]) -> list[int] | None:
        if not all(map(self._bottoms.__contains__, bottom)):
            return None
        cells = [0] * self._wall.most_blanks + bottom
        for _, above, left, right in self._wall.triangles:
            value = cells[above] = self._combine(cells[left], cells[right])
            if value not in (self._middles if above else self._tops):
                return None
        if self._options.carries:
            pairs = ((cells[left], cells[right]) for _, _, left, right in self._wall.triangles)
            if not allows(self._options.carries, sum(carries_in(*pair, self._make_ten) for pair in pairs)):
                return None
        return cells

    def _next_values(self, bottom: list[int]) -> Sequence[int]:
        """The values of the next bottom cell that leave the top within reach."""
        weight, later = self._weights[len(bottom)], sum(self._weights[len(bottom) + 1 :])
        least, most = self._bottoms[0], self._bottoms[-1]
        if not self._adds:
            rest, top = prod(map(pow, bottom, self._weights)) * least**later, self._tops[-1]
            fitting = count_while(self._bottoms, lambda value: rest * value**weight <= top)
            return self._bottoms[:fitting]
        so_far = sum(map(mul, bottom, self._weights))
        low = -((so_far + later * most - self._tops[0]) // weight)
        return within(self._bottoms, low, (self._tops[-1] - so_far - later * least) // weight)

    def _grow(
        self, bottom: list[int], edge: list[int], carried: int, chance: Chance | None
    ) -> Iterator[list[int] | None]:
        """Add bottom cells from the left. `edge` is the right edge so far, from the bottom up."""
        rows, carries = self._wall.rows, self._options.carries
        if len(bottom) == rows:
            yield self._finish(bottom)
            return
        values = self._next_values(bottom)
        if chance and values:
            values = list(dict.fromkeys(chance.pick(values) for _ in range(_DIVE_BRANCHES)))
        for value in values:
            yield None
            grown, total = [value], carried
            for neighbour in edge:
                total += carries_in(neighbour, grown[-1], self._make_ten) if carries else 0
                grown.append(self._combine(neighbour, grown[-1]))
            if all(cell in self._middles for cell in grown[: rows - 1]) and not (
                carries and total > carries.high
            ):
                yield from self._grow([*bottom, value], grown, total, chance)
