"""Whole numbers by what divides them: factors, multiples, odd and even, and primes."""

from worksheets.topics.factors.common import Gcd, Lcm
from worksheets.topics.factors.divisors import Factors
from worksheets.topics.factors.family import Divisibility
from worksheets.topics.factors.multiples import Multiples
from worksheets.topics.factors.options import Options
from worksheets.topics.factors.parity import Parity
from worksheets.topics.factors.primes import Primes

FAMILY = Divisibility(
    "factors", Options, [Factors(), Multiples(), Parity(), Primes(), Gcd(), Lcm()], "factors 12"
)
