"""An independent reading of a drill's record: exact arithmetic, and carries counted on the digits."""

import operator
from decimal import Decimal
from fractions import Fraction
from itertools import zip_longest

from tests.support import problems

OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


def drills(count=20, top=None, **options):
    return problems({"puzzle": "drill", "count": count, **options}, **(top or {}))


def numbers(problem):
    """The operands and the result."""
    return [Fraction(each) for each in (*problem["answer"]["operands"], problem["answer"]["result"])]


def partials(signs, operands):
    values = [operands[0]]
    for sign, operand in zip(signs, operands[1:], strict=True):
        values.append(OPERATORS[sign](values[-1], operand))
    return values


def is_true(signs, values, remainder):
    *operands, result = values
    if signs == ["/"] and operands[1] == 0:
        return False
    if remainder:
        return divmod(*operands) == (result, remainder)
    return partials(signs, operands)[-1] == result


def assert_right(problem):
    given, answer = problem["given"], problem["answer"]
    assert is_true(given["operations"], numbers(problem), answer["remainder"]), problem
    told = [*given["operands"], given["result"], given["remainder"]]
    found = [*answer["operands"], answer["result"], answer["remainder"]]
    assert all(one in (None, other) for one, other in zip(told, found, strict=True)), problem
    assert told[:-1].count(None) == 1, problem


def whole_solutions(given, most):
    """Every value from 0 to `most` that fits the blank term."""
    told = [*given["operands"], given["result"]]
    remainders = range(told[1]) if given["remainder"] is None else [given["remainder"]]
    return [
        value
        for value in range(most + 1)
        for remainder in remainders
        if is_true(
            given["operations"], [Fraction(value if each is None else each) for each in told], remainder
        )
    ]


def columns(*values):
    """The digits of each column from the right, with the points lined up."""
    decimals = [Decimal(each.numerator) / each.denominator for each in values]
    places = max(-each.as_tuple().exponent for each in decimals)
    texts = (f"{each:.{places}f}".replace(".", "") for each in decimals)
    return [tuple(map(int, column)) for column in zip_longest(*(text[::-1] for text in texts), fillvalue="0")]


def regroupings(left, sign, right):
    """How many columns carry or borrow, and whether one does so in the hard way."""
    count, passed, is_hard = 0, False, False
    for top, bottom in columns(left, right):
        if sign == "+":
            is_hard |= passed and top + bottom == 9
            passed = top + bottom + passed > 9
        else:
            is_hard |= passed and top == 0
            passed = top - passed < bottom
        count += passed
    return count, is_hard


def steps_of(problem):
    signs, operands = problem["given"]["operations"], numbers(problem)[:-1]
    return list(zip(partials(signs, operands), signs, operands[1:], strict=False))


def carries(problem):
    return sum(regroupings(*step)[0] for step in steps_of(problem))


def level(problem):
    """For whole numbers and decimals, with tables to 10."""
    if None in problem["given"]["operands"]:
        return "expert"
    sign = problem["given"]["operations"][0]
    if sign in "+-":
        is_hard = any(regroupings(*step)[1] for step in steps_of(problem))
        return "hard" if is_hard else ["starter", "easy", "medium"][min(2, carries(problem))]
    answer = problem["answer"]
    left, right, result = (
        int(str(each).replace(".", "")) for each in (*answer["operands"], answer["result"])
    )
    if sign == "*":
        if max(left, right) <= 10:
            return "starter" if {left, right} & {2, 5, 10} else "easy"
        return "medium" if min(left, right) < 10 else "hard"
    if max(right, result) > 10:
        return "hard"
    return "medium" if answer["remainder"] else "starter" if right in (2, 5, 10) else "easy"
