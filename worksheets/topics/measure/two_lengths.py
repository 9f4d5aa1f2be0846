"""Measure twice with a ruler: two things for their difference, or one thing in two units."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, as_fraction
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Whole
from worksheets.drawing.figures import BOX, THIN, Box, Figure, Placed, beside, stacked
from worksheets.drawing.parts import at_true_size, box, choices, framed, printed, row
from worksheets.drawing.phrases import line_of
from worksheets.drawing.style import FRACTION_BOX, Style
from worksheets.families.task import Filling
from worksheets.topics.measure.amounts import (
    counted,
    expressed,
    is_written_as,
    numbers_in,
    numbers_of,
    size_of,
    units_of,
)
from worksheets.topics.measure.options import LONGEST_RULER, Group, Groups, Options, usable_groups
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
from worksheets.topics.measure.writing import numbers_text, prompt, say_amounts, symbol, unit_boxes, with_unit

_FINE: Groups = (("mm",), ("in",))
_INCHES_AND_CM, _CM_AND_MM = ("in", "cm"), ("cm", "mm")
_NEAR = Fraction(1, 5)  # of a unit, within which the nearest whole one is plain
_ROOM_FOR_A_RULER = 7.0
_LEAST_GAP = 5  # in millimetres; a child may be one out at each length


@dataclass(frozen=True, slots=True)
class Pair:
    top: Annotated[str, Length()]
    bottom: Annotated[str, Length()]
    thing: Annotated[str, Choice(*THINGS)] = "line"


class Difference(TrueSize[Pair]):
    name, question, groups = "difference", Pair, (*WHOLE, *_FINE)
    levels: ClassVar = {"easy": "rulers", "medium": "fine_rulers"}
    most_on_a_page = 7

    def units(self, question: Pair) -> Group:
        return units_of(question.top)

    def reach(self, question: Pair) -> Exact:
        return max(size_of(question.top), size_of(question.bottom))

    def sample(self, options: Options, level: Level, chance: Chance) -> Pair | None:
        if not (units := options.pick(_FINE if level == "medium" else WHOLE, chance)):
            return None
        top, bottom = (some_length(units, level == "medium", options, chance) for _ in range(2))
        is_plain = abs(size_of(top) - size_of(bottom)) >= _LEAST_GAP
        return Pair(top, bottom, chance.pick(THINGS)) if is_plain else None

    def answer(self, question: Pair) -> Blanks:
        units, gap = units_of(question.top, question.bottom), size_of(question.top) - size_of(question.bottom)
        if units != (units[0],) * 2 or not gap:
            raise refusal("measure.no_difference")
        if units[0] == "in":
            return (as_fraction(abs(gap) / UNITS["in"].size),)
        return numbers_in(abs(gap), units[:1])

    def check(self, question: Pair, answer: Blanks) -> bool:
        shorter, longer = sorted(map(counted, (question.top, question.bottom)))
        return is_written_as(longer - shorter, answer, self.units(question))

    def level(self, question: Pair) -> Level:
        return "medium" if is_fine(question.top) or is_fine(question.bottom) else "easy"

    def skill(self, question: Pair) -> str:
        return "whole-units" if self.level(question) == "easy" else "fine-marks"

    def draw(self, question: Pair, options: Options, style: Style, filling: Filling) -> Figure:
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

    def _subtraction(self, question: Pair, style: Style, filling: Filling) -> Figure:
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

    def explain(self, question: Pair, options: Options, style: Style) -> list[str]:
        shorter, longer = sorted((question.top, question.bottom), key=size_of)
        [gap] = self.answer(question)
        result = f"{gap} {self.units(question)[0]}"
        return [
            say_amounts("why.measured", style, first=question.top, second=question.bottom),
            say_amounts("why.minus", style, first=longer, second=shorter, result=result),
        ]

    def answer_text(self, question: Pair, answer: Blanks, options: Options, style: Style) -> str:
        return numbers_text(answer, self.units(question), style)


@dataclass(frozen=True, slots=True)
class One:
    mm: Annotated[int, Whole(20, LONGEST_RULER)]
    thing: Annotated[str, Choice(*THINGS)] = "line"
    # With this it is measured in inches and centimetres, and the child says which it took more or fewer of.
    ask: Annotated[str | None, Choice("more", "fewer")] = None

    @property
    def blanks(self) -> Group:
        return _INCHES_AND_CM if self.ask else ("cm", "mm", "mm") if self.mm % 10 else _CM_AND_MM


class Twice(TrueSize[One]):
    name, question, groups = "twice", One, (_INCHES_AND_CM, _CM_AND_MM)
    levels: ClassVar = {"easy": "rulers", "medium": "fine_rulers"}
    most_on_a_page = 7

    def units(self, question: One) -> Group:
        return question.blanks[:2]

    def reach(self, question: One) -> Exact:
        return question.mm

    def questions(self, options: Options) -> Iterator[One]:
        usable = usable_groups(options, self.groups)
        for mm in range(20, int(longest(options)) + 1):
            asks: list[str | None] = (
                ["more", "fewer"] if _INCHES_AND_CM in usable and _is_near_both(mm) else []
            )
            if _CM_AND_MM in usable:
                asks.append(None)
            yield from (One(mm, thing, ask) for thing in THINGS for ask in asks)

    def variant(self, question: One) -> str:
        return question.ask or "metric"

    def likeness(self, question: One, answer: Blanks) -> Blanks:
        return answer[:2]

    def answer(self, question: One) -> Blanks:
        if not question.ask:
            return *numbers_of(expressed(question.mm, *_CM_AND_MM)), question.mm
        if not _is_near_both(question.mm):
            raise refusal("measure.between_marks", value=question.mm)
        nearest = (round(question.mm / UNITS[each].size) for each in _INCHES_AND_CM)
        return *nearest, "cm" if question.ask == "more" else "in"

    def check(self, question: One, answer: Blanks) -> bool:
        if not question.ask:
            return answer[-1] == question.mm and is_written_as(question.mm, answer[:-1], question.blanks[:-1])
        inches, cm, unit = int(answer[0]), int(answer[1]), answer[2]
        is_nearest = abs(254 * inches - 10 * question.mm) < 127 and abs(10 * cm - question.mm) < 5
        return is_nearest and unit == ("cm" if (cm > inches) == (question.ask == "more") else "in")

    def level(self, question: One) -> Level:
        return "medium" if question.blanks[2:] else "easy"

    def skill(self, question: One) -> str:
        return "inches-and-cm" if question.ask else "cm-and-mm"

    def draw(self, question: One, options: Options, style: Style, filling: Filling) -> Figure:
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

    def explain(self, question: One, options: Options, style: Style) -> list[str]:
        if not question.ask:
            both = expressed(question.mm, *_CM_AND_MM)
            return [
                say_amounts("why.equal", style, left=a, right=b)
                for a, b in (("1 cm", "10 mm"), (both, f"{question.mm} mm"))
            ]
        inches, cm, _ = self.answer(question)
        return [say_amounts("why.smaller_unit", style, first=f"{inches} in", second=f"{cm} cm")]

    def answer_text(self, question: One, answer: Blanks, options: Options, style: Style) -> str:
        *first, last = question.blanks
        texts = (
            numbers_text(answer[: len(first)], first, style),
            numbers_text([answer[len(first)]], [last], style),
        )
        return "; ".join([*texts, *map(str, answer[len(first) + 1 :])])


def _is_near_both(mm: int) -> bool:
    counts = (mm / UNITS[each].size for each in _INCHES_AND_CM)
    return all(abs(each - round(each)) <= _NEAR for each in counts)
