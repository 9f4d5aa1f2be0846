"""A measuring section's options, and the units that they leave."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import inf
from typing import Annotated

from pydantic import Field

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.readers import Choice, Several
from worksheets.families.task import TopicOptions
from worksheets.topics.measure.amounts import Measured, size_of, units_of
from worksheets.topics.measure.units import QUANTITIES, UNITS, UnitName, first_grades, quantity_of

Group = tuple[str, ...]  # the units of one question
Groups = tuple[Group, ...]

_SHORTEST_RULER, LONGEST_RULER = 50, 255  # in millimetres


class RulerLength(Measured):
    def read(self, raw: object) -> str:
        amount = super().read(raw)
        if (
            quantity_of(units_of(amount)) != "length"
            or not _SHORTEST_RULER <= size_of(amount) <= LONGEST_RULER
        ):
            raise refusal("out_of_range", value=amount, low="5 cm", high="25 cm")
        return amount


class Options(TopicOptions):
    quantity: Annotated[tuple[str, ...] | None, Several(Choice(*QUANTITIES), most=7)] = Field(
        None,
        description="What is measured: length, mass, capacity, time, area, volume, temperature, or a list. "
        "Default: all but time that the grade has met.",
    )
    units: Annotated[tuple[str, ...] | None, Several(UnitName(), most=len(UNITS))] = Field(
        None, description="The only units to use, such as [L, dL]. Default: by country and grade."
    )
    system: Annotated[str | None, Choice("metric", "customary")] = Field(
        None, description="Only metric units, or only US customary ones. Default: metric, and both in the US."
    )
    operation: Annotated[str | None, Choice("+", "-")] = Field(
        None, description="Amounts are only added (+) or only subtracted (-). Default: both."
    )
    longest: Annotated[str | None, RulerLength()] = Field(
        None, description="The longest length for a ruler, such as 15 cm or 6 in. Default: 10 cm or 4 in."
    )

    def violated_by(self, units: Group) -> Iterator[str]:
        quantity = quantity_of(units)
        if self.quantity and quantity not in self.quantity:
            yield "quantity"
        if self.units and not set(units) <= set(self.units):
            yield "units"
        if self.system and quantity != "time" and _is_customary(units) != (self.system == "customary"):
            yield "system"

    def pick(self, groups: Groups, chance: Chance) -> Group | None:
        """Each quantity is as likely as another, however many units it has."""
        usable = _by_quantity(usable_groups(self, groups))
        return chance.pick(chance.pick(usable)) if usable else None


@lru_cache(maxsize=256)
def _by_quantity(groups: Groups) -> list[list[Group]]:
    quantities = sorted(set(map(quantity_of, groups)))
    return [[each for each in groups if quantity_of(each) == quantity] for quantity in quantities]


def _is_customary(units: Group) -> bool:
    return any(UNITS[each].is_customary for each in units)


@lru_cache(maxsize=256)
def usable_groups(options: Options, groups: Groups) -> Groups:
    """Those that keep to the options. Unless their units were named, the grade has met them or is next to."""
    allowed = tuple(each for each in groups if not any(options.violated_by(each)))
    if options.units:
        return allowed
    if not options.system and options.country.notation.ruler == "cm":
        allowed = tuple(each for each in allowed if not _is_customary(each))
    grades = first_grades(options.country)
    first = {group: max(grades.get(each, inf) for each in group) for group in allowed}
    grade = max(grades.values()) if options.for_grade is None else options.for_grade

    def due(among: Sequence[Group]) -> list[Group]:
        reached = max(grade, min((first[each] for each in among), default=0))
        return [each for each in among if first[each] <= reached]

    if not options.quantity:
        # Time has lessons of its own.
        return tuple(due([each for each in allowed if quantity_of(each) != "time"]))
    named = ([each for each in allowed if quantity_of(each) == quantity] for quantity in options.quantity)
    return tuple(group for among in named for group in due(among))
