"""Fractions: in pictures, in other forms, and of amounts."""

from worksheets.topics.fraction.amounts import Of
from worksheets.topics.fraction.common import Common
from worksheets.topics.fraction.decimals import Decimals
from worksheets.topics.fraction.equivalent import Equivalent
from worksheets.topics.fraction.family import Fractions
from worksheets.topics.fraction.mixed import Mixed
from worksheets.topics.fraction.naming import Name
from worksheets.topics.fraction.options import Options
from worksheets.topics.fraction.quotient import Quotient
from worksheets.topics.fraction.shading import Shade
from worksheets.topics.fraction.simplify import Simplify

FAMILY = Fractions(
    "fraction",
    Options,
    [Name(), Shade(), Equivalent(), Simplify(), Common(), Mixed(), Decimals(), Of(), Quotient()],
    "1/2 = _/4",
)
