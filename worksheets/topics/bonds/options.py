"""A number bonds section's options."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from worksheets.core.bounds import Bound, allows
from worksheets.core.readers import Between, Choice, Several, Whole
from worksheets.families.task import TopicOptions

LARGEST = 100


class Options(TopicOptions):
    max: Annotated[int | None, Whole(2, LARGEST)] = Field(
        None, description="The largest whole. Default: by task and level."
    )
    whole: Annotated[Bound | None, Between(Whole(2, LARGEST))] = Field(
        None, description="The number that the parts make, such as 10 or 5-9. Default: by task and level."
    )
    operation: Annotated[tuple[str, ...] | None, Several(Choice("+", "-"), most=2)] = Field(
        None, description="The way through ten: + or -. Default: both."
    )
    method: Annotated[str | None, Choice("to-ten", "from-ten")] = Field(
        None,
        description="13 - 5 is 13 - 3 - 2 (to-ten), or 10 - 5 + 3 (from-ten). Default: by country.",
    )
    facts: Annotated[tuple[str, ...] | None, Several(Choice("+", "*"), most=2)] = Field(
        None, description="Fact families of + and -, or of * and /. Default: +, and both from grade 3."
    )
    find: Annotated[str | None, Choice("double", "half")] = Field(
        None, description="Only doubles, or only halves. Default: both."
    )

    def wholes(self, low: int, high: int) -> list[int]:
        """Those from `low` to `high` that `max` and `whole` allow."""
        return [each for each in range(low, min(high, self.max or high) + 1) if allows(self.whole, each)]

    def asked_or(self, usual: int, most: int = LARGEST) -> int:
        """The largest whole: `usual`, unless the teacher has said."""
        return min(most, self.max or (int(self.whole.high) if self.whole else usual))

    def violated_by(self, whole: int) -> Iterator[str]:
        if self.max and whole > self.max:
            yield "max"
        if not allows(self.whole, whole):
            yield "whole"
