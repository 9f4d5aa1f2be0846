"""Finding a drill's blanks from its givens."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import filterfalse, product
from math import prod
from typing import cast

from worksheets.core.errors import Message, message, refusal
from worksheets.core.kinds import WHOLE_NUMBERS, NumberKind
from worksheets.core.levels import LEVELS
from worksheets.core.numbers import (
    Exact,
    Number,
    as_decimal,
    is_fraction,
    places_of,
)
from worksheets.core.problems import Measures, Solved
from worksheets.puzzles.drill.check import running_totals
from worksheets.puzzles.drill.data import LARGEST, MOST_PLACES, Answer, Equation, Given, Step, equations
from worksheets.puzzles.drill.digits import calculate, magnitude, rounded
from worksheets.puzzles.drill.fraction_forms import kept
from worksheets.puzzles.drill.measure import measure
from worksheets.puzzles.drill.options import Options

_MOST_TRIALS = 3000
_INVERSE = {"+": "-", "-": "+", "*": "/", "/": "*"}

Terms = Sequence[Exact | None]  # the operands and the result


def missing_values(signs: str, terms: Terms, remainder: Exact) -> list[Exact]:
    """The values of the one blank term. Two stand for endlessly many."""
    blank = terms.index(None)
    if signs not in ("*", "/"):
        total: Exact = 0
        every = f"+{signs}-"
        for sign, each in zip(every, terms, strict=True):
            if each:
                total = total + each if sign == "+" else total - each
        return [-total if every[blank] == "+" else total]
    left, right, result = [each or 0 for each in terms]
    if signs == "*":
        if blank == 2:
            return [left * right]
        made, factor = result, right if blank == 0 else left
    else:
        if blank == 0:
            return [right * result + remainder]
        made, factor = left - remainder, result if blank == 1 else right
    if factor == 0:
        return [remainder + 1, remainder + 2] if made == 0 else []
    return [calculate(made, "/", factor)]


def _completions(signs: str, terms: Terms, remainder: Exact | None) -> Iterator[Equation]:
    """True equations, in any kind of number, where at most one term is blank."""
    left, right, *_ = terms
    is_whole = remainder != 0  # a quotient with a place for a remainder
    if remainder is None:
        if left is None or not right:
            return
        remainder = left % right
    asked = terms if None in terms else [*terms[:-1], None]
    for value in missing_values(signs, asked, remainder):
        *operands, result = [value if each is None else each for each in asked]
        if is_whole and result.denominator > 1:
            continue
        if terms[-1] in (None, result) and (signs != "/" or remainder < magnitude(operands[1])):
            yield Equation(signs, tuple(operands), result, remainder)


def _stranger(equation: Equation, kind: NumberKind) -> Exact | None:
    """A number of the calculation that is not of the kind in use."""
    signs, operands, result, _ = equation
    partial = running_totals(equation) if len(signs) > 1 else []
    return next(filterfalse(kind.holds, (*operands, *partial, result)), None)


def _answer(given: Given, equation: Equation, kind: NumberKind, reduces: bool = True) -> Answer:
    terms = list(given.terms)
    for place, value in enumerate((*equation.operands, equation.result)):
        if terms[place] is None:
            terms[place] = kind.written(value) if reduces else kept(kind.written(value), given)
    *operands, result = cast("list[Number]", terms)
    return Answer(tuple(operands), result, as_decimal(equation.remainder))


def _kind_in(given: Given, options: Options) -> NumberKind:
    """Remainders go with no fractions or negatives, and a decimal that is shown outweighs `fractions`."""
    shown = given.shown
    if given.remainder != 0:
        places = options.decimals if options.has_remainders else 0
        return NumberKind.of([*shown, given.remainder or 0], places).with_any_places()
    fractions = options.fractions is not None and all(each.denominator == 1 for each in shown)
    return NumberKind.of(shown, options.decimals, fractions, options.negatives).with_any_places()


def solve(given: Given, options: Options, limit: int) -> Solved[Answer]:
    return solve_forwards(given, options) or solve_any(given, options, limit)


def solve_forwards(given: Given, options: Options) -> Solved[Answer] | None:
    """A short way for most that is printed: the sum, difference or product of two whole numbers."""
    operands, sign = cast("tuple[Number, ...]", given.operands or ()), given.operations[0]
    if len(operands) != 2 or sign == "/" or (given.result, given.remainder) != (None, 0):
        return None
    left, right = operands
    if type(left) is not int or type(right) is not int:
        return None
    result = cast(int, calculate(left, sign, right))
    if not (0 <= left <= LARGEST and 0 <= right <= LARGEST and 0 <= result <= LARGEST):
        return None
    level, carries = measure(Equation(sign, operands, result), options, False)
    answer, step = Answer(operands, result, 0), Step(left, sign, right, result)
    return Solved("unique", (answer,), level, (step,), _measures(carries))


@cache
def _measures(carries: int) -> Measures:
    """Shared, since a year's problems are all in memory at once."""
    return {"carries": carries}


def solve_any(given: Given, options: Options, limit: int) -> Solved[Answer]:
    signs, kind = "".join(given.operations), _kind_in(given, options)
    if given.form == "grid":
        return _solve_grid(given, options, kind)
    terms, hides_operand = given.terms, given.hides_operand
    if signs == "/" and terms[1] == 0:
        return Solved("none", reason=message("drill.divides_by_zero"))
    if given.round_to:
        return _solve_rounded(given, given.round_to, options)
    blanks = terms.count(None)
    if blanks > 1 or (hides_operand and given.remainder is None):
        return _solve_by_trial(given, kind, limit)
    found = list(_completions(signs, terms, given.remainder))
    if not found:
        return Solved("none", reason=_why_none(given))
    if (stranger := _stranger(found[0], kind)) is not None:
        return Solved("none", reason=_wrong_kind(given, kind.written(stranger)))
    answers = tuple([_answer(given, each, kind, options.reduces) for each in found])
    if len(answers) > 1:
        return Solved("several", answers[:limit], complete=False, reason=message("drill.any_number"))
    if not blanks and given.remainder is not None:
        return Solved("unique", answers, reason=message("drill.no_blank"))
    numbers = answers[0].terms
    if any(map(is_too_long, numbers)):
        return Solved("unique", answers, reason=too_long())
    level, carries = measure(found[0], options, any(map(is_fraction, numbers)))
    steps = tuple(_steps(given, answers[0], kind.written))
    return Solved("unique", answers, "expert" if hides_operand else level, steps, _measures(carries))


def _solve_rounded(given: Given, place: Number, options: Options) -> Solved[Answer]:
    dividend, divisor = given.shown
    answer = Answer((dividend, divisor), rounded(calculate(dividend, "/", divisor), place), 0)
    if any(map(is_too_long, answer.terms)):
        return Solved("unique", (answer,), reason=too_long())
    level, carries = measure(equations(given, answer)[0], options, False)
    return Solved("unique", (answer,), level, measures={"carries": carries})


def is_too_long(value: Number) -> bool:
    if isinstance(value, int):
        return abs(value) > LARGEST
    return magnitude(value) > LARGEST or (
        value.denominator > LARGEST if value.is_fraction else places_of(value) > MOST_PLACES
    )


def too_long() -> Message:
    return message("drill.too_long", limit=LARGEST, places=MOST_PLACES)


def _why_none(given: Given) -> Message:
    divisor = given.terms[1]
    if given.remainder and divisor is not None and given.remainder >= divisor:
        return message("drill.large_remainder")
    return message("drill.no_answer" if None in (*given.terms, given.remainder) else "drill.untrue")


def _wrong_kind(given: Given, value: Number) -> Message:
    divides = given.operations == ("/",) and given.result is None and given.remainder == 0
    leaves_some = divides and value > 0 and all(isinstance(each, int) for each in given.shown)
    return message("drill.leaves_remainder" if leaves_some else "drill.wrong_kind", value=str(value))


def _steps(given: Given, answer: Answer, written: Callable[[Exact], Number]) -> Iterator[Step]:
    """From the givens to the blank: forwards as far as they go, and backwards from the result."""

    def step(left: Number, operation: str, right: Number) -> Step:
        return Step(left, operation, right, written(calculate(left, operation, right)))

    *operands, result = answer.terms
    signs = given.operations
    if answer.remainder and not given.hides_operand:
        yield (taken := step(operands[1], "*", result))
        yield step(operands[0], "-", taken.result)
        return
    blank = given.terms.index(None) if given.hides_operand else len(operands)
    before = operands[0]
    for index in range(1, blank):
        yield (made := step(before, signs[index - 1], operands[index]))
        before = made.result
    if blank == len(operands):
        return
    for index in range(len(operands) - 1, blank, -1):
        yield (made := step(result, _INVERSE[signs[index - 1]], operands[index]))
        result = made.result
    if answer.remainder:
        yield (made := step(before, "-", answer.remainder) if blank else step(result, "+", answer.remainder))
        before = made.result
    if blank:
        sign = signs[blank - 1]
        yield step(result, _INVERSE[sign], before) if sign in "+*" else step(before, sign, result)


def _solve_by_trial(given: Given, kind: NumberKind, limit: int) -> Solved[Answer]:
    """Several blanks: each in turn is worked out, while the others take whole numbers from 0 up."""
    signs, numbers = "".join(given.operations), [*given.terms, given.remainder]
    blanks = [place for place, each in enumerate(numbers) if each is None]
    sizes = [int(magnitude(each)) + 1 for each in numbers if each is not None]
    # Where the answers are not endless, none of their numbers comes near this.
    beyond = 2 * (sum(sizes) + prod(sizes))
    reach = min(beyond, {2: _MOST_TRIALS, 3: 50, 4: 12}.get(len(blanks), 5))
    found: dict[Equation, None] = {}
    for worked_out in reversed(blanks):
        tried = [place for place in blanks if place != worked_out]
        for values in product(range(reach + 1), repeat=len(tried)):
            trial = dict(zip(tried, values, strict=True))
            terms = [trial.get(place, each) for place, each in enumerate(given.terms)]
            for each in _completions(signs, terms, trial.get(len(terms), given.remainder)):
                if _stranger(each, kind) is None:
                    found[each] = None
    is_endless = kind != WHOLE_NUMBERS or any(max(*each.operands, each.result) >= beyond for each in found)
    complete = reach == beyond and not is_endless
    if len(found) < 2 and not complete:
        raise refusal("drill.one_blank")
    answers = tuple(
        _answer(given, each, kind) for each in list(found)[: min(limit, 2) if is_endless else limit]
    )
    return Solved(
        "several" if len(found) > 1 else "unique" if found else "none",
        answers,
        complete=complete and len(answers) == len(found),
        reason=message("drill.one_blank") if found else _why_none(given),
    )


def _solve_grid(given: Given, options: Options, kind: NumberKind) -> Solved[Answer]:
    sign, tops, sides = given.operations[0], given.top or (), given.side or ()
    if sign == "/" and 0 in sides:
        return Solved("none", reason=message("drill.divides_by_zero"))
    rows = tuple(tuple(kind.written(calculate(top, sign, side)) for top in tops) for side in sides)
    answer, cells = Answer(cells=rows), [cell for row in rows for cell in row]
    if strangers := [cell for cell in cells if not kind.holds(cell) or is_fraction(cell)]:
        return Solved("none", reason=message("drill.wrong_kind", value=str(strangers[0])))
    if any(map(is_too_long, cells)):
        return Solved("unique", (answer,), reason=too_long())
    measured = [measure(each, options, False) for each in equations(given, answer)]
    level = max((each.level for each in measured), key=LEVELS.index)
    return Solved("unique", (answer,), level, measures={"carries": max(each.carries for each in measured)})
