"""The pairs of units that are converted, and amounts in them."""

from fractions import Fraction
from functools import cache

from worksheets.core.chance import Chance
from worksheets.core.grades import is_young
from worksheets.core.numbers import Exact, as_decimal
from worksheets.drawing.style import Style
from worksheets.topics.measure.amounts import amount_of, expressed
from worksheets.topics.measure.options import Group, Groups, Options, usable_groups
from worksheets.topics.measure.units import UNITS, quantity_of, ratio
from worksheets.topics.measure.writing import say_amounts


def _pairs(text: str) -> Groups:
    return tuple(tuple(each.split()) for each in text.split(", "))


# An amount can be written in both units of one of these, as in 2 L 3 dL.
COMPOUND = _pairs(
    "cm mm, m cm, km m, ft in, yd ft, kg g, t kg, lb oz, L dL, L mL, gal qt, min s, h min, day h"
)
PAIRS = COMPOUND + _pairs(
    "dL mL, qt pt, pt cup, m2 cm2, a m2, ha a, ha m2, km2 ha, km2 m2, L cm3, m3 L, m3 cm3"
)
SQUARED_OR_CUBED = ("area", "volume")
_DECIMAL_TIMES_FROM_GRADE, _LARGER_COUNTS_FROM_GRADE = 5, 4


@cache
def is_decimal(pair: Group) -> bool:
    return ratio(*pair) % 10 == 0 and quantity_of(pair) != "time"


def most_wholes(pair: Group, options: Options) -> int:
    """How many of the larger unit the child can multiply."""
    is_older = options.for_grade is None or options.for_grade >= _LARGER_COUNTS_FROM_GRADE
    if is_decimal(pair):
        return 40 if is_older and ratio(*pair) <= 1000 else 9
    return 9 if is_older else 2 if is_young(options.for_grade) else 4


def is_within_reach(count: Exact, pair: Group, options: Options) -> bool:
    """Whether the grade has met this many of the smaller unit, or must pass its numbers to use the units."""
    if options.for_grade is None or count <= (largest := options.country.largest_number[options.for_grade]):
        return True
    instead = (pair,) if options.units else usable_groups(options, PAIRS)
    if options.quantity:
        instead = tuple(each for each in instead if quantity_of(each) == quantity_of(pair))
    return all(2 * ratio(*each) > largest for each in instead)


def wholes(pair: Group, options: Options, chance: Chance) -> int:
    most = most_wholes(pair, options)
    return chance.between(1, 9 if most > 9 and chance.below(3) else most)


def rest(pair: Group, chance: Chance) -> int:
    """Less than one larger unit. Some need a 0 to hold a place, as in 2 km 50 m."""
    factor = int(ratio(*pair))
    step = chance.pick({1000: (100, 50, 10, 10, 5), 100: (10, 5, 1), 60: (10, 5)}.get(factor, (1,)))
    limit = factor // 10 if factor in (100, 1000) and step * 10 < factor and not chance.below(3) else factor
    return step * chance.between(1, (limit - 1) // step)


def compound_amount(pair: Group, options: Options, chance: Chance) -> str:
    return amount_of((wholes(pair, options, chance), rest(pair, chance)), pair)


def broken_amount(pair: Group, options: Options, chance: Chance) -> str | None:
    """A decimal of the larger unit that is a whole number of the smaller."""
    factor, grade = int(ratio(*pair)), options.for_grade
    if is_decimal(pair):
        # Germany writes measures with a comma before it teaches decimals.
        most = (0 if grade is None else options.country.decimal_places[grade]) or 3
        parts = 10 ** chance.between(1, min(most, len(str(factor)) - 1))
    elif quantity_of(pair) == "time" and grade is not None and grade < _DECIMAL_TIMES_FROM_GRADE:
        return None
    else:
        parts = chance.pick((2, 4))
    if factor % parts:
        return None
    number = chance.below(10 if is_decimal(pair) else 6) + Fraction(chance.between(1, parts - 1), parts)
    return amount_of([as_decimal(number)], pair)


def fact(large: str, small: str, style: Style) -> str:
    return say_amounts("why.equal", style, left=f"1 {large}", right=expressed(UNITS[large].size, small))
