"""Find the number that a letter stands for, by undoing one operation at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks
from worksheets.drawing.figures import Figure, stacked
from worksheets.drawing.style import Style
from worksheets.families.task import Filling
from worksheets.topics.expression.options import Options
from worksheets.topics.expression.parser import Formula, parsed, typed_sides
from worksheets.topics.expression.sampling import Filler, with_short_signs
from worksheets.topics.expression.solving import balances, missing_number, with_answer
from worksheets.topics.expression.steps import Step, undoing, with_values
from worksheets.topics.expression.task import ExpressionTask
from worksheets.topics.expression.tree import (
    BLANK,
    Node,
    Unknown,
    has_fractions,
    is_stacked,
    largest_in,
    text_of,
    unknowns,
    value_of,
)
from worksheets.topics.expression.typeset import Typesetter
from worksheets.topics.expression.writing import answer_box, line_count, told, told_steps, working_lines

_PATTERNS: dict[Level, str] = {
    "easy": "x+n, n+x, x-n",
    "medium": "n*x, x*n, x / n",
    "hard": "n*x+n, n*x-n, n+n*x, x / n+n, x / n-n, n-x, n / x",
    "expert": "n*(x+n), n*(x-n), (x+n) / n, (x-n) / n, n-n*x",
}
_TURNED = ("taken", "divisor")  # steps that do not simply use the opposite operation


@dataclass(frozen=True, slots=True)
class Question:
    equation: Annotated[str, Formula(sides=2)]

    @property
    def sides(self) -> tuple[Node, ...]:
        return parsed(self.equation)

    @property
    def undone(self) -> list[Step]:
        return [each for each in undoing(*self.sides) if each.reason != "known"]


class Equation(ExpressionTask[Question]):
    name = "equation"
    question = Question
    levels: ClassVar = dict.fromkeys(_PATTERNS, "letters")
    uses = ("operation", "max", "numbers", "times_sign", "working")

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        filler = Filler(options, chance)
        if not (side := filler.any_of(_PATTERNS[level])):
            return None
        total = filler.written(value_of(with_values(side, filler.values)))
        side = with_short_signs(side) if options.times_sign is False else side
        return Question(text_of(side, total) if chance.below(6) else text_of(total, side))

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        yield from options.violated_by(*question.sides)
        yield from options.violated_in_signs(*question.sides)

    def answer(self, question: Question) -> Blanks:
        return missing_number(question.equation)

    def check(self, question: Question, answer: Blanks) -> bool:
        return balances(with_answer(question.sides, answer))

    def level(self, question: Question) -> Level:
        reasons = [each.reason for each in question.undone]
        if len(reasons) > 1:
            return "hard" if len(reasons) == 2 and reasons[0] in ("sum", "difference") else "expert"
        if not reasons or reasons[0] in ("sum", "difference"):
            return "easy"
        return "hard" if reasons[0] in _TURNED else "medium"

    def skill(self, question: Question) -> str:
        reasons = [each.reason for each in question.undone]
        return "several-steps" if len(reasons) > 1 else reasons[0] if reasons else "alone"

    def magnitude(self, question: Question) -> Exact:
        return largest_in(*question.sides)

    def read(self, text: str) -> Question | None:
        sides = typed_sides(text)
        return Question(text_of(*sides)) if len(sides) == 2 and set(unknowns(*sides)) - {BLANK} else None

    def typed(self, question: Question) -> str:
        return question.equation

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        (left, right), steps, line = question.sides, question.undone, Typesetter(style).line
        key = Typesetter(style, "working").line
        working = (key(each.rest, "=", each.work, "=", each.result) for each in steps if filling)
        head = line(left, "=", right)
        is_tall = has_fractions(left, right) or is_stacked(*(each.rest for each in steps))
        lines = working_lines(line_count(len(steps), options), working, is_tall, head.width, style)
        place = answer_box(filling[0], question.sides, options, style)
        return stacked([stacked([head, lines], 0), line(Unknown(unknowns(left, right)[0]), "=", place)], 1.5)

    def explain(self, question: Question, options: Options, style: Style) -> Sequence[Figure]:
        left, right = with_answer(question.sides, self.answer(question))
        return [*told_steps(undoing(*question.sides), style), told("check", [left, "=", right], style)]
