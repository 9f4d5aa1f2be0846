"""The four tasks. They differ only in which stories they tell."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.drawing.figures import Figure
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.story.bars import sides_of
from worksheets.topics.story.check import fits
from worksheets.topics.story.choosing import direction_of, sampled
from worksheets.topics.story.drawing import story_figure
from worksheets.topics.story.library import stories
from worksheets.topics.story.options import Options
from worksheets.topics.story.question import MOST_PICTURES, Question
from worksheets.topics.story.situations import SITUATIONS
from worksheets.topics.story.telling import answer_words
from worksheets.topics.story.typed import level_of, story_text
from worksheets.topics.story.working import (
    by_the_reciprocal,
    in_one_line,
    is_indirect,
    over_one_denominator,
    stated,
    step_by_step,
)

_PICTURED_LENGTH = 30


class StoryTask(TopicTask[Options, Question]):
    question = Question
    uses: tuple[str, ...] = ("max", "situation", "bars")
    most_on_a_page = 6
    length = 70  # of a long story, in ems

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        for name in () if own else options.situation or ():
            tasks = sorted({each.task for each in stories() if each.situation.name == name})
            if self.name not in tasks:
                raise refusal("story.other_task", "situation", value=name, task=self.name, tasks=tasks)
        return options

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        return sampled(self.name, options, level, chance)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        if options.max and question.largest > options.max:
            yield "max"
        if options.situation and question.situation not in options.situation:
            yield "situation"
        if options.bars and not sides_of(question, options.country.methods.table_first):
            yield "bars"
        # A pupil's level then gets options of its own, and with them its own instruction.
        if options.only_signs == ("all" if question.is_calculated else "none"):
            yield "only_signs"

    def answer(self, question: Question) -> Blanks:
        answer, equation = question.answer, question.tree
        is_small = all(isinstance(each, int) and 0 < each <= MOST_PICTURES for each in equation.numbers)
        if question.picture and not (is_small and len(equation.numbers) == 2):
            raise refusal("story.odd_equation", value=question.equation)
        return (answer,)

    def check(self, question: Question, answer: Blanks) -> bool:
        [value] = answer
        return not isinstance(value, str) and fits(question.equation, Fraction(value))

    def level(self, question: Question) -> Level:
        if question.picture:
            return "starter"
        return SITUATIONS[question.situation].level if question.situation else level_of(question.tree)

    def skill(self, question: Question) -> str:
        return question.situation or "own"

    def magnitude(self, question: Question) -> int:
        return question.largest

    def typed(self, question: Question) -> str:
        return story_text(question)

    def instruction(self, options: Options, style: Style) -> str:
        if options.only_signs in ("some", "all"):
            return style.say(f"task.signs_{options.only_signs}")
        return style.say("task.bars" if options.bars else "task.plain")

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        length = _PICTURED_LENGTH if question.picture else self.length
        return story_figure(question, options, style, filling[0], length)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        lines = [style.say("why." + SITUATIONS[question.situation].why)] if question.situation else []
        if is_indirect(question):
            lines.append(style.say("story_says", equation=stated(question, style)))
        lines += over_one_denominator(question, style) + by_the_reciprocal(question, style)
        steps = step_by_step(question, style)
        if len(steps) > 1:
            return [*lines, *(style.say("then" if n else "first", step=each) for n, each in enumerate(steps))]
        return lines if question.situation else [*lines, *steps]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        words = answer_words(question, answer[0], style)
        if not question.is_calculated:
            return words
        return style.say("brief", equation="; ".join(in_one_line(question, style)), answer=words)


class Add(StoryTask):
    name = "add"
    levels: ClassVar = {
        "starter": "",
        "easy": "comparing_stories",
        "medium": "comparing_stories",
        "hard": "unknown_starts",
    }
    length = 62

    def sample_of(self, variant: str, options: Options, level: Level, chance: Chance) -> Question | None:
        return sampled(self.name, options, level, chance, variant)

    def variant(self, question: Question) -> str:
        """A page of additions alone could be done without reading."""
        return direction_of(question.equation)


class Multiply(StoryTask):
    name = "multiply"
    levels: ClassVar = {"easy": "", "medium": "dividing_stories", "hard": "remainders"}
    uses = (*StoryTask.uses, "tables")

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        yield from super().violated(question, options)
        factors = [each for each in question.tree.numbers if each < question.largest]
        if options.tables and not set(factors) & set(options.tables):
            yield "tables"


class Steps(StoryTask):
    name = "steps"
    levels: ClassVar = {"easy": "", "medium": "two_step_stories", "hard": "remainders"}
    length = 80


class Measures(StoryTask):
    name = "measures"
    levels: ClassVar = {"easy": "", "medium": "comparing_stories", "hard": "unknown_starts"}
    uses = (*StoryTask.uses, "about", "numbers")
    length = 76

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        yield from super().violated(question, options)
        if options.about and question.about not in options.about:
            yield "about"
        if options.numbers and question.about != "percent" and question.tree.kind not in options.numbers:
            yield "numbers"
