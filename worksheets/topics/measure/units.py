"""The units, their sizes, and the grade that first meets each."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from worksheets.core.errors import refusal
from worksheets.core.numbers import Exact
from worksheets.core.readers import Reader, scalar
from worksheets.core.spelling import plain
from worksheets.countries import Country


class Unit(NamedTuple):
    quantity: str
    size: Fraction  # in mm, g, mL, s or cm²
    is_customary: bool


_METRIC = {
    "length": {"mm": 1, "cm": 10, "m": 1000, "km": 10**6},
    "mass": {"g": 1, "kg": 1000, "t": 10**6},
    "capacity": {"mL": 1, "dL": 100, "L": 1000},
    "time": {"s": 1, "min": 60, "h": 3600, "day": 86_400},
    "area": {"cm2": 1, "m2": 10**4, "a": 10**6, "ha": 10**8, "km2": 10**10},
    "volume": {"cm3": 1, "m3": 10**6},
    "temperature": {"C": 1},
}
_CUSTOMARY = {
    "length": {"in": "25.4", "ft": "304.8", "yd": "914.4", "mile": "1609344"},
    "mass": {"oz": "28.349523125", "lb": "453.59237"},
    "capacity": {"cup": "236.5882365", "pt": "473.176473", "qt": "946.352946", "gal": "3785.411784"},
    "temperature": {"F": "1"},
}
UNITS = {
    name: Unit(quantity, Fraction(size), system is _CUSTOMARY)
    for system in (_METRIC, _CUSTOMARY)
    for quantity, sizes in system.items()
    for name, size in sizes.items()
}
QUANTITIES = tuple(_METRIC)

# The facts that a child learns. Checks walk down these, and answers come from the sizes above.
_FACTS = (
    "km 1000 m, m 100 cm, cm 10 mm, mile 1760 yd, yd 3 ft, ft 12 in, t 1000 kg, kg 1000 g, lb 16 oz, "
    "m3 1000 L, L 10 dL, dL 100 mL, mL 1 cm3, gal 4 qt, qt 2 pt, pt 2 cup, day 24 h, h 60 min, min 60 s, "
    "km2 100 ha, ha 100 a, a 100 m2, m2 10000 cm2"
)
_NEXT_SMALLER = {large: (int(count), small) for large, count, small in map(str.split, _FACTS.split(", "))}

_SPELLINGS = {
    "mm": "millimetre millimeter",
    "cm": "centimetre centimeter",
    "m": "metre meter",
    "km": "kilometre kilometer",
    "g": "gram gramm",
    "kg": "kilogram kilogramm",
    "t": "tonne",
    "mL": "millilitre milliliter",
    "L": "litre liter",
    "s": "sec second sek sekunde sekunden 秒",
    "min": "minute minuten 分",
    "h": "hr hour std stunde stunden 時間",
    "day": "d tag tage 日",
    "in": "inch inches",
    "ft": "foot feet",
    "yd": "yard",
    "mile": "mi",
    "oz": "ounce",
    "lb": "pound",
    "pt": "pint",
    "qt": "quart",
    "gal": "gallon",
    "C": "°c",
    "F": "°f",
}
_NAMED = {word: name for name in UNITS for word in (name.lower(), *_SPELLINGS.get(name, "").split())}


class UnitName(Reader[str]):
    metavar = "UNIT"

    def read(self, raw: object) -> str:
        word = plain(scalar(raw)).lower().replace("^", "").replace(" ", "").removesuffix(".")
        # Without the limit, `ms` would be metres.
        name = _NAMED.get(word) or (_NAMED.get(word.removesuffix("s")) if len(word) > 2 else None)
        if not name:
            raise refusal("unknown_choice", value=scalar(raw), choices=tuple(UNITS))
        return name


@cache
def ratio(unit: str, other: str) -> Fraction:
    """How many of `other` make one `unit`."""
    return UNITS[unit].size / UNITS[other].size


def smallest(units: Iterable[str]) -> str:
    return min(units, key=lambda each: UNITS[each].size)


@lru_cache(maxsize=256)
def quantity_of(units: tuple[str, ...]) -> str:
    """Litres with cubic centimetres are work on volume."""
    return max((UNITS[each].quantity for each in units), key=QUANTITIES.index)


def counted_down(number: Exact, unit: str) -> tuple[Exact, str]:
    """In the smallest unit of its kind and system."""
    while unit in _NEXT_SMALLER:
        count, unit = _NEXT_SMALLER[unit]
        number *= count
    return number, unit


def require_alike(units: Iterable[str]) -> None:
    first, *others = units
    for each in (first, *others):
        if UNITS[each].quantity == "temperature":
            raise refusal("measure.no_temperatures")
        if counted_down(1, each)[1] != counted_down(1, first)[1]:
            raise refusal("measure.unlike_units", first=first, second=each)


@cache
def first_grades(country: Country) -> dict[str, int]:
    return {_NAMED[name.lower()]: grade for name, grade in country.units.items()}
