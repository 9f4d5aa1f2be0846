"""Comparing: with signs, by circling the greater number or group, and by putting numbers in order."""

from typing import Any

from worksheets.core.grades import KINDERGARTEN
from worksheets.core.problems import ProblemSpec
from worksheets.families.interface import Source
from worksheets.families.topic import Topic
from worksheets.topics.compare.groups import Groups
from worksheets.topics.compare.options import Options
from worksheets.topics.compare.order import Order
from worksheets.topics.compare.pairs import Greater, Pair, Sign

_MOST_FOR_THE_YOUNGEST = 10


class _Compare(Topic[Options]):
    def most_on_a_page(self, options: Options, spec: ProblemSpec, grade: int | None) -> int:
        most = super().most_on_a_page(options, spec, grade)
        return min(most, _MOST_FOR_THE_YOUNGEST) if grade in (KINDERGARTEN, 1) else most

    def source(self, options: Options, spec: ProblemSpec) -> Source[Any]:
        task = self.parts[spec.task]
        if isinstance(task, Pair) and spec.variant:
            return task.source(options, spec.variant)
        return super().source(options, spec)


FAMILY = _Compare("compare", Options, [Sign(), Greater(), Groups(), Order()], "4305 _ 4350")
