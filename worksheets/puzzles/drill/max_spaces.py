"""Which factors and divisors to draw from where `max` sets their size."""

from collections.abc import Iterator
from math import isqrt

from worksheets.core.levels import Level
from worksheets.puzzles.drill.options import Options
from worksheets.puzzles.drill.pools import Pool, Space, bands, signed
from worksheets.puzzles.drill.reach import keeps_to_tables


def is_sized_by_max(options: Options, operation: str, level: Level | None) -> bool:
    if options.max is None or options.tables or options.result or options.decimals or options.form == "grid":
        return False
    is_fact = level in ("starter", "easy") or (operation, level) == ("/", "medium")
    return not (is_fact or keeps_to_tables(options, operation))


def up_to_max(options: Options, operation: str, level: Level | None, remains: bool) -> Iterator[Space]:
    """Every product or quotient within `max` that suits the form and the grade."""
    most, in_columns = int(options.max or 0), options.form == "column"
    every = range(11 if (operation, level) == ("*", "hard") else 2, most + 1)
    longest = _longest_right(options, operation, level)
    anything = Pool(signed(range(most + 1), options))
    for right in bands(Pool.of(options.right, signed(range(every.start, longest + 1), options))):
        # In columns the long number goes on top, and a table fact needs no working.
        smallest = right.units[0] if in_columns and not options.right else 0
        if operation == "*":
            tops = range(max(11, smallest), most + 1) if in_columns else every
            left = Pool.of(options.left, signed(tops, options))
            yield Space("*", (left, right), anything)
            if longest < most and not (in_columns or options.left or options.right):
                others = Pool(every).within(longest + 1, most)
                mirrored = Pool(range(-most, -longest)) if options.negatives else Pool(())
                yield from (Space("*", (right, each), anything) for each in (others, mirrored))
        else:
            least = 11 if in_columns and right.largest < 10 and not options.left else 1
            quotients = Pool(signed(range(least, most + 1), options))
            yield Space("/", (Pool.of(options.left, anything.units), right), quotients, remains)


def _longest_right(options: Options, operation: str, level: Level | None) -> int:
    most = int(options.max or 0)
    if operation == "/" and options.short_division:
        return 9
    if options.for_grade == 3 and (operation, level) != ("*", "hard"):
        return 10
    if operation == "/" and options.remainder in ("some", "mixed"):
        # Or half of all would be like 97 ÷ 53 = 1 R 44.
        most = max(9, isqrt(most))
    return min(most, 99) if options.form == "column" else most
