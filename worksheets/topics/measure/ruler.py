"""Measure a length, or draw one, at true size."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import ceil
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, as_fraction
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
    beside,
    rule,
    stacked,
)
from worksheets.drawing.parts import at_true_size
from worksheets.drawing.style import FRACTION_BOX, Style
from worksheets.families.task import Filling
from worksheets.topics.measure.amounts import (
    Measured,
    amount_of,
    counted,
    expressed,
    is_written_as,
    numbers_of,
    size_of,
    units_of,
)
from worksheets.topics.measure.options import (
    LONGEST_RULER,
    Group,
    Groups,
    Options,
    Q,
    UnitsTask,
    usable_groups,
)
from worksheets.topics.measure.things import HEIGHT, LONG_THINGS, drop_line, lying
from worksheets.topics.measure.units import UNITS
from worksheets.topics.measure.writing import amount_figure, numbers_text, say_amounts, unit_boxes

MARGIN = 3.0  # of a ruler, before its 0 and after its last mark
THINGS = (*LONG_THINGS, "line")
WHOLE: Groups = (("cm",), ("in",))
_FINE: Groups = (("cm", "mm"), ("cm", "mm"), ("mm",), ("in",))  # the usual form comes twice as often
_USUAL_LONGEST = 102  # 10 cm or 4 in, which fit half a sheet of A4
_SHORTEST, _SHORTEST_THING = 10, 20
_DEPTH = 11.0  # of a ruler
_MARKS = {"cm": 10, "in": 4}  # to a unit
_TWO_BOXES = 42.0  # their width, with their units


class Length(Measured):
    """One that a school ruler measures exactly."""

    def read(self, raw: object) -> str:
        amount = super().read(raw)
        is_known = set(units_of(amount)) <= {"mm", "cm", "in"}
        if not (
            is_known and marks_in(amount).denominator == 1 and _SHORTEST <= size_of(amount) <= LONGEST_RULER
        ):
            raise refusal("measure.not_for_a_ruler", value=amount)
        return amount


def edge_of(amount: str) -> str:
    """The unit that the ruler's numbers count."""
    return "in" if "in" in units_of(amount) else "cm"


def marks_in(amount: str) -> Fraction:
    return size_of(amount) / UNITS[edge_of(amount)].size * _MARKS[edge_of(amount)]


def is_fine(amount: str) -> bool:
    return "mm" in units_of(amount) or marks_in(amount) % _MARKS[edge_of(amount)] != 0


def longest(options: Options) -> Exact:
    return size_of(options.longest) if options.longest else _USUAL_LONGEST


def some_length(units: Group, fine: bool, options: Options, chance: Chance) -> str:
    edge = "in" if "in" in units else "cm"
    step = UNITS[edge].size / (_MARKS[edge] if fine else 1)
    size = step * chance.between(ceil(_SHORTEST_THING / step), longest(options) // step)
    return (
        amount_of([as_fraction(size / UNITS[edge].size)], units) if edge == "in" else expressed(size, *units)
    )


def drawable(thing: str, length: Exact) -> Figure:
    return lying(thing if length >= _SHORTEST_THING else "line", float(length))


def with_answer(picture: Figure, answer: Figure, style: Style, widest: float = 0) -> Figure:
    """The picture at true size, with the answer beside it where the page has room for the `widest` answer."""
    picture = at_true_size(picture, style)
    if picture.width + 3 + max(answer.width, widest) <= style.room:
        return beside([picture, answer], 3, "middle")
    return stacked([picture, answer], 1.5, "end")


class TrueSize(UnitsTask[Q]):
    true_size = True
    uses = ("units", "system", "longest")
    most_on_a_page = 8

    @abstractmethod
    def reach(self, question: Q) -> Exact:
        """How many millimetres of ruler it needs."""

    def resolve(self, options: Options, own: Sequence[Q]) -> Options:
        if own and not options.longest:
            # In steps of 5 cm, so that the room on the page does not tell a length.
            needed = ceil(max(map(self.reach, own)) / 51) * 51
            options = options.changed(longest=f"{min(LONGEST_RULER, max(_USUAL_LONGEST, needed))} mm")
        return super().resolve(options, own)

    def violated(self, question: Q, options: Options) -> Iterator[str]:
        yield from super().violated(question, options)
        if self.reach(question) > longest(options):
            yield "longest"

    def magnitude(self, question: Q) -> Exact:
        return 0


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
    wholes, marks = divmod(int(marks_in(length)), _MARKS[edge])
    key = f"why.past_mark.{edge}" if marks else "why.on_mark"
    return say_amounts(key, style, whole=wholes, marks=marks, length=length)


@lru_cache(maxsize=16)
def _printed_ruler(edge: str, fine: bool, length: Exact) -> Figure:
    parts, width = _MARKS[edge] if fine else 1, float(length) + 2 * MARGIN
    pitch = UNITS[edge].size / parts
    shapes: list[Shape] = [Box(0, 0, width, _DEPTH, radius=0.8)]
    for n in range(length // pitch + 1):
        x, reach = MARGIN + float(n * pitch), 4.2 if n % parts == 0 else 3.2 if 2 * n % parts == 0 else 2.1
        shapes.append(rule(x, 0, x, reach, weight=THIN if n % parts else 2 * THIN))
        if n % parts == 0:
            shapes.append(Text(x, 6.5, str(n // parts), SMALLEST))
    shapes.append(Text(MARGIN + 5, 8.6, edge, SMALLEST - 1, "hint"))
    return Figure(width, _DEPTH, tuple(shapes), repeats=True)
