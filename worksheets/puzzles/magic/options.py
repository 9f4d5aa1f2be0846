"""A magic square section's options."""

from fractions import Fraction
from typing import Annotated

from pydantic import Field

from worksheets.core.bounds import Bound
from worksheets.core.errors import message, refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, Number, as_decimal, is_fraction, places_of
from worksheets.core.readers import Amount, Between, Choice, Flag, Whole
from worksheets.core.settings import Settings
from worksheets.puzzles.magic.data import LARGEST, MOST_PLACES, SIZES


class _Decimal(Amount):
    def read(self, raw: object) -> Number:
        value = super().read(raw)
        if is_fraction(value) or places_of(value) > MOST_PLACES:
            raise refusal("magic.not_decimal", value=value, limit=LARGEST)
        return value


_NUMBER = _Decimal(-LARGEST, LARGEST)
_Numbers = Annotated[Bound | None, Between(_NUMBER)]


class Options(Settings):
    size: Annotated[int | None, Whole(SIZES[0], SIZES[-1])] = Field(
        None, description="Cells along a side, 3 to 5. Default: 3, and 4 for expert."
    )
    numbers: _Numbers = Field(None, description="The numbers of every square: a run such as 2-10, or a list.")
    start: _Numbers = Field(None, description="Use runs of numbers, which begin here: a number or a bound.")
    step: Annotated[Bound | None, Between(_Decimal(0, LARGEST))] = Field(
        None, description="Use runs of numbers, which go up by this much: a number or a bound."
    )
    total: _Numbers = Field(None, description="The total of each line: a number or a bound.")
    min: Annotated[Number, _NUMBER] = Field(1, description="The smallest number. Default: 1.")
    max: Annotated[Number, _NUMBER] = Field(
        60, description="The largest number, the total too unless `total` is set. Default: by size and grade."
    )
    blanks: Annotated[Bound | None, Between(Whole(1, SIZES[-1] ** 2))] = Field(
        None, description="Empty cells. Default: by level."
    )
    tell: Annotated[str | None, Choice("total", "numbers", "both", "neither")] = Field(
        None, description="What is printed with each square. Default: by level."
    )
    decimals: Annotated[int, Whole(0, MOST_PLACES)] = Field(0, description="Decimal places, up to 3.")
    negatives: Annotated[bool, Flag()] = Field(False, description="Use negative numbers too.")

    derived = ("room",)
    room: Annotated[int, Whole(0, LARGEST)] = Field(0, description="Boxes have room for this total too.")

    @property
    def per_whole(self) -> int:
        """How many of the last decimal place make one."""
        units: int = 10**self.decimals
        return units

    def size_at(self, level: Level) -> int:
        return self.size or (4 if level == "expert" else 3)

    def ends(self, *names: str) -> list[Number]:
        """The numbers that were written in these bounds."""
        bounds: list[Bound] = [bound for name in names if (bound := getattr(self, name))]
        return [value for bound in bounds for value in bound.ends]


def only(bound: Bound | None) -> Number | None:
    """The value of a bound that allows just one."""
    return bound.low if bound and bound.low == bound.high else None


def fixed_numbers(options: Options, sizes: tuple[int, ...]) -> tuple[Number, ...] | None:
    """The numbers that the options name for a square of one of these sizes, if they name just one set."""
    numbers, counts = options.numbers, [size * size for size in sizes]
    if options.step and options.step.low == 0:
        raise refusal("magic.zero_step", "step")
    places = max([options.decimals, *map(places_of, options.ends("numbers", "start"))])
    steps: list[Exact] = [options.step.low] if options.step else [Fraction(1, 10**places), 1]
    if numbers is None:
        start = only(options.start)
        if start is None or (options.step and only(options.step) is None):
            return None
        return tuple(as_decimal(start + n * steps[0]) for n in range(counts[0]))
    if options.start or (options.step and (numbers.values or only(options.step) is None)):
        raise refusal("settings_clash", "start" if options.start else "step", other="numbers")
    needed = message("magic.any_count", some=counts[:-1], last=counts[-1]) if counts[1:] else counts[0]
    if numbers.values:
        if len(numbers.values) not in counts:
            raise refusal("magic.number_count", "numbers", found=len(numbers.values), needed=needed)
        return numbers.values
    for step in steps:
        for count in counts:
            if numbers.low + (count - 1) * step == numbers.high:
                return tuple(as_decimal(numbers.low + n * step) for n in range(count))
    found = (numbers.high - numbers.low) // steps[0] + 1
    if found in counts:
        raise refusal("magic.uneven_run", "step", numbers=str(numbers))
    raise refusal("magic.number_count", "numbers", found=found, needed=needed)
