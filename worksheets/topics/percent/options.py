"""A percent section's options."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from worksheets.core.numbers import Exact, Number
from worksheets.core.readers import Choice, Flag, Several, Whole
from worksheets.families.amounts import LARGEST, Positive
from worksheets.families.task import TopicOptions
from worksheets.topics.percent.forms import FORMS, MOST_PERCENT

_LEAST_MAX, _USUAL_MAX = 100, 500


class Options(TopicOptions):
    percents: Annotated[tuple[Number, ...] | None, Several(Positive(MOST_PERCENT), most=30)] = Field(
        None, description="Only these percentages, such as 10, 25, 50. Default: by level."
    )
    max: Annotated[int | None, Whole(20, LARGEST)] = Field(
        None, description="The largest whole amount. Default: 500, or 5,000 yen."
    )
    units: Annotated[bool, Flag()] = Field(
        False, description="Amounts have units: the country's money, metres, kilograms or people."
    )
    forms: Annotated[tuple[str, ...] | None, Several(Choice(*FORMS), most=len(FORMS))] = Field(
        None,
        description="Two or more forms to convert between: fraction, hundredths, decimal, percent, wari. "
        "Default: by country and grade.",
    )
    direction: Annotated[str | None, Choice("down", "up")] = Field(
        None, description="Prices only go down, or only up. Default: mostly down."
    )
    working: Annotated[int, Whole(0, 5)] = Field(2, description="Lines of room for working. Default: 2.")

    @property
    def largest(self) -> int:
        if self.max or self.for_grade is None:
            return self.max or _USUAL_MAX
        return min(_USUAL_MAX, max(_LEAST_MAX, self.country.largest_number[self.for_grade]))

    @property
    def works_in_decimals(self) -> bool:
        """Where 歩合 is taught, so is a rate as a decimal to multiply by. Others go through 10% or 1%."""
        return self.country.has_met("wari_and_bu", None)

    def violated_by(self, percent: Exact) -> Iterator[str]:
        if self.percents and percent not in self.percents:
            yield "percents"
