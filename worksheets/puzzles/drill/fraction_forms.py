"""The ways to write one fraction: over the denominator that its working gives, reduced, or improper."""

from collections.abc import Sequence
from math import gcd, lcm

from worksheets.core.numbers import AsTyped, Exact, Number, Written, as_fraction, is_fraction
from worksheets.puzzles.drill.data import LARGEST, Given


def terms_of(value: Exact) -> tuple[int, int]:
    """The numerator and the denominator as they are written, reduced or not."""
    if isinstance(value, Written) and value.is_fraction:
        return value.terms
    return value.numerator, value.denominator


def is_unreduced(value: Exact) -> bool:
    return gcd(*terms_of(value)) > 1


def is_mixed(value: Exact) -> bool:
    return 1 < value.denominator < abs(value.numerator)


def common_denominator(values: Sequence[Exact]) -> int:
    return lcm(*(terms_of(each)[1] for each in values))


def _worked_denominator(given: Given) -> int:
    """That of the blank, before any reducing."""
    if given.operations not in (("*",), ("/",)):
        return common_denominator(given.shown)
    if given.hides_operand:
        return 1
    (_, left), (above, below) = map(terms_of, given.shown[:2])
    return left * (below if given.operations == ("*",) else abs(above))


def kept(value: Number, given: Given) -> Number:
    """An answer that keeps its denominator: 2/8 for 1/8 + 1/8."""
    below = _worked_denominator(given)
    can_keep = is_fraction(value) and 0 < below <= LARGEST and below % value.denominator == 0
    return as_fraction(value, below) if can_keep else value


def other_forms(value: Number, given: Given, reduces: bool) -> list[Number]:
    """What a teacher also accepts: the improper fraction, and lowest terms where they were not asked for."""
    forms: list[Number] = []
    if is_fraction(value) and is_mixed(value):
        forms.append(AsTyped(str(value)))
    if is_unreduced(value):
        forms.append(as_fraction(value))
    if value and isinstance(value, int) and not reduces and any(map(is_fraction, given.shown)):
        below = _worked_denominator(given)
        forms += [AsTyped(f"{value * below}/{below}")] * (1 < below <= 100)
    return forms
