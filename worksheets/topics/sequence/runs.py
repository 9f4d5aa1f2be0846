"""Making runs of numbers that suit the options and the grade."""

from math import ceil

from worksheets.core.chance import Chance
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.numerals import LARGEST, stepped, value_of
from worksheets.families.places import is_power_of_ten
from worksheets.topics.sequence.options import Options
from worksheets.topics.sequence.progression import FEWEST_SHOWN

_USUAL_MAX = 10_000
_TIMES_TABLE = 15  # how many steps from 0 a run in threes or sevens may reach
_STEPS = {
    "decimals": ("0.1", "0.2", "0.3", "0.5", "0.01", "0.05", "0.25"),
    "fractions": ("1/2", "1/3", "1/4", "1/5", "1/6", "1/8", "1/10"),
    "negatives": ("1", "2", "3", "4", "5", "10"),
}


def largest_term(options: Options) -> int:
    """With no `max`, there is room for ten of each step that was asked for."""
    if options.max or not options.step:
        return options.largest(_USUAL_MAX)
    needed = ceil(max(map(value_of, options.step)) * max(10, options.length or 0))
    return min(LARGEST, max(options.largest(_USUAL_MAX), needed))


def length_for(step: Exact, options: Options) -> int:
    if options.before_after:
        return 3
    largest = largest_term(options)
    usual = 7 if 10 < largest < 1000 else 6 if largest <= _USUAL_MAX else 5
    return options.length or max(FEWEST_SHOWN + 1, min(usual, int(largest // step)))


def steps_for(kind: str, options: Options) -> list[str]:
    if options.step:
        return list(options.step)
    if options.before_after and kind in ("whole", "negatives"):
        return ["1"]
    if kind != "whole":
        places = options.country.decimal_places[6 if options.for_grade is None else options.for_grade]
        return [each for each in _STEPS[kind] if len(each.partition(".")[2]) <= max(1, places)]
    grade, met = options.for_grade, options.has_met
    steps = [10] * met("tens_and_ones") + [3, 4] * met("times_tables") + [50, 100] * met("large_steps")
    if grade is None or grade < 3:
        steps += [1, 1] + [2, 5, 10] * met("skip_counting")
    else:
        steps += [6, 7, 8, 9, 25, 1000, 10_000, 100_000]
    return [str(each) for each in steps if 7 * each <= largest_term(options)] or ["1"]


def stepping(step: Exact, kind: str, options: Options, level: Level, chance: Chance) -> list[Exact]:
    """A rising run."""
    length, largest = length_for(step, options), largest_term(options)
    is_decade = is_power_of_ten(step)
    if kind == "negatives":
        count = -chance.between(1, max(1, length - 2) + 15 * options.before_after)
    else:
        reach = largest if is_decade else step * (40 if 100 % step == 0 < step - 1 else _TIMES_TABLE)
        reach = largest if options.max and kind == "whole" and 100 % step == 0 else min(reach, largest)
        count = chance.between(int(options.before_after), max(0, int(reach // step) - length + 1))
    first = count * step
    may_leave_multiples = is_decade or options.has_met("large_steps")
    if level in ("medium", "hard") and step.denominator == 1 and may_leave_multiples and chance.below(2):
        first += chance.below(int(step))
    return [stepped(first, step, n) for n in range(length)]


def multiplying(options: Options, chance: Chance) -> list[Exact]:
    ratio, first = chance.pick((2, 2, 2, 3)), chance.between(1, 12)
    return [first * ratio**n for n in range(length_for(1, options))]


def shown_places(length: int, level: Level, chance: Chance) -> set[int]:
    if level == "starter":
        return {0, chance.between(1, length - 2)}
    if level == "hard" and length > 4 and chance.below(3):
        # Spreading out sorted places leaves a blank between any two.
        return {place + n for n, place in enumerate(sorted(chance.sample(range(length - 2), FEWEST_SHOWN)))}
    pair = 0 if level == "easy" else chance.below(length - 1)
    others = [place for place in range(length) if place not in (pair, pair + 1)]
    return {pair, pair + 1, *chance.sample(others, max(1, (length + 1) // 2 - 2))}
