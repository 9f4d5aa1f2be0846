"""Drawing and listing the calculations of one space."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from math import gcd, lcm, prod

from worksheets.core.chance import Chance
from worksheets.core.numbers import Exact
from worksheets.puzzles.drill.data import LARGEST, Equation
from worksheets.puzzles.drill.digits import calculate, rounded
from worksheets.puzzles.drill.pools import Pool, Space, narrowed
from worksheets.puzzles.drill.solve import missing_values

_MOST_DIVISORS = 1000
_PRODUCT_PLACE = {"*": 2, "/": 0}

Places = tuple[int, ...]  # of its numbered terms in their pools, which name one calculation


def _uneven(dividend: Exact, divisor: Exact, round_to: Exact | None) -> Equation | None:
    """None where the division comes out even, which leaves nothing to round or to give as a remainder."""
    if not dividend % (divisor * (round_to or 1)):
        return None
    if round_to:
        return Equation("/", (dividend, divisor), rounded(calculate(dividend, "/", divisor), round_to))
    return Equation("/", (dividend, divisor), dividend // divisor, dividend % divisor)


class Numbering:
    """Numbers a space's calculations by all their terms but one, the one with the most values."""

    def __init__(self, space: Space, in_lowest_terms: bool) -> None:
        self.space, self._in_lowest_terms = space, in_lowest_terms
        self._pools = pools = [*space.operands, *filter(None, [space.result])]
        self._to_draw = lru_cache(maxsize=4096, typed=True)(self._pools_beside)
        sizes = [pool.size for pool in pools]
        self._derived = (
            len(pools) if space.result is None else max(range(len(pools)), key=lambda at: (sizes[at], at))
        )
        self._free = [pool for place, pool in enumerate(pools) if place != self._derived]
        if space.is_uneven:
            self._derived, self._free = 2, pools[:2]
        elif space.leaves_remainder:
            remainders = Pool(range(1, space.operands[1].units[-1]))
            by_quotient = sizes[2] * remainders.size < sizes[0]
            self._derived, self._free = (0, [*pools[1:], remainders]) if by_quotient else (2, pools[:2])
        self.sizes = [pool.size for pool in self._free]

    def draw(self, chance: Chance) -> Places:
        return tuple(map(chance.below, self.sizes))

    def draw_reducing(self, chance: Chance) -> Places | None:
        """A sum of unlike fractions that can be reduced. Most cannot, so they are sifted as whole numbers."""
        pools = self.space.operands
        places = self.draw(chance)
        common, total = lcm(*(pool.per_whole for pool in pools)), 0
        for sign, pool, place in zip("+" + self.space.operations, pools, places, strict=True):
            total += pool.units[place] * common // pool.per_whole * (1 if sign == "+" else -1)
        return places if 1 < gcd(total, common) < common else None

    def draw_with(self, place: int, value: Exact, chance: Chance) -> Equation | None:
        """One that has `value` as the term in `place`. Its last term may lie outside the space."""
        if (drawn := self._to_draw(place, value)) is None:
            return None
        signs, terms = self.space.operations, list[Exact | None]([None] * len(self._pools))
        terms[place] = value
        for at, pool in drawn.items():
            terms[at] = pool.at(chance.below(pool.size))
        if len(missing := missing_values(signs, terms, 0)) != 1:
            return None
        *operands, result = (missing[0] if each is None else each for each in terms)
        return None if signs == "/" and not operands[1] else Equation(signs, tuple(operands), result)

    def _pools_beside(self, known: int, value: Exact) -> dict[int, Pool] | None:
        """What `value` leaves for the other terms. One is left out, since it follows from the rest."""
        pools = [pool.within(value, value) if at == known else pool for at, pool in enumerate(self._pools)]
        fixed = self.space._replace(operands=tuple(pools[:-1]), result=pools[-1])
        if not (pools[known].holds(value) and (space := narrowed(fixed, -LARGEST, LARGEST)) and space.result):
            return None
        others = {at: pool for at, pool in enumerate((*space.operands, space.result)) if at != known}
        product = _PRODUCT_PLACE.get(space.operations, known)
        del others[max(others, key=lambda at: (others[at].size, at)) if product == known else product]
        for at, pool in others.items():
            if (
                known == _PRODUCT_PLACE.get(space.operations)
                and isinstance(value, int)
                and pool.per_whole == 1
            ):
                others[at] = Pool(
                    [each for each in pool.units[:_MOST_DIVISORS] if each and value % each == 0]
                )
        return others if all(pool.units for pool in others.values()) else None

    def all(self, chance: Chance) -> Iterator[Places]:
        """In a scattered order, so that any stretch of them is a fair sample."""
        total = prod(self.sizes)
        stride = next(each for each in count(total * 618_034 // 1_000_003 + 1) if gcd(each, total) == 1)
        start = chance.below(total)
        for turn in range(total):
            number, places = (start + turn * stride) % total, []
            for size in self.sizes:
                number, place = divmod(number, size)
                places.append(place)
            yield tuple(places)

    def at(self, places: Places) -> Equation | None:
        if self._in_lowest_terms and any(
            gcd(pool.units[place], pool.per_whole) > 1 for pool, place in zip(self._free, places, strict=True)
        ):
            return None
        return self._equation(list(map(Pool.at, self._free, places)))

    def _equation(self, values: list[Exact]) -> Equation | None:
        signs = self.space.operations
        if self.space.is_uneven:
            return _uneven(values[0], values[1], self.space.round_to)
        if self.space.leaves_remainder:
            dividend, divisor = (values[0] * values[1] + values[2], values[0]) if len(values) == 3 else values
            quotient, remainder = divmod(int(dividend), int(divisor))
            is_right = remainder and values[2:] in ([], [remainder])
            return Equation(signs, (dividend, divisor), quotient, remainder) if is_right else None
        if self._derived == len(values) == 2 and signs in ("+", "-", "*"):
            left, right = values
            return Equation(signs, (left, right), calculate(left, signs, right))
        missing = missing_values(signs, [*values[: self._derived], None, *values[self._derived :]], 0)
        if len(missing) != 1:
            return None
        *operands, result = values[: self._derived] + missing + values[self._derived :]
        return None if signs == "/" and not operands[1] else Equation(signs, tuple(operands), result)
