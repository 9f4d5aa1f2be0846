"""Tell right angles from others, and name acute, obtuse and reflex ones."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import cos, radians, sin
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, OneOf, Whole
from worksheets.drawing.figures import Figure, stacked
from worksheets.drawing.plane import fitted
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.angle.marks import ORIGIN, angle_arc, arm, in_room, names_to_circle
from worksheets.topics.angle.options import Options

_NAMES = {
    2: ("right", "not-right"),
    3: ("acute", "right", "obtuse"),
    4: ("acute", "right", "obtuse", "reflex"),
}
_SIZES = {
    "right": (90,),
    "not-right": (45, 55, 60, 65, 70, 75, 105, 110, 115, 120, 125, 135),
    "acute": range(25, 80, 5),
    "obtuse": range(105, 165, 5),
    "reflex": range(200, 335, 5),
}
_LEAST_DIFFERENCE = 5  # from a right angle or a straight one, that can be seen
_ARM, _SHORT_ARM = 22.0, 14.0
_WIDTH, _HEIGHT = 44.5, 30.0


@dataclass(frozen=True, slots=True)
class Question:
    size: Annotated[int, Whole(10, 350)]
    kinds: Annotated[int, OneOf(2, 3, 4)]  # how many names there are to choose from
    arm: Annotated[int, Whole(0, 359)] = 0
    short: Annotated[str | None, Choice("first", "second")] = (
        None  # an arm's length says nothing of the angle
    )


def _drawing(question: Question) -> Figure:
    """A right angle has an arc like any other, since its usual mark would be the answer."""
    ends = {"first": question.arm, "second": question.arm + question.size}
    arms = [arm(angle, _SHORT_ARM if name == question.short else _ARM) for name, angle in ends.items()]
    return fitted([*arms, angle_arc(ORIGIN, 4.5 if question.size > 45 else 7, ends["first"], ends["second"])])


class Kind(TopicTask[Options, Question]):
    name = "kind"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "right_angles"}
    uses = ("kinds",)
    most_on_a_page = 12

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        return self.sample_of(
            chance.pick(_NAMES[options.kinds or options.usual_kinds_of_angle]), options, level, chance
        )

    def sample_of(self, variant: str, options: Options, level: Level, chance: Chance) -> Question | None:
        size = chance.pick(_SIZES[variant])
        first = chance.pick((0, 180, -size, 180 - size)) if level == "easy" else chance.below(72) * 5
        kinds, short = options.kinds or options.usual_kinds_of_angle, chance.pick((None, "first", "second"))
        question = Question(size, kinds, first % 360, short)
        return question if _drawing(question).height <= _HEIGHT else None

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        if options.kinds not in (None, question.kinds):
            yield "kinds"

    def variant(self, question: Question) -> str:
        size = question.size
        if size == 90 or question.kinds == 2:
            return "right" if size == 90 else "not-right"
        return "acute" if size < 90 else "obtuse" if size < 180 else "reflex"

    def answer(self, question: Question) -> Blanks:
        size = question.size
        if 0 < abs(size - 90) < _LEAST_DIFFERENCE or abs(size - 180) < _LEAST_DIFFERENCE:
            raise refusal("angle.too_close", size=size, least=_LEAST_DIFFERENCE)
        if size > 180 and question.kinds < 4:
            raise refusal("angle.reflex_unnamed", size=size)
        return (self.variant(question),)

    def check(self, question: Question, answer: Blanks) -> bool:
        [name] = answer
        along, across = (round(each(radians(question.size)), 6) for each in (cos, sin))
        holds = {"right": along == 0, "not-right": along != 0, "acute": along > 0, "obtuse": along < 0}
        return name in _NAMES[question.kinds] and (
            holds.get(str(name), False) if across > 0 else name == "reflex"
        )

    def level(self, question: Question) -> Level:
        return "medium" if question.arm % 180 and (question.arm + question.size) % 180 else "easy"

    def skill(self, question: Question) -> str:
        return self.variant(question)

    def magnitude(self, question: Question) -> Exact:
        return 0

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        names = names_to_circle(_NAMES[question.kinds], filling[0], style)
        return stacked([in_room(_drawing(question), _WIDTH, _HEIGHT), names], 1.5, "middle")

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        return [style.say("why." + self.variant(question))]
