"""A story's numbers: sensible for its things, and within the grade's methods."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import ceil, floor

from worksheets.core.chance import Chance
from worksheets.core.numbers import Number, Written, as_decimal, as_fraction, places_of
from worksheets.families.amounts import currency_of, price_scale, spelt
from worksheets.topics.story.equations import operations_of
from worksheets.topics.story.library import Span, Story
from worksheets.topics.story.options import TABLES, Options
from worksheets.topics.story.question import MOST_PICTURES
from worksheets.topics.story.solving import value_of

_COUNTS = ("groups", "times", "large", "rate", "percent")  # whole, whatever the others are
_PARTS = ("percent", "share")
_RATES = ("rate", *_PARTS)  # not of the things themselves
_LIKE, _UNLIKE = (3, 4, 5, 6, 8, 10), (2, 3, 4, 5, 6, 8, 10)  # denominators; nobody measures in twelfths
_SHARES = tuple(map(Written, ("1/2", "1/3", "2/3", "1/4", "3/4", "2/5", "3/5", "4/5", "5/6", "3/8")))
_FINEST = 24  # of an answer's denominator
_LARGEST_MIXED = 5
_UNLIKE_FROM = _LONG_METHODS_FROM = 5
_TRIES = 12

Numbers = dict[str, Number]


@dataclass(frozen=True, eq=False, slots=True)
class Plot:
    """A story with one kind of number, for one section."""

    story: Story
    kind: str
    options: Options
    spans: dict[str, Span]
    reach: int  # the largest number that it can have

    @staticmethod
    def of(story: Story, kind: str, options: Options) -> "Plot | None":
        """None where the story's things need larger numbers than the section has."""
        situation, most = story.situation, options.largest(story.task)
        scale = price_scale(currency_of(options.country)) if story.has_prices else 1
        if scale > 1 and kind != "whole":
            return None
        divides = situation.asked in situation.factors
        in_tables = most <= TABLES or (divides and not options.max and options.is_before(4))
        if story.picture:
            most = min(most, MOST_PICTURES)
        elif kind == "fractions":
            most = min(most, _LARGEST_MIXED if options.has_met("mixed_numbers") else 1)
        spans = {}
        for role, (low, high, step) in story.spans.items():
            if scale > 1 and role not in _COUNTS:
                low, high, step = low * scale, high * scale, step * scale or scale // 10
            if role not in _RATES:
                low, high = max(low, -most), min(high, most)
                if in_tables and role in situation.factors and "percent" not in situation.roles:
                    high = min(high, options.country.methods.last_factor)
            if low > high:
                return None
            spans[role] = Span(low, high, step)
        if "half" in spans:
            spans["half"] = spans["half"]._replace(high=min(spans["half"].high, spans["total"].high // 2))
        highs = {role: 1 if role in _PARTS else span.high for role, span in spans.items()}
        last = situation.roles[-1]
        highs[last] = min(highs[last], int(value_of(situation.equation.left, highs)))
        return Plot(story, kind, options, spans, max(highs.values()))

    def numbers(self, chance: Chance) -> Numbers | None:
        """One for each role. Where a remainder is to come, the last is not yet a whole number of groups."""
        situation, like = self.story.situation, None
        *free, last = situation.roles
        if self.kind == "fractions" and self.options.is_before(_UNLIKE_FROM):
            like = chance.pick(_LIKE)
        for _ in range(_TRIES):
            numbers = {role: self._drawn(role, like, chance) for role in free}
            value = value_of(situation.equation.left, numbers)
            if situation.equation.ending:
                value += chance.between(1, max(1, int(numbers["size"]) - 1))
            numbers[last] = self._written(value.numerator, value.denominator, like)
            if self._is_sensible(numbers) and self._is_within_reach(numbers, like):
                return numbers
        return None

    def _drawn(self, role: str, like: int | None, chance: Chance) -> Number:
        if role == "share":
            return chance.pick(_SHARES)
        low, high, step = self.spans[role]
        if step or self.kind == "whole" or role in _COUNTS:
            step = step or 1
            value = step * chance.between(ceil(low / step), max(floor(high / step), ceil(low / step)))
            return as_decimal(Fraction(value, 100)) if role == "percent" else value
        parts = (like or chance.pick(_UNLIKE)) if self.kind == "fractions" else 10 << self.story.has_prices
        return self._written(chance.between(low * parts, high * parts), parts, like)

    def _written(self, above: int, below: int, like: int | None) -> Number:
        if below == 1:
            return above
        if self.kind == "fractions":
            return _fraction(above, below, like)
        return _decimal(above, below, currency_of(self.options.country) if self.story.has_prices else None)

    def _is_sensible(self, numbers: Numbers) -> bool:
        situation = self.story.situation
        amounts = {role: each for role, each in numbers.items() if role not in _RATES}
        if not all(self.spans[role].low <= each <= self.spans[role].high for role, each in amounts.items()):
            return False
        if situation.is_signed:
            return all(amounts.values()) and (not situation.is_calculated or min(amounts.values()) < 0)
        # A child who only copies a number from the story must not be right.
        if min(amounts.values()) <= 0 or list(numbers.values()).count(numbers[situation.asked]) > 1:
            return False
        if "percent" in numbers and numbers["total"] == 100:
            return False
        if situation.name == "groups-then-add" and numbers["change"] >= numbers["size"]:
            return False  # the loose ones would make another group
        if "extent" in numbers and numbers["extent"].denominator == 1:
            return False
        if self.kind != "whole":
            given = [each for role, each in numbers.items() if role not in (*_COUNTS, situation.asked)]
            return sum(each.denominator > 1 for each in given) >= min(
                len(given), 1 + (self.kind == "fractions")
            )
        largest = max(amounts.values())
        added = [each for role, each in amounts.items() if role not in situation.factors]
        is_whole = all(isinstance(each, int) for each in amounts.values())
        return (
            is_whole
            and largest * (12 if situation.factors else 3) >= self.reach
            and min(added) * 20 >= largest
        )

    def _is_within_reach(self, numbers: Numbers, like: int | None) -> bool:
        situation, options = self.story.situation, self.options
        if self.kind == "fractions":
            answer = numbers[situation.asked]
            finest = (_FINEST if role == situation.asked else max(_UNLIKE) for role in numbers)
            if any(each.denominator > most for each, most in zip(numbers.values(), finest, strict=True)):
                return False
            if like and not situation.factors and answer.denominator not in (1, like):
                return False  # it would have to be reduced
            below = {each.denominator for role, each in numbers.items() if role != situation.asked}
            if not like and len(below) == 1:
                return False
        elif any(places_of(each) > 2 for each in numbers.values()):
            return False
        if situation.is_signed or situation.why == "halves":
            return True
        most = options.largest(self.story.task)
        is_short = options.is_before(_LONG_METHODS_FROM) and "percent" not in numbers
        for step in operations_of(situation.calculation):
            left, right = value_of(step.left, numbers), value_of(step.right, numbers)
            if not 0 < value_of(step, numbers) <= most:
                return False
            if step.sign == "-" and options.is_before(2) and right > 10 and most <= 20:
                return False
            factor = {"*": min(left, right), "/": right}.get(step.sign, 0)
            if is_short and factor > options.country.methods.last_factor:
                return False
        return True


# Most numbers that are drawn are passed over, and to write one takes longer than to draw it.


@lru_cache(maxsize=4096)
def _fraction(above: int, below: int, like: int | None) -> Number:
    value = Fraction(above, below)
    return as_fraction(value, like if like and like % value.denominator == 0 else None)


@lru_cache(maxsize=4096)
def _decimal(above: int, below: int, currency: str | None) -> Number:
    return spelt(Fraction(above, below), currency)
