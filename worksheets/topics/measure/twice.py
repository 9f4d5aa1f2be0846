"""Measure one thing with a ruler in two units."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, ClassVar

from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Whole
from worksheets.drawing.figures import Figure, Placed, beside, stacked
from worksheets.drawing.parts import at_true_size, choices, printed, row
from worksheets.drawing.phrases import line_of
from worksheets.drawing.style import Style
from worksheets.families.task import Filling
from worksheets.topics.measure.amounts import expressed, is_written_as, numbers_of
from worksheets.topics.measure.options import LONGEST_RULER, Group, Options, usable_groups
from worksheets.topics.measure.things import HEIGHT
from worksheets.topics.measure.true_size import MARGIN, THINGS, TrueSize, drawable, longest
from worksheets.topics.measure.units import UNITS
from worksheets.topics.measure.writing import numbers_text, prompt, say_amounts, symbol, unit_boxes

_INCHES_AND_CM, _CM_AND_MM = ("in", "cm"), ("cm", "mm")
_NEAR = Fraction(1, 5)  # of a unit, within which the nearest whole one is plain


@dataclass(frozen=True, slots=True)
class Question:
    mm: Annotated[int, Whole(20, LONGEST_RULER)]
    thing: Annotated[str, Choice(*THINGS)] = "line"
    # With this it is measured in inches and centimetres, and the child says which it took more or fewer of.
    ask: Annotated[str | None, Choice("more", "fewer")] = None

    @property
    def blanks(self) -> Group:
        return _INCHES_AND_CM if self.ask else ("cm", "mm", "mm") if self.mm % 10 else _CM_AND_MM


class Twice(TrueSize[Question]):
    name, question, groups = "twice", Question, (_INCHES_AND_CM, _CM_AND_MM)
    levels: ClassVar = {"easy": "rulers", "medium": "fine_rulers"}
    most_on_a_page = 7

    def units(self, question: Question) -> Group:
        return question.blanks[:2]

    def reach(self, question: Question) -> Exact:
        return question.mm

    def questions(self, options: Options) -> Iterator[Question]:
        usable = usable_groups(options, self.groups)
        for mm in range(20, int(longest(options)) + 1):
            asks: list[str | None] = (
                ["more", "fewer"] if _INCHES_AND_CM in usable and _is_near_both(mm) else []
            )
            if _CM_AND_MM in usable:
                asks.append(None)
            yield from (Question(mm, thing, ask) for thing in THINGS for ask in asks)

    def variant(self, question: Question) -> str:
        return question.ask or "metric"

    def likeness(self, question: Question, answer: Blanks) -> Blanks:
        return answer[:2]

    def answer(self, question: Question) -> Blanks:
        if not question.ask:
            return *numbers_of(expressed(question.mm, *_CM_AND_MM)), question.mm
        if not _is_near_both(question.mm):
            raise refusal("measure.between_marks", value=question.mm)
        nearest = (round(question.mm / UNITS[each].size) for each in _INCHES_AND_CM)
        return *nearest, "cm" if question.ask == "more" else "in"

    def check(self, question: Question, answer: Blanks) -> bool:
        if not question.ask:
            return answer[-1] == question.mm and is_written_as(question.mm, answer[:-1], question.blanks[:-1])
        inches, cm, unit = int(answer[0]), int(answer[1]), answer[2]
        is_nearest = abs(254 * inches - 10 * question.mm) < 127 and abs(10 * cm - question.mm) < 5
        return is_nearest and unit == ("cm" if (cm > inches) == (question.ask == "more") else "in")

    def level(self, question: Question) -> Level:
        return "medium" if question.blanks[2:] else "easy"

    def skill(self, question: Question) -> str:
        return "inches-and-cm" if question.ask else "cm-and-mm"

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        thing = Placed(drawable(question.thing, question.mm), MARGIN, 1)
        picture = at_true_size(Figure(float(longest(options)) + 2 * MARGIN, HEIGHT + 4, (thing,)), style)
        *first, last = question.blanks
        boxes = [
            unit_boxes(first, (99, 9), filling, style),
            unit_boxes([last], [99], Filling(filling.values[len(first) :]), style),
        ]
        if not question.ask:
            return stacked([picture, line_of([boxes[0], printed("=", style), boxes[1]], style, 2.5)], 1)
        units = choices({each: symbol(each, style) for each in question.blanks}, filling[2], style, 13)
        about = prompt(style.say("about"), 20, style)
        asked = beside([prompt(style.say("needed." + question.ask), 66, style), units], 1, "middle")
        return stacked([picture, line_of([row([about, *boxes], style), asked], style, 3)], 1)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        if not question.ask:
            both = expressed(question.mm, *_CM_AND_MM)
            return [
                say_amounts("why.equal", style, left=a, right=b)
                for a, b in (("1 cm", "10 mm"), (both, f"{question.mm} mm"))
            ]
        inches, cm, _ = self.answer(question)
        return [say_amounts("why.smaller_unit", style, first=f"{inches} in", second=f"{cm} cm")]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        *first, last = question.blanks
        texts = (
            numbers_text(answer[: len(first)], first, style),
            numbers_text([answer[len(first)]], [last], style),
        )
        return "; ".join([*texts, *map(str, answer[len(first) + 1 :])])


def _is_near_both(mm: int) -> bool:
    counts = (mm / UNITS[each].size for each in _INCHES_AND_CM)
    return all(abs(each - round(each)) <= _NEAR for each in counts)
