"""Data: reading charts, drawing them, and averages."""

from typing import Any

from worksheets.core.problems import Problem
from worksheets.families.topic import Topic, TopicAnswer
from worksheets.topics.chart.average import Average
from worksheets.topics.chart.draw import Draw
from worksheets.topics.chart.options import Options
from worksheets.topics.chart.read import Read


class Charts(Topic[Options]):
    def marks(self, problem: Problem[Any, TopicAnswer]) -> int:
        """Each question under a chart counts."""
        return len(problem.answer.values) if problem.task == Read.name else super().marks(problem)


FAMILY = Charts(
    "chart",
    Options,
    [Read(), Draw(), Average()],
    "kind=bar names=Red,Blue,Green values=6,9,4",
    level_options=("measure",),
)
