"""Answers in running text, and the arithmetic that the `steps` key shows under a line."""

from collections.abc import Iterator, Sequence
from math import lcm

from worksheets.core.numbers import Number, as_decimal, is_fraction, places_of
from worksheets.core.problems import Problem
from worksheets.drawing.style import Style
from worksheets.puzzles.drill.data import Answer, Given, Step
from worksheets.puzzles.drill.digits import calculate, units


def _joined(operands: Sequence[Number], operations: Sequence[str], style: Style) -> str:
    later = (
        f"{style.sign(sign)} {style.operand(each)}"
        for sign, each in zip(operations, operands[1:], strict=True)
    )
    return " ".join([style.written(operands[0]), *later])


def _remainder(answer: Answer, style: Style) -> str:
    return f" {style.say('remainder')} {answer.remainder}"


def equation_text(given: Given, answer: Answer, style: Style) -> str:
    if answer.cells:
        return "; ".join(" ".join(map(style.written, row)) for row in answer.cells)
    *operands, result = answer.terms
    text = f"{_joined(operands, given.operations, style)} = {style.written(result)}"
    return text + _remainder(answer, style) if answer.remainder else text


def blanks_text(given: Given, answer: Answer, style: Style) -> str:
    """Only what the child writes."""
    found = (each for told, each in zip(given.terms, answer.terms, strict=True) if told is None)
    # In small type, one space is too little to tell 1 3/20 from 13/20.
    text = " ".join(map(style.written, found)).replace("\N{NO-BREAK SPACE}", "  ")
    return (text + _remainder(answer, style)).strip() if given.remainder is None else text


def working(problem: Problem[Given, Answer], style: Style) -> list[str]:
    steps: Sequence[Step] = problem.steps
    fractional = any(map(is_fraction, problem.answer.terms))
    if len(steps) == 1 and not (problem.given.hides_operand or fractional):
        steps = list(_in_parts(steps[0], style))
    return [
        _fraction_working(step, style)
        if fractional
        else f"{_joined((step.left, step.right), step.operation, style)} = {style.written(step.result)}"
        for step in steps
    ]


def _step(left: Number, operation: str, right: Number) -> Step:
    return Step(left, operation, right, as_decimal(calculate(left, operation, right)))


def _place_values(value: Number) -> list[Number]:
    """300, 40 and 0.5 for 340.5."""
    digits, scale = str(units(value)), 10 ** places_of(value)
    parts = (int(digit) * 10**place for place, digit in enumerate(reversed(digits)))
    return [as_decimal(calculate(part, "/", scale)) for part in parts if part][::-1]


def _in_parts(step: Step, style: Style) -> Iterator[Step]:
    """A way to do one step in the head. A fact has none, apart from a division's check."""
    left, sign, right, result = step.left, step.operation, step.right, step.result
    if sign == "/":
        yield _step(right, "*", result) if style.country.methods.table_first else _step(result, "*", right)
    elif min(left, right, result) <= 0:
        return
    elif sign == "*":
        longer = max(left, right, key=units)
        parts = _place_values(longer) if units(longer) > 10 else []
        if len(parts) > 1:
            first, *others = (
                _step(each, "*", right) if longer is left else _step(left, "*", each) for each in parts
            )
            yield from (first, *others)
            total = first.result
            for other in others:
                yield (made := _step(total, "+", other.result))
                total = made.result
    else:
        if sign == "+" and len(str(int(left))) < len(str(int(right))):
            left, right = right, left  # counting on from the longer number takes fewer steps
        parts = _place_values(right)
        if isinstance(left, int) and isinstance(right, int) and right < 10:
            to_ten = -left % 10 if sign == "+" else left % 10
            parts = [to_ten, right - to_ten] if 0 < to_ten < right else []
        for part in parts if len(parts) > 1 else ():
            yield (made := _step(left, sign, part))
            left = made.result


def _over(above: int, below: int, bracketed: bool = False) -> str:
    text = f"{above}/{below}".replace("-", "−")
    return f"({text})" if bracketed and above < 0 else text


def _fraction_working(step: Step, style: Style) -> str:
    """Improper fractions, over one denominator for a sum, and then the result in lowest terms."""
    left, sign, right = step.left, step.operation, step.right
    if sign in "+-":
        below = lcm(left.denominator, right.denominator)
        first, second = (int(left * below), below), (int(right * below), below)
        made = int(step.result * below), below
    else:
        factor = right if sign == "*" else calculate(1, "/", right)
        first, second, sign = (left.numerator, left.denominator), (factor.numerator, factor.denominator), "*"
        made = first[0] * second[0], first[1] * second[1]
    stages = [f"{_over(*first)} {style.sign(sign)} {_over(*second, bracketed=True)}", _over(*made)]
    return " = ".join(dict.fromkeys([*stages, style.written(step.result)]))
