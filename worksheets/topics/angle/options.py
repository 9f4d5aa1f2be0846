"""An angle section's options."""

from typing import Annotated

from pydantic import Field

from worksheets.core.readers import Choice, Flag, OneOf, Several
from worksheets.families.task import TopicOptions
from worksheets.topics.angle.rules import RULES

_USUAL_STEP = 5


class Options(TopicOptions):
    step: Annotated[int | None, OneOf(1, 5, 10)] = Field(
        None, description="Angles are multiples of 1, 5 or 10 degrees. Default: 5."
    )
    wide: Annotated[bool, Flag()] = Field(
        False, description="Include nearly straight angles to measure or draw, which take a row each."
    )
    kinds: Annotated[int | None, OneOf(2, 3, 4)] = Field(
        None,
        description="2 is right or not, 3 is acute, right or obtuse, and 4 adds reflex. Default: by grade.",
    )
    figures: Annotated[tuple[str, ...] | None, Several(Choice(*RULES), most=len(RULES))] = Field(
        None, description="Where an angle is missing, such as line or triangle. Default: all but set squares."
    )

    @property
    def degrees_step(self) -> int:
        return self.step or _USUAL_STEP

    @property
    def usual_kinds_of_angle(self) -> int:
        if not self.has_met("kinds_of_angle"):
            return 2
        return 4 if self.for_grade and self.has_met("reflex_angles") else 3
