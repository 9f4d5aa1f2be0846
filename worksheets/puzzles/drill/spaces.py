"""Which numbers to draw from: the stated bounds, and else sizes that suit the grade and the level."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations, product
from math import isqrt, lcm
from typing import Literal

from worksheets.core.bounds import Bound
from worksheets.core.levels import Level
from worksheets.core.problems import Want
from worksheets.puzzles.drill.data import LARGEST
from worksheets.puzzles.drill.digits import places_of
from worksheets.puzzles.drill.measure import LONGEST_TABLE
from worksheets.puzzles.drill.options import Options
from worksheets.puzzles.drill.pools import Pool, Space, narrowed

Shape = Literal["fact", "short", "long"]  # a times table, by one digit, or by a long number

WITH_REMAINDER, EXACT = "/ remainder", "/ exact"
_SHAPES: tuple[Shape, ...] = ("fact", "short", "long")
_TOTAL_BY_GRADE = {None: 99, 1: 20, 2: 99, 3: 999}
_OLDER_TOTAL = 9999
_TABLE, _DIGIT, _TWO_DIGITS = range(2, 11), range(2, 10), range(11, 100)
_USUAL_DENOMINATORS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 12)
_USUAL_COMMON_DENOMINATOR = 36
_USUAL_MIXED_NUMBER = 4


def variants(options: Options, want: Want) -> list[str]:
    """The signs of each kind of problem, which a word may follow."""
    if options.terms == 3:
        return ["".join(signs) for signs in product(options.operation, repeat=2)]
    if options.operation == ("/",) and options.remainder == "mixed" and _sizing_level(want) in (None, "hard"):
        return [EXACT, WITH_REMAINDER]
    return list(options.operation)


def _sizing_level(want: Want) -> Level | None:
    """A missing operand has the same numbers as a section with no level."""
    return want.levels[0] if len(want.levels) == 1 and want.levels != ("expert",) else None


@lru_cache(maxsize=256)
def spaces_for(options: Options, want: Want) -> tuple[Space, ...]:
    """Each is drawn from equally often."""
    level, signs = _sizing_level(want), want.variant.partition(" ")[0]
    if options.fractions:
        found = _fractions(options, signs, level)
    elif signs == "*":
        found = _products(options, level)
    elif signs == "/":
        found = _quotients(options, level, _remainders(options, want))
    else:
        found = _sums(options, signs, level)
    high = LARGEST if options.max is None else options.max
    return tuple(filter(None, (narrowed(each, -high if options.negatives else 0, high) for each in found)))


def bound_places(bound: Bound | None) -> int:
    return max(map(places_of, bound.values or (bound.low, bound.high))) if bound else 0


def _anything(options: Options, per_whole: int) -> range:
    return range(-LARGEST * per_whole if options.negatives else 0, LARGEST * per_whole + 1)


def _signed(units: Sequence[int], options: Options) -> Sequence[int]:
    return range(-units[-1], units[-1] + 1) if options.negatives and units else units


def _usual_total(options: Options, level: Level | None) -> int:
    """In units of the last decimal place."""
    grade = options.for_grade
    total = _TOTAL_BY_GRADE.get(grade, _OLDER_TOTAL)
    if options.decimals:
        total = 10 ** (options.decimals + 1 + ((grade or 0) >= 5)) - 1
    elif options.negatives or options.form == "grid":
        total = 20
    elif options.form == "column":
        total = max(total, 99)
    elif grade is None and (options.left or options.right):
        total = 20
    carries = int(options.carries.low) if options.carries else 0
    carries = max(-(-carries // (options.terms - 1)), 2 if level in ("medium", "hard") else 0)
    return max(total, 10 ** min(carries + 1, 12) - 1 if carries > 1 else 0)


def _sums(options: Options, signs: str, level: Level | None) -> Iterator[Space]:
    """Parts make a whole: the result of an addition, and the first operand of a subtraction."""
    per_whole = 10**options.decimals
    whole, part = (options.left, options.result) if signs[0] == "-" else (options.result, options.left)
    parts = [int(max(-each.low, each.high) * per_whole) for each in (part, options.right) if each]
    total = _usual_total(options, level)
    largest = 10 if total == 20 and not options.negatives else total
    if options.max is not None:
        total = int(options.max * per_whole)
        largest = total if options.form != "grid" else max(largest, total // 2)
    elif whole:
        total = largest = int(max(-whole.low, whole.high) * per_whole)
        if options.negatives or "-" in signs[1:]:
            largest = max(largest, 10 * per_whole)
    elif parts and (2 * max(parts) > total or len(parts) == 2):
        total, largest = LARGEST * per_whole, max(largest, *parts)
    is_free = not (whole or parts or options.negatives)
    least = 10 if is_free and options.form == "column" and total >= 99 else 1
    addends, totals = _signed(range(least, largest + 1), options), _signed(range(total + 1), options)
    outcomes = _signed(range(largest + 1), options) if is_free and signs == "-" else totals
    if options.left and options.right:
        outcomes = _anything(options, per_whole)
    if options.form == "grid" and signs == "-" and is_free and total >= 20:
        totals, outcomes = range(total // 2 + 1, total + 1), totals
    left = Pool.of(options.left, totals if signs[0] == "-" else addends, per_whole)
    right = Pool.of(options.right, addends, per_whole)
    yield Space(signs, (left, *[right] * len(signs)), Pool.of(options.result, outcomes, per_whole))


def _shape(options: Options, operation: str, level: Level | None) -> Shape:
    grade = options.for_grade or 0
    if level == "hard":
        return "long" if operation == "*" or (grade >= 5 and not options.tables) else "short"
    if level:
        return "short" if (operation, level) == ("*", "medium") else "fact"
    must_carry = options.carries and options.carries.low and not options.adds
    must_carry = must_carry and (operation == "*" or options.remainder != "some")
    if options.tables or options.negatives or options.form == "grid":
        return "short" if must_carry else "fact"
    rank = (grade >= 4) + (grade >= 5 and options.form == "column")
    if options.max is not None and not options.decimals:
        by_size = (options.max > 100) + (options.max > 1000)
        rank = min(rank, by_size) if grade else by_size
    return _SHAPES[max(rank, bool(must_carry or options.decimals or options.form == "column"))]


def _long_numbers(options: Options, shape: Shape) -> range:
    if options.decimals:
        return range(11, 10 ** (options.decimals + 1))
    from_grade = 4 if shape == "short" else 5 if options.form == "column" else 7
    return range(11, 1000) if (options.for_grade or 0) >= from_grade else _TWO_DIGITS


def _table_row(options: Options) -> range:
    return range(1, 11) if options.tables or options.form == "grid" else _TABLE


def _in_tables(pool: Pool, options: Options) -> Pool:
    longest = max(LONGEST_TABLE, options.tables.high) if options.tables else 10
    return pool.within(-longest, longest)


def _products(options: Options, level: Level | None) -> Iterator[Space]:
    shape = _shape(options, "*", level)
    first = _table_row(options) if shape == "fact" else _long_numbers(options, shape)
    second = {"fact": first, "short": _DIGIT, "long": _TWO_DIGITS}[shape]
    left, right = options.left, options.right
    if options.tables and not (left and right):
        left, right = (left, options.tables) if left else (options.tables, right)
        second = first
    elif options.result and level is None:
        most = int(max(-options.result.low, options.result.high) * 10**options.decimals)
        first = second = range(2, max(11, min(most // 2, 30 * isqrt(most)) + 1))
    elif level == "medium" and ((left and left.high <= 10) or (right and right.low > 10)):
        first, second = (first, second) if options.decimals else (second, first)
    orders = [(first, second)]
    # A long number goes on top in columns, and on either side on a line.
    if first != second and options.form == "line" and not (left or right or options.decimals):
        orders.append((second, first))
    per_left, per_right = 10**options.decimals, 10 ** bound_places(right)
    result = Pool.of(options.result, _anything(options, per_left * per_right), per_left * per_right)
    for one, other in orders:
        pools = (
            Pool.of(left, _signed(one, options), per_left),
            Pool.of(right, _signed(other, options), per_right),
        )
        is_fact = level in ("starter", "easy")
        yield Space("*", tuple(_in_tables(pool, options) if is_fact else pool for pool in pools), result)


def _remainders(options: Options, want: Want) -> Sequence[bool]:
    """Whether divisions come out even, leave a remainder, or either."""
    if options.decimals or options.negatives or options.form == "grid":
        return [False]
    if want.variant != "/":
        return [want.variant == WITH_REMAINDER]
    if options.remainder in ("none", "some"):
        return [options.remainder == "some"]
    level = _sizing_level(want)
    return [False, True] if options.remainder and level in (None, "hard") else [level == "medium"]


def _quotients(options: Options, level: Level | None, remainders: Sequence[bool]) -> Iterator[Space]:
    shape, grade = _shape(options, "/", level), options.for_grade or 0
    if options.short_division and shape == "long":
        shape = "short"
    stated = options.right or options.tables
    per_quotient, per_divisor = 10**options.decimals, 10 ** bound_places(stated)
    per_dividend = per_quotient * per_divisor
    divisors = {"fact": _TABLE, "short": _DIGIT, "long": _TWO_DIGITS}[shape]
    quotients = _table_row(options) if shape == "fact" else _long_numbers(options, "long")
    dividends: Sequence[int] = _anything(options, per_dividend)
    if shape == "fact" and (any(remainders) or options.remainder == "mixed"):
        divisors, quotients = _DIGIT, range(1, 10)
    if options.left and not (shape == "fact" and level):
        quotients = range(LARGEST * per_quotient + 1)
        divisors = _DIGIT if shape == "long" and options.left.high < 100 else divisors
    elif options.form == "grid" and level in (None, "hard") and not options.decimals:
        quotients, dividends = range(1, 101), _signed(range(101 if 0 < grade <= 3 else 201), options)
    elif shape != "fact" and not (options.right or options.result or options.decimals):
        is_early = grade <= 3 and (grade or options.form == "line")
        must_carry = options.carries and options.carries.low
        most = 99 if is_early and not must_carry else 9999 if grade >= 6 else 999
        # By two digits, a dividend of two is no long division.
        least = 100 if shape == "long" and options.max is None and most > 99 else 0
        quotients = range(11 if shape == "short" else 2, 10_000)
        dividends = _signed(range(least, int(options.max or most) + 1), options)
    left = Pool.of(options.left, dividends, per_quotient if options.left else per_dividend)
    right = Pool.of(stated, _signed(divisors, options), per_divisor)
    result = Pool.of(options.result, _signed(quotients, options), per_quotient)
    if shape == "fact" and level:
        right, result = _in_tables(right, options), _in_tables(result, options)
    for leaves_remainder in remainders:
        yield Space("/", (left, right), result, leaves_remainder)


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


def _fractions(options: Options, signs: str, level: Level | None) -> Iterator[Space]:
    """A space for each choice of denominators, so that large ones do not crowd out the small."""
    bounds = (options.left, options.right, options.result)
    highs = [each.high for each in bounds if each and not (signs in ("*", "/") and _is_whole(each, signs))]
    # Proper fractions never borrow, and with one denominator they never cancel in a product.
    needs_mixed = (
        level in ("medium", "hard")
        or (level, signs, options.fractions) == ("easy", "*", "like")
        or ("-" in signs and options.carries and options.carries.low and not options.left)
    )
    most = options.max or max([_USUAL_MIXED_NUMBER if needs_mixed else 1, *highs])

    @lru_cache(maxsize=256)
    def pool(bound: Bound | None, denominator: int) -> Pool:
        return Pool.of(bound, _signed(range(1, int(most * denominator)), options), denominator)

    for one, other in _denominators(options, signs):
        pools = (
            pool(options.left, one),
            pool(options.right, other),
            pool(options.right, one if one > 1 else other),
        )
        yield Space(signs, pools[: len(signs) + 1], None)
