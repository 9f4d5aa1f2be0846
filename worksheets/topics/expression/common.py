"""What the tasks share."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import TypeVar

from worksheets.core.numbers import Exact, Written
from worksheets.core.problems import Blanks
from worksheets.drawing.parts import value_text
from worksheets.drawing.style import Style
from worksheets.families.task import TopicTask
from worksheets.topics.expression.options import Options
from worksheets.topics.expression.parser import parsed
from worksheets.topics.expression.steps import stepped_value, undoing, with_values
from worksheets.topics.expression.tree import (
    Node,
    has_fractions,
    noted,
    numeral,
    numerals,
    unknowns,
    value_of,
)

Q = TypeVar("Q")


class ExpressionTask(TopicTask[Options, Q]):
    most_on_a_page = 12
    cost = 50  # a candidate is several trees, built and parsed

    def resolve(self, options: Options, own: Sequence[Q]) -> Options:
        return options if own else options.changed(max=options.largest)

    def likeness(self, question: Q, answer: Blanks) -> Hashable:
        """Answers are few and small, so two problems are alike only if their largest numbers match too."""
        return super().likeness(question, answer), self.magnitude(question)

    def instruction(self, options: Options, style: Style) -> str:
        reduces = options.numbers in ("fractions", "mixed") and options.has_met("reducing")
        return super().instruction(options, style) + f" {style.say('lowest_terms')}" * reduces

    def answer_text(self, question: Q, answer: Blanks, options: Options, style: Style) -> str:
        [value] = answer
        is_improper = isinstance(value, Written) and value.is_fraction and abs(value) > 1
        return f"{value} = ".replace("-", "−") * is_improper + value_text(value, style)


def largest_in(*trees: Node) -> Exact:
    return max((max(each.value, -each.value) for each in numerals(*trees)), default=0)


@lru_cache(maxsize=64)  # a new problem is asked for its answer several times
def missing_number(equation: str) -> Blanks:
    left, right = parsed(equation)
    return (noted(value_of(undoing(left, right)[-1].result), has_fractions(left, right)),)


def with_answer(sides: Sequence[Node], answer: Blanks) -> list[Node]:
    [value] = answer
    if isinstance(value, str):
        raise TypeError("the unknown is a number")
    values = dict.fromkeys(unknowns(*sides), numeral(value, has_fractions(*sides)))
    return [with_values(each, values) for each in sides]


def balances(sides: Sequence[Node]) -> bool:
    left, right = map(stepped_value, sides)
    return left == right
