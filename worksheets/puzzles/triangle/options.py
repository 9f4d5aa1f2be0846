"""A triangle section's options, and their defaults."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import isqrt
from typing import Annotated

from pydantic import Field

from worksheets.core.bounds import Bound, allows
from worksheets.core.errors import refusal
from worksheets.core.numbers import Exact, Number, as_decimal, places_of
from worksheets.core.readers import Amount, Between, Choice, Flag, Whole
from worksheets.core.settings import Settings
from worksheets.core.typed import spelt_places
from worksheets.puzzles.triangle.data import Answer, Given, Operation, combined

LARGEST = 1_000_000
MOST_PLACES = 3
_NUMBER = Amount(-LARGEST, LARGEST)
_MAX_BY_GRADE = (10, 20, 99, 999, 9999, 9999, 9999)
_USUAL_MAX, _MAX_OF_NEW_KINDS = 100, 20
_LAST_TABLE = 9


class Options(Settings):
    min: Annotated[Number, _NUMBER] = Field(
        1, description="The smallest number anywhere. Default: 1, or 2 for products."
    )
    max: Annotated[Number, _NUMBER] = Field(
        _USUAL_MAX,
        description="The largest number anywhere. Default: 20 for grade 1, 99 for 2, 999 for 3, then 9,999.",
    )
    inner: Annotated[Bound | None, Between(_NUMBER)] = Field(
        None, description="A bound on each of the three inner numbers."
    )
    operation: Annotated[Operation, Choice("+", "*")] = Field(
        "+", description="+ or *. Products use positive whole numbers."
    )
    decimals: Annotated[int, Whole(0, MOST_PLACES)] = Field(0, description="Decimal places, up to 3.")
    negatives: Annotated[bool, Flag()] = Field(False, description="Use negative numbers too.")
    shape: Annotated[str | None, Choice("fields", "circles")] = Field(
        None,
        description="Three fields with the sums outside, or circles and boxes. Default: the country's.",
    )

    @property
    def inner_range(self) -> tuple[Exact, Exact]:
        """The least and the most that a generated inner number is."""
        low, high = self.min, self.max
        if self.inner:
            low, high = max(low, self.inner.low), min(high, self.inner.high)
        elif self.operation == "*":
            high = max(_LAST_TABLE, isqrt(int(high)))  # so that products stay in the times tables
        return low, min(high, self.max - low if self.operation == "+" else self.max // low)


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
        usual = _USUAL_MAX if grade is None or options.operation == "*" else _MAX_BY_GRADE[grade]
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


def smallest_step(places: int) -> Exact:
    return Fraction(1, 10**places) if places else 1


def violated_options(answer: Answer, options: Options) -> Iterator[str]:
    if min(answer.cells) < options.min:
        yield "min"
    if max(answer.cells) > options.max:
        yield "max"
    if not all(allows(options.inner, each) for each in answer.inner):
        yield "inner"
    if max(map(places_of, answer.cells)) > options.decimals:
        yield "decimals"
    if min(answer.cells) < 0 and not options.negatives:
        yield "negatives"
