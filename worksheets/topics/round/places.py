"""Places to round to, and rounding to them."""

from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from worksheets.core.errors import refusal
from worksheets.core.numbers import Exact, Number, Written, as_decimal, places_of
from worksheets.core.problems import Value
from worksheets.core.readers import Amount
from worksheets.drawing.style import Style
from worksheets.families.places import power

LARGEST = 999_999_999_999
EXPONENTS = range(-3, 12)  # of the places that have words


def exponent_of(value: Exact) -> int:
    """Of its first digit that is not 0."""
    places = places_of(value)
    return len(str(int(value * 10**places))) - 1 - places


class Place(Amount):
    def __init__(self, least: int = EXPONENTS[0]) -> None:
        super().__init__(0, LARGEST)
        self._places = [power(each) for each in EXPONENTS if each >= least]

    def read(self, raw: object) -> Number:
        value = super().read(raw)
        if value not in self._places:
            raise refusal("round.not_a_place", value=value, least=self._places[0], most=self._places[-1])
        return as_decimal(value)


def in_places(value: Exact, place: Exact) -> tuple[int, int, int]:
    """How many whole places it holds, and the terms of the fraction of one that is left.

    It works in ints, which is many times faster than in fractions.
    """
    below = value.denominator * place.numerator
    return *divmod(value.numerator * place.denominator, below), below


def rounded(value: Exact, place: Exact) -> Number:
    """It keeps the zeros that show its place: 2.696 to 0.01 is 2.70."""
    (count, rest, below), places = in_places(value, place), places_of(place)
    count += 2 * rest >= below
    if not places:
        return int(count * place)
    return Written(f"{count // 10**places}.{count % 10**places:0{places}}")


def is_rounded(value: Number, place: Number | None, digits: int | None, result: Value) -> bool:
    """By the standard library, which shares nothing with `rounded`."""
    exact = Decimal(str(value))
    if place is None:
        return Context(digits, ROUND_HALF_UP).plus(exact) == Fraction(result)
    return exact.quantize(Decimal(str(place)).normalize(), ROUND_HALF_UP) == Fraction(result)


def place_words(place: Exact, style: Style) -> str:
    return style.say(f"place.{exponent_of(place)}")
