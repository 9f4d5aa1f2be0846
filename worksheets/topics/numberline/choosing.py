"""Choosing a scale that suits the options, the grade and the level."""

from functools import cache, lru_cache
from math import ceil

from worksheets.core.chance import Chance
from worksheets.core.levels import Level
from worksheets.core.numbers import as_decimal
from worksheets.core.numerals import LARGEST, denominator_of, stepped, value_of
from worksheets.topics.numberline.options import Options
from worksheets.topics.numberline.scale import Scale

_USUAL_MAX = 1_000_000
_ONE_ROW = 44  # the `label_length` that fits on the narrowest page


def is_decade(step: str) -> bool:
    """Whether it is 1, 10, 0.1 or another power of ten."""
    return _lead(step) == "1"


def chosen_scale(kind: str, options: Options, level: Level, chance: Chance) -> Scale | None:
    largest = options.largest(_USUAL_MAX)
    step = chance.pick(options.step or _steps(kind, options, level))
    if options.step and not options.max:
        largest = min(LARGEST, max(largest, ceil(10 * value_of(step))))
    if "/" in step:
        scale = _of_fractions(step, kind, level, chance)
    else:
        scale = _of_tens(step, kind, largest, level, chance)
    if level == "starter":
        scale = scale._replace(every=1)
    return scale if _suits(scale, largest) else None


@lru_cache(maxsize=4096)
def _suits(scale: Scale, largest: int) -> bool:
    is_within = max(scale.value(scale.intervals), -scale.low) <= largest
    return is_within and scale.intervals > 1 and scale.label_length <= _ONE_ROW


@cache
def _lead(step: str) -> str:
    """Its digits without the zeros around them."""
    return str(as_decimal(value_of(step))).strip("0.")


def _steps(kind: str, options: Options, level: Level) -> list[str]:
    if kind == "fractions":
        return [f"1/{each}" for each in options.denominators]
    if kind == "negatives":
        return ["2", "5", "0.5", "20"] if level == "hard" else ["1", "1", "10"]
    if kind == "decimals":
        steps = ["0.2", "0.5", "0.02", "0.05"] if level == "hard" else ["0.1", "0.1", "0.01", "0.001"]
        return [each for each in steps if len(each) - 2 <= options.places]
    largest = options.largest(_USUAL_MAX)
    # A line is as long as the grade's numbers allow, or a part of such a line.
    powers = [10**n for n in range(7) if 10 ** (n + 1) <= largest or not n]
    powers = powers[:2] if level == "starter" else powers[-3:]
    sizes = [each * times for each in powers for times in ((2, 5) if level == "hard" else (1,))]
    return [str(each) for each in sizes if 4 * each <= largest or each == sizes[0]]


def _of_fractions(step: str, kind: str, level: Level, chance: Chance) -> Scale:
    size = value_of(step)
    every = size.denominator if size.denominator > 1 else denominator_of(step)
    wholes = 1 if level in ("starter", "easy") and every > 2 else chance.between(2, 3 if every < 7 else 2)
    first = -chance.between(1, wholes) if kind == "negatives" else chance.between(1, 4) * (level == "hard")
    return Scale(stepped(0, size, first * every), step, min(wholes * every, 40 // every * every), every)


def _of_tens(step: str, kind: str, largest: int, level: Level, chance: Chance) -> Scale:
    size = value_of(step)
    room = largest * size.denominator // size.numerator
    intervals = min(room, 10 if level == "starter" or room < 20 else chance.pick((10, 20)))
    # Labels fall on round numbers: every second tick for fives, and every fifth for twos.
    every = {"5": chance.pick((2, 10)), "25": 4, "2": 5}.get(_lead(step), 5 if level == "easy" else 10)
    every = 5 if every == 10 == intervals and kind == "negatives" else every
    intervals = intervals // every * every or intervals
    labels = max(1, intervals // every)
    if kind == "negatives":
        first = -every * (labels + chance.between(1, 3) if level == "medium" else chance.between(1, labels))
    elif level == "easy":
        first = 0
    else:
        reach = min(room, 100 if kind == "decimals" or level == "starter" else 1000)
        stride = 1 if level == "starter" else every if every > 2 else 10
        first = stride * chance.between(0, max(0, reach - intervals) // stride)
    return Scale(stepped(0, size, first), step, intervals, max(1, min(every, intervals)))
