"""A number line section's options."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from worksheets.core.numbers import Exact
from worksheets.core.numerals import KINDS, LARGEST, Numeral
from worksheets.core.readers import Choice, Several, Whole
from worksheets.families.task import TopicOptions

NUMERAL, STEP = Numeral(), Numeral(positive=True)


class Options(TopicOptions):
    numbers: Annotated[tuple[str, ...] | None, Several(Choice(*KINDS), most=4)] = Field(
        None, description="The kinds of number on the lines. Default: those that the grade has met."
    )
    max: Annotated[int | None, Whole(1, LARGEST)] = Field(
        None, description="The largest number. Default: by country and grade."
    )
    step: Annotated[tuple[str, ...] | None, Several(STEP, most=12)] = Field(
        None, description="From one tick to the next, such as 10, 0.1 or 1/4, or a list. Default: by grade."
    )
    operation: Annotated[tuple[str, ...] | None, Several(Choice("+", "-"), most=2)] = Field(
        None, description="Jump only on (+) or only back (-). Default: both."
    )

    def largest(self, most: int) -> int:
        return self.max or self.usual_largest(most)

    @property
    def kinds(self) -> tuple[str, ...]:
        return self.numbers or self.usual_kinds(self.step, only_whole=bool(self.max))

    @property
    def places(self) -> int:
        """The most decimal places to use."""
        return 2 if self.for_grade is None else max(1, self.country.decimal_places[self.for_grade])

    @property
    def denominators(self) -> tuple[int, ...]:
        return (2, 3, 4, 6, 8, *((5, 10, 12) if self.has_met("decimals") else ()))

    @property
    def is_mixed(self) -> bool:
        """Whether a fraction over one is written as a mixed number."""
        return self.has_met("mixed_numbers")

    def violated_by(self, kind: str, largest: Exact) -> Iterator[str]:
        if self.numbers and kind not in self.numbers:
            yield "numbers"
        if self.max and largest > self.max:
            yield "max"
