"""A place value section's options."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field

from worksheets.core.numbers import Number, Written, most_places, places_of
from worksheets.core.readers import Choice, OneOf, Several, Whole
from worksheets.families.places import is_power_of_ten
from worksheets.families.task import TopicOptions
from worksheets.topics.place.digits import LARGEST, MOST_PLACES, digits_of, length_of

FACTORS = (10, 100, 1000)
_UNGRADED_MAX, _LEAST_MAX, _MAX_WITH_DECIMALS = 9_999, 20, 99
_DECIMALS_FROM_GRADE = 5  # before it, whole numbers are the main work even where decimals are met


class Options(TopicOptions):
    max: Annotated[int | None, Whole(10, LARGEST)] = Field(
        None, description="The largest number. Default: by country and grade."
    )
    decimals: Annotated[int | None, Whole(0, MOST_PLACES)] = Field(
        None, description="The most decimal places of a number. Default: none before grade 5."
    )
    direction: Annotated[str | None, Choice("read", "write")] = Field(
        None,
        description="`read` answers in digits, and `write` in expanded form, words or Roman numerals. "
        "Default: both.",
    )
    operation: Annotated[tuple[str, ...] | None, Several(Choice("*", "/"), most=2)] = Field(
        None, description="How to scale: * or /. Default: both."
    )
    by: Annotated[tuple[int, ...] | None, Several(OneOf(*FACTORS), most=3)] = Field(
        None, description="What to scale by: 10, 100, 1000 or a list. Default: all that suit the grade."
    )

    @property
    def largest(self) -> int:
        return self.max or _UNGRADED_MAX

    @property
    def widest(self) -> Written:
        """No number is wider."""
        return Written(f"{'8' * length_of(self.largest)}.{'8' * (self.decimals or 0)}".rstrip("."))

    def for_the_grade(self, most: int, decimals_from: str = "") -> "Options":
        """With a `max` of at most `most`, and with decimals once the idea `decimals_from` is due."""
        grade, decimals = self.for_grade, self.decimals
        if decimals is None and decimals_from and (grade or 0) >= _DECIMALS_FROM_GRADE and not self.max:
            decimals = self.country.decimal_places[grade or 0] if self.has_met(decimals_from) else 0
        usual = _UNGRADED_MAX if grade is None else max(_LEAST_MAX, self.country.largest_number[grade])
        usual -= is_power_of_ten(usual)  # a power of ten would widen every box for its own sake
        usual = min(usual, _MAX_WITH_DECIMALS if decimals else most)
        return self.changed(max=self.max or usual, decimals=decimals or 0)

    def around_own(self, numbers: Sequence[Number], spare_digits: int = 0) -> "Options":
        """With room for the teacher's numbers, going only by their lengths."""
        room = 10 ** (max(2, *map(length_of, numbers)) + spare_digits) - 1
        return self.changed(
            max=min(LARGEST, max(self.max or 0, room)),
            decimals=max(self.decimals or 0, *map(places_of, numbers)),
        )

    def is_read(self, number: Number) -> bool:
        """A number is asked one way only, so that no problem shows another's answer."""
        return self.direction == "read" if self.direction else sum(digits_of(number).values()) % 2 == 0

    def violated_by(self, *numbers: Number, direction: str = "") -> Iterator[str]:
        if self.max and max(numbers) > self.max:
            yield "max"
        if self.decimals is not None and most_places(numbers) > self.decimals:
            yield "decimals"
        if direction and self.direction not in (None, direction):
            yield "direction"
