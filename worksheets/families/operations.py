"""The operations, by the signs that records spell them with."""

from collections.abc import Callable
from fractions import Fraction
from operator import add, mul, sub

from worksheets.core.numbers import Exact

OPERATIONS: dict[str, Callable[..., Exact]] = {"+": add, "-": sub, "*": mul, "/": Fraction}
INVERSE = {"+": "-", "-": "+", "*": "/", "/": "*"}
RANKS = {"+": 1, "-": 1, "*": 2, "/": 2, "^": 3}  # the higher is worked first
RESULTS = {"+": "sum", "-": "difference", "*": "product", "/": "quotient"}
