"""Lengths before the ruler: three things in order, and a length in cubes or paper clips."""

from collections.abc import Hashable, Iterator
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
from worksheets.drawing.phrases import around
from worksheets.drawing.plane import squared_paper
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.measure.options import Options
from worksheets.topics.measure.things import HEIGHT, LONG_THINGS, clip, cube, drop_line, lying

_SQUARES, _PITCH, _ROW = 10, 5.2, BOX + 1.5
_GUIDE = 2.0  # how far the line at each end of a thing stands out
_WIDTH = 65.0
_PIECES = {"cube": (cube, 10), "clip": (clip, 6)}  # with how many fill the width


@dataclass(frozen=True, slots=True)
class Three:
    lengths: Annotated[tuple[int, ...], Several(Whole(3, _SQUARES), most=3)]
    begin: Annotated[str, Choice("longest", "shortest")] = "longest"
    thing: Annotated[str, Choice(*LONG_THINGS)] = "pencil"
    starts: Annotated[tuple[int, ...], Several(Whole(0, _SQUARES), most=3)] = (0, 0, 0)


class Order(TopicTask[Options, Three]):
    name, question = "order", Three
    levels: ClassVar = {"easy": "comparing_measures", "medium": "informal_units"}
    most_on_a_page = 8

    def sample(self, options: Options, level: Level, chance: Chance) -> Three:
        lengths = tuple(chance.sample(range(3, _SQUARES + 1), 3))
        starts = tuple(chance.between(0, _SQUARES - each) if level == "medium" else 0 for each in lengths)
        return Three(lengths, chance.pick(("longest", "shortest")), chance.pick(LONG_THINGS), starts)

    def answer(self, question: Three) -> Blanks:
        if len(set(question.lengths)) != 3 or len(question.starts) != 3:
            raise refusal("measure.not_three")
        _require_room(max(map(sum, zip(question.starts, question.lengths, strict=True))), _SQUARES)
        ranked = sorted(question.lengths, reverse=question.begin == "longest")
        return tuple(ranked.index(each) + 1 for each in question.lengths)

    def check(self, question: Three, answer: Blanks) -> bool:
        lengths = [question.lengths[answer.index(place)] for place in (1, 2, 3)]
        return all((a > b) == (question.begin == "longest") for a, b in pairwise(lengths))

    def level(self, question: Three) -> Level:
        return "medium" if any(question.starts) else "easy"

    def skill(self, question: Three) -> str:
        return "by-squares" if any(question.starts) else "lined-up"

    def likeness(self, question: Three, answer: Blanks) -> Hashable:
        """There are only six orders, and the last could be guessed."""
        return frozenset(question.lengths)

    def draw(self, question: Three, options: Options, style: Style, filling: Filling) -> Figure:
        paper = squared_paper(_SQUARES, 6, _PITCH)
        height = 2 * _ROW + BOX
        shapes: list[Shape] = [
            Placed(paper, 0, (height - paper.height) / 2) if any(question.starts) else rule(0, 0, 0, height)
        ]
        for n, (start, length) in enumerate(zip(question.starts, question.lengths, strict=True)):
            middle = _ROW * n + BOX / 2
            shapes.append(Placed(lying(question.thing, length * _PITCH), start * _PITCH, middle - HEIGHT / 2))
            shapes.append(Placed(box(filling[n], BOX, style), _WIDTH - BOX, middle - BOX / 2))
        words = style.lines([style.say("begin." + question.begin)], LABEL + 1, "given", bold=True)
        heading = beside([words, _stairs(question.begin)], 3, "middle")
        return stacked([heading, Figure(_WIDTH, height, tuple(shapes))], 0.5)

    def explain(self, question: Three, options: Options, style: Style) -> list[str]:
        counts = style.say("list_comma").join(map(str, question.lengths))
        way = style.say("why.squares", counts=counts) if any(question.starts) else style.say("why.lined_up")
        return [way, style.say("why.begin." + question.begin)]


@dataclass(frozen=True, slots=True)
class Laid:
    piece: Annotated[str, Choice(*_PIECES)]
    length: Annotated[int, Whole(2, 10)]
    thing: Annotated[str, Choice(*LONG_THINGS)] = "pencil"
    before: Annotated[int, Whole(0, 8)] = 0  # spare pieces at each end
    after: Annotated[int, Whole(0, 8)] = 0

    @property
    def laid(self) -> int:
        return self.before + self.length + self.after


class Informal(TopicTask[Options, Laid]):
    name, question = "informal", Laid
    levels: ClassVar = {"starter": "", "easy": "informal_units", "medium": "informal_units"}
    most_on_a_page = 10

    def questions(self, options: Options) -> Iterator[Laid]:
        for piece, (_, most) in _PIECES.items():
            for length in range(2, most + 1):
                spare = most - length
                ends = dict.fromkeys([(0, 0), *((n, spare - n) for n in range(min(spare, 3) + 1))])
                yield from (Laid(piece, length, thing, *each) for thing in LONG_THINGS for each in ends)

    def answer(self, question: Laid) -> Blanks:
        _require_room(question.laid, _PIECES[question.piece][1])
        return (question.length,)

    def check(self, question: Laid, answer: Blanks) -> bool:
        return answer == (len(range(question.laid)[question.before : question.laid - question.after]),)

    def level(self, question: Laid) -> Level:
        return "medium" if question.before else "easy" if question.after else "starter"

    def skill(self, question: Laid) -> str:
        return {"starter": "count-all", "easy": "stop-at-the-end", "medium": "find-the-start"}[
            self.level(question)
        ]

    def draw(self, question: Laid, options: Options, style: Style, filling: Filling) -> Figure:
        drawer, most = _PIECES[question.piece]
        piece = drawer(_WIDTH / most)
        left, length = question.before * piece.width, question.length * piece.width
        top = HEIGHT + 2 * _GUIDE
        shapes: tuple[Shape, ...] = (
            *(drop_line(x, 0, top + 2) for x in (left, left + length)),
            Placed(lying(question.thing, length), left, _GUIDE),
            *(Placed(piece, n * piece.width, top) for n in range(question.laid)),
        )
        answer = around(style.say("pieces." + question.piece), box(filling[0], BOX + 4, style), style)
        picture = Figure(_WIDTH, top + _WIDTH / _PIECES["cube"][1], shapes)
        return stacked([picture, beside(answer, 1.5, "middle")], 2, "end")

    def explain(self, question: Laid, options: Options, style: Style) -> list[str]:
        return [style.say("why.pieces", count=question.length)]


def _stairs(begin: str) -> Figure:
    """The order as a picture, for a child who does not read the words."""
    heights = sorted((1.5, 3, 4.5), reverse=begin == "longest")
    bars = (Box(2.2 * n, 4.5 - each, 1.5, each, "hint", THIN, fill="ink") for n, each in enumerate(heights))
    return Figure(6, 4.5, tuple(bars))


def _require_room(needed: int, room: int) -> None:
    if needed > room:
        raise refusal("measure.past_the_end", needed=needed, room=room)
