"""What a drill practises, as finely as a teacher would tell one difficulty from another."""

from worksheets.core.bounds import allows
from worksheets.core.numbers import Number, is_fraction, places_of
from worksheets.core.problems import Problem
from worksheets.puzzles.drill.data import Answer, Given
from worksheets.puzzles.drill.fraction_forms import terms_of
from worksheets.puzzles.drill.measure import is_fact, level_of_sum
from worksheets.puzzles.drill.options import Options

_OPERATIONS = {"+": "add", "-": "subtract", "*": "times", "/": "divide"}
_MISSING = {
    "+": ("addend", "addend"),
    "-": ("minuend", "subtrahend"),
    "*": ("factor", "factor"),
    "/": ("dividend", "divisor"),
}
_BY_LEVEL = {
    "+": {
        "starter": "no-carry",
        "easy": "one-carry",
        "medium": "several-carries",
        "hard": "carry-causes-carry",
    },
    "-": {
        "starter": "no-borrow",
        "easy": "one-borrow",
        "medium": "several-borrows",
        "hard": "borrow-across-zero",
    },
}


def operation_of(given: Given) -> str:
    signs = given.operations
    return _OPERATIONS[signs[0]] if len(set(signs)) == 1 else "add-and-subtract"


def skill_of(problem: Problem[Given, Answer], options: Options) -> str:
    return f"{operation_of(problem.given)}/{_detail(problem, options)}"


def _detail(problem: Problem[Given, Answer], options: Options) -> str:
    given, terms = problem.given, problem.answer.terms
    sign = given.operations[0]
    if given.form == "grid":
        return "grid"
    if len(given.operations) > 1:
        return "three-terms" if len(given.operations) == 2 else "four-terms"
    if given.hides_operand:
        return "missing-" + _MISSING[sign][given.terms.index(None)]
    left, right, result = terms
    if min(terms) < 0:
        return "negatives"
    if given.round_to:
        return "rounded-quotient"
    if problem.answer.remainder and any(map(places_of, terms)):
        return "decimal-remainder"
    if not (isinstance(left, int) and isinstance(right, int) and isinstance(result, int)):
        return (_fractions if any(map(is_fraction, terms)) else _decimals)(left, sign, right)
    if sign == "*":
        return _product(left, right, bool(problem.measures["carries"]), options)
    if sign == "/":
        return _quotient(right, result, bool(problem.answer.remainder), options)
    return _sum(left, sign, right, result)


def _sum(left: int, sign: str, right: int, result: int) -> str:
    *parts, whole = (left, right, result) if sign == "+" else (right, result, left)
    if max(parts) < 10 or whole <= 10:
        return "within-10" if whole < 10 else "bonds-of-10" if whole == 10 else "bridge-ten"
    return _BY_LEVEL[sign][level_of_sum(*parts)]


def _product(left: int, right: int, carries: bool, options: Options) -> str:
    """A fact belongs to the table that the section names, and else to that of its first factor."""
    if is_fact(left, right, options) or is_fact(right, left, options):
        return str(right if not allows(options.tables, left) and allows(options.tables, right) else left)
    if min(left, right) > 9:
        return "by-long-number"
    return "by-one-digit-carrying" if carries else "by-one-digit"


def _quotient(divisor: int, quotient: int, leaves_some: bool, options: Options) -> str:
    if is_fact(divisor, quotient, options):
        return "remainder" if leaves_some else str(divisor)
    if "0" in str(quotient):
        return "zero-in-quotient"
    return "by-one-digit" if divisor < 10 else "by-long-number"


def _decimals(left: Number, sign: str, right: Number) -> str:
    if sign in "+-":
        return "decimals" if places_of(left) == places_of(right) else "decimals-unequal-places"
    return "by-decimal" if places_of(right) else "decimal-by-whole"


def _fractions(left: Number, sign: str, right: Number) -> str:
    is_mixed = any(each > 1 and each.denominator > 1 for each in (left, right))
    if sign in "+-":
        crosses = left % 1 + right % 1 >= 1 if sign == "+" else left % 1 < right % 1
        if crosses:
            return "fractions-across-a-whole"
        is_like = len({terms_of(each)[1] for each in (left, right)} - {1}) < 2
        return ("like-" if is_like else "unlike-") + ("mixed-numbers" if is_mixed else "fractions")
    if is_mixed:
        return "mixed-numbers"
    return "fraction-and-whole" if 1 in (left.denominator, right.denominator) else "fractions"
