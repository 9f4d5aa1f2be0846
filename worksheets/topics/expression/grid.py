"""Multiply by splitting the factors into their places, and adding the partial products."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks
from worksheets.core.readers import Flag, Whole
from worksheets.drawing.figures import Figure, stacked
from worksheets.drawing.no_break import unbroken
from worksheets.drawing.parts import box, row
from worksheets.drawing.ruled import ruled, steps_within
from worksheets.drawing.style import Style
from worksheets.families.amounts import calculation
from worksheets.families.blanks import TYPED_BLANK
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.expression.grid_figure import product_grid
from worksheets.topics.expression.options import Options

_FACTOR = Whole(2, 9_999)
_MOST_DIGITS = 5  # of both factors together
_FIRST_LARGEST = 1_000
# The digits of the two factors.
_LENGTHS: dict[Level, list[tuple[int, int]]] = {
    "starter": [(2, 1)],
    "easy": [(2, 1)],
    "medium": [(3, 1), (3, 1), (4, 1)],
    "hard": [(2, 2)],
    "expert": [(3, 2)],
}
_TYPED = re.compile(
    rf"(?:grid )?([0-9][0-9,]*) ?[*x×·・] ?([0-9][0-9,]*)(?: ?= ?{TYPED_BLANK}?)?( with parts)?"
)


@dataclass(frozen=True, slots=True)
class Question:
    left: Annotated[int, _FACTOR]
    right: Annotated[int, _FACTOR]
    parts: Annotated[bool | None, Flag()] = None  # they are printed, and the child need not find them

    @property
    def factors(self) -> tuple[int, int]:
        """The longer one first, since it goes across."""
        is_turned = len(str(self.right)) > len(str(self.left))
        return (self.right, self.left) if is_turned else (self.left, self.right)

    @property
    def across(self) -> list[int]:
        return _places(self.factors[0])

    @property
    def down(self) -> list[int]:
        return _places(self.factors[1])

    @property
    def products(self) -> list[list[int]]:
        return [[each * side for each in self.across] for side in self.down]


class Grid(TopicTask[Options, Question]):
    name = "grid"
    question = Question
    levels: ClassVar = {
        **dict.fromkeys(("starter", "easy"), "times_tables"),
        **dict.fromkeys(("medium", "hard", "expert"), "written_products"),
    }
    uses = ("max",)
    most_on_a_page = 12

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        long, short = chance.pick(_LENGTHS[level])
        largest = options.max or 10**_MOST_DIGITS
        if not options.max and options.for_grade is not None and level != "expert":
            largest = max(_FIRST_LARGEST, options.country.largest_number[options.for_grade])
        right = chance.between(*((2, 9) if short == 1 else (12, 99)))
        least, most = 10 ** (long - 1) + 2, min(10**long - 1, largest // right)
        if most < least:
            return None
        left = chance.between(least, most)
        digits = f"{left}{right}"
        # A 0 would leave out a row or a column, and each 1 leaves nothing to multiply in its own.
        if "0" in digits or digits.count("1") > 1:
            return None
        return Question(left, right, level == "starter" or None)

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        if options.max and question.left * question.right > options.max:
            yield "max"

    def answer(self, question: Question) -> Blanks:
        if len(f"{question.left}{question.right}") > _MOST_DIGITS:
            raise refusal("expression.large_grid")
        if len(question.across) == len(question.down) == 1:
            raise refusal("expression.nothing_to_split")
        return (sum(map(sum, question.products)),)

    def check(self, question: Question, answer: Blanks) -> bool:
        return answer == (question.left * question.right,)

    def level(self, question: Question) -> Level:
        is_long = question.factors[0] >= 100
        if len(question.down) > 1:
            return "expert" if is_long else "hard"
        return "medium" if is_long else "starter" if question.parts else "easy"

    def skill(self, question: Question) -> str:
        return "{}-by-{}".format(*(len(str(each)) for each in question.factors))

    def magnitude(self, question: Question) -> Exact:
        return question.left * question.right

    def read(self, text: str) -> Question | None:
        if not (found := _TYPED.fullmatch(text)):
            return None
        return Question(_FACTOR.read(found[1]), _FACTOR.read(found[2]), bool(found[3]) or None)

    def typed(self, question: Question) -> str:
        return f"grid {question.left} * {question.right}" + " with parts" * bool(question.parts)

    def title(self, options: Options, style: Style) -> str:
        return style.say("title." + style.country.methods.partial_products)

    def instruction(self, options: Options, style: Style) -> str:
        return style.say("task." + style.country.methods.partial_products)

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        place = box(filling[0], style.box_width([10 ** len(f"{question.left}{question.right}") - 1]), style)
        head = row([question.left, style.sign("*"), question.right, "=", place], style)
        grid = product_grid(question.across, question.down, bool(question.parts), bool(filling), style)
        products, width = question.products, max(head.width, grid.width)
        total = _added(list(map(sum, products)) if products[1:] else products[0], style)
        line = ruled(1, steps_within(width, [total] if filling else [], style), width)
        return stacked([head, stacked([grid, line], 0.5)], 2.5)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        split = (
            f"{style.written(sum(parts))} = {' + '.join(map(style.written, parts))}"
            for parts in (question.across, question.down)
            if parts[1:]
        )
        products = (calculation(each, "*", side, style) for side in question.down for each in question.across)
        return [
            style.say("why.split", parts=_listed(split, style)),
            style.say("why.each_part", products=_listed(products, style)),
            style.say("why.add_parts", total=style.written(question.left * question.right)),
        ]


def _places(number: int) -> list[int]:
    """305 is 300 and 5."""
    digits = str(number)
    return [int(each) * 10 ** (len(digits) - n) for n, each in enumerate(digits, 1) if each != "0"]


def _added(terms: list[int], style: Style) -> str:
    return f"{' + '.join(map(style.written, terms))} = {style.written(sum(terms))}"


def _listed(equations: Iterator[str], style: Style) -> str:
    """A line breaks only between them."""
    return f"{style.say('between_values')} ".join(map(unbroken, equations))
