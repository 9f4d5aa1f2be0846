"""Collect like terms, expand brackets, or take out a common factor."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from math import gcd
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks
from worksheets.core.readers import Whole
from worksheets.drawing.figures import Figure, beside, stacked
from worksheets.drawing.parts import box
from worksheets.drawing.style import Style
from worksheets.families.blanks import TYPED_BLANK
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.expression.linear import Term, collected, expanded, in_order, sum_of
from worksheets.topics.expression.options import Options
from worksheets.topics.expression.parser import Formula, parsed
from worksheets.topics.expression.steps import with_values
from worksheets.topics.expression.tree import (
    IMPLIED,
    Group,
    Node,
    Numeral,
    Operation,
    Unknown,
    has_brackets,
    joined,
    largest_in,
    numeral,
    text_of,
    unknowns,
    value_of,
)
from worksheets.topics.expression.typeset import Typesetter, inline_text
from worksheets.topics.expression.writing import told, working_lines

# Each # is a number, and x and y are letters.
_PATTERNS: dict[Level, str] = {
    "easy": "#x + #x, #x - #x, #x + x, x + #x, #x - x, x + x + #x, #x + #x - #x, #x - #x + #x, #x + #x + #x",
    "medium": "#x + # + #x, #x + # + #x + #, #x + # - #x + #, # + #x + #x - #, #x + # + x - #, # + #x + #,"
    "#x + #y + #x + #y, #x + #y - #x + y, #x + #y + #x - #y",
    "hard": "#(x + #), #(x - #), #(#x + #), #(#x - #), #(# + x), #(#x + #y)",
    "expert": "#(x + #) + #x, #(x + #) - #, #x + #(x - #), #(#x + #) - #x, #(x + #) + #(x + #),"
    "#(#x + #) + #(x - #), # + #(#x + #)",
}
_LETTERS = ("xy", "xy", "ab", "np")
_LARGEST, _MOST_TERMS = 999, 3  # in an answer
_FACTOR = Whole(2, _LARGEST)
_TYPED = re.compile(
    rf"(?:simplify |expand |factor ([0-9]+) from )?((?:(?![A-Za-z]{{3}})[^=])+?)(?: ?= ?{TYPED_BLANK}?)?"
)


@dataclass(frozen=True, slots=True)
class Question:
    simplify: Annotated[str, Formula(sides=1)]
    factor: Annotated[int | None, _FACTOR] = None  # it is printed before the answer's brackets

    @property
    def tree(self) -> Node:
        return parsed(self.simplify)[0]

    @property
    def terms(self) -> list[Term]:
        """Those of the answer, whose letters and signs are printed."""
        return [(letter, count // (self.factor or 1)) for letter, count in collected(expanded(self.tree))]

    def written_with(self, terms: list[Term]) -> Node:
        return (
            Operation(numeral(self.factor), IMPLIED, Group(sum_of(terms))) if self.factor else sum_of(terms)
        )


class Simplify(TopicTask[Options, Question]):
    name = "simplify"
    question = Question
    levels: ClassVar = dict.fromkeys(_PATTERNS, "letters")
    uses = ("working",)
    most_on_a_page = 14
    cost = 50

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        pattern = chance.pick(_PATTERNS[level].split(",")).strip()
        pattern = pattern.translate(str.maketrans("xy", chance.pick(_LETTERS)))
        question = Question(pattern.replace("#", "{}").format(*chance.shuffled(range(2, 10))))
        tree, terms = question.tree, question.terms
        written = in_order(expanded(tree))
        running = [count for n in range(len(written)) for _, count in collected(written[: n + 1])[:1]]
        # No term cancels or is a letter alone, and the working needs no negative number.
        if len(terms) < len(dict(written)) or min(running) < 0 or any(abs(count) < 2 for _, count in terms):
            return None
        if not has_brackets(tree) and terms[-1][1] < 0:
            return None
        if level != "hard" or chance.below(2):
            return question
        factor = gcd(*(count for _, count in terms))
        return Question(text_of(sum_of(terms)), factor) if terms[0][1] > factor else None

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        """3(2x + 1) and 6x + 3 would answer each other."""
        return tuple(count for _, count in collected(expanded(question.tree)))

    def answer(self, question: Question) -> Blanks:
        terms = collected(expanded(question.tree))
        is_small = len(terms) <= _MOST_TERMS and all(abs(count) <= _LARGEST for _, count in terms)
        if not (terms and terms[0][0] and terms[0][1] > 0 and is_small):
            raise refusal("expression.odd_result", most=_MOST_TERMS, limit=_LARGEST)
        if question.factor and any(count % question.factor for _, count in terms):
            raise refusal("expression.no_factor", value=question.factor)
        if not question.factor and not has_brackets(question.tree) and sum_of(terms) == question.tree:
            raise refusal("expression.already_simple", value=question.simplify)
        return tuple(abs(count) for _, count in question.terms)

    def check(self, question: Question, answer: Blanks) -> bool:
        """Sums of multiples are equal if they agree where all letters are 0, and where each alone is 1."""
        if not all(isinstance(each, int) for each in answer):
            return False
        pairs = zip(question.terms, map(int, answer), strict=True)
        found = question.written_with([(letter, n if count > 0 else -n) for (letter, count), n in pairs])
        letters = unknowns(question.tree)
        trials = ({each: numeral(int(each == one)) for each in letters} for one in ("", *letters))
        return all(
            value_of(with_values(found, at)) == value_of(with_values(question.tree, at)) for at in trials
        )

    def level(self, question: Question) -> Level:
        by_skill: dict[str, Level] = {
            "one-kind": "easy",
            "several-kinds": "medium",
            "expand-and-collect": "expert",
        }
        return by_skill.get(self.skill(question), "hard")

    def skill(self, question: Question) -> str:
        terms = expanded(question.tree)
        if question.factor:
            return "factor"
        if has_brackets(question.tree):
            return "expand" if len(terms) == len(dict(terms)) else "expand-and-collect"
        return "one-kind" if len(dict(terms)) == 1 else "several-kinds"

    def magnitude(self, question: Question) -> Exact:
        return largest_in(question.tree)

    def read(self, text: str) -> Question | None:
        if not (found := _TYPED.fullmatch(text)):
            return None
        return Question(Formula(sides=1).read(found[2]), _FACTOR.read(found[1]) if found[1] else None)

    def typed(self, question: Question) -> str:
        return (f"factor {question.factor} from " if question.factor else "simplify ") + question.simplify

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        line, width = Typesetter(style).line, style.box_width([_LARGEST if options.is_own else 99])
        parts: list[Figure | str] = []
        for n, (letter, count) in enumerate(question.terms):
            term = [box(filling[n], width, style), *([line(Unknown(letter))] if letter else [])]
            parts += [style.sign("+" if count > 0 else "-"), beside(term, 0.6, "middle")]
        parts = [f"{question.factor}(", *parts[1:], ")"] if question.factor else parts[1:]
        head, steps = line(question.tree), _steps(question)[:-1] if filling else []
        lines = options.working if options.working is not None else 1 + (self.level(question) == "expert")
        working = (Typesetter(style, "working").line("=", tree) for _, tree in steps[-lines:])
        ruled = working_lines(lines, working, False, head.width, style)
        return stacked([stacked([head, ruled], 0), line("=", *parts)], 1.5)

    def explain(self, question: Question, options: Options, style: Style) -> Sequence[Figure]:
        return [told(reason, [tree], style) for reason, tree in _steps(question)]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return inline_text(question.written_with(question.terms), style)


def _steps(question: Question) -> list[tuple[str, Node]]:
    """Each reason with the expression that it leads to."""
    terms, result = expanded(question.tree), question.written_with(question.terms)
    if question.factor:
        return [("common_factor", _products(question.factor, question.terms)), ("factor_out", result)]
    steps = [("expand", sum_of(terms))] if has_brackets(question.tree) else []
    match question.tree:
        case Operation(Numeral(_, int(factor)), _, Group(inner)) if question.tree.meaning == "*":
            steps = [("expand", _products(factor, expanded(inner))), ("last", sum_of(terms))]
    if in_order(terms) != terms:
        steps.append(("like_terms", sum_of(in_order(terms))))
    if len(dict(terms)) == 1 < len(terms):
        counts = Group(sum_of([("", count) for _, count in terms]))
        steps.append(("count_letters", Operation(counts, IMPLIED, Unknown(terms[0][0]))))
    return steps if steps and steps[-1][1] == result else [*steps, ("collect", result)]


def _products(factor: int, terms: list[Term]) -> Node:
    """Such as 3 × 2x + 3 × 4."""
    first, *rest = terms
    tree: Node = joined(numeral(factor), "*", sum_of([first]))
    for letter, count in rest:
        tree = Operation(
            tree, "-" if count < 0 else "+", joined(numeral(factor), "*", sum_of([(letter, abs(count))]))
        )
    return tree
