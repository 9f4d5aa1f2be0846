"""A rounding section's options."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from worksheets.core.errors import refusal
from worksheets.core.numbers import Exact, Number, places_of
from worksheets.core.readers import Choice, Several, Whole
from worksheets.families.places import largest_as_long
from worksheets.families.sole import sole
from worksheets.families.task import TopicOptions
from worksheets.topics.round.places import LARGEST, Place

_UNGRADED_MAX, _LEAST_MAX, _GREATEST_MAX = 9_999, 99, 999_999
_DECIMALS_FROM_GRADE = 5  # before it, whole numbers are the main work even where decimals are met


class Options(TopicOptions):
    to: Annotated[tuple[Number, ...] | None, Several(Place(), most=12)] = Field(
        None,
        description="The place to round to, such as 100 or 0.1, or a list. Default: any that suits.",
    )
    max: Annotated[int | None, Whole(10, LARGEST)] = Field(
        None, description="The largest number to round. Default: by country and grade."
    )
    decimals: Annotated[int | None, Whole(0, 4)] = Field(
        None, description="The most decimal places of a number. Default: none before grade 5."
    )
    digits: Annotated[int | None, Whole(1, 6)] = Field(
        None, description="Round to this many leading digits, and not to a place."
    )
    operation: Annotated[tuple[str, ...] | None, Several(Choice("+", "-", "*", "/"), most=4)] = Field(
        None, description="What to estimate: + - * / or a list. Default: + and -, and * and / at level hard."
    )

    @property
    def largest(self) -> int:
        """`max`, or a default that suits the grade and leaves room for the places asked for."""
        if self.max:
            return self.max
        grade = self.for_grade
        usual = _UNGRADED_MAX if grade is None else self.country.largest_number[grade] - 1
        usual = _LEAST_MAX if self.decimals else min(max(usual, _LEAST_MAX), _GREATEST_MAX)
        needed = int(max(self.to) * 10) if self.to else 10 ** ((self.digits or 0) + 1 - (self.decimals or 0))
        return int(max(largest_as_long(usual * 4 // 5), needed - 1))

    @property
    def usual_decimals(self) -> int:
        if self.to:
            return places_of(min(self.to)) + 1 if min(self.to) <= 1 else 0
        is_due = (self.for_grade or 0) >= _DECIMALS_FROM_GRADE and self.has_met("rounding_decimals")
        return 3 if is_due and not self.stated("max", "digits") else 0

    @property
    def only_place(self) -> Number | None:
        return sole(self.to or ())

    def around_own(self, largest: Exact) -> "Options":
        """With room for the teacher's numbers, going only by their lengths."""
        return self.changed(max=max(self.max or 0, _LEAST_MAX, largest_as_long(largest)))

    def for_whole_numbers(self, usual_max: int) -> "Options":
        if self.to and min(self.to) < 10:
            raise refusal("round.whole_places", "to")
        return self.changed(max=self.largest if self.max or self.to else min(self.largest, usual_max))

    def violated_by(self, largest: Exact, place: Number | None) -> Iterator[str]:
        if self.max and largest > self.max:
            yield "max"
        if self.to and place not in self.to:
            yield "to"
