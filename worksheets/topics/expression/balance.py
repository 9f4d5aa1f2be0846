"""Make both sides of an equals sign the same, or say whether they are."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks
from worksheets.drawing.figures import Figure
from worksheets.drawing.style import Style
from worksheets.families.sole import sole
from worksheets.families.task import Filling
from worksheets.topics.expression.options import Options
from worksheets.topics.expression.pans import VERDICTS, both_sides
from worksheets.topics.expression.parser import Formula, parsed, typed_sides
from worksheets.topics.expression.sampling import Filler
from worksheets.topics.expression.solving import balances, missing_number, with_answer
from worksheets.topics.expression.steps import replaced, steps_of, undoing
from worksheets.topics.expression.task import ExpressionTask
from worksheets.topics.expression.tree import (
    BLANK,
    Node,
    Operation,
    Unknown,
    has_fractions,
    largest_in,
    numeral,
    numerals,
    signs,
    text_of,
    unknowns,
    value_of,
)
from worksheets.topics.expression.writing import told, told_steps

# Each level's patterns for one side, and signs for the other, where "=" is a number alone.
_SIDES: dict[Level, tuple[str, str]] = {
    "starter": ("n+n", "="),
    "easy": ("n+n", "+"),
    "medium": ("n-n", "++--="),
    "hard": ("n*n, n*n, n / n", "**+-/="),
}
_LEAST_SPLIT = 4
_UNKNOWN = re.compile(f"[A-Za-z{BLANK}]")


@dataclass(frozen=True, slots=True)
class Question:
    equation: Annotated[str, Formula(sides=2)]

    @property
    def sides(self) -> tuple[Node, ...]:
        return parsed(self.equation)

    @property
    def is_claim(self) -> bool:
        """It has no blank, and is true or false."""
        return not _UNKNOWN.search(self.equation)


class Balance(ExpressionTask[Question]):
    name = "balance"
    question = Question
    levels: ClassVar = {
        "starter": "",
        "easy": "balanced_equations",
        "medium": "balanced_equations",
        "hard": "times_tables",
        "expert": "times_tables",
    }
    uses = ("operation", "max", "numbers", "true_false", "dots")
    most_on_a_page = 20

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        kinds = {each.is_claim for each in own} or {bool(options.true_false)}
        dots = options.is_beginner and not own if options.dots is None else options.dots
        return super().resolve(options, own).changed(true_false=sole(kinds), dots=dots)

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        variant = chance.pick(VERDICTS if options.true_false else ("left", "right"))
        return self.sample_of(variant, options, level, chance)

    def sample_of(self, variant: str, options: Options, level: Level, chance: Chance) -> Question | None:
        filler = Filler(options, chance)
        if level == "expert":
            one, other = _split_product(filler, options, chance)
        else:
            one, other = _equals(filler, options, level, chance)
        if not one or not other or one == other:
            return None
        left, right = chance.shuffled([one, other])
        if options.true_false:
            return Question(text_of(left, _nearly(left, right, chance) if variant == "false" else right))
        if variant == "right" and not signs(right):  # a blank alone on the right would be a plain sum
            left, right = right, left
        hidden = chance.pick(numerals(right if variant == "right" else left))
        return Question(text_of(*(replaced(each, hidden, Unknown(BLANK)) for each in (left, right))))

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        # Adding the parts of a split product belongs to multiplying.
        is_split = "*" in (options.operation or ()) and self.level(question) == "expert"
        yield from options.violated_by(*question.sides, also="+" * is_split)
        if options.true_false not in (None, question.is_claim):
            yield "true_false"

    def variant(self, question: Question) -> str:
        if question.is_claim:
            return str(self.answer(question)[0])
        return "left" if _UNKNOWN.search(question.equation.partition("=")[0]) else "right"

    def answer(self, question: Question) -> Blanks:
        left, right = question.sides
        if question.is_claim:
            return (VERDICTS[value_of(left) != value_of(right)],)
        return missing_number(question.equation)

    def check(self, question: Question, answer: Blanks) -> bool:
        if question.is_claim:
            return answer == ("true" if balances(question.sides) else "false",)
        return balances(with_answer(question.sides, answer))

    def level(self, question: Question) -> Level:
        used = signs(*question.sides)
        if not set(used) <= {"+", "-"}:
            return "expert" if len(used) > 2 else "hard"
        return "medium" if "-" in used else "easy" if len(used) > 1 else "starter"

    def skill(self, question: Question) -> str:
        if question.is_claim:
            return "true-or-false"
        if not all(map(signs, question.sides)):
            return "missing-number"
        return "blank-after-equals" if f"= {BLANK}" in question.equation else "both-sides"

    def magnitude(self, question: Question) -> Exact:
        return largest_in(*question.sides)

    def read(self, text: str) -> Question | None:
        sides = typed_sides(text)
        return Question(text_of(*sides)) if len(sides) == 2 and set(unknowns(*sides)) <= {BLANK} else None

    def typed(self, question: Question) -> str:
        return question.equation

    def instruction(self, options: Options, style: Style) -> str:
        if options.true_false is False:
            return super().instruction(options, style)
        return style.say("true_or_false" if options.true_false else "fill_or_circle")

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        left, right = question.sides
        return both_sides(left, right, options, style, filling[0])

    def explain(self, question: Question, options: Options, style: Style) -> Sequence[str | Figure]:
        left, right = question.sides
        if not question.is_claim:
            solved = with_answer(question.sides, self.answer(question))
            return [
                *told_steps(undoing(left, right), style),
                told("check", [solved[0], "=", solved[1]], style),
            ]
        lines: list[str | Figure] = []
        for name, side in (("left_side", left), ("right_side", right)):
            lines += told_steps((each._replace(reason=name) for each in steps_of(side)), style)
        return [*lines, style.say(f"why.is_{self.answer(question)[0]}")]


def _equals(
    filler: Filler, options: Options, level: Level, chance: Chance
) -> tuple[Node | None, Node | None]:
    patterns, others = _SIDES[level]
    if not (one := filler.any_of(patterns)):
        return None, None
    sign = chance.pick([each for each in others if each in ("=", *(options.operation or each))] or "=")
    if sign == "=":
        return one, filler.written(value_of(one))
    return one, filler.worth(value_of(one), sign)


def _split_product(filler: Filler, options: Options, chance: Chance) -> tuple[Node | None, Node | None]:
    """By way of five, ten or a neighbour in the table: 7 × 8 = 7 × 5 + 7 × 3, or 7 × 9 − 7."""
    if not (product := filler.any_of("n*n")):
        return None, None
    kept, split = (each.value for each in numerals(product))
    if split.denominator > 1:
        kept, split = split, kept
    if split.denominator > 1 or split < _LEAST_SPLIT:
        return None, None

    def times(count: Exact) -> Node:
        factor = filler.written(kept)
        return factor if count == 1 else Operation(factor, "*", numeral(count))

    handy = split // 10 * 10 if split > 10 else 5 if split > 5 else 2
    above = [split + 1] * ("-" in (options.operation or "-") and kept * (split + 1) <= options.largest)
    first = chance.pick([handy, handy, handy, split - 1, *above])
    if first == split:
        return None, None
    rest = times(max(split - first, first - split))
    return times(split), Operation(times(first), "+" if first < split else "-", rest)


def _nearly(left: Node, right: Node, chance: Chance) -> Node:
    """A false right side. Some run on from the left's answer, as 3 + 4 = 7 + 2 does."""
    found, total = numerals(right), value_of(left)
    in_fractions = has_fractions(left, right)
    if len(found) == 2 and len(signs(left)) < 2 and chance.below(2) and signs(right) != ["/"]:
        wrong = replaced(right, found[0], numeral(total, in_fractions))
    else:
        old = found[0]
        step = value_of(found[1]) if signs(right) == ["/"] else chance.pick((1, 1, 2))
        wrong = replaced(right, old, numeral(old.value + step * chance.pick((1, -1)), in_fractions))
    return wrong if min(value_of(wrong), *(each.value for each in numerals(wrong))) > 0 else right
