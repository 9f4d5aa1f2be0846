"""Colour as many pictures as a number says."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Flag, Whole
from worksheets.drawing.figures import Circle, Figure, Shape, Size, Text, rule
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.count.options import MOST, Options, PictureName
from worksheets.topics.count.things import WIDTH, beyond, card, icons, in_fives, in_rows

# Those with the most white to colour.
_OPEN = ("apple", "pear", "orange", "fish", "chick", "car", "balloon", "bell", "star", "tulip", "egg", "pig")
_BADGE = 14.0  # the room for the number
_NUMBERS = {"starter": (1, 9), "easy": (1, 10), "medium": (11, MOST)}


@dataclass(frozen=True, slots=True)
class Question:
    colour: Annotated[int, Whole(1, MOST)]
    of: Annotated[int | None, Whole(2, MOST)] = None  # by default, whole tens
    picture: PictureName = "apple"
    dots: Annotated[bool | None, Flag()] = None  # under the number, for a child who cannot read it

    @property
    def shown(self) -> int:
        return self.of or (10 if self.colour <= 10 else 20)


class Colour(TopicTask[Options, Question]):
    name = "colour"
    question = Question
    levels: ClassVar = {"starter": "", "easy": "", "medium": "teen_numbers"}
    uses = ("max", "min", "picture")
    open = True
    most_on_a_page = 10

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        if not (numbers := options.numbers(*_NUMBERS[level])):
            return None
        picture = options.some_picture(chance, _OPEN)
        return Question(chance.pick(numbers), None, picture, level == "starter" or None)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(question.colour, question.picture)

    def answer(self, question: Question) -> Blanks:
        if question.colour > question.shown:
            raise refusal("count.too_few", wanted=question.colour, shown=question.shown)
        if question.dots and question.colour > 10:
            raise refusal("count.too_many_dots")
        return (question.colour,)

    def check(self, question: Question, answer: Blanks) -> bool:
        [coloured] = answer
        return coloured in range(question.shown + 1) and coloured == question.colour

    def level(self, question: Question) -> Level:
        return "starter" if question.dots else "medium" if question.colour > 10 else "easy"

    def skill(self, question: Question) -> str:
        return "to-20" if question.colour > 10 else "to-10"

    def magnitude(self, question: Question) -> int:
        return question.colour

    def is_short(self, question: Question) -> bool:
        return False

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        size = Size(WIDTH, 35 if question.shown > 10 else 24)
        spots = in_fives(question.shown, Size(WIDTH - _BADGE, size.height), left=_BADGE)
        x, y = _BADGE / 2, size.height / 2 - 2.8 * bool(question.dots)
        shapes: list[Shape] = [
            card(size),
            rule(_BADGE, 0, _BADGE, size.height, "hint"),
            Text(x, y, str(question.colour), 22, bold=True),
        ]
        if question.dots:
            dots = in_rows(question.colour, 5, Size(2 * x, 2 * (y + 8)), 2.3)
            shapes += [Circle(dot.x, dot.y, 0.85, "hint", 0, "ink") for dot in dots]
        if (written := filling[0]) is not None:
            coloured = int(written)
            shapes += [spot.ring("answer") for spot in spots[: max(0, coloured)]]
            shapes += beyond([] if 0 < coloured <= len(spots) else [coloured], x, 2.2)
        return Figure(*size, (*shapes, *icons(question.picture, spots)))

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        return [style.say("why.colour", number=question.colour)]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return style.say("any", number=answer[0])
