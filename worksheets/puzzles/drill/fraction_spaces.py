"""Which fractions to draw from."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, permutations
from math import gcd, lcm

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


def _denominators(options: Options, signs: str) -> list[tuple[int, ...]]:
    """Each choice of them, with one for each operand."""
    adds = signs not in ("*", "/")
    usual = [each for each in _USUAL_DENOMINATORS if adds or each < 10]
    allowed = options.denominators.units() if options.denominators else usual
    if _is_whole(options.right, signs):
        return [(each, *[1] * len(signs)) for each in allowed]
    if _is_whole(options.left, signs):
        return [(1, *[each] * len(signs)) for each in allowed]
    if options.fractions == "like":
        return [(each,) * (len(signs) + 1) for each in allowed]
    largest = _USUAL_COMMON_DENOMINATOR if adds and not options.denominators else LARGEST
    choices: list[tuple[int, ...]] = [pair for pair in permutations(allowed, 2) if lcm(*pair) <= largest]
    for _ in signs[1:]:
        # Each pair takes one further denominator in turn, since all triples would be too many to list.
        choices = [(*each, _another(each, allowed, turn, largest)) for turn, each in enumerate(choices)]
    return choices


def _another(taken: tuple[int, ...], allowed: Sequence[int], turn: int, largest: int) -> int:
    in_turn = (allowed[(turn + step) % len(allowed)] for step in range(len(allowed)))
    return next((each for each in in_turn if each not in taken and lcm(each, *taken) <= largest), taken[-2])


def keeps_denominator(options: Options, signs: str) -> bool:
    """Like fractions are added as they stand, so 2/8 is as good an operand as 3/8."""
    return options.fractions == "like" and signs not in ("*", "/")


def sum_may_reduce(denominators: Sequence[int]) -> bool:
    """Among fractions in lowest terms, only a prime that two denominators hold equally often can cancel."""
    common = lcm(*denominators)
    return any(
        one % factor == other % factor == 0 and gcd(factor, (common // one) * (common // other)) == 1
        for one, other in combinations(denominators, 2)
        for factor in range(2, gcd(one, other) + 1)
    )


@lru_cache(maxsize=64)
def may_reduce(options: Options, signs: str) -> bool:
    choices = _denominators(options, signs)
    if keeps_denominator(options, signs):
        return any(max(each) % factor == 0 for each in choices for factor in range(2, max(each)))
    return signs in ("*", "/") or any(map(sum_may_reduce, choices))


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

    for first, *later in _denominators(options, signs):
        pools = (pool(options.left, first), *(pool(options.right, each) for each in later))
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
