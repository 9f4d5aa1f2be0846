"""A sequence section's options."""

from typing import Annotated

from pydantic import Field

from worksheets.core.numerals import KINDS, LARGEST, Numeral
from worksheets.core.readers import Choice, Flag, Several, Whole
from worksheets.families.task import TopicOptions

LONGEST = 12  # the most terms or shapes in a row


class Options(TopicOptions):
    step: Annotated[tuple[str, ...] | None, Several(Numeral(positive=True), most=12)] = Field(
        None, description="The step to count in, such as 5, 0.1 or 1/4, or a list. Default: by grade."
    )
    max: Annotated[int | None, Whole(5, LARGEST)] = Field(
        None, description="The largest number. Default: by country and grade."
    )
    direction: Annotated[str | None, Choice("up", "down")] = Field(
        None, description="Count only up or only down. Default: both, once the grade counts back."
    )
    numbers: Annotated[tuple[str, ...] | None, Several(Choice(*KINDS), most=4)] = Field(
        None, description="The kinds of number to count in. Default: those that the grade has met."
    )
    length: Annotated[int | None, Whole(4, LONGEST)] = Field(
        None, description="How many numbers a sequence has. Default: 5 to 7, by their size."
    )
    before_after: Annotated[bool, Flag()] = Field(
        False, description="Ask only for the numbers just before and just after one."
    )
    full: Annotated[bool, Flag()] = Field(False, description="Show a full hundred chart, and not pieces.")
    operation: Annotated[tuple[str, ...] | None, Several(Choice("+", "-", "*", "/"), most=4)] = Field(
        None, description="What a table's rule does first: + - * / or a list. Default: by grade."
    )
    pattern: Annotated[str | None, Choice("repeating", "growing")] = Field(
        None, description="The kind of pattern. Default: growing, once the grade has met it."
    )

    def largest(self, most: int) -> int:
        return self.max or self.usual_largest(most)

    @property
    def kinds(self) -> tuple[str, ...]:
        return self.numbers or self.usual_kinds(self.step, only_whole=bool(self.max) or self.before_after)
