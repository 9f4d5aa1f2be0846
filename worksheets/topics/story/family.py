"""Where word problems differ from other topics: their text is the teacher's, and their settings count."""

from collections.abc import Hashable
from typing import Any

from worksheets.core.grades import KINDERGARTEN
from worksheets.core.problems import Problem, ProblemSpec, Puzzle
from worksheets.countries import Country
from worksheets.drawing.style import Style
from worksheets.families.interface import Purpose
from worksheets.families.topic import Topic, TopicAnswer
from worksheets.topics.story.choosing import plots
from worksheets.topics.story.options import Options
from worksheets.topics.story.situations import SITUATIONS
from worksheets.topics.story.typed import read_story, task_of

StoryProblem = Problem[Any, TopicAnswer]


class Stories(Topic[Options]):
    def usual(self, options: Options, task: str | None, purpose: Purpose[Any, TopicAnswer]) -> ProblemSpec:
        """A situation names its task. Pictures are for the youngest alone."""
        if not task and options.situation and not options.stated("about", "numbers"):
            task = SITUATIONS[options.situation[0]].task
        spec = super().usual(options, task, purpose)
        if purpose.grade == 1:
            return spec
        levels = tuple(each for each in spec.levels if (each == "starter") == (purpose.grade == KINDERGARTEN))
        return ProblemSpec(spec.task, levels or spec.levels)

    def resolve_options(self, options: Options, purpose: Purpose[Any, TopicAnswer]) -> Options:
        """The instruction must not ask for an equation where a story has none."""
        options = super().resolve_options(options, purpose)
        if options.bars or not (options.about or options.situation):
            return options
        is_calculated = [
            situation[0].story.situation.is_calculated
            for spec in purpose.specs
            for level in spec.levels
            for subject in plots(spec.task, options, level)
            for kind in subject
            for situation in kind
        ]
        only_signs = "none" if all(is_calculated) else "some" if any(is_calculated) else "all"
        return options.changed(only_signs=only_signs)

    def reversal(self, problem: StoryProblem) -> Hashable | None:
        """A setting. This outweighs a likeness, which is the answer, and holds across sections too."""
        setting: str | None = problem.given.setting
        return setting

    def read(self, text: str, options: Options, task: str | None) -> Puzzle[Any]:
        return _typed(text, task, ".")

    def read_pasted(self, text: str, options: Options, task: str | None, country: Country) -> Puzzle[Any]:
        return _typed(text, task, country.notation.point)

    def caption(self, problem: StoryProblem, style: Style) -> list[str]:
        situation = problem.given.situation
        return [style.say(f"choice.situation.{situation}" if situation else "own")]


def _typed(text: str, task: str | None, point: str) -> Puzzle[Any]:
    question = read_story(text, point)
    return Puzzle(task or task_of(question.tree), question)
