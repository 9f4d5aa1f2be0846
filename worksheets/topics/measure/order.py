"""Put three things in order of length."""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Several, Whole
from worksheets.drawing.figures import BOX, LABEL, THIN, Box, Figure, Placed, Shape, beside, rule, stacked
from worksheets.drawing.parts import box
from worksheets.drawing.plane import squared_paper
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.measure.options import Options
from worksheets.topics.measure.things import HEIGHT, LONG_THINGS, WIDTH, lying, require_room

_SQUARES, _PITCH, _ROW = 10, 5.2, BOX + 1.5


@dataclass(frozen=True, slots=True)
class Question:
    lengths: Annotated[tuple[int, ...], Several(Whole(3, _SQUARES), most=3)]
    begin: Annotated[str, Choice("longest", "shortest")] = "longest"
    thing: Annotated[str, Choice(*LONG_THINGS)] = "pencil"
    starts: Annotated[tuple[int, ...], Several(Whole(0, _SQUARES), most=3)] = (0, 0, 0)


class Order(TopicTask[Options, Question]):
    name, question = "order", Question
    levels: ClassVar = {"easy": "comparing_measures", "medium": "informal_units"}
    most_on_a_page = 8

    def sample(self, options: Options, level: Level, chance: Chance) -> Question:
        lengths = tuple(chance.sample(range(3, _SQUARES + 1), 3))
        starts = tuple(chance.between(0, _SQUARES - each) if level == "medium" else 0 for each in lengths)
        return Question(lengths, chance.pick(("longest", "shortest")), chance.pick(LONG_THINGS), starts)

    def answer(self, question: Question) -> Blanks:
        if len(set(question.lengths)) != 3 or len(question.starts) != 3:
            raise refusal("measure.not_three")
        require_room(max(map(sum, zip(question.starts, question.lengths, strict=True))), _SQUARES)
        ranked = sorted(question.lengths, reverse=question.begin == "longest")
        return tuple(ranked.index(each) + 1 for each in question.lengths)

    def check(self, question: Question, answer: Blanks) -> bool:
        lengths = [question.lengths[answer.index(place)] for place in (1, 2, 3)]
        return all((a > b) == (question.begin == "longest") for a, b in pairwise(lengths))

    def level(self, question: Question) -> Level:
        return "medium" if any(question.starts) else "easy"

    def skill(self, question: Question) -> str:
        return "by-squares" if any(question.starts) else "lined-up"

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        """There are only six orders, and the last could be guessed."""
        return frozenset(question.lengths)

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        paper = squared_paper(_SQUARES, 6, _PITCH)
        height = 2 * _ROW + BOX
        shapes: list[Shape] = [
            Placed(paper, 0, (height - paper.height) / 2) if any(question.starts) else rule(0, 0, 0, height)
        ]
        for n, (start, length) in enumerate(zip(question.starts, question.lengths, strict=True)):
            middle = _ROW * n + BOX / 2
            shapes.append(Placed(lying(question.thing, length * _PITCH), start * _PITCH, middle - HEIGHT / 2))
            shapes.append(Placed(box(filling[n], BOX, style), WIDTH - BOX, middle - BOX / 2))
        words = style.lines([style.say("begin." + question.begin)], LABEL + 1, "given", bold=True)
        heading = beside([words, _stairs(question.begin)], 3, "middle")
        return stacked([heading, Figure(WIDTH, height, tuple(shapes))], 0.5)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        counts = style.say("list_comma").join(map(str, question.lengths))
        way = style.say("why.squares", counts=counts) if any(question.starts) else style.say("why.lined_up")
        return [way, style.say("why.begin." + question.begin)]


def _stairs(begin: str) -> Figure:
    """The order as a picture, for a child who does not read the words."""
    heights = sorted((1.5, 3, 4.5), reverse=begin == "longest")
    bars = (Box(2.2 * n, 4.5 - each, 1.5, each, "hint", THIN, fill="ink") for n, each in enumerate(heights))
    return Figure(6, 4.5, tuple(bars))
