"""What a chart shows, and its scale."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import lcm
from typing import Annotated

from worksheets.core.errors import refusal
from worksheets.core.numbers import Exact, Number, as_decimal, is_fraction
from worksheets.core.numerals import Numerals, number_over, stepped
from worksheets.core.readers import Amount, Choice, FreeText, Several
from worksheets.families.amounts import Positive
from worksheets.topics.chart.measures import five_numbers
from worksheets.topics.chart.settings import KINDS, OWN, SAMPLES, SETTINGS, Setting

LARGEST = 10_000
STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
CLASSES = 2  # the rows of a two-way table
PIE_MARKS = 20
MOST_STEPS = 10  # numbered lines, pictures in a row, or crosses in a column
MOST_NAMES = 6
_MOST_PLACES = {"line-plot": 17, "histogram": 7, "box-plot": 13}


class Step(Positive):
    def read(self, raw: object) -> Number:
        value = Amount.read(self, raw)
        return value if is_fraction(value) else super().read(raw)


class Names(Several[str]):
    """A name may have spaces where commas part the list."""

    def split(self, text: str) -> list[str]:
        return [each.strip() for each in text.split(",") if each.strip()] if "," in text else text.split()


@dataclass(frozen=True)
class Chart:
    kind: Annotated[str, Choice(*KINDS)]
    values: Annotated[tuple[Number, ...], Numerals(Amount(0, LARGEST), most=40)]
    names: Annotated[tuple[str, ...] | None, Names(FreeText(12), most=MOST_NAMES)] = None
    # Between the numbers of the scale; or what one picture stands for, or the width of a class.
    step: Annotated[Number | None, Step(STEPS[-1])] = None
    setting: Annotated[str, Choice(*SETTINGS)] = OWN
    title: Annotated[str | None, FreeText(36)] = None
    label: Annotated[str | None, FreeText(20)] = None  # of the scale

    @property
    def about(self) -> Setting:
        return SETTINGS[self.setting]

    @property
    def items(self) -> tuple[str, ...]:
        count = len(self.values) // (CLASSES if self.kind == "two-way" else 1)
        return self.names or (self.about.items or tuple("ABCDEF"))[:count]

    @cached_property
    def counts(self) -> list[int]:
        """The values, where they are whole."""
        return list(map(int, self.values))

    @property
    def rows(self) -> list[list[int]]:
        """Of a two-way table."""
        width = len(self.items)
        return [self.counts[start : start + width] for start in range(0, len(self.values), width)]

    @cached_property
    def interval(self) -> Exact:
        """`step`, or the least that suits."""
        if self.step:
            return self.step
        if self.kind == "line-plot":
            parts = lcm(*(each.denominator for each in self.values))
            return Fraction(1, parts) if parts > 1 else 1
        if self.kind in SAMPLES:
            reach = (max(self.values) - min(self.values)) / (_MOST_PLACES[self.kind] - 2)
        else:
            reach = max(self.values) / MOST_STEPS if self.kind in ("picture", "bar", "line") else 1
        return next((each for each in STEPS if each >= reach), STEPS[-1])

    @cached_property
    def parts(self) -> int:
        """Into how many a step is divided, so that each value lies on a line. 0 if that cannot be done."""
        shown = five_numbers(self.values) if self.kind == "box-plot" else self.values
        step = self.interval
        tried = (each for each in (1, 2, 5, 4, 10) if step % each == 0)
        return next((n for n in tried if all(each * n % step == 0 for each in shown)), 0)

    def steps_to(self, value: Exact) -> int:
        """The whole steps from 0, worked out in ints, which is many times faster than in fractions."""
        step = self.interval
        return value.numerator * step.denominator // (value.denominator * step.numerator)

    @cached_property
    def span(self) -> range:
        """The axis of a sample, counted in steps. In a histogram each begins a class."""
        step, reached = self.interval, list(map(self.steps_to, self.values))
        first, last = min(reached), max(reached)
        if self.kind == "box-plot":
            last = self.steps_to(max(self.values) + step - 1)
        elif self.kind == "line-plot" and step.numerator == 1 < step.denominator:
            first, last = first - first % step.denominator, last + -last % step.denominator
        elif self.kind == "line-plot":
            first, last = max(0, first - 1), last + 1
        most = _MOST_PLACES[self.kind]
        if last - first >= most:
            raise refusal("chart.too_wide", limit=most)
        return range(first, max(last, first + 1) + 1)

    @cached_property
    def places(self) -> list[Exact]:
        return [stepped(0, self.interval, n) for n in self.span]

    @cached_property
    def frequencies(self) -> list[int]:
        """At each place of a line plot, or in each class of a histogram."""
        found = Counter(map(self.steps_to, self.values))
        return [found[n] for n in self.span]

    def is_on_a_step(self, value: Exact) -> bool:
        step = self.interval
        return value.numerator * step.denominator % (value.denominator * step.numerator) == 0

    @property
    def percents(self) -> list[int]:
        return [100 * each // sum(self.counts) for each in self.counts]

    @cached_property
    def has_fractions(self) -> bool:
        return any(map(is_fraction, (*self.values, self.step)))

    def number(self, value: Exact) -> Number:
        """In the notation of its scale."""
        return number_over(value, self.interval.denominator) if self.has_fractions else as_decimal(value)
