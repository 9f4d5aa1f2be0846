"""A section of word problems' options."""

from typing import Annotated, ClassVar

from pydantic import Field

from worksheets.core.readers import Choice, Flag, Several, Whole
from worksheets.families.task import TopicOptions
from worksheets.topics.story.situations import SITUATIONS

SUBJECTS = ("time", "money", "length", "mass", "capacity", "percent", "speed", "signed")
KINDS = ("whole", "decimals", "fractions")
TABLES = 100  # up to this, products stay within the times tables
# By grade, from kindergarten; the last serves the later grades too.
_USUAL_MAX = {
    "add": (10, 20, 100, 1_000, 10_000),
    "multiply": (30, 30, TABLES, TABLES, 1_000),
    "steps": (20, 20, 100, TABLES, 1_000),
    "measures": (20, 20, 100, 1_000, 10_000),
}
_UNGRADED = {"measures": 4}  # the grade whose numbers serve where there is none; otherwise 2


class Options(TopicOptions):
    derived: ClassVar[tuple[str, ...]] = (*TopicOptions.derived, "only_signs")

    only_signs: Annotated[str | None, Choice("none", "some", "all")] = Field(
        None, description="How many of the stories that were asked for only give a number its sign."
    )
    max: Annotated[int | None, Whole(5, 100_000)] = Field(
        None, description="The largest number in a story or its answer. Default: by task and grade."
    )
    situation: Annotated[tuple[str, ...] | None, Several(Choice(*SITUATIONS))] = Field(
        None, description="Only these situations, such as take-result. Default: those of the level."
    )
    bars: Annotated[bool, Flag()] = Field(False, description="Draw a bar model under each story.")
    tables: Annotated[tuple[int, ...] | None, Several(Whole(2, 12))] = Field(
        None, description="In `multiply`, the story multiplies or divides by one of these. Default: any."
    )
    about: Annotated[tuple[str, ...] | None, Several(Choice(*SUBJECTS))] = Field(
        None, description="What the stories of `measures` are about. Default: all that the grade has met."
    )
    numbers: Annotated[tuple[str, ...] | None, Several(Choice(*KINDS))] = Field(
        None, description="The kinds of number in `measures`. Default: all that the grade has met."
    )

    def largest(self, task: str) -> int:
        grade = _UNGRADED.get(task, 2) if self.for_grade is None else self.for_grade
        return self.max or _USUAL_MAX[task][min(grade, len(_USUAL_MAX[task]) - 1)]

    def is_before(self, grade: int) -> bool:
        return self.for_grade is not None and self.for_grade < grade
