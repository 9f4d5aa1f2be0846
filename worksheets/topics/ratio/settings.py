"""What rates are about, with the units and sizes that make sense for each."""

from fractions import Fraction
from typing import NamedTuple

from worksheets.core.errors import refusal
from worksheets.core.numbers import Exact, as_decimal
from worksheets.families.amounts import CURRENCIES, currency_of, price_scale
from worksheets.topics.ratio.options import Options

_CUSTOMARY = "yd"  # a country that teaches it measures roads in miles


class Setting(NamedTuple):
    """A rate is so many `unit` for each `per`."""

    name: str
    about: str
    unit: str
    per: str
    rates: range  # in hundredths of the unit
    most: int  # of `per`

    @property
    def story(self) -> str:
        """The key of its sentences."""
        return self.name if self.about == "measure" else self.about


def _whole(low: int, high: int, step: int = 1) -> range:
    return range(100 * low, 100 * high + 1, 100 * step)


_GOODS = {
    "notebook": range(100, 301, 10),
    "pencil": range(40, 91, 10),
    "apple": range(50, 96, 5),
    "ticket": range(400, 1501, 50),
    "ball": range(300, 901, 50),
    "cake": range(200, 501, 10),
}
SETTINGS = (
    *(Setting(name, "price", unit, name, rates, 9) for name, rates in _GOODS.items() for unit in CURRENCIES),
    Setting("car", "speed", "km", "h", _whole(36, 90, 3), 6),
    Setting("car", "speed", "mile", "h", _whole(30, 66, 3), 6),
    Setting("train", "speed", "km", "h", _whole(60, 240, 6), 5),
    Setting("train", "speed", "mile", "h", _whole(48, 120, 6), 5),
    Setting("bus", "speed", "km", "h", _whole(24, 60, 2), 5),
    Setting("bus", "speed", "mile", "h", _whole(20, 54, 2), 5),
    Setting("cyclist", "speed", "km", "h", _whole(12, 24), 5),
    Setting("cyclist", "speed", "mile", "h", _whole(8, 16), 5),
    Setting("ship", "speed", "km", "h", _whole(20, 45), 9),
    Setting("walker", "speed", "m", "min", _whole(55, 85, 5), 20),
    Setting("runner", "speed", "m", "min", _whole(150, 250, 10), 12),
    Setting("dog", "speed", "m", "s", _whole(5, 12), 20),
    Setting("horse", "speed", "m", "s", _whole(11, 17), 20),
    Setting("swallow", "speed", "m", "s", _whole(12, 20), 15),
    Setting("fuel", "measure", "km", "l", _whole(11, 24), 20),
    Setting("fuel", "measure", "mile", "gallon", _whole(22, 42), 12),
    Setting("wire", "measure", "g", "m", _whole(8, 45), 9),
    Setting("field", "measure", "kg", "m2", range(150, 451, 10), 15),
    Setting("printer", "measure", "page", "min", _whole(12, 45), 9),
    Setting("tap", "measure", "l", "min", _whole(6, 18), 12),
    Setting("town", "measure", "person", "km2", _whole(80, 600, 10), 40),
)
NAMES = tuple(dict.fromkeys(each.name for each in SETTINGS))
UNITS = tuple(dict.fromkeys(each.unit for each in SETTINGS))
_BY_NAME_AND_UNIT = {(each.name, each.unit): each for each in SETTINGS}


def setting_named(name: str, unit: str) -> Setting:
    if (name, unit) not in _BY_NAME_AND_UNIT:
        units = [each.unit for each in SETTINGS if each.name == name]
        raise refusal("ratio.wrong_unit", value=unit, name=name, choices=units)
    return _BY_NAME_AND_UNIT[name, unit]


def settings_for(options: Options) -> list[list[tuple[Setting, list[Exact]]]]:
    """Those of each subject with their rates: in the country's money, and in miles where it uses them."""
    usual = ("price", "measure", "speed") if options.has_met("speed") else ("price", "price", "measure")
    wanted = (currency_of(options.country), "mile" if _CUSTOMARY in options.country.units else "km")
    best = {each.name: each for each in sorted(SETTINGS, key=lambda each: each.unit in wanted)}
    rated = [(each, _rates(each, options.has_met("decimals"))) for each in best.values()]
    return [
        [(each, rates) for each, rates in rated if each.about == about and len(rates) > 1]
        for about in options.about or usual
    ]


def _rates(setting: Setting, has_decimals: bool) -> list[Exact]:
    """A rate of 1 would leave nothing to work out."""
    rates = (as_decimal(Fraction(each * price_scale(setting.unit), 100)) for each in setting.rates)
    return [each for each in rates if each != 1 and (has_decimals or isinstance(each, int))]
