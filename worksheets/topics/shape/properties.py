"""Count the sides, corners, right angles or parallels of a shape, or the faces and edges of a solid."""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice
from worksheets.drawing.figures import LABEL, Circle, Figure, Shape, stacked
from worksheets.drawing.no_break import unbroken
from worksheets.drawing.parts import box, overlaid, padded
from worksheets.drawing.plane import equal_marks, midpoint, sides
from worksheets.drawing.style import Style
from worksheets.families.task import Filling
from worksheets.topics.shape.asking import Asking
from worksheets.topics.shape.catalogue import (
    COUNTS,
    FORM,
    SHAPE,
    SOLID_COUNTS,
    TURN,
    countable,
    counted,
    names_of,
    some_turn,
)
from worksheets.topics.shape.measuring import equal_groups, measured_count
from worksheets.topics.shape.options import Options
from worksheets.topics.shape.pictures import card, corners_on, parallel_marks, right_angle_marks
from worksheets.topics.shape.solids import SOLIDS, base_and_height

_CARD, _WIDTH, _BOX = 30.0, 34.0, 14.0
_AT_A_GLANCE = 4
ASKS: dict[str, tuple[Level, ...]] = {
    "sides": ("starter", "easy"),
    "corners": ("starter", "easy"),
    "faces": ("medium",),
    "edges": ("medium",),
    "vertices": ("medium",),
    "right-angles": ("hard",),
    "parallels": ("hard",),
    "equal-sides": ("hard",),
}


@dataclass(frozen=True, slots=True)
class Question:
    shape: Annotated[str, SHAPE]
    count: Annotated[str, Choice(*COUNTS)]
    form: Annotated[int, FORM] = 1
    turn: Annotated[int, TURN] = 0


class Properties(Asking[Question]):
    name = "properties"
    question = Question
    levels: ClassVar = {
        "starter": "",
        "easy": "sides_and_corners",
        "medium": "faces_and_edges",
        "hard": "parallel_lines",
    }
    asks: ClassVar = ASKS
    uses = ("ask", "shapes", "names")
    most_on_a_page = 12

    def sample_asking(self, ask: str, options: Options, level: Level, chance: Chance) -> Question | None:
        if not (shapes := _shapes_for(self, ask, options, level)):
            return None
        # By the answer first, or most would have no right angle.
        number = chance.pick(sorted({counted(each, ask) for each in shapes}))
        shape = chance.pick([each for each in shapes if counted(each, ask) == number])
        return Question(shape, ask, chance.between(1, 4), some_turn(shape, chance))

    def ask_of(self, question: Question) -> str:
        return question.count

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        yield from super().violated(question, options)
        yield from options.violated_by(question.shape, names_of(question.shape))

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        """To a child, all pyramids are one solid."""
        solid = SOLIDS.get(question.shape)
        return (solid.names, question.count) if solid else question.shape

    def answer(self, question: Question) -> Blanks:
        return (counted(question.shape, question.count),)

    def check(self, question: Question, answer: Blanks) -> bool:
        return answer == (measured_count(question.shape, question.form, question.count),)

    def level(self, question: Question) -> Level:
        return ASKS[question.count][-(counted(question.shape, question.count) > _AT_A_GLANCE)]

    def skill(self, question: Question) -> str:
        return question.count

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        picture = card(question.shape, question.form, question.turn, _CARD, margin=1)
        if filling and question.shape not in SOLIDS:
            picture = overlaid(picture, _counted_marks(picture, question.count))
        label = style.lines(
            style.wrap(style.term("count." + question.count), _WIDTH + 6), LABEL, anchor="middle"
        )
        # The words come between, or the empty box would look like a second shape.
        reply = stacked([label, box(filling[0], _BOX, style)], 0.3, "middle")
        return stacked([padded(picture, _WIDTH, "middle"), reply], 2, "middle")

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        total = counted(question.shape, question.count)
        if question.shape not in SOLIDS:
            return [
                style.say("why.count." + question.count),
                style.say("why.total" if total else "why.none", count=total),
            ]
        kind = "pyramid" if SOLIDS[question.shape].is_pointed else "prism"
        base = len(base_and_height(question.shape)[0])
        told = style.say(f"why.{kind}.{question.count}", base=base, total=total)
        return [re.sub(" ([+=]) ", unbroken(r" \1 "), told)]


@lru_cache(maxsize=64)
def _shapes_for(task: Properties, ask: str, options: Options, level: Level) -> list[str]:
    shapes = [each for each in countable(ask) if not any(options.violated_by(each, names_of(each)))]
    if ask in SOLID_COUNTS:
        shapes = [each for each in shapes if any(map(options.knows, names_of(each)))] or shapes
    return [each for each in shapes if task.level(Question(each, ask)) == level]


def _counted_marks(picture: Figure, count: str) -> list[Shape]:
    corners = corners_on(picture)
    if count == "right-angles":
        return [*right_angle_marks(corners, "working")]
    if count == "parallels":
        return [*parallel_marks(corners, "working")]
    if count == "equal-sides":
        equal = (side for group in equal_groups(corners) for side in group)
        return [mark._replace(role="working") for each in equal for mark in equal_marks(*each)]
    dots = corners if count == "corners" else [midpoint(*each) for each in sides(corners)]
    return [Circle(*each, 0.9, "working", fill="ink") for each in dots]
