"""Work out an expression in the order of operations."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks
from worksheets.drawing.figures import Figure, stacked
from worksheets.drawing.style import Style
from worksheets.families.operations import RANKS
from worksheets.families.task import Filling
from worksheets.topics.expression.options import Options
from worksheets.topics.expression.parser import Formula, parsed, typed_sides
from worksheets.topics.expression.sampling import Filler, suitable
from worksheets.topics.expression.steps import stepped_value, steps_of
from worksheets.topics.expression.task import ExpressionTask
from worksheets.topics.expression.tree import (
    BLANK,
    Group,
    Node,
    Numeral,
    Operation,
    Unknown,
    calculated,
    has_brackets,
    has_fractions,
    largest_in,
    nodes,
    noted,
    numeral,
    signs,
    text_of,
    unknowns,
    value_of,
)
from worksheets.topics.expression.typeset import Typesetter
from worksheets.topics.expression.writing import answer_box, line_count, told, told_steps, working_lines

_PATTERNS: dict[Level, str] = {
    "easy": "n-n+n, n-n+n, n-n-n, n / n*n, n / n*n, n*n / n, n / n / n, n-(n+n), n-(n-n), n / (n*n)",
    "medium": "n+n*n, n+n*n, n-n*n, n+n / n, n-n / n, (n+n)*n, n*(n-n), n*(n+n), (n+n) / n, n / (n-n),"
    "n+n^2, n-n^2, n*n^2, n^3-n, (n+n)^2",
    "hard": "n*n+n*n, n*n-n / n, n+n*n-n, n-n / n*n, n-n*n+n, n+n / n*n, n*(n+n)-n, n+(n-n)*n, (n+n*n) / n,"
    "(n-n)*(n+n), n-(n+n) / n, n+n*n^2, n^2-n*n, (n-n)^2+n, n^3+n^2",
    "expert": "n*(n-(n+n)), (n-(n-n))*n, n+n*(n-n / n), (n*(n+n)-n) / n, n-(n+n*n) / n, n*n-n / n+n,"
    "n+n*n-n / n, n-(n-(n+n)), (n+n)^2 / n-n, n*(n^2-n)+n",
}
_PLAINEST = "n^2, n^2, n^3, n+(n+n), n*(n*n), n+n+n, n*n*n"  # easy ones for options that allow no others
_TRIES = 6


@dataclass(frozen=True, slots=True)
class Question:
    expression: Annotated[str, Formula(sides=1)]

    @property
    def tree(self) -> Node:
        return parsed(self.expression)[0]


class Evaluate(ExpressionTask[Question]):
    name = "evaluate"
    question = Question
    levels: ClassVar = dict.fromkeys(_PATTERNS, "order_of_operations")
    uses = ("operation", "max", "numbers", "brackets", "powers", "working")

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        return self.sample_of("", options, level, chance)

    def sample_of(self, variant: str, options: Options, level: Level, chance: Chance) -> Question | None:
        if not (patterns := _patterns_for(variant, options, level)):
            return None
        pattern, filler = chance.pick(patterns), Filler(options, chance)
        for _ in range(_TRIES):
            tree = filler.filled(pattern)
            if tree is None or options.numbers not in (None, "whole") or _tempts(tree):
                break
        return Question(text_of(tree)) if tree else None

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        yield from options.violated_by(question.tree)
        yield from options.violated_in_form(question.tree)

    def variant(self, question: Question) -> str:
        return _variant(question.tree)

    def answer(self, question: Question) -> Blanks:
        return (noted(value_of(question.tree), has_fractions(question.tree)),)

    def check(self, question: Question, answer: Blanks) -> bool:
        return answer == (stepped_value(question.tree),)

    def level(self, question: Question) -> Level:
        ranks = [RANKS[each] for each in signs(question.tree)]
        if _is_nested(question.tree):
            return "expert"
        if len(set(ranks)) <= 1:
            return "easy"
        return "medium" if len(ranks) == 2 else "hard" if len(ranks) == 3 else "expert"

    def skill(self, question: Question) -> str:
        if _is_nested(question.tree):
            return "nested-brackets"
        if "^" in (used := signs(question.tree)):
            return "powers"
        if has_brackets(question.tree):
            return "brackets"
        if len(used) <= 1:
            return "one-operation"
        return "left-to-right" if self.level(question) == "easy" else "times-before-plus"

    def magnitude(self, question: Question) -> Exact:
        return largest_in(question.tree)

    def read(self, text: str) -> Question | None:
        sides = typed_sides(text)
        if (
            not sides
            or sides[1:] not in ((), (Unknown(BLANK),))
            or (sides[1:] and BLANK in unknowns(sides[0]))
        ):
            return None
        value_of(sides[0])  # a letter with no value is a mistake in the typing
        return Question(text_of(sides[0]))

    def typed(self, question: Question) -> str:
        return f"{question.expression} = {BLANK}"

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        tree, line = question.tree, Typesetter(style).line
        place = answer_box(filling[0], [tree], options, style)
        if options.is_own and len(signs(tree)) <= 1 and not options.working:
            return line(tree, "=", place)
        is_mixed = has_fractions(tree) and "." in question.expression
        count = line_count(len(signs(tree)) - 1 + is_mixed, options)
        if not count:
            return line(tree, "=", place)
        steps = steps_of(tree)[:-1] if filling else []
        working = (Typesetter(style, "working").line("=", each.rest) for each in steps)
        head = line(tree)
        lines = working_lines(count, working, has_fractions(tree), head.width, style)
        return stacked([stacked([head, lines], 0), line("=", place)], 1.5)

    def explain(self, question: Question, options: Options, style: Style) -> Sequence[Figure]:
        tree = question.tree
        return told_steps(steps_of(tree), style) or [
            told("last", [tree, "=", numeral(value_of(tree), has_fractions(tree))], style)
        ]


def _variant(tree: Node) -> str:
    if has_brackets(tree):
        return "brackets"
    # Every sheet has the likes of 8 − 3 + 2 and 2 + 3 × 4.
    return "trap" if signs(tree)[:2] in (["-", "+"], ["+", "*"]) else "plain"


@lru_cache(maxsize=64)
def _patterns_for(variant: str, options: Options, level: Level) -> list[Node]:
    patterns = suitable(_PATTERNS[level], options) or suitable(_PLAINEST, options) * (level == "easy")
    return [each for each in patterns if variant in ("", _variant(each))]


def _is_nested(tree: Node) -> bool:
    return any(isinstance(each, Group) and has_brackets(each.inner) for each in nodes(tree))


def _tempts(tree: Node) -> bool:
    """Whether the wrong order gives a likely answer too, so that the numbers do not warn the child off."""
    match tree:
        case Operation(Operation(Numeral(_, first), one, Numeral(_, second)), other, Numeral(_, third)):
            inner = calculated(second, other, third)
            wrong = inner and "^" not in (one, other) and calculated(first, one, inner)
        case Operation(Numeral(_, first), one, Operation(Numeral(_, second), other, Numeral(_, third))):
            wrong = calculated(calculated(first, one, second), other, third)
        case _:
            return True
    return "^" in (one, other) or (wrong > 0 and wrong.denominator == 1)
