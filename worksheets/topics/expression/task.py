"""What the tasks that calculate share."""

from collections.abc import Hashable, Sequence
from typing import TypeVar

from worksheets.core.numbers import Written
from worksheets.core.problems import Blanks
from worksheets.drawing.parts import value_text
from worksheets.drawing.style import Style
from worksheets.families.task import TopicTask
from worksheets.topics.expression.options import Options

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
