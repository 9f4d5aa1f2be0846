"""Where charts need more than other topics do: one problem has several questions to mark."""

from typing import Any

from worksheets.core.problems import Problem
from worksheets.families.topic import Topic, TopicAnswer
from worksheets.topics.chart.options import Options
from worksheets.topics.chart.read import Read


class Charts(Topic[Options]):
    def marks(self, problem: Problem[Any, TopicAnswer]) -> int:
        """Each question under a chart counts."""
        return len(problem.answer.values) if problem.task == Read.name else super().marks(problem)
