"""A sum or a difference as jumps along a line."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import ceil, floor, lcm
from typing import Annotated

from worksheets.core.numbers import Exact, Number, as_decimal, places_of
from worksheets.core.numerals import denominator_of, is_improper, kind_of, number_over, value_of
from worksheets.core.readers import Choice, Flag
from worksheets.topics.numberline.options import NUMERAL, STEP
from worksheets.topics.numberline.scale import Scale

MOST_HOPS, MOST_JUMPS = 15, 4


@dataclass(frozen=True, slots=True)
class Question:
    start: Annotated[str, NUMERAL]
    operation: Annotated[str, Choice("+", "-")]
    by: Annotated[str, STEP]
    line: Annotated[str, Choice("ticks", "empty")] = "ticks"
    drawn: Annotated[bool, Flag()] = False  # the page shows the jumps

    @property
    def way(self) -> int:
        return 1 if self.operation == "+" else -1

    @property
    def end(self) -> Exact:
        return value_of(self.start) + self.way * value_of(self.by)

    @property
    def ends(self) -> list[Exact]:
        """From left to right."""
        return sorted((value_of(self.start), self.end))

    @property
    def denominator(self) -> int:
        return lcm(denominator_of(self.start), denominator_of(self.by))

    @property
    def kind(self) -> str:
        return "negatives" if self.end < 0 else kind_of([self.start, self.by])

    def number(self, value: Exact) -> Number:
        return number_over(value, self.denominator)

    def is_mixed(self, usual: bool) -> bool:
        """Answers follow the form of the sum, if that shows one."""
        numerals = (self.start, self.by)
        return any(" " in each for each in numerals) or (usual and not any(map(is_improper, numerals)))


def hop_of(question: Question) -> Exact:
    """From one tick to the next: the last place of its numbers, or tens if ones would be too many."""
    start, by = value_of(question.start), value_of(question.by)
    if question.denominator > 1:
        return Fraction(1, question.denominator)
    hop: Exact = Fraction(1, 10 ** max(places_of(start), places_of(by)))
    while by > MOST_HOPS * hop and not (start % (10 * hop) or by % (10 * hop)):
        hop *= 10
    return int(hop) if hop.denominator == 1 else hop


def scale_of(question: Question, largest: int) -> Scale:
    """A stretch of round length that holds the sum, so that its end tells nothing."""
    (left, right), hop = question.ends, hop_of(question)
    if (below := question.denominator) > 1:
        return Scale(floor(left), f"1/{below}", max(2, ceil(right) - floor(left)) * below, below)
    intervals = 10 if left >= 0 and right <= 10 * hop >= largest else 20
    low = 0 if left >= 0 and right <= intervals * hop else left // (5 * hop) * 5 * hop
    if right <= largest < low + intervals * hop and largest % (5 * hop) == 0:
        low = max(min(0, low), largest - intervals * hop)
    is_short = hop == 1 and 0 <= low < 80
    return Scale(low, str(as_decimal(hop)), intervals, 1 if is_short else 5)


def stops_of(question: Question) -> list[Exact]:
    """Where the jumps start and land, in their order."""
    start, by = value_of(question.start), value_of(question.by)
    if question.line == "ticks":
        hop = hop_of(question)
        return [start + question.way * hop * n for n in range(int(by // hop) + 1)]
    if (bridge := bridge_of(question)) is not None:
        return [start, bridge, question.end]
    return list(accumulate((question.way * each for each in _parts(question)), initial=start))


def _parts(question: Question) -> list[Exact]:
    """The jump by its places, or as its wholes and its fraction."""
    by = value_of(question.by)
    if question.denominator > 1:
        return [each for each in divmod(by, 1) if each]
    places = places_of(by)
    digits = str(int(by * 10**places))
    powers = (Fraction(10) ** (len(digits) - 1 - n - places) for n in range(len(digits)))
    return [int(digit) * power for digit, power in zip(digits, powers, strict=True) if digit != "0"]


def bridge_of(question: Question) -> Exact | None:
    """Zero if the sum passes it, or the round number that a jump of one part passes."""
    left, right = question.ends
    if left < 0 < right:
        return 0
    if len(parts := _parts(question)) > 1:
        return None
    digit = 1 if question.denominator > 1 else int(str(as_decimal(parts[0])).strip("0."))
    size = 1 if question.denominator > 1 else Fraction(10 * parts[0], digit)
    passed = (left // size + 1) * size
    return passed if passed < right else None
