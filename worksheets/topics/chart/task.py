"""What the tasks share whose question is a chart."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import ClassVar, TypeVar

from worksheets.core.chance import Chance
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks
from worksheets.drawing.style import Style
from worksheets.families.task import TopicTask
from worksheets.topics.chart.data import Chart
from worksheets.topics.chart.options import Options

C = TypeVar("C", bound=Chart)


class ChartTask(TopicTask[Options, C]):
    uses = ("kind", "step")
    most_on_a_page = 3

    kinds: ClassVar[Sequence[str]]
    kinds_at: ClassVar[Mapping[Level, Sequence[str]]]

    def resolve(self, options: Options, own: Sequence[C]) -> Options:
        return options.for_kinds(self.kinds) if options.for_task == self.name else options

    def sample(self, options: Options, level: Level, chance: Chance) -> C | None:
        kinds = options.kinds_among(self.kinds_at[level])
        return self.sample_of(chance.pick(kinds), options, level, chance) if kinds else None

    def violated(self, question: C, options: Options) -> Iterator[str]:
        return options.violated_by(question)

    def variant(self, question: C) -> str:
        return question.kind

    def likeness(self, question: C, answer: Blanks) -> Hashable:
        return question.setting

    def magnitude(self, question: C) -> Exact:
        return max(question.values)

    def title(self, options: Options, style: Style) -> str:
        return style.say("kind." + options.only_kind) if options.only_kind else super().title(options, style)
