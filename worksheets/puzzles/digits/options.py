"""A missing-digits section's options."""

from typing import Annotated

from pydantic import Field

from worksheets.core.levels import Level
from worksheets.core.readers import Choice, Several, Whole
from worksheets.families.task import TopicOptions
from worksheets.puzzles.digits.question import LONGEST, SIGNS

_USUAL_MAX = {None: 999, 0: 99, 1: 99, 2: 99, 3: 999}
_OLDER_MAX = 9999
ONLY_PRODUCTS = ("hard", "expert")
WRITTEN_PRODUCTS = "written_products"


class Options(TopicOptions):
    operation: Annotated[tuple[str, ...] | None, Several(Choice(*SIGNS), most=6)] = Field(
        None,
        description="+ - * or their names, or a list. Default: + and -, and * once the grade has met it.",
    )
    max: Annotated[int | None, Whole(20, 10**LONGEST - 1)] = Field(
        None, description="The largest number anywhere. Default: one that suits the grade."
    )

    def largest(self, level: Level) -> int:
        if self.max:
            return self.max
        usual = _USUAL_MAX.get(self.for_grade, _OLDER_MAX)
        return max(usual, _OLDER_MAX) if level == "expert" else usual

    def signs(self, level: Level) -> tuple[str, ...]:
        if level in ONLY_PRODUCTS:
            return ("*",) * ("*" in (self.operation or SIGNS))
        return self.operation or (SIGNS if self.has_met(WRITTEN_PRODUCTS) else SIGNS[:2])
