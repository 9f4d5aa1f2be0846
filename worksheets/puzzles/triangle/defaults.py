"""Defaults that follow from what the user stated, and the clashes that show without a search."""

from collections.abc import Sequence

from worksheets.core.errors import refusal
from worksheets.core.numbers import Exact, as_decimal, places_of
from worksheets.core.typed import spelt_places
from worksheets.puzzles.triangle.data import Given, combined
from worksheets.puzzles.triangle.options import LARGEST, MOST_PLACES, USUAL_MAX, Options, smallest_step

_MAX_BY_GRADE = (10, 20, 99, 999, 9999, 9999, 9999)
_MAX_OF_NEW_KINDS = 20


def for_generating(options: Options, grade: int | None) -> Options:
    bounds = {name: [getattr(options, name)] for name in ("min", "max") if options.stated(name)}
    if options.inner:
        bounds["inner"] = list(options.inner.ends)
    for name, ends in bounds.items():
        if options.operation == "*" and any(end < 1 or end.denominator > 1 for end in ends):
            raise refusal("triangle.whole_products", name)
        if min(ends) < 0 and not options.negatives:
            raise refusal("triangle.negative_bound", name)
    if not options.stated("decimals"):
        places = max((places_of(end) for ends in bounds.values() for end in ends), default=0)
        options = options.changed(decimals=min(MOST_PLACES, places))
    high = options.max if options.stated("max") else _usual_max(options, grade)
    low = options.min if options.stated("min") else _usual_min(options, high)
    if options.stated("min", "max") and low > high:
        raise refusal("min_over_max", "min" if options.stated("min") else "max", min=low, max=high)
    if options.negatives and (low >= 0 or (options.inner and options.inner.low >= 0)):
        raise refusal("triangle.no_negatives", "min" if options.stated("min") else "negatives")
    options = options.changed(min=as_decimal(low), max=as_decimal(high))
    least = max(low, options.inner.low) if options.inner else low
    if (outer := combined(options.operation, least, least)) > high:
        raise refusal("triangle.max_too_small", "max", inner=as_decimal(least), outer=as_decimal(outer))
    return options


def _usual_max(options: Options, grade: int | None) -> Exact:
    if options.inner:
        reach = max(options.inner.high, -options.inner.low)
        return min(LARGEST, combined(options.operation, reach, reach))
    if options.decimals or options.negatives:
        usual = _MAX_OF_NEW_KINDS
    else:
        usual = USUAL_MAX if grade is None or options.operation == "*" else _MAX_BY_GRADE[grade]
    if not options.stated("min"):
        return usual
    return min(LARGEST, max(usual, 2 * combined(options.operation, options.min, options.min)))


def _usual_min(options: Options, high: Exact) -> Exact:
    if options.inner:
        return max(-LARGEST, min(options.inner.low, 2 * options.inner.low))
    if options.negatives:
        return -high if high > 0 else max(-LARGEST, 2 * high - _MAX_OF_NEW_KINDS)
    return 2 if options.operation == "*" else smallest_step(options.decimals)


def for_own(options: Options, own: Sequence[Given]) -> Options:
    """Wide enough for any answer to clues of this length, so that a box gives nothing away."""
    clues = [clue for given in own for clue in given.cells if clue is not None]
    negatives = options.negatives or min(clues) < 0
    places = max(options.decimals, *map(places_of, clues), *(spelt_places(each.spellings) for each in own))
    longest = 10 ** len(str(int(max(max(clues), -min(clues))))) - 1
    reach = min(LARGEST, longest**2 if options.operation == "*" else 5 * longest)
    return options.changed(
        min=options.min if options.stated("min") else -reach * negatives,
        max=options.max if options.stated("max") else reach,
        decimals=min(MOST_PLACES, places),
        negatives=negatives,
    )


def refuse_clashes(options: Options) -> None:
    for name in ("decimals", "negatives"):
        if options.operation == "*" and getattr(options, name):
            raise refusal("triangle.whole_products", name)
