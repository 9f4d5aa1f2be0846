"""Measure two things with a ruler, and find their difference."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, as_fraction
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice
from worksheets.drawing.figures import BOX, THIN, Box, Figure, Placed
from worksheets.drawing.parts import box, framed, printed, row
from worksheets.drawing.phrases import line_of
from worksheets.drawing.style import FRACTION_BOX, Style
from worksheets.families.task import Filling
from worksheets.topics.measure.amounts import (
    counted,
    is_written_as,
    numbers_in,
    numbers_of,
    size_of,
    units_of,
)
from worksheets.topics.measure.options import Group, Groups, Options
from worksheets.topics.measure.things import HEIGHT
from worksheets.topics.measure.true_size import (
    MARGIN,
    THINGS,
    WHOLE,
    Length,
    TrueSize,
    drawable,
    is_fine,
    longest,
    some_length,
    with_answer,
)
from worksheets.topics.measure.units import UNITS
from worksheets.topics.measure.writing import numbers_text, say_amounts, unit_boxes, with_unit

_FINE: Groups = (("mm",), ("in",))
_ROOM_FOR_A_RULER = 7.0
_LEAST_GAP = 5  # in millimetres; a child may be one out at each length


@dataclass(frozen=True, slots=True)
class Question:
    top: Annotated[str, Length()]
    bottom: Annotated[str, Length()]
    thing: Annotated[str, Choice(*THINGS)] = "line"


class Difference(TrueSize[Question]):
    name, question, groups = "difference", Question, (*WHOLE, *_FINE)
    levels: ClassVar = {"easy": "rulers", "medium": "fine_rulers"}
    most_on_a_page = 7

    def units(self, question: Question) -> Group:
        return units_of(question.top)

    def reach(self, question: Question) -> Exact:
        return max(size_of(question.top), size_of(question.bottom))

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        if not (units := options.pick(_FINE if level == "medium" else WHOLE, chance)):
            return None
        top, bottom = (some_length(units, level == "medium", options, chance) for _ in range(2))
        is_plain = abs(size_of(top) - size_of(bottom)) >= _LEAST_GAP
        return Question(top, bottom, chance.pick(THINGS)) if is_plain else None

    def answer(self, question: Question) -> Blanks:
        units, gap = units_of(question.top, question.bottom), size_of(question.top) - size_of(question.bottom)
        if units != (units[0],) * 2 or not gap:
            raise refusal("measure.no_difference")
        if units[0] == "in":
            return (as_fraction(abs(gap) / UNITS["in"].size),)
        return numbers_in(abs(gap), units[:1])

    def check(self, question: Question, answer: Blanks) -> bool:
        shorter, longer = sorted(map(counted, (question.top, question.bottom)))
        return is_written_as(longer - shorter, answer, self.units(question))

    def level(self, question: Question) -> Level:
        return "medium" if is_fine(question.top) or is_fine(question.bottom) else "easy"

    def skill(self, question: Question) -> str:
        return "whole-units" if self.level(question) == "easy" else "fine-marks"

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        room, sizes = longest(options), (size_of(question.top), size_of(question.bottom))
        # The shorter one is set in, so that both have to be measured.
        shapes = tuple(
            Placed(
                drawable(question.thing, size),
                MARGIN + float(max(sizes) - size) * 0.37,
                2 + n * (HEIGHT + _ROOM_FOR_A_RULER),
            )
            for n, size in enumerate(sizes)
        )
        frame = Box(
            0, 0, float(room) + 2 * MARGIN, 2 * HEIGHT + _ROOM_FOR_A_RULER + 4, "guide", THIN, radius=2
        )
        picture = Figure(frame.width, frame.height, (frame, *shapes))
        return with_answer(picture, self._subtraction(question, style, filling), style)

    def _subtraction(self, question: Question, style: Style, filling: Filling) -> Figure:
        """The two lengths are working, and their difference is the answer."""
        [unit] = self.units(question)
        is_tall = unit == "in" and self.level(question) == "medium"
        widest, height = (999, FRACTION_BOX) if is_tall else (99, BOX)
        empty = box(None, style.box_width([widest]), style, height)
        shorter, longer = (
            with_unit(framed(empty, printed(each, style, "working")) if filling else empty, unit, style)
            for each in sorted(numbers_of(question.top) + numbers_of(question.bottom))
        )
        gap = unit_boxes([unit], [widest], filling, style, height)
        return line_of([row([longer, style.sign("-"), shorter], style), row(["=", gap], style)], style, 2.2)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        shorter, longer = sorted((question.top, question.bottom), key=size_of)
        [gap] = self.answer(question)
        result = f"{gap} {self.units(question)[0]}"
        return [
            say_amounts("why.measured", style, first=question.top, second=question.bottom),
            say_amounts("why.minus", style, first=longer, second=shorter, result=result),
        ]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return numbers_text(answer, self.units(question), style)
