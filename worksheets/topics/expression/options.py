"""An expression section's options."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from worksheets.core.grades import KINDERGARTEN
from worksheets.core.readers import Choice, Flag, Several, Whole
from worksheets.families.task import TopicOptions
from worksheets.topics.expression.tree import (
    IMPLIED,
    Node,
    Operation,
    has_brackets,
    has_decimals,
    has_fractions,
    nodes,
    signs,
    unknowns,
    value_of,
)

MOST_LINES = 6
_USUAL_MAX = 100
_FIRST_MAX = {KINDERGARTEN: 10, 1: 20}
_NUMBERS = {
    (False, False): "whole",
    (True, False): "decimals",
    (False, True): "fractions",
    (True, True): "mixed",
}


class Options(TopicOptions):
    operation: Annotated[tuple[str, ...] | None, Several(Choice("+", "-", "*", "/"), most=4)] = Field(
        None, description="The operations to use: + - * / or a list. Default: those that the grade has met."
    )
    max: Annotated[int | None, Whole(5, 10_000)] = Field(
        None, description="The largest number, in the working too. Default: 100, and less before grade 2."
    )
    numbers: Annotated[str | None, Choice(*_NUMBERS.values())] = Field(
        None, description="The kind of numbers; mixed has fractions with decimals. Default: whole."
    )
    brackets: Annotated[bool | None, Flag()] = Field(
        None, description="Whether every problem has brackets, or none. Default: some have."
    )
    powers: Annotated[bool | None, Flag()] = Field(
        None, description="Whether every problem has a power, or none. Default: some, once they are taught."
    )
    true_false: Annotated[bool | None, Flag()] = Field(
        None, description="Ask whether an equation is true, and not for a missing number. Default: false."
    )
    dots: Annotated[bool | None, Flag()] = Field(
        None, description="Show small sums and differences as dots on a balance. Default: before grade 2."
    )
    times_sign: Annotated[bool | None, Flag()] = Field(
        None, description="With false, a letter's multiple is 3x, and its quotient is stacked. Default: true."
    )
    working: Annotated[int | None, Whole(0, MOST_LINES)] = Field(
        None, description="Lines of room for working. Default: what the steps need."
    )

    @property
    def is_beginner(self) -> bool:
        return self.for_grade in _FIRST_MAX

    @property
    def largest(self) -> int:
        return self.max or (
            _USUAL_MAX if self.for_grade is None else _FIRST_MAX.get(self.for_grade, _USUAL_MAX)
        )

    def violated_by(self, *sides: Node, also: str = "") -> Iterator[str]:
        """The options on numbers and operations, which every task heeds. `also` has signs to let pass."""
        if self.operation and not set(signs(*sides)) <= {*self.operation, *also, "^"}:
            yield "operation"
        values = (value_of(each) for each in nodes(*sides) if not unknowns(each))
        if self.max and not all(-self.max <= each <= self.max for each in values):
            yield "max"
        if self.numbers and self.numbers != numbers_in(*sides):
            yield "numbers"

    def violated_in_form(self, tree: Node) -> Iterator[str]:
        if self.brackets is not None and self.brackets != has_brackets(tree):
            yield "brackets"
        if self.powers is not None and self.powers != ("^" in signs(tree)):
            yield "powers"

    def violated_in_signs(self, *sides: Node) -> Iterator[str]:
        written = {each.sign for each in nodes(*sides) if isinstance(each, Operation)}
        if self.times_sign is not None and (IMPLIED if self.times_sign else "*") in written:
            yield "times_sign"


def numbers_in(*trees: Node) -> str:
    return _NUMBERS[has_decimals(*trees), has_fractions(*trees)]
