"""Expressions and equations: the order of operations, the equals sign, and letters."""

from worksheets.core.problems import ProblemSpec, Puzzle
from worksheets.families.topic import Topic
from worksheets.topics.expression.balance import Balance
from worksheets.topics.expression.equation import Equation
from worksheets.topics.expression.evaluate import Evaluate
from worksheets.topics.expression.options import Options
from worksheets.topics.expression.substitute import Substitute
from worksheets.topics.expression.tokens import with_carets

_MOST_PICTURES = 10


class _Expressions(Topic[Options]):
    def read(self, text: str, options: Options, task: str | None) -> Puzzle[object]:
        # In plain characters a raised digit would be like any other.
        return super().read(with_carets(text), options, task)

    def most_on_a_page(self, options: Options, spec: ProblemSpec, grade: int | None) -> int:
        return _MOST_PICTURES if options.dots else super().most_on_a_page(options, spec, grade)


FAMILY = _Expressions(
    "expression", Options, [Evaluate(), Balance(), Equation(), Substitute()], "(3 + 4) * 2 = _"
)
