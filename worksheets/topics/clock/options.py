"""A clock section's options."""

from typing import Annotated

from pydantic import Field

from worksheets.core.readers import Choice, Flag, OneOf
from worksheets.families.task import TopicOptions


class Options(TopicOptions):
    step: Annotated[int | None, OneOf(1, 5, 10, 15, 30, 60)] = Field(
        None, description="Times go in steps of this many minutes: 1, 5, 10, 15, 30 or 60. Default: by level."
    )
    words: Annotated[bool, Flag()] = Field(False, description="Times are in words: quarter past 3.")
    dial: Annotated[str, Choice("numbers", "minutes", "roman", "bare")] = Field(
        "numbers", description="The dial has numbers (default), the minutes too, Roman numerals, or nothing."
    )
