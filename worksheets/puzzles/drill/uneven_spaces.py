"""Which divisions to draw from where a quotient is rounded, or decimals leave a remainder."""

from collections.abc import Iterator
from math import ceil

from worksheets.core.numbers import Exact, places_of
from worksheets.puzzles.drill.digits import calculate
from worksheets.puzzles.drill.options import Options
from worksheets.puzzles.drill.pools import Pool, Space, bound_places

_WHOLE_QUOTIENT = 30
_ROUNDED_QUOTIENT = 9  # its places make the working long enough


def cuts_quotients(options: Options) -> bool:
    return bool(options.round_to or (options.decimals and options.has_remainders))


def uneven_quotients(options: Options, leaves_remainder: bool) -> Iterator[Space]:
    per_dividend, per_quotient = 10**options.decimals, 10 ** places_of(options.round_to or 1)
    right = Pool.of(options.right, range(3, 10), 10 ** bound_places(options.right))
    if not (right := right.within(calculate(1, "/", right.per_whole), right.largest)).units:
        return
    usual = _ROUNDED_QUOTIENT if options.round_to else _WHOLE_QUOTIENT
    most: Exact = options.result.high if options.result else usual
    if options.left and not options.result:
        most = calculate(options.left.high, "/", right.at(0))
    highest = (most + 1) * right.largest
    if not options.result:  # a dividend has at most one more whole digit than its divisor
        highest = min(highest, 10 ** (len(str(int(right.largest))) + 1))
    left = Pool.of(options.left, range(2, ceil(highest * per_dividend)), per_dividend)
    result = Pool.of(options.result, range(1, ceil(most * per_quotient) + 1), per_quotient)
    yield Space("/", (left, right), result, leaves_remainder or bool(options.round_to), options.round_to)
