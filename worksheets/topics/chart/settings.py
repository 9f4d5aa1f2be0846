"""What charts are about, and the values that are believable there. Givens hold these names for good."""

from functools import cache
from typing import NamedTuple

from worksheets.countries import Country

OWN = "own"
SERIES = ("sort", "tally", "picture", "bar", "line", "two-way", "pie")  # a value for each name
SAMPLES = ("line-plot", "histogram", "box-plot")  # a list of measurements
KINDS = (*SERIES, *SAMPLES)
# These are printed after a box as plural words, which an answer of 1 would not fit.
PLURAL_UNITS = ("in", "cups", "points", "jumps", "goals", "pupils")
AVERAGE = "average"  # no chart, but a use for a setting


class Setting(NamedTuple):
    """In a series `low` and `high` bound the greatest value, and in a sample every value."""

    frame: str  # which wording its questions have
    kinds: tuple[str, ...]
    low: int
    high: int
    items: tuple[str, ...] = ()
    unit: str = "none"
    counter: str = "none"  # of the things that a sample measures
    ruler: str = ""  # it is only for countries with this one
    trend: str = ""  # of items that keep their order: `any`, `rise` or `hump`


_COUNTS = ("tally", "picture", "bar")
_SPREAD = (*SAMPLES, AVERAGE)
_HOURS = ("8am", "10am", "noon", "2pm", "4pm", "6pm")
_MONTHS = ("march", "april", "may", "june", "july", "august")
_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday")
_NUMBERED = tuple("123456")


def _things(items: str) -> Setting:
    return Setting("things", ("sort", *_COUNTS), 4, 10, tuple(items.split()))


def _votes(items: str) -> Setting:
    return Setting("votes", (*_COUNTS, "two-way", "pie"), 5, 100, tuple(items.split()), "people")


def _counted(frame: str, high: int, unit: str, items: str) -> Setting:
    return Setting(frame, _COUNTS, 5, high, tuple(items.split()), unit)


def _lengths(low: int, high: int, unit: str) -> Setting:
    return Setting("lengths", ("line-plot", AVERAGE), low, high, (), unit, "sticks", unit)


def _results(low: int, high: int, unit: str, ruler: str = "") -> Setting:
    return Setting("results", _SPREAD, low, high, (), unit, "people", ruler)


# One that ends in `-us` has the words of the one without.
SETTINGS = {
    OWN: Setting("any", (*KINDS[1:], AVERAGE), 0, 0),
    "animals": _things("rabbit cat frog pig duck turtle"),
    "food": _things("apple strawberry carrot cupcake egg"),
    "toys": _things("car boat rocket balloon bell"),
    "garden": _things("butterfly ladybird tulip tree chick"),
    "fruit": _votes("apples bananas grapes peaches oranges cherries"),
    "pets": _votes("dogs cats rabbits hamsters fish"),
    "sports": _votes("football swimming tennis basketball dancing"),
    "colours": _votes("red blue green yellow purple pink"),
    "subjects": _votes("maths art music reading sport"),
    "drinks": _votes("milk water juice tea cocoa"),
    "birds": _counted("seen", 50, "birds", "sparrows crows pigeons ducks swallows"),
    "traffic": _counted("passed", 100, "vehicles", "vans buses lorries taxis bicycles"),
    "bakery": _counted("sold", 400, "pieces", "rolls muffins doughnuts cakes cookies"),
    "library": Setting("borrowed", _COUNTS, 5, 200, _DAYS, "books", trend="any"),
    "weather": Setting("weather", ("line",), 9, 32, _HOURS, "celsius", ruler="cm", trend="hump"),
    "weather-us": Setting("weather", ("line",), 50, 90, _HOURS, "fahrenheit", ruler="in", trend="hump"),
    "sunflower": Setting("plant", ("line",), 30, 100, _NUMBERED, "cm", ruler="cm", trend="rise"),
    "sunflower-us": Setting("plant", ("line",), 10, 40, _NUMBERED, "in", ruler="in", trend="rise"),
    "puppy": Setting("puppy", ("line",), 8, 24, _NUMBERED, "kg", ruler="cm", trend="rise"),
    "puppy-us": Setting("puppy", ("line",), 9, 50, _NUMBERED, "lb", ruler="in", trend="rise"),
    "campsite": Setting("camp", ("line",), 40, 1000, _MONTHS, "people", trend="hump"),
    "pencils": _lengths(7, 18, "cm"),
    "pencils-us": _lengths(2, 7, "in"),
    "ribbons": _lengths(15, 40, "cm"),
    "ribbons-us": _lengths(4, 16, "in"),
    "carrots": _lengths(10, 22, "cm"),
    "carrots-us": _lengths(3, 9, "in"),
    "feathers": _lengths(4, 16, "cm"),
    "feathers-us": _lengths(1, 7, "in"),
    "jars": Setting("jars", ("line-plot",), 0, 3, (), "cups", "pieces", "in"),
    "throws": _results(10, 45, "m", "cm"),
    "throws-us": _results(10, 45, "yd", "in"),
    "reading": _results(10, 70, "min"),
    "journeys": _results(3, 35, "min"),
    "quiz": _results(10, 50, "points"),
    "skipping": _results(20, 90, "jumps"),
    "eggs": Setting("results", _SPREAD, 48, 76, (), "g", "pieces"),
    "goals": Setting("results", (AVERAGE,), 0, 7, (), "goals"),
    "absences": Setting("results", (AVERAGE,), 0, 9, (), "pupils"),
}


@cache
def settings_for(kind: str, country: Country) -> list[str]:
    return [
        name
        for name, each in SETTINGS.items()
        if name != OWN and kind in each.kinds and each.ruler in ("", country.notation.ruler)
    ]
