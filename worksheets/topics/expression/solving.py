"""An equation's unknown, and its check by putting it back."""

from collections.abc import Sequence
from functools import lru_cache

from worksheets.core.problems import Blanks
from worksheets.topics.expression.parser import parsed
from worksheets.topics.expression.steps import stepped_value, undoing, with_values
from worksheets.topics.expression.tree import Node, has_fractions, noted, numeral, unknowns, value_of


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
