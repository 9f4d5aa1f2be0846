"""Put numbers in place of letters, and work out the value."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks
from worksheets.drawing.figures import THIN, Box, Figure, Placed, beside, flowed, stacked
from worksheets.drawing.style import Style
from worksheets.families.blanks import TYPED_BLANK
from worksheets.families.task import Filling
from worksheets.topics.expression.options import Options
from worksheets.topics.expression.parser import WHERE, Formula, Formulas, parsed
from worksheets.topics.expression.sampling import Filler, with_short_signs
from worksheets.topics.expression.steps import stepped_value, steps_of, with_values
from worksheets.topics.expression.task import ExpressionTask
from worksheets.topics.expression.tree import (
    BLANK,
    Node,
    Numeral,
    Unknown,
    has_decimals,
    has_fractions,
    is_stacked,
    largest_in,
    noted,
    signs,
    text_of,
    unknowns,
    value_of,
)
from worksheets.topics.expression.typeset import Typesetter
from worksheets.topics.expression.writing import (
    TWO_COLUMNS,
    answer_box,
    line_count,
    told,
    told_steps,
    working_lines,
)

_PATTERNS: dict[Level, str] = {
    "easy": "x+n, x-n, n-x, n*x, x*n, x / n, n / x",
    "medium": "n*x+n, n*x-n, n+n*x, n-n*x, x / n+n, n*(x+n), n*(x-n), (x+n) / n",
    "hard": "n*a+b, a-n*b, a*b-n, n*(a+b), (a+b) / n, a*n+a, a-b+n, x^2+n, n*x^2, a^2-b",
}
_MOST_LETTERS = 4
_PADDING = 2.5


@dataclass(frozen=True, slots=True)
class Question:
    expression: Annotated[str, Formula(sides=1)]
    values: Annotated[tuple[str, ...], Formulas(_MOST_LETTERS)]  # in the alphabet's order

    @property
    def tree(self) -> Node:
        return parsed(self.expression)[0]

    @property
    def letters(self) -> dict[str, Node]:
        names, numbers = sorted(set(unknowns(self.tree))), [parsed(each)[0] for each in self.values]
        if (
            BLANK in names
            or len(names) != len(numbers)
            or not all(isinstance(each, Numeral) for each in numbers)
        ):
            raise refusal("expression.odd_values")
        return dict(zip(names, numbers, strict=True))

    @property
    def in_numbers(self) -> Node:
        return with_values(self.tree, self.letters)


class Substitute(ExpressionTask[Question]):
    name = "substitute"
    question = Question
    levels: ClassVar = dict.fromkeys(_PATTERNS, "letters")
    uses = ("operation", "max", "numbers", "brackets", "powers", "times_sign", "working")
    most_on_a_page = 10

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        filler = Filler(options, chance)
        if not (tree := filler.any_of(_PATTERNS[level])):
            return None
        tree = with_short_signs(tree) if options.times_sign is False else tree
        return Question(text_of(tree), tuple(filler.values[each].text for each in sorted(filler.values)))

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        yield from options.violated_by(question.in_numbers)
        yield from options.violated_in_form(question.tree)
        yield from options.violated_in_signs(question.tree)

    def answer(self, question: Question) -> Blanks:
        tree = question.in_numbers
        return (noted(value_of(tree), has_fractions(tree)),)

    def check(self, question: Question, answer: Blanks) -> bool:
        return answer == (stepped_value(question.in_numbers),)

    def level(self, question: Question) -> Level:
        skill = self.skill(question)
        return "easy" if skill == "one-operation" else "medium" if skill == "several-operations" else "hard"

    def skill(self, question: Question) -> str:
        used, names = signs(question.tree), unknowns(question.tree)
        if "^" in used:
            return "powers"
        if len(names) > 1:
            return "several-letters" if len(set(names)) > 1 else "repeated-letter"
        return "several-operations" if len(used) > 1 else "one-operation"

    def magnitude(self, question: Question) -> Exact:
        return largest_in(question.in_numbers)

    def read(self, text: str) -> Question | None:
        expression, *clauses = WHERE.split(text)
        if not clauses or re.search("[A-Za-z]{3}", expression):
            return None
        formula = Formula(sides=1)
        expression = formula.read(re.sub(rf" ?= ?{TYPED_BLANK}?$", "", expression))
        values = {each[0]: formula.read(each.partition("=")[2]) for each in clauses}
        if len(values) < len(clauses) or set(values) != set(unknowns(*parsed(expression))):
            raise refusal("expression.odd_values")
        return Question(expression, tuple(values[each] for each in sorted(values)))

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        tree, line = question.in_numbers, Typesetter(style).line
        given = [line(Unknown(name), "=", value) for name, value in question.letters.items()]
        comma = line(style.say("between_values"))
        given[:-1] = (beside([each, comma], 0, "middle") for each in given[:-1])
        expression, values = line(question.tree), _framed(flowed(given, style.room - 2 * _PADDING, 2))
        head = beside([expression, values], 5, "middle")
        if head.width > min(TWO_COLUMNS, style.room):
            head = stacked([values, expression], 1.5)
        rows = [tree, *(each.rest for each in steps_of(tree)[:-1])] if filling else []
        working = (Typesetter(style, "working").line("=", each) for each in rows)
        count = line_count(len(signs(tree)) + (has_fractions(tree) and has_decimals(tree)), options)
        lines = working_lines(count, working, is_stacked(tree), head.width, style)
        place = answer_box(filling[0], [tree], options, style)
        return stacked([stacked([head, lines], 0), line("=", place)], 1.5)

    def explain(self, question: Question, options: Options, style: Style) -> Sequence[Figure]:
        tree = question.in_numbers
        return [told("put_in", [tree], style), *told_steps(steps_of(tree), style)]


def _framed(values: Figure) -> Figure:
    """The frame keeps the letters' values from being read as a line of the working."""
    width, height = values.width + 2 * _PADDING, values.height + 0.6
    return Figure(
        width, height, (Box(0, 0, width, height, "hint", THIN, radius=3), Placed(values, _PADDING, 0.3))
    )
