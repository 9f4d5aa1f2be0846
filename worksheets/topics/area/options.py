"""An area section's options."""

from typing import Annotated, ClassVar

from pydantic import Field

from worksheets.core.readers import Choice, Several, Whole
from worksheets.families.task import TopicOptions
from worksheets.topics.area.question import UNITS, ShapeName

_FINDS = Several(Choice("area", "perimeter", "volume", "length"), most=4)
_LAST_GRADE_WITHIN_TABLES = 3


class Options(TopicOptions):
    derived: ClassVar[tuple[str, ...]] = (*TopicOptions.derived, "own_finds")
    own_finds: Annotated[tuple[str, ...] | None, _FINDS] = Field(
        None, description="What the teacher's own problems ask for."
    )
    shape: Annotated[tuple[str, ...] | None, Several(ShapeName(), most=12)] = Field(
        None, description="A shape or solid of the task, or a list. Default: those that the grade has met."
    )
    find: Annotated[tuple[str, ...] | None, _FINDS] = Field(
        None, description="What to find, or a list; `length` is a missing length. Default: by the task."
    )
    unit: Annotated[tuple[str, ...] | None, Several(Choice(*UNITS), most=len(UNITS))] = Field(
        None, description="The unit of length, or a list. Default: cm and m, and in the US also in and ft."
    )
    max: Annotated[int | None, Whole(6, 200)] = Field(
        None, description="The longest length. Default: about 10 up to grade 3, and then 14."
    )
    numbers: Annotated[str | None, Choice("whole", "decimal", "fraction")] = Field(
        None, description="The kind of number in the lengths. Default: whole."
    )
    working: Annotated[int | None, Whole(0, 6)] = Field(
        None, description="Lines for working. Default: what the method needs."
    )

    @property
    def longest(self) -> int:
        is_early = self.for_grade is not None and self.for_grade <= _LAST_GRADE_WITHIN_TABLES
        return self.max or (10 if is_early else 14)

    @property
    def units(self) -> tuple[str, ...]:
        customary = ("in", "ft") if "ft" in self.country.units else ("cm",)
        return self.unit or ("cm", "m", *customary)

    def units_for(self, shape: str) -> tuple[str | None, ...]:
        if shape == "balls":
            return self.unit or ("cm",)
        return self.counted_units("volume_of_cuboids") if shape == "cubes" else self.units

    def counted_units(self, idea: str) -> tuple[str | None, ...]:
        """Squares and cubes are only counted until the grade meets `idea`, which gives them a size."""
        return self.units if self.unit or self.has_met(idea) else (None,)
