"""Which fractions to draw from."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations
from math import lcm

from worksheets.core.bounds import Bound
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.puzzles.drill.data import LARGEST
from worksheets.puzzles.drill.options import Options
from worksheets.puzzles.drill.pools import Pool, Space, signed

_USUAL_DENOMINATORS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 12)
_USUAL_COMMON_DENOMINATOR = 36
_USUAL_MIXED_NUMBER = 4


def _is_whole(bound: Bound | None, signs: str) -> bool:
    """Whether a bound among fractions means whole numbers, as in 1 − 2/5 or 3/4 × 6."""
    if bound is None or bound.low.denominator > 1 or bound.high.denominator > 1:
        return False
    return bound.low == bound.high or (signs in ("*", "/") and bound.low >= 2)


def _denominators(options: Options, signs: str) -> list[tuple[int, int]]:
    adds = signs not in ("*", "/")
    usual = [each for each in _USUAL_DENOMINATORS if adds or each < 10]
    allowed = options.denominators.units() if options.denominators else usual
    if _is_whole(options.right, signs):
        return [(each, 1) for each in allowed]
    if _is_whole(options.left, signs):
        return [(1, each) for each in allowed]
    if options.fractions == "like":
        return [(each, each) for each in allowed]
    largest = _USUAL_COMMON_DENOMINATOR if adds and not options.denominators else LARGEST
    return [pair for pair in permutations(allowed, 2) if lcm(*pair) <= largest]


def _largest_operand(options: Options, signs: str, level: Level | None) -> Exact:
    """For an operand with no bound of its own."""
    multiplies = signs in ("*", "/")
    bounds = (options.left, options.right, options.result)
    highs = [each.high for each in bounds if each and not (multiplies and _is_whole(each, signs))]
    # Proper fractions never borrow, and with one denominator they never cancel in a product.
    needs_mixed = (
        level in ("medium", "hard")
        or (level, signs, options.fractions) == ("easy", "*", "like")
        or ("-" in signs and options.carries and options.carries.low and not options.left)
    )
    most = options.max or max([_USUAL_MIXED_NUMBER if needs_mixed else 1, *highs])
    # Mixed numbers are multiplied as improper fractions, whose numerators soon grow too long.
    workable = max(_USUAL_MIXED_NUMBER, options.result.high if options.result else 0)
    return min(most, workable) if multiplies else most


def _up_to(pools: tuple[Pool, ...], most: int) -> tuple[Pool, ...]:
    return tuple(pool if pool.per_whole == 1 else pool.within(-most, most) for pool in pools)


def fraction_spaces(options: Options, signs: str, level: Level | None) -> Iterator[Space]:
    """A space for each choice of denominators, so that large ones do not crowd out the small."""
    most = _largest_operand(options, signs, level)

    @lru_cache(maxsize=256)
    def pool(bound: Bound | None, denominator: int) -> Pool:
        return Pool.of(bound, signed(range(1, int(most * denominator)), options), denominator)

    for one, other in _denominators(options, signs):
        pools = (
            pool(options.left, one),
            pool(options.right, other),
            pool(options.right, one if one > 1 else other),
        )[: len(signs) + 1]
        # A starter has no mixed number, and few large ones are easy, so small operands get their own turn.
        choices = [_up_to(pools, 1) if level == "starter" else pools]
        if level == "easy":
            choices.append(_up_to(pools, 1))
        if level == "easy" and signs in ("*", "/"):
            choices.append(_up_to(pools, _USUAL_MIXED_NUMBER))
        yield from (Space(signs, each, None) for each in dict.fromkeys(choices))


def largest_denominator(space: Space) -> int:
    """That of a quotient which a child can work: no more than proper fractions give, or a usual one."""
    left, right = space.operands
    if right.per_whole == 1:
        return left.per_whole * int(right.largest)
    least_numerator = max(right.units[0], -right.units[-1])
    return max(_USUAL_COMMON_DENOMINATOR, left.per_whole * max(right.per_whole, least_numerator))
