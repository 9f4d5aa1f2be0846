"""A ratio section's options."""

from typing import Annotated

from pydantic import Field

from worksheets.core.readers import Choice, Flag, Several, Whole
from worksheets.families.amounts import LARGEST
from worksheets.families.places import largest_as_long
from worksheets.families.task import TopicOptions

FINDS = ("rate", "total", "quantity", "scale", "compare")
SUBJECTS = ("price", "speed", "measure")
_USUAL_MAX = 100


class Options(TopicOptions):
    max: Annotated[int | None, Whole(12, LARGEST)] = Field(
        None, description="The largest term of a ratio. Default: 100."
    )
    parts: Annotated[int | None, Whole(2, 3)] = Field(
        None, description="Ratios have 2 or 3 terms. Default: 2."
    )
    as_value: Annotated[bool, Flag()] = Field(
        False, description="Ask for the value of each ratio as a fraction (比の値), not its simplest form."
    )
    about: Annotated[tuple[str, ...] | None, Several(Choice(*SUBJECTS), most=len(SUBJECTS))] = Field(
        None,
        description="What the rates are: price, speed, measure, or a list. Default: by country and grade.",
    )
    find: Annotated[tuple[str, ...] | None, Several(Choice(*FINDS), most=len(FINDS))] = Field(
        None,
        description="What a rate problem asks for: rate, total, quantity, scale (the rule of three), "
        "compare, or a list. Default: by level.",
    )
    proportion: Annotated[str | None, Choice("direct", "inverse")] = Field(
        None, description="Tables are only direct, or only inverse. Default: those that the grade has met."
    )
    equation: Annotated[bool, Flag()] = Field(
        False, description="Each table also asks for its equation in x and y."
    )
    working: Annotated[int | None, Whole(0, 5)] = Field(
        None, description="Lines of room for working. Default: what the method needs."
    )

    @property
    def largest(self) -> int:
        if self.max or self.for_grade is None:
            return self.max or _USUAL_MAX
        return min(_USUAL_MAX, max(20, self.country.largest_number[self.for_grade]))

    def lines(self, needed: int) -> int:
        return needed if self.working is None else self.working

    def around_own(self, largest: int) -> "Options":
        """With room for the teacher's numbers, going only by their lengths."""
        return self.changed(max=self.max or min(LARGEST, largest_as_long(largest, 2)))
