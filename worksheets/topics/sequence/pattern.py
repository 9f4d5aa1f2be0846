"""Continue a pattern: draw the shapes that repeat, or count the pieces of figures that grow."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Whole
from worksheets.drawing.figures import BOX, LABEL, SMALLEST, Figure, Size, beside, stacked
from worksheets.drawing.style import Style
from worksheets.families.blanks import OrBlank
from worksheets.families.sole import sole
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.sequence import repeating
from worksheets.topics.sequence.blanks import AnyNumberOf
from worksheets.topics.sequence.cells import cell, labelled_rows
from worksheets.topics.sequence.options import LONGEST, Options
from worksheets.topics.sequence.shapes import DESIGNS, OF_STICKS, SHAPES, design_figure, squares_of, sticks_of

_DRAWN = (1, 2, 3)
_ASKED = {"easy": (4,), "medium": (5, 6, 7), "hard": (10, 12, 15, 20)}
_LEVELS: dict[str, Level] = {
    "unit-of-two": "easy",
    "unit-of-three": "medium",
    "next-figure": "easy",
    "later-figure": "medium",
}


@dataclass(frozen=True, slots=True)
class Question:
    """A repeating pattern has `shapes`. A growing one has a `design`, and the `figure` that is asked for."""

    shapes: Annotated[tuple[str | None, ...], AnyNumberOf(OrBlank(Choice(*SHAPES)), most=LONGEST)] = ()
    design: Annotated[str | None, Choice("columns", *DESIGNS)] = None
    figure: Annotated[int | None, Whole(4, 100)] = None
    height: Annotated[int, Whole(0, 4)] = 0  # of each of the columns
    extra: Annotated[int, Whole(0, 4)] = 0  # squares before them

    @property
    def kind(self) -> str:
        return "repeating" if self.shapes else "growing"

    @property
    def growth(self) -> tuple[int, int]:
        return DESIGNS.get(self.design or "", (self.height, self.extra))

    @property
    def figures(self) -> tuple[int, ...]:
        return (*_DRAWN, self.figure or 0)


class Pattern(TopicTask[Options, Question]):
    name = "pattern"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "", "hard": "counting_back"}
    uses = ("pattern",)
    most_on_a_page = 8

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        if own:
            return options.changed(pattern=sole(each.kind for each in own))
        grows = options.for_grade is not None and options.has_met("growing_patterns")
        return options.changed(pattern=options.pattern or ("growing" if grows else "repeating"))

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        if options.pattern != "growing":
            return Question(repeating.sample(level, chance))
        figure = chance.pick(_ASKED[level])
        if chance.below(2):
            return Question((), chance.pick(list(DESIGNS)), figure)
        return Question((), "columns", figure, chance.between(1, 4), chance.between(0, 4))

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        if options.pattern and question.kind != options.pattern:
            yield "pattern"

    def answer(self, question: Question) -> Blanks:
        if question.shapes and question == Question(question.shapes):
            return repeating.missing(question.shapes)
        is_sized = question.height if question.design == "columns" else not question.height + question.extra
        if question.shapes or not (question.design and question.figure and is_sized):
            raise refusal("sequence.odd_pattern")
        step, extra = question.growth
        return tuple(step * number + extra for number in question.figures)

    def check(self, question: Question, answer: Blanks) -> bool:
        if question.shapes:
            rest = iter(answer)
            is_complete = len(answer) == question.shapes.count(None)
            return is_complete and repeating.repeats([each or next(rest) for each in question.shapes])
        design = question.design or ""
        built = (
            sticks_of(design, n)
            if design in OF_STICKS
            else squares_of(design, n, question.height, question.extra)
            for n in question.figures
        )
        return answer == tuple(map(len, built))

    def level(self, question: Question) -> Level:
        return _LEVELS.get(self.skill(question), "hard")

    def skill(self, question: Question) -> str:
        if question.shapes:
            return repeating.skill(question.shapes)
        asked = question.figures[-1]
        return "next-figure" if asked == 4 else "later-figure" if asked < 10 else "far-figure"

    def instruction(self, options: Options, style: Style) -> str:
        return style.say(options.pattern or "task.pattern")

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        if not question.design:
            return repeating.draw(question.shapes, style, filling)
        pictures = (
            stacked(
                [
                    design_figure(question.design, n, question.height, question.extra),
                    style.lines([str(n)], SMALLEST),
                ],
                0.5,
                "middle",
            )
            for n in _DRAWN
        )
        words = ("figure", "sticks" if question.design in OF_STICKS else "squares")
        labels = [style.lines([style.say(each)], LABEL, "given") for each in words]
        numbers = [cell(each, None, Size(12, 8), style) for each in question.figures]
        counts = [cell(None, filling[n], Size(12, BOX), style) for n in range(len(numbers))]
        return stacked([beside(pictures, 5), labelled_rows(labels, [numbers, counts])], 1)

    def explain(self, question: Question, options: Options, style: Style) -> list[str | Figure]:
        if question.shapes:
            return [repeating.explain(question.shapes, style)]
        (step, extra), asked = question.growth, question.figures[-1]
        if asked < 10:
            working = f"{3 * step + extra}" + f" + {step}" * (asked - 3)
        else:
            factors = (step, asked - 1) if style.country.methods.table_first else (asked - 1, step)
            working = f"{step + extra} + {factors[0]} {style.sign('*')} {factors[1]}"
        return [style.say("why.grows", step=step), f"{working} = {step * asked + extra}"]
