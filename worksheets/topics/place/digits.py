"""Numbers as digits in places. A place is named by its exponent: 2 for hundreds, and -1 for tenths."""

from collections.abc import Mapping
from functools import lru_cache

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.numbers import Number, is_fraction, places_of
from worksheets.core.readers import Amount, scalar
from worksheets.families.places import power, shifted

LARGEST = 10**15 - 1
MOST_PLACES = 3
EXPONENTS = range(-MOST_PLACES, len(str(LARGEST)))
_MOST_SIGNIFICANT = 8  # longer numbers end in zeros, as budgets and distances do


PLACES = {power(exponent): exponent for exponent in EXPONENTS}


class Numeral(Amount):
    """A whole number or a decimal whose places all have names."""

    def __init__(self) -> None:
        super().__init__(0, LARGEST)

    def read(self, raw: object) -> Number:
        value = super().read(raw)
        if is_fraction(value) or places_of(value) > MOST_PLACES or not value:
            raise refusal("place.odd_number", value=scalar(raw))
        return value


def length_of(value: Number) -> int:
    """Its digits before the point."""
    return len(str(value).partition(".")[0])


@lru_cache(maxsize=256)
def digits_of(number: Number) -> Mapping[int, int]:
    """Each written digit under its exponent, from the left."""
    top = length_of(number) - 1
    return {top - n: int(digit) for n, digit in enumerate(str(number).replace(".", ""))}


@lru_cache(maxsize=256)
def parts_of(number: Number) -> tuple[Number, ...]:
    """4,000, 300 and 5 for 4,305."""
    return tuple(shifted(digit, place) for place, digit in digits_of(number).items() if digit)


def inner_zeros(number: Number) -> int:
    """The zeros between other digits, which hold a place and are not spoken."""
    return str(number).replace(".", "").strip("0").count("0")


def from_digits(digits: Mapping[int, int]) -> Number:
    count = sum(digit * 10 ** (place + MOST_PLACES) for place, digit in digits.items())
    return shifted(count, -MOST_PLACES)


def any_number(largest: int, decimals: int, zeros: int, chance: Chance, shortest: int = 2) -> Number:
    """Nearly as long as `largest`, with `zeros` zeros between its other digits where there is room."""
    longest = length_of(largest - 1)
    least = 1 if decimals else min(longest, max(shortest, longest - 1 - longest // 5))
    top = chance.between(least, longest) - 1
    places = list(range(top, -1 - (decimals and chance.between(max(1, decimals - 1), decimals)), -1))
    if len(places) > _MOST_SIGNIFICANT and not decimals:
        places = places[: chance.between(_MOST_SIGNIFICANT // 2, _MOST_SIGNIFICANT)]
    digits = {place: chance.between(1, 9) for place in places}
    digits[top] = chance.between(1, max(1, min(9, (largest - 1) // 10**top)))
    return from_digits(digits | dict.fromkeys(chance.sample(places[1:-1], zeros), 0))
