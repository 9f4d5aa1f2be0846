"""A section's title and instruction, which say what its problems show."""

from collections.abc import Iterator, Sequence

from worksheets.core.grades import KINDERGARTEN
from worksheets.core.numbers import is_fraction, places_of
from worksheets.core.problems import Problem, ProblemSpec
from worksheets.drawing.style import Style
from worksheets.puzzles.drill.data import Answer, Given
from worksheets.puzzles.drill.fraction_spaces import may_reduce
from worksheets.puzzles.drill.options import ASKED, Options

_OPERATIONS = {
    "+": "add",
    "-": "subtract",
    "*": "multiply",
    "/": "divide",
    "+-": "add_subtract",
    "*/": "multiply_divide",
}


def asked_of_specs(options: Options, specs: Sequence[ProblemSpec]) -> tuple[str, ...]:
    levels = {level for spec in specs for level in spec.levels}
    asked = {
        "result": levels != {"expert"},
        "operand": "expert" in levels,
        "remainder": options.has_remainders,
        "decimal-quotient": options.decimals and "/" in options.operation and not options.has_remainders,
    }
    return tuple(each for each in ASKED if asked[each])


def asked_of_own(own: Sequence[Problem[Given, Answer]]) -> tuple[str, ...]:
    asked = {each for problem in own for each in _asked_of(problem.given, problem.answer)}
    return tuple(each for each in ASKED if each in asked)


def _asked_of(given: Given, answer: Answer) -> Iterator[str]:
    yield "result" if given.result is None else "operand"
    if given.operations == ("/",) and given.result is None:
        if given.remainder is None:
            yield "remainder"
        elif any(places_of(each) and not is_fraction(each) for each in answer.terms):
            yield "decimal-quotient"


def named(signs: Sequence[str]) -> str:
    return _OPERATIONS.get("".join(sign for sign in "+-*/" if sign in signs), "mixed")


def title(options: Options, style: Style) -> str:
    operations, tables = named(options.operation), options.tables
    if "mistake" in options.asked:
        return style.say("title.mistake")
    if options.fractions or options.decimals or options.round_to:
        return style.say(f"title.{'fractions' if options.fractions else 'decimals'}.{operations}")
    if options.negatives:
        return style.say("title.negatives")
    if tables and operations in ("multiply", "multiply_divide"):
        return (
            style.say("title.table", table=tables.low)
            if tables.low == tables.high
            else style.say("title.tables")
        )
    if "result" not in options.asked:
        is_bond = operations == "add" and options.result and options.result.low == options.result.high
        return style.say("title.bonds", total=str(options.result)) if is_bond else style.say("title.missing")
    if operations == "divide" and options.short_division:
        return style.say("title.short_division")
    if operations == "divide" and "remainder" in options.asked and options.form != "column":
        return style.say("title.remainders")
    return style.say(f"title.{'column' if options.form == 'column' else 'plain'}.{operations}")


def instruction(options: Options, style: Style) -> str:
    letter = style.country.notation.remainder
    return " ".join(style.say(key, letter=letter) for key in _sentences(options, style))


def can_explain(style: Style) -> bool:
    """The youngest are not asked to put an error into words."""
    return style.grade not in (KINDERGARTEN, 1)


def _sentences(options: Options, style: Style) -> Iterator[str]:
    asked, operations = options.asked, named(options.operation)
    if options.form == "grid":
        yield "grid." + ("mixed" if options.operation[1:] else operations)
        return
    if "mistake" in asked:
        yield "task.mistake"
        yield from ["task.say_why"] * can_explain(style)
        yield from [f"round_to.places_{places_of(options.round_to)}"] if options.round_to else []
        return
    if "operand" in asked:
        yield (
            "task.each_blank"
            if "result" in asked
            else "task.missing"
            if style.has_boxes
            else "task.missing_on_rule"
        )
    elif options.form != "column":
        yield "task.calculate"
    elif operations == "divide":
        yield "task.short_division" if options.short_division else "task.long_division"
    else:
        yield "task.column"
    if options.round_to:
        yield f"round_to.places_{places_of(options.round_to)}"
    elif "result" in asked and "remainder" in asked and options.decimals:
        yield "remainder_or_exact" if "decimal-quotient" in asked else "whole_quotient"
    elif "result" in asked and "decimal-quotient" in asked and options.form == "column":
        yield "until_exact"
    if options.remainder == "mixed" and "result" in asked:
        yield "zero_remainder"
    if (
        options.fractions
        and options.reduces
        and any(
            may_reduce(options, sign * (1 if sign in "*/" else options.terms - 1))
            for sign in options.operation
        )
    ):
        yield "lowest_terms"
