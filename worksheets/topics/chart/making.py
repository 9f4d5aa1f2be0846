"""Believable data for each kind of chart."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from math import ceil

from worksheets.core.chance import Chance
from worksheets.core.grades import is_young
from worksheets.core.numbers import Number, as_decimal, as_fraction, is_fraction
from worksheets.topics.chart.data import CLASSES, MOST_STEPS, PIE_MARKS, STEPS, Chart
from worksheets.topics.chart.options import Options
from worksheets.topics.chart.settings import SAMPLES, SETTINGS, Setting, settings_for

_MOST_THINGS, _MOST_PICTURES, _MOST_FINE_LINES = 7, 8, 20
_MOST_ALIKE, _LEAST_PLACES = 5, 4
_HUMP = (0.0, 0.35, 0.7, 0.85, 0.8, 0.4)
_HALVES_TO_EIGHTHS = tuple(as_fraction(Fraction(1, each)) for each in (2, 4, 8))


def made(kind: str, options: Options, chance: Chance, scaled: bool, between: bool = False) -> Chart | None:
    """A `scaled` chart's step is not 1. With `between`, values lie between the numbers of its scale."""
    names = settings_for(kind, options.country)
    if kind in SAMPLES:
        return _sample(kind, names, options, chance, scaled)
    # Pictures need no reading, and each stands for itself.
    reads = not is_young(options.for_grade) or (options.for_grade == 2 and chance.below(3) > 0)
    is_drawn = kind == "sort" or not (reads or scaled or between or max(options.step or [1]) > 1)
    name = chance.pick([each for each in names if (SETTINGS[each].frame == "things") == is_drawn] or names)
    setting = SETTINGS[name]
    count = chance.between(4, 5) if not is_young(options.for_grade) else 3 + (options.for_grade == 2)
    items = setting.items if setting.trend else tuple(chance.sample(setting.items, count))
    if setting.trend == "any" and is_young(options.for_grade):
        items = items[:count]
    if kind == "pie":
        chart = Chart(kind, _shares(count, chance), items, setting=name)
        # Of two equal sectors, the wrong one would give the right answer.
        return chart if len(set(chart.values)) == count else None
    if kind == "two-way":
        values = [each for _ in range(CLASSES) for each in chance.sample(range(2, 13), 4)]
        return Chart(kind, tuple(values), tuple(chance.sample(setting.items, 4)), setting=name)
    if kind in ("sort", "tally"):
        most = _MOST_THINGS if kind == "sort" else 10 if is_drawn else 23 if scaled else 14
        return Chart(
            kind, tuple(chance.sample(range(1 + (most > 10), most + 1), len(items))), items, None, name
        )
    steps = options.step or (STEPS[1:7] if scaled or between else STEPS[:1])
    if not (scales := _scales(kind, setting, steps, between)):
        return None
    step, line, tallest = chance.pick(scales)
    heights = _heights(setting.trend, tallest, len(items), chance)
    return Chart(kind, tuple(each * line for each in heights), items, step, name)


def _scales(
    kind: str, setting: Setting, steps: Sequence[Number], between: bool
) -> list[tuple[int, int, int]]:
    """Each step, with what a line is worth and how many lines the greatest value reaches."""
    most = MOST_STEPS if kind != "picture" else _MOST_THINGS if setting.frame == "things" else _MOST_PICTURES
    return [
        (step, step // parts, tallest)
        for step in steps
        if isinstance(step, int)
        for parts in (((2,) if kind == "picture" else (2, 5)) if between else (1,))
        if step % parts == 0 and (parts < 5 or step // parts in STEPS)
        for tallest in range(
            max(8 if kind == "line" else 6, 3 * parts), min(most * parts, _MOST_FINE_LINES) + 1
        )
        if setting.low <= tallest * step // parts <= setting.high
    ]


def _heights(trend: str, tallest: int, count: int, chance: Chance) -> list[int]:
    if trend == "hump":
        lowest = tallest * (0.45 + 0.2 * chance.random())
        return [round(lowest + (tallest - lowest) * min(1, each + 0.3 * chance.random())) for each in _HUMP]
    heights = [tallest, *chance.sample(range(max(1, tallest // 6), tallest), count - 1)]
    return sorted(heights) if trend == "rise" else chance.shuffled(heights)


def _shares(count: int, chance: Chance) -> tuple[int, ...]:
    cuts = [0, *sorted(chance.sample(range(1, PIE_MARKS), count - 1)), PIE_MARKS]
    each_mark = chance.pick((2, 3, 4, 6, 10, 15, 20))
    return tuple(sorted(((end - start) * each_mark for start, end in pairwise(cuts)), reverse=True))


def clustered(low: int, high: int, count: int, chance: Chance) -> list[int]:
    """More lie near the middle than near the ends."""
    return [low + int((high - low + 1) * (chance.random() + chance.random()) / 2) for _ in range(count)]


def stretch(setting: Setting, span: int, chance: Chance) -> tuple[int, int]:
    """Some of the values that are believable."""
    low = chance.between(setting.low, max(setting.low, setting.high - span))
    return low, min(setting.high, low + span)


def _sample(kind: str, names: Sequence[str], options: Options, chance: Chance, scaled: bool) -> Chart | None:
    if kind == "line-plot":
        return _line_plot(names, options, chance, scaled)
    name = chance.pick(names)
    setting, step = SETTINGS[name], chance.pick(options.step or ((5, 10) if kind == "histogram" else (5,)))
    low, high = stretch(setting, ceil(6 * step), chance)
    count = chance.pick((16, 18, 20, 20) if kind == "histogram" else (7, 10, 11))
    chart = Chart(kind, tuple(clustered(low, high, count, chance)), None, step, name)
    return chart if max(chart.values) // step - min(chart.values) // step + 1 >= _LEAST_PLACES else None


def _line_plot(names: Sequence[str], options: Options, chance: Chance, scaled: bool) -> Chart | None:
    fractions = _HALVES_TO_EIGHTHS[: 3 if options.has_met("mixed_numbers") else 2]
    step = chance.pick(
        options.step or (fractions if scaled and options.has_met("fraction_line_plots") else (1,))
    )
    parts = step.denominator
    if parts > 1:
        frames = ("lengths", "jars") if options.has_met("mixed_numbers") else ("lengths",)
    else:
        frames = ("results",) if options.has_met("median_and_mode") else ("lengths",)
    name = chance.pick([each for each in names if SETTINGS[each].frame in frames])
    low, high = stretch(SETTINGS[name], max(1, (8 if parts > 1 else chance.between(5, 8)) // parts), chance)
    lowest, highest = max(1, low * parts), high * parts
    reached = clustered(lowest, highest, chance.between(8, 11), chance)
    reached += chance.sample(range(lowest, highest + 1), 2)
    if max(map(reached.count, reached)) > _MOST_ALIKE or len(set(reached)) < _LEAST_PLACES:
        return None
    spelt = {n: (as_fraction if is_fraction(step) else as_decimal)(Fraction(n, parts)) for n in set(reached)}
    return Chart("line-plot", tuple(spelt[n] for n in chance.shuffled(reached)), None, step, name)
