"""Measure a length, or draw one, at true size."""

from abc import abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Whole
from worksheets.drawing.figures import (
    BOX,
    SMALLEST,
    THICK,
    THIN,
    Box,
    Figure,
    Line,
    Placed,
    Shape,
    Text,
    rule,
    stacked,
)
from worksheets.drawing.parts import at_true_size
from worksheets.drawing.style import FRACTION_BOX, Style
from worksheets.families.task import Filling
from worksheets.topics.measure.amounts import counted, expressed, is_written_as, numbers_of, size_of, units_of
from worksheets.topics.measure.options import LONGEST_RULER, Group, Groups, Options, usable_groups
from worksheets.topics.measure.task import Q
from worksheets.topics.measure.things import HEIGHT, drop_line
from worksheets.topics.measure.true_size import (
    MARGIN,
    MARKS,
    THINGS,
    WHOLE,
    Length,
    TrueSize,
    drawable,
    edge_of,
    is_fine,
    longest,
    marks_in,
    some_length,
    with_answer,
)
from worksheets.topics.measure.units import UNITS
from worksheets.topics.measure.writing import amount_figure, numbers_text, say_amounts, unit_boxes

_FINE: Groups = (("cm", "mm"), ("cm", "mm"), ("mm",), ("in",))  # the usual form comes twice as often
_DEPTH = 11.0  # of a ruler
_TWO_BOXES = 42.0  # their width, with their units


@dataclass(frozen=True, slots=True)
class Shown:
    length: Annotated[str, Length()]
    thing: Annotated[str, Choice(*THINGS)] = "line"
    start: Annotated[int | None, Whole(0, 9)] = None  # on a printed ruler; without one the child uses its own


@dataclass(frozen=True, slots=True)
class Told:
    length: Annotated[str, Length()]


class _OneLength(TrueSize[Q]):
    groups = (*WHOLE, *_FINE)

    @abstractmethod
    def length(self, question: Q) -> str: ...

    def units(self, question: Q) -> Group:
        return units_of(self.length(question))

    def reach(self, question: Q) -> Exact:
        return size_of(self.length(question))

    def answer(self, question: Q) -> Blanks:
        length, units = self.length(question), self.units(question)
        if self.reach(question) > LONGEST_RULER:
            raise refusal("measure.not_for_a_ruler", value=length)
        return divmod(int(size_of(length)), 10) if units[1:] else numbers_of(length)

    def check(self, question: Q, answer: Blanks) -> bool:
        return is_written_as(counted(self.length(question)), answer, self.units(question))

    def skill(self, question: Q) -> str:
        length = self.length(question)
        return ("fine-" if is_fine(length) else "whole-") + edge_of(length)

    def answer_text(self, question: Q, answer: Blanks, options: Options, style: Style) -> str:
        return numbers_text(answer, self.units(question), style)


class Ruler(_OneLength[Shown]):
    name, question = "ruler", Shown
    levels: ClassVar = {"starter": "rulers", "easy": "rulers", "medium": "fine_rulers", "hard": "fine_rulers"}

    def length(self, question: Shown) -> str:
        return question.length

    def reach(self, question: Shown) -> Exact:
        return (question.start or 0) * UNITS[edge_of(question.length)].size + size_of(question.length)

    def sample(self, options: Options, level: Level, chance: Chance) -> Shown | None:
        fine = level in ("medium", "hard")
        if not (units := options.pick(_FINE if fine else WHOLE, chance)):
            return None
        start = {"starter": 0, "easy": chance.pick((None, None, None, 1, 2)), "medium": 0, "hard": None}[
            level
        ]
        return Shown(some_length(units, fine, options, chance), chance.pick(THINGS), start)

    def level(self, question: Shown) -> Level:
        if is_fine(question.length):
            return "medium" if question.start == 0 else "hard"
        return "starter" if question.start == 0 else "easy"

    def skill(self, question: Shown) -> str:
        return "not-from-zero" if question.start else super().skill(question)

    def draw(self, question: Shown, options: Options, style: Style, filling: Filling) -> Figure:
        edge, size, units = edge_of(question.length), size_of(question.length), self.units(question)
        fine = is_fine(question.length) or options.has_met("fine_rulers")
        left = MARGIN + float(self.reach(question) - size)
        shapes: list[Shape] = [Placed(drawable(question.thing, size), left)]
        height = HEIGHT
        if question.start is not None:
            ruler = _printed_ruler(edge, fine, longest(options))
            ends = (drop_line(x, HEIGHT / 2, HEIGHT + 0.8) for x in (left, left + float(size)))
            shapes += [*ends, Placed(ruler, 0, HEIGHT + 0.8)]
            height += _DEPTH + 2
        picture = Figure(float(longest(options)) + 2 * MARGIN, height, tuple(shapes))
        boxes = unit_boxes(
            units,
            (999 if edge == "in" else 99, 9),
            filling,
            style,
            FRACTION_BOX if fine and edge == "in" else BOX,
        )
        has_two = ("cm", "mm") in usable_groups(options, self.groups)
        return with_answer(picture, boxes, style, _TWO_BOXES * has_two)

    def explain(self, question: Shown, options: Options, style: Style) -> list[str]:
        length, edge = question.length, edge_of(question.length)
        if question.start:
            end = expressed(self.reach(question), edge)
            return [
                say_amounts("why.from_mark", style, start=f"{question.start} {edge}", end=end, length=length)
            ]
        return [*([style.say("why.own_ruler")] * (question.start is None)), _far_end(length, style)]


class Draw(_OneLength[Told]):
    name, question = "draw", Told
    levels: ClassVar = {"easy": "rulers", "medium": "fine_rulers"}
    most_on_a_page = 8

    def length(self, question: Told) -> str:
        return question.length

    def sample(self, options: Options, level: Level, chance: Chance) -> Told | None:
        units = options.pick(_FINE if level == "medium" else WHOLE, chance)
        return Told(some_length(units, level == "medium", options, chance)) if units else None

    def level(self, question: Told) -> Level:
        return "medium" if is_fine(question.length) else "easy"

    def is_short(self, question: Told) -> bool:
        return False

    def draw(self, question: Told, options: Options, style: Style, filling: Filling) -> Figure:
        width, middle = float(longest(options)) + 2 * MARGIN, BOX / 2
        shapes: list[Shape] = [
            Line(((MARGIN, middle), (width, middle)), "guide", THIN, dashed=True),
            rule(MARGIN, middle - 2, MARGIN, middle + 2, weight=THICK),
        ]
        if filling:
            parts = zip(filling.values, self.units(question), strict=False)
            end = min(width, MARGIN + float(sum(Fraction(n) * UNITS[unit].size for n, unit in parts)))
            shapes += [
                rule(MARGIN, middle, end, middle, "answer", THICK),
                rule(end, 3, end, BOX - 3, "answer"),
            ]
        line = at_true_size(Figure(width, BOX, tuple(shapes)), style)
        return stacked([amount_figure(question.length, style), line], 0)

    def explain(self, question: Told, options: Options, style: Style) -> list[str]:
        return [style.say("why.draw"), _far_end(question.length, style)]


def _far_end(length: str, style: Style) -> str:
    edge = edge_of(length)
    wholes, marks = divmod(int(marks_in(length)), MARKS[edge])
    key = f"why.past_mark.{edge}" if marks else "why.on_mark"
    return say_amounts(key, style, whole=wholes, marks=marks, length=length)


@lru_cache(maxsize=16)
def _printed_ruler(edge: str, fine: bool, length: Exact) -> Figure:
    parts, width = MARKS[edge] if fine else 1, float(length) + 2 * MARGIN
    pitch = UNITS[edge].size / parts
    shapes: list[Shape] = [Box(0, 0, width, _DEPTH, radius=0.8)]
    for n in range(length // pitch + 1):
        x, reach = MARGIN + float(n * pitch), 4.2 if n % parts == 0 else 3.2 if 2 * n % parts == 0 else 2.1
        shapes.append(rule(x, 0, x, reach, weight=THIN if n % parts else 2 * THIN))
        if n % parts == 0:
            shapes.append(Text(x, 6.5, str(n // parts), SMALLEST))
    shapes.append(Text(MARGIN + 5, 8.6, edge, SMALLEST - 1, "hint"))
    return Figure(width, _DEPTH, tuple(shapes), repeats=True)
