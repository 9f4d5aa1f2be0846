"""Where number bonds need more than other topics do: a large whole chooses its level."""

from dataclasses import replace
from typing import Any

from worksheets.core.problems import ProblemSpec
from worksheets.families.interface import Purpose
from worksheets.families.topic import Topic, TopicAnswer
from worksheets.topics.bonds.options import Options
from worksheets.topics.bonds.parts import Parts

_LARGEST_HARD = 20


class Bonds(Topic[Options]):
    def usual(self, options: Options, task: str | None, purpose: Purpose[Any, TopicAnswer]) -> ProblemSpec:
        """Only expert bonds have wholes over 20, so asking for those brings that level."""
        spec = super().usual(options, task, purpose)
        larger = options.wholes(_LARGEST_HARD + 1, options.asked_or(_LARGEST_HARD))
        if spec.task != Parts.name or not larger:
            return spec
        lower = spec.levels[-2:] if options.wholes(2, _LARGEST_HARD - 1) else ()
        return replace(spec, levels=(*lower, "expert"))
