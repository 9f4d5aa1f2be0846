"""A fraction section's options."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import Field

from worksheets.core.bounds import Bound, allows
from worksheets.core.errors import refusal
from worksheets.core.readers import Between, Choice, Flag, Several, Whole
from worksheets.families.task import TopicOptions
from worksheets.topics.fraction.shapes import KINDS, SHAPES
from worksheets.topics.fraction.terms import LARGEST

LARGEST_AMOUNT = 100_000
# What a number can be converted to, and the task that does it.
FORMS = {"mixed": "mixed", "improper": "mixed", "decimal": "decimal", "fraction": "decimal"}
_ANY_DENOMINATOR_FROM_GRADE = 5
_FIRST, _FRIENDLY = (2, 3, 4, 6, 8), (2, 3, 4, 5, 6, 8, 10, 12)
_MOST_PAIRED = 8
SMALL = (2, 3, 4, 5, 6, 7, 8, 9, 10, 12)


class Options(TopicOptions):
    denominators: Annotated[Bound | None, Between(Whole(2, LARGEST))] = Field(
        None, description="A bound on the denominators, such as 2-6 or a list. Default: by country and grade."
    )
    picture: Annotated[tuple[str, ...] | None, Several(Choice(*KINDS), most=len(KINDS))] = Field(
        None, description="What to name or shade: bar, circle, grid, square, set or a list. Default: all."
    )
    to: Annotated[str | None, Choice(*FORMS)] = Field(
        None, description="Convert one way only: to mixed, improper, decimal or fraction. Default: both ways."
    )
    reduce: Annotated[bool | None, Flag()] = Field(
        None, description="A decimal's fraction must be in lowest terms. Default: by country and grade."
    )
    max: Annotated[int | None, Whole(4, LARGEST_AMOUNT)] = Field(
        None, description="The largest amount to take a fraction of. Default: by country and grade."
    )

    @property
    def is_advanced(self) -> bool:
        return self.for_grade is None or self.for_grade >= _ANY_DENOMINATOR_FROM_GRADE

    @property
    def places(self) -> int:
        """The decimal places that the grade has met."""
        return 3 if self.for_grade is None else self.country.decimal_places[self.for_grade]

    @property
    def small_denominators(self) -> Sequence[int]:
        """The grade's own, for a task that needs more than halves and quarters."""
        return SMALL if self.is_advanced else _FRIENDLY if self.places else _FIRST

    def denominators_or(self, usual: Sequence[int]) -> Sequence[int]:
        return self.denominators.units() if self.denominators else usual

    @property
    def parts(self) -> Sequence[int]:
        """How many a whole may be cut into."""
        if self.has_met("fractions"):
            return self.denominators_or(self.small_denominators)
        return self.denominators_or((2, 3, 4) if self.has_met("thirds") else (2, 4))

    @property
    def weighted_parts(self) -> list[int]:
        """Few parts make few questions, so they are listed more often to come up as much."""
        return [each for each in self.parts for _ in range(max(1, 16 // each))]

    @property
    def pictures(self) -> Sequence[str]:
        """A set is a harder whole to see than a shape is."""
        return self.picture or (KINDS if self.has_met("fractions") else SHAPES)

    def can_pair(self, picture: str, parts: int) -> bool:
        """Two wholes are drawn smaller, and so have few parts unless more are asked for."""
        return picture != "set" and (parts <= _MOST_PAIRED or self.denominators is not None)

    def refuse_other_forms(self, task: str) -> None:
        if self.to and FORMS[self.to] != task:
            raise refusal("fraction.other_task", "to", value=self.to, task=FORMS[self.to])

    def violated_by(self, *denominators: int, picture: str = "", to: str = "") -> Iterator[str]:
        if not all(allows(self.denominators, each) for each in denominators):
            yield "denominators"
        if picture and self.picture and picture not in self.picture:
            yield "picture"
        if to and self.to and to != self.to:
            yield "to"
