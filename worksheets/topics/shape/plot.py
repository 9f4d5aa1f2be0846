"""Mark points from their coordinates."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.drawing.figures import Figure, stacked
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.shape.axes import Axes
from worksheets.topics.shape.grids import paired, pairs_text, unpaired
from worksheets.topics.shape.options import Options
from worksheets.topics.shape.points import (
    LEVELS,
    POINTS,
    distinct,
    dots,
    level_of,
    listed,
    scattered,
    skill_of,
    way_to,
)


@dataclass(frozen=True, slots=True)
class Plotted:
    plot: Annotated[tuple[int, ...], POINTS]


class Plot(TopicTask[Options, Plotted]):
    name = "plot"
    question = Plotted
    levels: ClassVar = LEVELS
    most_on_a_page = 6

    def sample(self, options: Options, level: Level, chance: Chance) -> Plotted | None:
        spots = scattered(4 if level == "hard" else 6, level, chance)
        return Plotted(unpaired(spots)) if spots else None

    def likeness(self, question: Plotted, answer: Blanks) -> Hashable:
        return question

    def answer(self, question: Plotted) -> Blanks:
        return unpaired(distinct(question.plot))

    def check(self, question: Plotted, answer: Blanks) -> bool:
        return answer == question.plot

    def level(self, question: Plotted) -> Level:
        return level_of(question.plot)

    def skill(self, question: Plotted) -> str:
        return skill_of(question.plot)

    def magnitude(self, question: Plotted) -> int:
        return 0

    def draw(self, question: Plotted, options: Options, style: Style, filling: Filling) -> Figure:
        axes = Axes.around(question.plot)
        grid = axes.figure(dots(axes, paired(filling.values), style, "answer"), style)
        return stacked([grid, listed(paired(question.plot), grid.width + 4, style)], 2, "middle")

    def explain(self, question: Plotted, options: Options, style: Style) -> list[str]:
        ways = (way_to(each, n, style) for n, each in enumerate(paired(question.plot)))
        return [style.say("why.from_origin"), *ways]

    def answer_text(self, question: Plotted, answer: Blanks, options: Options, style: Style) -> str:
        return pairs_text(answer, style)
