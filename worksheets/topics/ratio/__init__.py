"""Ratio and proportion: equal ratios, sharing, rates such as price and speed, and tables."""

from collections.abc import Hashable
from typing import Any

from worksheets.core.problems import Problem
from worksheets.drawing.style import Style
from worksheets.families.topic import Topic, TopicAnswer
from worksheets.topics.ratio.missing import Missing
from worksheets.topics.ratio.options import Options
from worksheets.topics.ratio.rate import Rate
from worksheets.topics.ratio.share import Share
from worksheets.topics.ratio.simplify import Simplify
from worksheets.topics.ratio.table import Table


class Ratio(Topic[Options]):
    def likeness(self, problem: Problem[Any, TopicAnswer]) -> Hashable:
        """A page should go through its settings before it uses one again."""
        return getattr(problem.given, "setting", None) or super().likeness(problem)

    def title(self, options: Options, style: Style) -> str:
        narrower = {
            "simplify": options.as_value and "value",
            "rate": options.about == ("speed",) and "speed",
            "table": options.proportion,
        }.get(options.for_task or "")
        return style.say("title." + narrower) if narrower else super().title(options, style)


FAMILY = Ratio(
    "ratio",
    Options,
    [Missing(), Simplify(), Share(), Rate(), Table()],
    "3:4 = _:12",
    level_options=("find", "about"),
)
