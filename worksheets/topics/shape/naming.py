"""Circle the name of a shape, or whether it is flat or solid."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.drawing.figures import Figure, stacked
from worksheets.drawing.parts import padded
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.shape.catalogue import FORM, SHAPE, TURN, examples_of, names_of, some_turn
from worksheets.topics.shape.choices import CHOICES, offered, only_fitting
from worksheets.topics.shape.measuring import measured_names
from worksheets.topics.shape.names import (
    BY_LOOK,
    BY_MARKS,
    DIMENSIONS,
    NAMES,
    PRISMS,
    QUADRILATERALS,
    SOLID_NAMES,
    TRIANGLES,
    described,
    word_for,
)
from worksheets.topics.shape.options import Options
from worksheets.topics.shape.pictures import card, name_list

_CARD, _WIDTH = 26.0, 32.0
_BY_COUNTING = ("pentagon", "hexagon", "octagon", *PRISMS.values())
_AT_LEVEL: dict[Level, tuple[str, ...]] = {
    "starter": (*BY_LOOK, "quadrilateral"),
    "easy": tuple(each for each in NAMES if each not in (*_BY_COUNTING, *BY_MARKS)),
    "medium": _BY_COUNTING,
    "hard": BY_MARKS,
}


@dataclass(frozen=True, slots=True)
class Question:
    shape: Annotated[str, SHAPE]
    choices: Annotated[tuple[str, ...], CHOICES]
    form: Annotated[int, FORM] = 1
    turn: Annotated[int, TURN] = 0


class Name(TopicTask[Options, Question]):
    name = "name"
    question = Question
    levels: ClassVar = {"starter": "", "easy": "solids", "medium": "polygons", "hard": "quadrilaterals"}
    uses = ("shapes", "names")
    most_on_a_page = 12

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        wanted = options.wanted(
            (*_AT_LEVEL[level], *(DIMENSIONS if options.names and level == "easy" else ()))
        )
        names = [each for each in wanted if options.shapes != ("flat" if each in SOLID_NAMES else "solid")]
        if not names:
            return None
        name = chance.pick(names)
        examples = examples_of(name)
        if name in DIMENSIONS:
            known = set(filter(options.knows, NAMES))
            examples = tuple(each for each in examples if known & names_of(each))
        elif name == "quadrilateral" and not options.has_met("sides_and_corners"):
            examples = ("square", "rectangle")
        shape = chance.pick(examples)
        turn = 0 if level == "starter" else some_turn(shape, chance)
        form = chance.between(1, 4 if level in ("medium", "hard") else 6)
        return Question(shape, offered(name, shape, options, chance), form, turn)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(question.shape, names_of(question.shape).intersection(question.choices))

    def variant(self, question: Question) -> str:
        """Flat and solid come equally often."""
        return next(
            (each for each in question.choices if each in DIMENSIONS and each in names_of(question.shape)), ""
        )

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        """By name, or the many triangles would crowd out the one circle."""
        return question.shape if self.variant(question) else answer

    def answer(self, question: Question) -> Blanks:
        return (only_fitting(question.shape, question.choices),)

    def check(self, question: Question, answer: Blanks) -> bool:
        return set(answer) == measured_names(question.shape, question.form).intersection(question.choices)

    def level(self, question: Question) -> Level:
        levels: dict[str, Level] = {"upright": "starter", "polygons": "medium", "prisms": "medium"}
        levels |= {"triangles": "hard", "quadrilaterals": "hard"}
        return levels.get(self.skill(question), "easy")

    def skill(self, question: Question) -> str:
        [name] = self.answer(question)
        kinds = {
            "flat-or-solid": DIMENSIONS,
            "prisms": tuple(PRISMS.values()),
            "solids": SOLID_NAMES,
            "polygons": _BY_COUNTING,
            "triangles": TRIANGLES,
            "quadrilaterals": QUADRILATERALS,
        }
        usual = "turned" if question.turn else "upright"
        return next((skill for skill, names in kinds.items() if name in names), usual)

    def is_short(self, question: Question) -> bool:
        """The young circle an everyday word, which is not the value's own."""
        return False

    def magnitude(self, question: Question) -> int:
        return 0

    def instruction(self, options: Options, style: Style) -> str:
        return style.say("flat_or_solid" if set(options.names or ()) == set(DIMENSIONS) else "task.name")

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        is_marked = any(each in BY_MARKS for each in question.choices)
        picture = card(question.shape, question.form, question.turn, _CARD, is_marked)
        names = name_list(question.choices, filling.values, style)
        return stacked([padded(picture, _WIDTH, "middle"), names], 1.5, "middle")

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        turned = [style.say("why.turned")] * (self.skill(question) == "turned" and question.shape != "circle")
        return [described(only_fitting(question.shape, question.choices), style), *turned]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return word_for(str(answer[0]), style)
