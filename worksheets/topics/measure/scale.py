"""Read a dial, a jug, a thermometer or litre boxes. The value is always exactly on a mark."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Whole
from worksheets.drawing.figures import Figure, stacked
from worksheets.drawing.style import Style
from worksheets.families.task import Filling
from worksheets.topics.measure import instruments
from worksheets.topics.measure.instruments import Marks
from worksheets.topics.measure.options import Group, Options, usable_groups
from worksheets.topics.measure.task import UnitsTask
from worksheets.topics.measure.units import UNITS, UnitName, ratio
from worksheets.topics.measure.writing import numbers_text, unit_boxes

_TOOLS = {
    "dial": instruments.dial,
    "jug": instruments.jug,
    "thermometer": instruments.thermometer,
    "cups": instruments.cups,
    "boxes": instruments.boxes,
}
_TOOL_FOR = {"mass": "dial", "capacity": "jug", "temperature": "thermometer"}
_MOST_DECILITRES = {"cups": 29, "boxes": 39}
_MOST_MARKS, _MOST_UPRIGHT_MARKS, _MOST_NUMBERS = 100, 40, 10
_SCALES = (
    *(
        Marks("g", *each)
        for each in ((100, 10, 5), (100, 10, 2), (500, 100, 10), (500, 100, 20), (800, 100, 25))
    ),
    *(Marks("g", *each) for each in ((1000, 100, 50), (1000, 100, 10), (2000, 500, 50), (4000, 500, 100))),
    *(Marks("kg", *each) for each in ((10, 2, 1), (20, 5, 1), (50, 10, 2), (100, 10, 5))),
    *(Marks("lb", *each) for each in ((20, 5, 1), (50, 10, 2))),
    Marks("oz", 16, 4, 1),
    *(
        Marks("mL", *each)
        for each in ((100, 20, 10), (50, 10, 2), (100, 10, 5), (500, 100, 50), (500, 100, 20))
    ),
    *(Marks("mL", *each) for each in ((1000, 200, 100), (1000, 200, 50), (400, 100, 25))),
    *(Marks("L", *each) for each in ((10, 2, 1), (20, 5, 1), (40, 10, 2))),
    Marks("cup", 8, 2, 1),
    *(
        Marks("C", *each)
        for each in ((30, 5, 1), (50, 10, 2), (50, 10, 5), (20, 5, 1, -10), (30, 10, 2, -20))
    ),
    *(Marks("F", *each) for each in ((80, 10, 1, 50), (100, 10, 2, 40), (100, 20, 5))),
)


@dataclass(frozen=True, slots=True)
class Question:
    tool: Annotated[str, Choice(*_TOOLS)]
    value: Annotated[int, Whole(-50, 9999)]
    unit: Annotated[str, UnitName()] = "dL"
    top: Annotated[int, Whole(1, 9999)] = 10
    step: Annotated[int, Whole(1, 5000)] = 10
    tick: Annotated[int, Whole(1, 1000)] = 1
    low: Annotated[int, Whole(-50, 100)] = 0

    @property
    def marks(self) -> Marks:
        return Marks(self.unit, self.top, self.step, self.tick, self.low)

    @property
    def into(self) -> Group:
        if self.tool in _MOST_DECILITRES and self.value > 10:
            return "L", "dL"
        return ("kg", "g") if self.marks.has_kilograms and self.value > 1000 else (self.unit,)


class Scale(UnitsTask[Question]):
    name, question = "scale", Question
    groups = (*dict.fromkeys((each.unit,) for each in _SCALES), ("dL",))
    levels: ClassVar = {
        "starter": "reading_scales",
        "easy": "reading_scales",
        "medium": "reading_scales",
        "hard": "converting_to_smaller_units",
    }
    most_on_a_page = 9

    def units(self, question: Question) -> Group:
        return question.into

    def questions(self, options: Options) -> Iterator[Question]:
        usable = usable_groups(options, self.groups)
        largest = max(100, options.usual_largest(10_000)) if options.for_grade is not None else 10_000
        if ("dL",) in usable:
            usable = tuple(each for each in usable if each != ("L",))  # the boxes show litres
            for tool, most in _MOST_DECILITRES.items():
                yield from (Question(tool, value) for value in range(2, most + 1) if value % 10)
        for marks in _SCALES:
            if (
                (marks.unit,) in usable
                and marks.top <= largest
                and (marks.low >= 0 or options.has_met("negatives"))
            ):
                tool = _TOOL_FOR[UNITS[marks.unit].quantity]
                values = (each for each in marks.values[2:-1] if each % 1000)
                yield from (Question(tool, value, *marks) for value in values)

    def variant(self, question: Question) -> str:
        return question.tool

    def answer(self, question: Question) -> Blanks:
        if question.tool in _MOST_DECILITRES:
            most = _MOST_DECILITRES[question.tool]
            if question != Question(question.tool, question.value) or not 0 < question.value <= most:
                raise refusal("measure.odd_boxes", most=most)
        else:
            _require_readable(question)
        return divmod(question.value, int(ratio(*question.into))) if question.into[1:] else (question.value,)

    def check(self, question: Question, answer: Blanks) -> bool:
        if not question.into[1:]:
            return answer == (question.value,)
        digits = 3 if question.unit == "g" else 1
        return answer == (int(str(question.value)[:-digits]), int(str(question.value)[-digits:]))

    def level(self, question: Question) -> Level:
        if question.tool == "cups":
            return "easy" if question.into[1:] else "starter"
        if question.tool == "boxes":
            return "medium" if question.into[1:] else "easy"
        if question.into[1:] or question.value < 0:
            return "hard"
        if question.value % question.step == 0:
            return "starter"
        return "easy" if question.tick in (1, 10, 100) else "hard" if question.tick in (20, 25) else "medium"

    def skill(self, question: Question) -> str:
        return "litre-boxes" if question.tool in _MOST_DECILITRES else question.tool

    def magnitude(self, question: Question) -> Exact:
        return 0

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        picture = _TOOLS[question.tool](question.marks, question.value, style)
        widest = (9, 999 if question.unit == "g" else 9) if question.into[1:] else (9999,)
        return stacked([picture, unit_boxes(question.into, widest, filling, style)], 2, "middle")

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        def text(value: int, unit: str = question.unit) -> str:
            return numbers_text([value], [unit], style)

        result = self.answer_text(question, self.answer(question), options, style)
        if question.tool in _MOST_DECILITRES:
            litres, rest = divmod(question.value, 10)
            small = style.say("why." + question.tool, each=text(1), count=rest, result=result)
            return [style.say("why.litres", each=text(1, "L"), count=litres)] * bool(litres) + [small]
        marks = question.value % question.step // question.tick
        if not marks:
            return [style.say("why.on_number", result=result)]
        before = text(question.value - marks * question.tick)
        return [
            style.say(
                "why.one_mark",
                step=text(question.step),
                parts=question.step // question.tick,
                each=text(question.tick),
            ),
            style.say("why.marks_past", count=marks, before=before, result=result),
        ]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return numbers_text(answer, question.into, style)


def _require_readable(question: Question) -> None:
    marks, span = question.marks, question.top - question.low
    if _TOOL_FOR.get(UNITS[marks.unit].quantity) != question.tool or (
        marks.low and question.tool != "thermometer"
    ):
        raise refusal("measure.wrong_tool", tool=question.tool, unit=marks.unit)
    most = _MOST_MARKS if question.tool == "dial" else _MOST_UPRIGHT_MARKS
    is_even = marks.step % marks.tick == marks.top % marks.step == marks.low % marks.step == 0
    if not (is_even and marks.step < span <= min(most * marks.tick, _MOST_NUMBERS * marks.step)):
        raise refusal("measure.odd_scale", marks=most, numbers=_MOST_NUMBERS)
    # On a dial, the top is where 0 is.
    readable = marks.values[1:-1] if question.tool == "dial" else marks.values[1:]
    if question.value not in readable:
        raise refusal(
            "measure.off_the_marks", value=question.value, low=readable[0], high=readable[-1], tick=marks.tick
        )
