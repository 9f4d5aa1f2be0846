"""Amounts with their units. A question names its currency, so that it is the same in any country."""

from fractions import Fraction
from operator import add, mul, sub, truediv

from worksheets.core.errors import refusal
from worksheets.core.numbers import (
    Exact,
    Number,
    Written,
    as_decimal,
    decimal_places,
    is_fraction,
    places_of,
)
from worksheets.core.readers import Amount
from worksheets.countries import COUNTRIES, Country, country_named
from worksheets.drawing.style import Style

LARGEST = 1_000_000
_MOST_PLACES = 3
_CURRENCY_OF_SIGN = {"$": "dollar", "£": "pound", "€": "euro", "円": "yen"}
CURRENCIES = tuple(_CURRENCY_OF_SIGN.values())
_COUNTED = ("person", "page", "sticker", "notebook", "pencil", "apple", "ticket", "ball", "cake")


class Positive(Amount):
    """A whole number or a short decimal, above 0."""

    def __init__(self, high: int = LARGEST) -> None:
        super().__init__(0, high)

    def read(self, raw: object) -> Number:
        value = super().read(raw)
        if not value or is_fraction(value) or places_of(value) > _MOST_PLACES:
            raise refusal("odd_amount", value=value, places=_MOST_PLACES)
        return value


def currency_of(country: Country) -> str:
    return _CURRENCY_OF_SIGN[country.money.whole]


_WITH_CENTS = {currency_of(each) for each in map(country_named, COUNTRIES) if each.money.part}


def price_scale(unit: str | None) -> int:
    """A currency with no smaller unit counts about as others count their cents."""
    return 100 if unit in CURRENCIES and unit not in _WITH_CENTS else 1


def spelt(value: Exact, unit: str | None = None) -> Number:
    """As a decimal. Money has both its places: 2.50."""
    number = as_decimal(value)
    return Written(f"{number}0") if unit in _WITH_CENTS and places_of(value) == 1 else number


def exact(value: Exact, unit: str | None = None) -> Number:
    """An answer, which must need no rounding: a price ends at its smallest coin."""
    most = 2 if unit in _WITH_CENTS else 0 if unit in (*CURRENCIES, *_COUNTED) else _MOST_PLACES
    places = decimal_places(value)
    if places is None or places > most:
        raise refusal("inexact_amount", value=as_decimal(value), places=most)
    if value > LARGEST * 10:
        raise refusal("answer_too_large", limit=LARGEST * 10)
    return spelt(value, unit)


def amount_text(value: Exact | str, unit: str | None, style: Style) -> str:
    """`value` may be text that stands in for a number."""
    text = value if isinstance(value, str) else style.written(spelt(value, unit))
    return style.say("unit." + unit, amount=text, count=value).replace(" ", "\u00a0") if unit else text


def calculation(left: Exact, sign: str, right: Exact, style: Style, unit: str | None = None) -> str:
    """A step of working with its result. `unit` is that of `left` and of the result."""
    result = {"+": add, "-": sub, "*": mul, "/": truediv}[sign](Fraction(left), right)
    numbers = (spelt(left, unit), spelt(right, unit if sign in "+-" else None), spelt(result, unit))
    return "{} {sign} {} = {}".format(*map(style.written, numbers), sign=style.sign(sign))
