"""Answers in running text, and the arithmetic that the `steps` key shows under a line."""

from collections.abc import Iterator, Sequence

from worksheets.core.numbers import Number, Written, as_decimal, is_fraction, places_of
from worksheets.drawing.figures import LABEL, Figure
from worksheets.drawing.style import Style
from worksheets.puzzles.drill.data import Answer, Given, Step
from worksheets.puzzles.drill.digits import calculate, units
from worksheets.puzzles.drill.fraction_forms import kept, other_forms
from worksheets.puzzles.drill.fraction_working import expression, final_stage, stages
from worksheets.puzzles.drill.line import remainder_word, result_sign
from worksheets.puzzles.drill.measure import LONGEST_TABLE
from worksheets.puzzles.drill.options import Options
from worksheets.puzzles.drill.solve import solve


def _joined(operands: Sequence[Number], operations: Sequence[str], style: Style) -> str:
    later = (
        f"{style.sign(sign)} {style.operand(each)}"
        for sign, each in zip(operations, operands[1:], strict=True)
    )
    return " ".join([style.written(operands[0]), *later])


def _remainder(answer: Answer, style: Style) -> str:
    return f" {remainder_word(style)[0]} {style.written(answer.remainder or 0)}"


def equation_text(given: Given, answer: Answer, style: Style) -> str:
    if answer.cells:
        return "; ".join(" ".join(map(style.written, row)) for row in answer.cells)
    *operands, result = answer.terms
    text = f"{_joined(operands, given.operations, style)} {result_sign(given, style)} {style.written(result)}"
    return text + _remainder(answer, style) if answer.remainder else text


def answer_forms(given: Given, answer: Answer, options: Options) -> list[Number]:
    """What goes in the blank term, and then any other forms of it that are right."""
    if None not in (terms := given.terms):
        return []
    value = answer.terms[terms.index(None)]
    if not options.fractions:
        return [value]
    value = value if options.reduces else kept(value, given)
    return [value, *other_forms(value, given, options.reduces)]


def blanks_text(given: Given, answer: Answer, options: Options, style: Style) -> str:
    """Only what the child writes."""
    found = answer_forms(given, answer, options)
    # In small type, one space is too little to tell 1 3/20 from 13/20.
    text = " = ".join(map(style.written, found)).replace("\N{NO-BREAK SPACE}", "  ")
    return (text + _remainder(answer, style)).strip() if given.remainder is None else text


def working(given: Given, options: Options, style: Style) -> list[Figure]:
    """The pieces of a key's working: a line for each step, or the stages of a calculation with fractions."""
    if given.result is None and any(map(is_fraction, given.shown)):
        return stages(given.shown, given.operations, options.reduces, style)
    solved = solve(given, options, 2)
    answer, steps = solved.answers[0], solved.steps
    if any(map(is_fraction, answer.terms)):
        operands, signs = _inverse(given) if given.hides_operand else (given.shown, list(given.operations))
        forms = answer_forms(given, answer, options)
        return [
            expression(operands, signs, style),
            *stages(operands, signs, options.reduces, style),
            *(final_stage(each, style) for each in (forms if forms[1:] else ())),
        ]
    if given.round_to:
        cut = cut_quotient(given)
        goes_on = "…" * (cut * given.shown[1] != given.shown[0])
        text = f"{_joined(given.shown, '/', style)} = {style.written(cut)}{goes_on}"
        return [style.lines([text], LABEL, "working")]
    if len(steps) == 1 and not given.hides_operand:
        steps = tuple(_in_parts(steps[0], style))
    texts = (
        f"{_joined((step.left, step.right), step.operation, style)} = {style.written(step.result)}"
        for step in steps
    )
    return [style.lines([text], LABEL, "working") for text in texts]


def cut_quotient(given: Given) -> Number:
    """As far as it is worked out for rounding: one place further, unless it ends sooner."""
    places = places_of(given.round_to or 1) + 1
    exact = calculate(given.shown[0], "/", given.shown[1])
    whole, rest = divmod(units(exact, places), 10**places)
    cut = Written(f"{whole}.{rest:0{places}}")
    return as_decimal(cut) if cut == exact else cut


def _inverse(given: Given) -> tuple[list[Number], list[str]]:
    """The calculation whose result is the blank operand."""
    blank, (*others, result) = given.terms.index(None), given.shown
    signs = ["+", *given.operations]
    if signs[1] in "*/":
        if signs[1] == "/" and blank:
            return [others[0], result], ["/"]
        return [result, others[0]], ["/" if signs[1] == "*" else "*"]
    if signs.pop(blank) == "-":
        return [*others, result], [*signs[1:], "-"]
    return [result, *others], ["-" if sign == "+" else "+" for sign in signs]


def _step(left: Number, operation: str, right: Number) -> Step:
    return Step(left, operation, right, as_decimal(calculate(left, operation, right)))


def _place_values(value: Number) -> list[Number]:
    """300, 40 and 0.5 for 340.5."""
    digits, scale = str(units(value)), 10 ** places_of(value)
    parts = (int(digit) * 10**place for place, digit in enumerate(reversed(digits)))
    return [as_decimal(calculate(part, "/", scale)) for part in parts if part][::-1]


def _bridges_ten(left: Number, right: Number) -> bool:
    return isinstance(left, int) and isinstance(right, int) and 0 < left - 10 < right < 10


def _in_parts(step: Step, style: Style) -> Iterator[Step]:
    """A way to do one step in the head. A fact has none, apart from a division's check."""
    left, sign, right, result = step.left, step.operation, step.right, step.result
    if sign == "/" and min(left, right) > 0 and units(result) > LONGEST_TABLE and _place_values(result)[1:]:
        yield from (_step(as_decimal(part * right), "/", right) for part in _place_values(result))
    elif sign == "/":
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
        if sign == "-" and style.country.methods.bridging == "from-ten" and _bridges_ten(left, right):
            yield (made := _step(10, "-", right))
            yield _step(made.result, "+", as_decimal(left - 10))
            return
        parts = _place_values(right)
        if isinstance(left, int) and isinstance(right, int) and right < 10:
            to_ten = -left % 10 if sign == "+" else left % 10
            parts = [to_ten, right - to_ten] if 0 < to_ten < right else []
        for part in parts if len(parts) > 1 else ():
            yield (made := _step(left, sign, part))
            left = made.result
