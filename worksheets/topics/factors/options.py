"""A factors section's options."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from pydantic import Field

from worksheets.core.errors import refusal
from worksheets.core.readers import Flag, Several, Whole
from worksheets.families.sole import sole
from worksheets.families.task import TopicOptions
from worksheets.topics.factors.arithmetic import LARGEST, LARGEST_LISTED


class Options(TopicOptions):
    max: Annotated[int | None, Whole(5, LARGEST)] = Field(
        None, description="The largest number given. Default: by task and grade, mostly 100."
    )
    common: Annotated[bool | None, Flag()] = Field(
        None, description="List the common factors or multiples of two numbers. Default: false."
    )
    of: Annotated[tuple[int, ...] | None, Several(Whole(2, LARGEST_LISTED), most=30)] = Field(
        None, description="The numbers whose multiples are asked for, such as 3 or [6, 7, 8]. Default: any."
    )
    classify: Annotated[bool | None, Flag()] = Field(
        None, description="Ask whether a number is prime, and not for its prime factors. Default: by grade."
    )
    working: Annotated[int | None, Whole(0, 6)] = Field(
        None, description="Lines of room for working. Default: what the method needs."
    )

    @property
    def largest(self) -> int:
        return self.max or LARGEST

    def sized(self, usual: int, own: Iterable[int], limit: int = LARGEST) -> "Options":
        """With a `max` for the grade, or one that goes only by the lengths of the teacher's numbers."""
        if lengths := [len(str(each)) for each in own]:
            return self.changed(max=max(self.max or 0, 99, 10 ** max(lengths) - 1))
        if self.max and self.max > limit:
            raise refusal("out_of_range", "max", value=self.max, low=5, high=limit)
        met = usual if self.for_grade is None else self.country.largest_number[self.for_grade]
        return self.changed(max=self.max or min(usual, met))

    def settled(self, name: str, own: Iterable[bool], usual: bool = False) -> "Options":
        """With this switch as the teacher's problems have it, and unset where they differ."""
        stated = getattr(self, name)
        kinds = set(own) or {usual if stated is None else stated}
        return self.changed(**{name: sole(kinds)})

    def violated_by(self, *numbers: int, **switches: bool) -> Iterator[str]:
        if max(numbers) > self.largest:
            yield "max"
        yield from (name for name, value in switches.items() if getattr(self, name) not in (None, value))
