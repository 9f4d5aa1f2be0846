"""A counting section's options."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field

from worksheets.core.chance import Chance
from worksheets.core.readers import Choice, Flag, Several, Whole
from worksheets.drawing.pictures import PICTURES
from worksheets.families.task import TopicOptions

MOST = 20  # things to count one by one
PictureName = Annotated[str, Choice(*PICTURES)]


class Options(TopicOptions):
    max: Annotated[int | None, Whole(2, 25)] = Field(
        None, description="The largest number or total. Default: by task and level."
    )
    min: Annotated[int | None, Whole(0, MOST)] = Field(
        None, description="The smallest number or total. Default: 1, and 0 for tracing."
    )
    picture: Annotated[tuple[str, ...] | None, Several(Choice(*PICTURES), most=len(PICTURES))] = Field(
        None, description="What is pictured, such as apple or fish, or a list. Default: any that suits."
    )
    operation: Annotated[tuple[str, ...] | None, Several(Choice("+", "-"), most=2)] = Field(
        None, description="The picture sums to set: + or -. Default: both."
    )
    array: Annotated[bool | None, Flag()] = Field(
        None, description="Equal groups stand in rows and columns, or if false on trays. Default: both."
    )

    def numbers(self, low: int, high: int) -> range:
        """Those from `low` to `high` that `min` and `max` allow."""
        return range(max(low, self.min or 0), min(high, self.max or high) + 1)

    def some_picture(self, chance: Chance, suitable: Sequence[str] = tuple(PICTURES)) -> str:
        return chance.pick(self.picture or suitable)

    def violated_by(self, number: int, picture: str | None = None) -> Iterator[str]:
        if self.max and number > self.max:
            yield "max"
        if self.min and number < self.min:
            yield "min"
        if self.picture and picture and picture not in self.picture:
            yield "picture"
