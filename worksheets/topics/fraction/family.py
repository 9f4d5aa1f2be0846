"""Where fractions need more than other topics do."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

from worksheets.core.problems import Problem, ProblemSpec
from worksheets.drawing.figures import Figure
from worksheets.drawing.style import Style
from worksheets.families.interface import BRIEF, Purpose
from worksheets.families.topic import Topic, TopicAnswer
from worksheets.topics.fraction.options import FORMS, Options
from worksheets.topics.fraction.writing import line


class Fractions(Topic[Options]):
    def usual(self, options: Options, task: str | None, purpose: Purpose[Any, TopicAnswer]) -> ProblemSpec:
        # Two tasks use `to`, and its value tells which is meant.
        spec = super().usual(options, task or FORMS.get(options.to or ""), purpose)
        # A starter is drawn with help, and among plain problems it would make the rows ragged.
        return replace(spec, levels=tuple(each for each in spec.levels if each != "starter") or spec.levels)

    def likeness(self, problem: Problem[Any, TopicAnswer]) -> Hashable:
        """First pictures have two or three answers, and taking them in turn would let a child guess."""
        if (problem.task, problem.level) == ("name", "starter"):
            return problem.given.picture, problem.given.parts
        return super().likeness(problem)

    def brief(self, problem: Problem[Any, TopicAnswer], options: Options, style: Style) -> Figure:
        return line(self.answer_text(problem.puzzle, problem.answer, style), style, BRIEF, bold=True)
