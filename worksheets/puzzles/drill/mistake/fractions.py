"""The errors that children make with fractions."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import reduce

from worksheets.core.numbers import Exact, Number, Written, as_fraction
from worksheets.puzzles.drill.data import Given
from worksheets.puzzles.drill.digits import calculate
from worksheets.puzzles.drill.fraction_forms import common_denominator, is_mixed, kept, terms_of
from worksheets.puzzles.drill.slip import Slip


def _over(above: int, below: int, whole: int = 0) -> Number:
    return as_fraction(whole + Fraction(above, below), below)


def _split(value: Number) -> tuple[int, int, int]:
    """The whole part, the numerator and the denominator."""
    above, below = terms_of(value)
    return *divmod(above, below), below


def _instead(name: str, given: Given, operands: tuple[Number, ...], signs: str, reduces: bool) -> Slip:
    """Another calculation, rightly done."""
    first: Exact = operands[0]
    value = as_fraction(
        reduce(lambda total, step: calculate(total, *step), zip(signs, operands[1:], strict=True), first)
    )
    other = replace(given, operations=tuple(signs), operands=operands)
    return Slip(name, value if reduces else kept(value, other), operands=operands, signs=signs)


def _in_sums(given: Given, result: Number, reduces: bool) -> Iterator[Slip]:
    signs, parts = "".join(given.operations), [_split(each) for each in given.shown]
    wholes, aboves, belows = zip(*parts, strict=True)
    common = common_denominator(given.shown)
    if all(aboves) and "-" not in signs:
        yield Slip("denominators-added", _over(sum(aboves), sum(belows), sum(wholes)))
    if all(aboves) and len(set(belows)) > 1:
        renamed = tuple(_over(above, common, whole) for whole, above, _ in parts)
        if (slip := _instead("numerators-not-changed", given, renamed, signs, reduces)).result:
            yield slip
    if signs == "-":
        whole, above, below = (one - other for one, other in zip(*parts, strict=True))
        left, right = given.shown
        if all(aboves) and 0 < above < below:
            yield Slip("denominators-subtracted", _over(above, below, whole))
        if left % 1 < right % 1:
            turned = whole + right % 1 - left % 1
            for name, value in (("smaller-fraction-from-larger", turned), ("whole-not-reduced", result + 1)):
                yield Slip(name, as_fraction(value, None if reduces else common))
    if len(set(belows)) == 1 and not any(wholes) and result < 1:
        yield Slip("denominator-dropped", int(result * common))
    if len(signs) == 1 and len(set(belows)) == 1:
        name, other = ("added", "+") if signs == "-" else ("subtracted", "-")
        yield _instead(name, given, tuple(given.shown), other, reduces)._replace(operands=())


def _turned(value: Number) -> Number:
    above, below = terms_of(value)
    return Written(f"{below}/{above}") if above > 1 else below


def _in_products(given: Given, reduces: bool) -> Iterator[Slip]:
    left, right = given.shown
    (above, below), (other_above, other_below) = terms_of(left), terms_of(right)
    if given.operations == ("/",):
        yield _instead("not-inverted", given, (left, right), "*", reduces)
        if below > 1:
            yield _instead("wrong-one-inverted", given, (_turned(left), right), "*", reduces)
    elif 1 in (below, other_below):
        whole, part = (above, right) if below == 1 else (other_above, left)
        if is_mixed(part):
            yield Slip("only-whole-part", _over(*_split(part)[1:], int(part) * whole))
        else:
            yield Slip("both-terms-multiplied", _over(above * other_above, below * other_below * whole))
    elif is_mixed(left) and is_mixed(right):
        yield Slip("parts-multiplied-apart", as_fraction(int(left) * int(right) + left % 1 * (right % 1)))
    else:
        if below == other_below:
            yield Slip("denominator-kept", _over(above * other_above, below))
        yield _instead("inverted", given, (left, _turned(right)), "*", reduces)


def fraction_slips(given: Given, result: Number, reduces: bool) -> Iterator[Slip]:
    if not all(given.shown):
        return iter(())
    return _in_sums(given, result, reduces) if given.operations[0] in "+-" else _in_products(given, reduces)
