"""A comparing section's options."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field

from worksheets.core.errors import refusal
from worksheets.core.numerals import KINDS, kind_of
from worksheets.core.readers import Choice, Several, Whole
from worksheets.drawing.numerals import numeral_figure
from worksheets.drawing.style import Style
from worksheets.families.places import is_power_of_ten, largest_as_long
from worksheets.families.task import TopicOptions
from worksheets.topics.compare.numerals import LARGEST, places_in, size_of

FEWEST_CARDS, MOST_CARDS = 3, 6
_UNGRADED_MAX = 9_999
_USUAL_PLACES = 2


class Options(TopicOptions):
    numbers: Annotated[tuple[str, ...] | None, Several(Choice(*KINDS), most=4)] = Field(
        None,
        description="The kinds of number: whole, decimals, fractions, negatives or a list. "
        "Default: all that the grade has met.",
    )
    max: Annotated[int | None, Whole(5, LARGEST)] = Field(
        None, description="The largest number. Default: by country and grade."
    )
    decimals: Annotated[int | None, Whole(1, 3)] = Field(
        None, description="The most decimal places of a number. Default: by country and grade."
    )
    cards: Annotated[int | None, Whole(FEWEST_CARDS, MOST_CARDS)] = Field(
        None, description="How many numbers to put in order. Default: 4, or 3 for the young and mixed kinds."
    )
    start: Annotated[str | None, Choice("smallest", "greatest")] = Field(
        None, description="Where an order starts. Default: smallest."
    )
    ask: Annotated[str | None, Choice("more", "fewer")] = Field(
        None, description="Which group of pictures to circle. Default: more."
    )

    @property
    def largest(self) -> int:
        return self.max or _UNGRADED_MAX

    @property
    def kinds(self) -> tuple[str, ...]:
        return self.numbers or KINDS[:1]

    def for_the_grade(self, most: int, most_in_a_medley: int) -> "Options":
        """Among other kinds, long whole numbers would make every problem wide."""
        grade, country = self.for_grade, self.country
        if self.decimals and not {"decimals", "negatives"} & set(self.numbers or KINDS):
            raise refusal("settings_clash", "decimals", other="numbers")
        met = [kind for kind in KINDS[1:] if grade is not None and not self.max and self.has_met(kind)]
        kinds = self.numbers or (("decimals",) if self.decimals else ("whole", *met))
        most = most_in_a_medley if len(kinds) > 1 else most
        usual = _UNGRADED_MAX if grade is None else min(country.largest_number[grade], most)
        usual -= usual > 10 and is_power_of_ten(usual)  # a power of ten would only widen every box
        places = self.decimals or (grade and country.decimal_places[grade]) or _USUAL_PLACES
        return self.changed(numbers=kinds, max=self.max or usual, decimals=places)

    def around_own(self, numerals: Sequence[str]) -> "Options":
        """With room for the teacher's numbers, going only by their lengths."""
        room = max(self.max or 0, largest_as_long(max(map(size_of, numerals))))
        kinds = {
            *(self.numbers or ()),
            *map(kind_of, numerals),
            *("fractions" for each in numerals if "/" in each),
        }
        return self.changed(
            numbers=tuple(each for each in KINDS if each in kinds),
            max=min(room, LARGEST),
            decimals=self.decimals or min(3, max(map(places_in, numerals))) or None,
        )

    def room_for(self, numerals: Sequence[str], style: Style) -> float:
        """The width of any of the section's numbers, and of these."""
        places = "8" * (self.decimals or 0)
        whole = "8" * len(str(self.largest))
        widest = {
            "whole": whole,
            "decimals": f"{whole if self.is_own else 8}.{places}",
            "fractions": "8 88/88",
            "negatives": "-8.8",
        }
        shown = [*(widest[kind] for kind in self.kinds), *numerals]
        return max(numeral_figure(each, style).width for each in shown)

    def violated_by(self, *numerals: str) -> Iterator[str]:
        if self.numbers and kind_of(numerals) not in self.numbers:
            yield "numbers"
        if self.max and max(map(size_of, numerals)) > self.max:
            yield "max"
        if self.decimals and max(map(places_in, numerals)) > self.decimals:
            yield "decimals"
