"""Add and subtract amounts in two units."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, Number
from worksheets.core.problems import Blanks
from worksheets.core.readers import Choice, Several
from worksheets.drawing.figures import Figure, stacked
from worksheets.drawing.parts import padded, row
from worksheets.drawing.style import Style
from worksheets.families.amounts import calculation
from worksheets.families.operations import OPERATIONS
from worksheets.families.task import Filling
from worksheets.topics.measure.amounts import (
    Measured,
    amount_of,
    blank_units,
    blanks_text,
    counted,
    expressed,
    in_smallest,
    is_amount,
    is_whole,
    is_written_as,
    numbers_in,
    parts_of,
    require_descending,
    size_of,
    units_of,
)
from worksheets.topics.measure.convert import answer_boxes
from worksheets.topics.measure.options import Group, Options
from worksheets.topics.measure.pairs import COMPOUND, rest
from worksheets.topics.measure.task import CHOOSING_UNITS, UnitsTask
from worksheets.topics.measure.units import UNITS, UnitName, quantity_of, smallest
from worksheets.topics.measure.writing import amount_figure, numbers_text, say_amounts, symbol

_WIDTH = 60.0


@dataclass(frozen=True, slots=True)
class Question:
    left: Annotated[str, Measured()]
    operation: Annotated[str, Choice("+", "-")]
    right: Annotated[str, Measured()]
    into: Annotated[tuple[str, ...], Several(UnitName(), most=2)]

    @property
    def units(self) -> Group:
        return *units_of(self.left, self.right), *self.into

    @property
    def direction(self) -> int:
        return 1 if self.operation == "+" else -1

    @property
    def size(self) -> Exact:
        return OPERATIONS[self.operation](size_of(self.left), size_of(self.right))

    def column(self, unit: str) -> list[Number]:
        """How many of the unit each amount has."""
        return [
            next((number for number, name in parts_of(each) if name == unit), 0)
            for each in (self.left, self.right)
        ]


class Add(UnitsTask[Question]):
    name, question = "add", Question
    groups = tuple(each for each in COMPOUND if "day" not in each)
    levels: ClassVar = {
        "easy": "converting_to_smaller_units",
        "medium": "converting_to_smaller_units",
        "hard": "converting_to_larger_units",
    }
    uses = (*CHOOSING_UNITS, "operation")
    most_on_a_page = 14

    def units(self, question: Question) -> Group:
        return question.units

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        return self.sample_of(options.operation or chance.pick("+-"), options, level, chance)

    def sample_of(self, variant: str, options: Options, level: Level, chance: Chance) -> Question | None:
        if not (pair := options.pick(self.groups, chance)):
            return None
        most = 3 if quantity_of(pair) == "time" else 9
        first, second = ([chance.between(1, most), rest(pair, chance)] for _ in range(2))
        if variant == "-" and first < second:
            first, second = second, first
        if level == "easy":
            second[chance.below(2)] = 0
        elif level == "hard" and chance.below(2):
            second[0] = 0
        question = Question(amount_of(first, pair), variant, amount_of(second, pair), pair)
        # A box for 0 would puzzle a child.
        return question if question.size > 0 and all(numbers_in(question.size, pair)) else None

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        yield from super().violated(question, options)
        if options.operation not in (None, question.operation):
            yield "operation"

    def variant(self, question: Question) -> str:
        return question.operation

    def answer(self, question: Question) -> Blanks:
        return _result(question)

    def check(self, question: Question, answer: Blanks) -> bool:
        count = counted(question.left) + question.direction * counted(question.right)
        return is_written_as(count, answer, question.into)

    def level(self, question: Question) -> Level:
        by_units = tuple(a + question.direction * b for a, b in map(question.column, question.into))
        if by_units != self.answer(question) or not is_whole(question.left, question.right):
            return "hard"
        return "medium" if len(units_of(question.left, question.right)) == 4 else "easy"

    def skill(self, question: Question) -> str:
        if self.level(question) == "hard":
            return "carry" if question.operation == "+" else "borrow"
        return "like-units"

    def magnitude(self, question: Question) -> Exact:
        return size_of(question.left) / UNITS[smallest(self.units(question))].size

    def read(self, text: str) -> Question | None:
        found = re.fullmatch(r"([^+=-]+?) ?([+-]) ?([^+=-]+?) ?(?:= ?(.*))?", text)
        if not (found and is_amount(found[1]) and is_amount(found[3])):
            return None
        left, right = Measured().read(found[1]), Measured().read(found[3])
        given = sorted(dict.fromkeys(units_of(left, right)), key=lambda each: -UNITS[each].size)
        into = tuple(given[-2:]) if found[4] in (None, "", "_") else blank_units(found[4])
        return Question(left, found[2], right, into) if into else None

    def typed(self, question: Question) -> str:
        return f"{question.left} {question.operation} {question.right} = {blanks_text(question.into)}"

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        left, right = (amount_figure(each, style) for each in (question.left, question.right))
        given = padded(row([left, style.sign(question.operation), right], style, 1.6), _WIDTH, "start")
        boxes = answer_boxes(units_of(question.left), question.into, filling, style)
        return stacked([given, row(["=", boxes], style)], 1)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        if self.level(question) != "hard":
            lines = [style.say("why.like_units")]
            for unit in question.into:
                left, right = question.column(unit)
                if right:
                    lines.append(
                        f"{symbol(unit, style)}: {calculation(left, question.operation, right, style)}"
                    )
            return lines
        amounts = (question.left, question.right, expressed(question.size, *question.into))
        plain = in_smallest(amounts, question.into)
        left, right = (parts_of(each)[0].number for each in plain[:2])
        changes = [(amounts[0], plain[0]), (amounts[1], plain[1]), (plain[2], amounts[2])]
        lines = [say_amounts("why.equal", style, left=a, right=b) if a != b else "" for a, b in changes]
        lines.insert(2, calculation(left, question.operation, right, style))
        return list(filter(None, lines))

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return numbers_text(answer, question.into, style)


@lru_cache(maxsize=4096)  # where there are few questions, each is sampled many times
def _result(question: Question) -> Blanks:
    in_smallest((question.left, question.right), question.into)
    require_descending(question.into)
    if question.size <= 0:
        raise refusal("measure.nothing_left", left=question.left, right=question.right)
    [total] = in_smallest((expressed(question.size, *question.into),), question.units)
    return numbers_in(size_of(total), question.into)
