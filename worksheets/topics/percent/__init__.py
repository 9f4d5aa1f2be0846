"""Percentages: of an amount, in other forms, as a rate, back to the whole, and changes of price."""

from collections.abc import Hashable
from typing import Any

from worksheets.core.problems import Problem
from worksheets.families.topic import Topic, TopicAnswer
from worksheets.topics.percent.change import Change
from worksheets.topics.percent.convert import Convert
from worksheets.topics.percent.forms import rate_of
from worksheets.topics.percent.options import Options
from worksheets.topics.percent.unknowns import Of, Rate, WholeAmount


class Percent(Topic[Options]):
    def likeness(self, problem: Problem[Any, TopicAnswer]) -> Hashable:
        """35% beside 0.35 would give both away, and a page of prices should not sell one thing twice."""
        if problem.task == "convert":
            return rate_of(problem.given.value)
        return getattr(problem.given, "item", None) or super().likeness(problem)


FAMILY = Percent(
    "percent",
    Options,
    [Of(), Convert(), Rate(), WholeAmount(), Change()],
    "25% of 80 = _",
    level_options=("percents",),
)
