"""Which numbers to draw from: the stated bounds, and else sizes that suit the grade and the level."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import product
from math import isqrt
from typing import Literal

from worksheets.core.grades import KINDERGARTEN
from worksheets.core.levels import Level
from worksheets.core.problems import ProblemSpec
from worksheets.puzzles.drill.data import LARGEST
from worksheets.puzzles.drill.fraction_spaces import fraction_spaces, may_reduce
from worksheets.puzzles.drill.max_spaces import is_sized_by_max, up_to_max
from worksheets.puzzles.drill.measure import LONGEST_TABLE
from worksheets.puzzles.drill.options import Options
from worksheets.puzzles.drill.pools import Pool, Space, bound_places, in_multiples, narrowed, signed
from worksheets.puzzles.drill.reach import (
    grade_ceiling,
    has_written_levels,
    is_out_of_reach,
    keeps_to_tables,
    largest_product,
    largest_sum,
    last_factor,
)
from worksheets.puzzles.drill.uneven_spaces import cuts_quotients, uneven_quotients

Shape = Literal["fact", "short", "long"]  # a times table, by one digit, or by a long number

REDUCING = "reducing"  # a wish and no condition, so that a small supply is still used up
_WITH_REMAINDER = "/ remainder"
_SHAPES: tuple[Shape, ...] = ("fact", "short", "long")
_TOTAL_BY_GRADE = {None: 99, KINDERGARTEN: 10, 1: 20, 2: 99, 3: 999}
_OLDER_TOTAL = 9999
_DIGIT, _TWO_DIGITS = range(2, 10), range(11, 100)


def variants(options: Options, spec: ProblemSpec) -> list[str]:
    """The signs of each kind of problem, which a word may follow."""
    every = ["".join(signs) for signs in product(options.operation, repeat=options.terms - 1)]
    # Products and like fractions often reduce by themselves, but few other sums do.
    is_rare = options.fractions == "unlike" and spec.levels not in (("starter",), ("expert",))
    sums = (signs for signs in every if signs not in ("*", "/"))
    if is_rare and options.counts_reducing and any(may_reduce(options, signs) for signs in sums):
        return [*(f"{signs} {REDUCING}" for signs in every), *every]
    level = _sizing_level(spec)
    if options.remainder == "mixed" and level in (None, "hard") and not is_out_of_reach(options, "/", level):
        # Every operation has two turns, so that division gets no more than its share.
        return [f"{sign} {turn}" for turn in ("exact", "remainder") for sign in options.operation]
    return every


def _sizing_level(spec: ProblemSpec) -> Level | None:
    """A missing operand has the same numbers as a section with no level."""
    return spec.levels[0] if len(spec.levels) == 1 and spec.levels != ("expert",) else None


def spaces_for(options: Options, spec: ProblemSpec) -> tuple[Space, ...]:
    return _spaces(options, replace(spec, variant=spec.variant.removesuffix(" " + REDUCING)))


@lru_cache(maxsize=256)
def _spaces(options: Options, spec: ProblemSpec) -> tuple[Space, ...]:
    level, signs = _sizing_level(spec), spec.variant.partition(" ")[0]
    if options.fractions:
        found = fraction_spaces(options, signs, level)
    elif signs == "/" and cuts_quotients(options):
        found = uneven_quotients(options, _leaves_remainder(options, spec))
    elif signs in ("*", "/") and is_sized_by_max(options, signs, level):
        found = up_to_max(options, signs, level, signs == "/" and _leaves_remainder(options, spec))
    elif signs == "*":
        found = _products(options, level)
    elif signs == "/":
        found = _quotients(options, level, _leaves_remainder(options, spec))
    else:
        found = _sums(options, signs, level)
    if options.multiple_of:
        found = (in_multiples(each, options.multiple_of) for each in found)
    high = (
        (largest_product(options) if signs in ("*", "/") else LARGEST) if options.max is None else options.max
    )
    return tuple(filter(None, (narrowed(each, -high if options.negatives else 0, high) for each in found)))


def _anything(options: Options, per_whole: int) -> range:
    return range(-LARGEST * per_whole if options.negatives else 0, LARGEST * per_whole + 1)


def _usual_total(options: Options, level: Level | None) -> int:
    """In units of the last decimal place."""
    grade = options.for_grade
    total = _TOTAL_BY_GRADE.get(grade, _OLDER_TOTAL)
    if options.decimals:
        total = 10 ** (options.decimals + 1 + ((grade or 0) >= 5)) - 1
    elif options.multiple_of:
        total = max(total + total % 2, 10 * options.multiple_of)
    elif options.negatives or options.form == "grid":
        total = 20
    elif options.form == "stack":
        total = min(total, 20)
    elif options.form == "column" and grade != KINDERGARTEN:
        total = max(total, 99)
    elif grade is None and (options.left or options.right):
        total = 20
    carries = int(options.carries.low) if options.carries else 0
    carries = max(-(-carries // (options.terms - 1)), 2 if level in ("medium", "hard") else 0)
    if carries > 1:
        total = max(total, 10 ** (carries + 1) - 1)
    return min(total, LARGEST if options.multiple_of else largest_sum(options) or LARGEST)


def _sums(options: Options, signs: str, level: Level | None) -> Iterator[Space]:
    """Parts make a whole: the result of an addition, and the first operand of a subtraction."""
    per_whole = 10**options.decimals
    whole, part = (options.left, options.result) if signs[0] == "-" else (options.result, options.left)
    parts = [int(max(-each.low, each.high) * per_whole) for each in (part, options.right) if each]
    total = _usual_total(options, level)
    largest = 10 if total == 20 and not (options.negatives or options.multiple_of) else total
    if options.max is not None:
        total = int(options.max * per_whole)
        largest = total if options.form != "grid" else max(largest, total // 2)
    elif whole:
        total = largest = int(max(-whole.low, whole.high) * per_whole)
        if options.negatives or "-" in signs[1:]:
            largest = max(largest, 10 * per_whole)
    elif parts and (2 * max(parts) > total or len(parts) == 2):
        largest = max(largest, *parts)
        ceiling = grade_ceiling(options) or 0
        total = ceiling if len(parts) == 1 and parts[0] < ceiling else options.terms * largest
    is_free = not (whole or parts or options.negatives)
    least = 10 if is_free and options.form == "column" and total >= 99 else 1
    addends, totals = signed(range(least, largest + 1), options), signed(range(total + 1), options)
    outcomes = signed(range(largest + 1), options) if is_free and signs == "-" else totals
    if options.left and options.right:
        outcomes = _anything(options, per_whole)
    if options.form == "grid" and signs == "-" and is_free and total >= 20:
        totals, outcomes = range(total // 2 + 1, total + 1), totals
    left = Pool.of(options.left, totals if signs[0] == "-" else addends, per_whole)
    right = Pool.of(options.right, addends, per_whole)
    yield Space(signs, (left, *[right] * len(signs)), Pool.of(options.result, outcomes, per_whole))


def _is_fact_level(options: Options, operation: str, level: Level | None) -> bool:
    is_low = level in ("starter", "easy") or (operation, level) == ("/", "medium")
    return is_low and not has_written_levels(options, operation)


def _shape(options: Options, operation: str, level: Level | None) -> Shape:
    grade = options.for_grade or 0
    if keeps_to_tables(options, operation):
        return "fact"
    if level == "hard":
        return "long" if operation == "*" or (grade >= 5 and not options.tables) else "short"
    if level:
        return "fact" if _is_fact_level(options, operation, level) else "short"
    must_carry = options.carries and options.carries.low and not options.adds
    must_carry = must_carry and (operation == "*" or options.remainder != "some")
    if options.tables or options.negatives or options.form in ("grid", "stack"):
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
    if options.tables:
        return range(1, (LONGEST_TABLE if options.tables.high > 10 else last_factor(options)) + 1)
    if options.form == "grid":
        return range(1, last_factor(options) + 1)
    return range(2, last_factor(options) + 1)


def _round_numbers(step: int) -> range:
    """10 to 90, for whole tens."""
    return range(step, 10 * step, step)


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
    elif options.result and level is None and not (grade_ceiling(options) and options.result.high <= 100):
        most = int(max(-options.result.low, options.result.high) * 10**options.decimals)
        first = second = range(2, max(11, min(most // 2, 30 * isqrt(most)) + 1))
    elif options.multiple_of:
        first, second = _round_numbers(options.multiple_of), _TWO_DIGITS if level == "hard" else _DIGIT
    elif level == "medium" and ((left and left.high <= 10) or (right and right.low > 10)):
        first, second = (first, second) if options.decimals else (second, first)
    orders = [(first, second)]
    # A long number goes on top in columns, and on either side on a line.
    if (
        first != second
        and options.form == "line"
        and not (left or right or options.decimals or options.multiple_of)
    ):
        orders.append((second, first))
    per_left, per_right = 10**options.decimals, 10 ** bound_places(right)
    result = Pool.of(options.result, _anything(options, per_left * per_right), per_left * per_right)
    for one, other in orders:
        pools = (
            Pool.of(left, signed(one, options), per_left),
            Pool.of(right, signed(other, options), per_right),
        )
        is_fact = _is_fact_level(options, "*", level)
        yield Space("*", tuple(_in_tables(pool, options) if is_fact else pool for pool in pools), result)


def _leaves_remainder(options: Options, spec: ProblemSpec) -> bool:
    if (options.decimals and not options.has_remainders) or options.negatives or options.form == "grid":
        return False
    if spec.variant != "/":
        return spec.variant == _WITH_REMAINDER
    if options.remainder in ("none", "some"):
        return options.remainder == "some"
    return _sizing_level(spec) == "medium"


def _quotients(options: Options, level: Level | None, leaves_remainder: bool) -> Iterator[Space]:
    shape, grade = _shape(options, "/", level), options.for_grade or 0
    if options.short_division and shape == "long":
        shape = "short"
    stated = options.right or options.tables
    per_quotient, per_divisor = 10**options.decimals, 10 ** bound_places(stated)
    per_dividend = per_quotient * per_divisor
    divisors = {"fact": range(2, last_factor(options) + 1), "short": _DIGIT, "long": _TWO_DIGITS}[shape]
    quotients = _table_row(options) if shape == "fact" else _long_numbers(options, "long")
    dividends: Sequence[int] = _anything(options, per_dividend)
    if shape == "fact" and (leaves_remainder or options.remainder == "mixed"):
        divisors, quotients = _DIGIT, quotients if quotients[-1] > 10 else range(1, 10)
    is_fact, is_held = _is_fact_level(options, "/", level), keeps_to_tables(options, "/")
    if options.left and not is_fact:
        if not is_held or stated or level or options.left.high > 100:
            quotients = range(LARGEST * per_quotient + 1)
        divisors = _DIGIT if shape == "long" and options.left.high < 100 else divisors
    elif options.multiple_of and not (is_fact or leaves_remainder):
        divisors, quotients = _DIGIT, _round_numbers(options.multiple_of)
    elif options.form == "grid" and not (is_fact or is_held or options.decimals):
        quotients, dividends = range(1, 101), signed(range(101 if 0 < grade <= 3 else 201), options)
    elif shape != "fact" and not (options.right or options.result or options.decimals):
        is_early = grade <= 3 and (grade or options.form == "line")
        must_carry = options.carries and options.carries.low
        most = 99 if is_early and not must_carry else 9999 if grade >= 6 else 999
        # By two digits, a dividend of two is no long division.
        least = 100 if shape == "long" and options.max is None and most > 99 else 0
        quotients = range(11 if shape == "short" else 2, 10_000)
        dividends = signed(range(least, int(options.max or most) + 1), options)
    left = Pool.of(options.left, dividends, per_quotient if options.left else per_dividend)
    right = Pool.of(stated, signed(divisors, options), per_divisor)
    result = Pool.of(options.result, signed(quotients, options), per_quotient)
    if is_fact:
        right, result = _in_tables(right, options), _in_tables(result, options)
    yield Space("/", (left, right), result, leaves_remainder)
