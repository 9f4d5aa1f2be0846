"""The centre and the spread of a list of values."""

import statistics
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction

from worksheets.core.errors import refusal
from worksheets.core.numbers import Exact

Values = Sequence[Exact]


def mean(values: Values) -> Exact:
    return Fraction(sum(values), len(values))


def middle(values: Values) -> Values:
    """The one or two values in the middle."""
    return sorted(values)[(len(values) - 1) // 2 : len(values) // 2 + 1]


def median(values: Values) -> Exact:
    return mean(middle(values))


def mode(values: Values) -> Exact:
    (value, times), *others = Counter(values).most_common(2)
    if others and others[0][1] == times:
        raise refusal("chart.no_mode", several=True)
    return value


def five_numbers(values: Values) -> tuple[Exact, ...]:
    """The quartiles are the medians of the halves, and a middle value is in neither half."""
    ordered, half = sorted(values), len(values) // 2
    return ordered[0], median(ordered[:half]), median(ordered), median(ordered[-half:]), ordered[-1]


def distances(values: Values) -> Values:
    centre = mean(values)
    return [max(each - centre, centre - each) for each in values]


FIND: dict[str, Callable[[Values], Exact]] = {
    "mean": mean,
    "median": median,
    "mode": mode,
    "range": lambda values: max(values) - min(values),
    "iqr": lambda values: five_numbers(values)[3] - five_numbers(values)[1],
    "mad": lambda values: mean(distances(values)),
}


def checked_five(values: Values) -> list[Fraction]:
    """By the standard library, and by dealing the values into halves from both ends."""
    rest, lower, upper = sorted(map(Fraction, values)), [], []
    while len(rest) > 1:
        lower.append(rest.pop(0))
        upper.append(rest.pop())
    return [lower[0], *map(statistics.median, (lower, lower + rest + upper, upper)), upper[0]]


def is_measure(name: str, values: Values, found: Exact) -> bool:
    """Shares nothing with `FIND`."""
    if name == "mean":
        return sum(values) == found * len(values)
    exact = list(map(Fraction, values))
    if name == "mode":
        return statistics.multimode(exact) == [found]
    if name == "mad":
        # The values above the mean are as far from it, all told, as those below.
        centre = statistics.mean(exact)
        return 2 * sum(each - centre for each in exact if each > centre) == found * len(exact)
    least, lower, centre, upper, greatest = checked_five(values)
    return {"median": found == centre, "range": least + found == greatest, "iqr": lower + found == upper}[
        name
    ]
