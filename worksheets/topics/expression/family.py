"""Where expressions differ from other topics."""

from collections.abc import Hashable
from typing import Any

from worksheets.core.problems import Problem, ProblemSpec, Puzzle
from worksheets.families.interface import Source
from worksheets.families.topic import Topic, TopicAnswer
from worksheets.topics.expression.options import Options
from worksheets.topics.expression.tokens import with_carets

_COST = 50  # a proposal builds and parses several trees, and searches are bounded by this
_MOST_PICTURES = 10


class Expressions(Topic[Options]):
    def read(self, text: str, options: Options, task: str | None) -> Puzzle[Any]:
        # In plain characters a raised digit would be like any other.
        return super().read(with_carets(text), options, task)

    def source(self, options: Options, spec: ProblemSpec) -> Source[Any]:
        source = super().source(options, spec)
        source.cost = _COST
        return source

    def likeness(self, problem: Problem[Any, TopicAnswer]) -> Hashable:
        """Answers are few and small, so two problems are alike only if their largest numbers match too."""
        return super().likeness(problem), self.magnitude(problem)

    def most_on_a_page(self, options: Options, spec: ProblemSpec, grade: int | None) -> int:
        return _MOST_PICTURES if options.dots else super().most_on_a_page(options, spec, grade)
