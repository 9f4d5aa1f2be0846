"""Finding the one rule of a sequence: a constant step or a constant ratio."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from worksheets.core.errors import refusal
from worksheets.core.numbers import Exact
from worksheets.core.numerals import stepped
from worksheets.core.runs import count_while

FEWEST_SHOWN = 3
Terms = Sequence[Exact | None]


class Progression(NamedTuple):
    operation: str  # + or *
    amount: Exact
    terms: tuple[Exact, ...]


def progression_of(terms: Terms, step: Exact | None) -> Progression:
    """`step` is one that the page states."""
    shown = [(place, each) for place, each in enumerate(terms) if each is not None]
    if len(shown) < (FEWEST_SHOWN if step is None else 1):
        raise refusal("sequence.too_few_shown", several=True)
    fitting = [
        each
        for each in _candidates(shown, len(terms), step)
        if all(each.terms[place] == value for place, value in shown)
    ]
    if not fitting:
        raise refusal("sequence.no_rule" if step is None else "sequence.other_step")
    if len({each.terms for each in fitting}) > 1:
        raise refusal("sequence.two_rules", several=True)
    return fitting[0]


def _candidates(shown: list[tuple[int, Exact]], length: int, step: Exact | None) -> Iterator[Progression]:
    """The rules that lead from the first shown term to the second."""
    start, first = shown[0]
    offsets = range(-start, length - start)
    amount = step if step is not None else Fraction(shown[1][1] - first, shown[1][0] - start)
    line = Progression("+", amount, tuple(stepped(first, amount, n) for n in offsets))
    yield line
    # Where a step fits, a positive ratio cannot fit in another way.
    signs = [] if all(line.terms[place] == value for place, value in shown) else [1]
    if any(value < 0 for _, value in shown):  # nobody who sees only 1 _ 4 _ 16 thinks of −2 and −8
        signs.append(-1)
    if step is None and signs and first and shown[1][1]:
        growth, gap = abs(Fraction(shown[1][1], first)), shown[1][0] - start
        size = Fraction(_root(growth.numerator, gap), _root(growth.denominator, gap))
        for ratio in (size * sign for sign in signs):
            if all(value == first * ratio ** (place - start) for place, value in shown[1:]):
                yield Progression("*", ratio, tuple(first * ratio**n for n in offsets))


def _root(value: int, degree: int) -> int:
    """Rounded up."""
    return count_while(range(2 ** (value.bit_length() // degree + 1)), lambda each: each**degree < value)


def is_regular(terms: Sequence[Exact], step: Exact | None) -> bool:
    """Whether a finished sequence keeps one step or one ratio, going only by neighbours."""
    steps = {after - before for before, after in pairwise(terms)}
    if step is not None:
        return steps == {step}
    threes = zip(terms, terms[1:], terms[2:], strict=False)
    return len(steps) == 1 or (all(terms) and all(a * c == b * b for a, b, c in threes))
