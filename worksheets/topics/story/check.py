"""An answer put back into its equation, which Python's own parser reads."""

import ast
import operator
import re
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from typing import Any

_OPERATORS: dict[type, Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


@lru_cache(maxsize=4096)  # many stories have the same equation
def fits(equation: str, answer: Fraction) -> bool:
    sides, *endings = re.split(" (round up|round down|remainder)$", equation)
    quoted = re.sub(r"-?[\d.]+(?:/\d+)?", r"'\g<0>'", sides)
    left, right = (ast.parse(each.strip(), mode="eval").body for each in quoted.split("="))
    try:
        if not endings:
            return _value(left, answer) == _value(right, answer)
        assert isinstance(left, ast.BinOp)
        dividend, divisor = _value(left.left, answer), _value(left.right, answer)
    except ZeroDivisionError:
        return False
    if endings[0] == "remainder":
        return 0 <= answer < divisor and ((dividend - answer) / divisor).denominator == 1
    spare = answer * divisor - dividend if endings[0] == "round up" else dividend - answer * divisor
    return answer.denominator == 1 and 0 <= spare < divisor


def _value(node: Any, answer: Fraction) -> Fraction:
    if isinstance(node, ast.BinOp):
        return _OPERATORS[type(node.op)](_value(node.left, answer), _value(node.right, answer))
    return answer if isinstance(node, ast.Name) else Fraction(node.value)
