"""A story's equations as the key writes them."""

import re
from math import lcm

from worksheets.core.numbers import AsTyped, Exact, Number, Written, is_fraction
from worksheets.drawing.phrases import GAP
from worksheets.drawing.style import Style
from worksheets.families.amounts import spelt
from worksheets.topics.story.equations import Operation, Term, operations_of, text_of
from worksheets.topics.story.question import Question
from worksheets.topics.story.solving import in_kind, is_halving, solution_of, value_of


def as_written(value: Exact, question: Question) -> Number:
    """A result, in the manner of the story's numbers."""
    has_prices = question.about == "money" or re.search("[$£€]", question.tellings[0].text)
    if has_prices and question.tree.kind == "decimals":
        return spelt(value, "dollar")
    return in_kind(value, question.tree.kind)


def _text(term: Term, style: Style, unknown: str = GAP) -> str:
    return text_of(term, lambda each: unknown if isinstance(each, str) else style.written(each), style.sign)


def stated(question: Question, style: Style, unknown: str = GAP) -> str:
    """The equation in the order of the story."""
    return " = ".join(_text(side, style, unknown) for side in question.tree[:2])


def is_indirect(question: Question) -> bool:
    """Whether the calculation differs from the story's equation."""
    return not any(isinstance(side, str) for side in question.tree[:2])


def in_one_line(question: Question, style: Style) -> list[str]:
    equation, calculation = question.tree, solution_of(question.equation).calculation
    answer = style.written(as_written(question.answer, question))
    if equation.ending:
        assert isinstance(calculation, Operation)
        return _with_remainder(calculation, question, style)
    if is_halving(equation) or not question.situation:
        is_negative = question.answer < 0 and is_indirect(question)
        return [stated(question, style, f"({answer})" if is_negative else answer)]
    return [f"{_text(calculation, style)} = {answer}"]


def step_by_step(question: Question, style: Style) -> list[str]:
    """One operation to each equation."""
    if is_halving(question.tree):
        return in_one_line(question, style)

    def result(term: Term) -> Term:
        return as_written(value_of(term, {}), question) if isinstance(term, Operation) else term

    operations = operations_of(solution_of(question.equation).calculation)
    steps = [Operation(result(each.left), each.sign, result(each.right)) for each in operations]
    ending = _with_remainder(steps.pop(), question, style) if question.tree.ending else []
    return [*(f"{_text(each, style)} = {_text(result(each), style)}" for each in steps), *ending]


def over_one_denominator(question: Question, style: Style) -> list[str]:
    """For a sum or a difference of unlike fractions."""
    step = solution_of(question.equation).calculation
    if not (isinstance(step, Operation) and step.sign in "+-"):
        return []
    terms = [each for each in step[::2] if isinstance(each, Written) and is_fraction(each)]
    if len({each.terms[1] for each in terms}) < 2:
        return []
    below = lcm(*(each.terms[1] for each in terms))
    left, right = (Written(f"{each * below}/{below}") for each in terms)
    return [f"{_text(step, style)} = {_text(Operation(left, step.sign, right), style)}"]


def by_the_reciprocal(question: Question, style: Style) -> list[str]:
    """For a division by a fraction."""
    step = solution_of(question.equation).calculation
    if not (isinstance(step, Operation) and step.sign == "/" and question.tree.kind == "fractions"):
        return []
    left, right = step[::2]
    if not (isinstance(left, int | Written) and isinstance(right, Written)):
        return []
    improper = left if isinstance(left, int) else AsTyped(f"{left.numerator}/{left.denominator}")
    product = Operation(improper, "*", AsTyped(f"{right.denominator}/{right.numerator}"))
    return [f"{_text(step, style)} = {_text(product, style)}"] if right > 0 else []


def _with_remainder(division: Operation, question: Question, style: Style) -> list[str]:
    quotient, rest = divmod(int(value_of(division.left, {})), int(value_of(division.right, {})))
    whole, letter = style.written(quotient), style.country.notation.remainder
    result = style.say("remainder", quotient=whole, letter=letter, rest=style.written(rest))
    lines = [f"{_text(division, style)} = {result if rest else whole}"]
    if rest and question.tree.ending == "round up":
        lines.append(f"{whole} + 1 = {style.written(quotient + 1)}")
    return lines
