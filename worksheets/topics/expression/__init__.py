"""Expressions and equations: the order of operations, the equals sign, and letters."""

from worksheets.families.topic import Topic
from worksheets.topics.expression.balance import Balance
from worksheets.topics.expression.describe import Describe
from worksheets.topics.expression.equation import Equation
from worksheets.topics.expression.evaluate import Evaluate
from worksheets.topics.expression.grid import Grid
from worksheets.topics.expression.options import Options
from worksheets.topics.expression.simplify import Simplify
from worksheets.topics.expression.substitute import Substitute

FAMILY = Topic(
    "expression",
    Options,
    [Evaluate(), Balance(), Equation(), Substitute(), Grid(), Describe(), Simplify()],
    "(3 + 4) * 2 = _",
)
