"""Rising whole numbers, in a list or in a range of any length.

In the browser Python has 32 bits, and there `len` and `bisect` fail on a range of more than 2³¹ numbers.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence


def size_of(values: Sequence[int]) -> int:
    if type(values) is range:
        return max(0, -((values.start - values.stop) // values.step))
    return len(values)


def within(values: Sequence[int], low: int, high: int) -> Sequence[int]:
    """Those from `low` to `high`, both included."""
    if type(values) is range:
        start, step = values.start, values.step
        return values[max(0, -((start - low) // step)) : max(0, (high - start) // step + 1)]
    return values[bisect_left(values, low) : bisect_right(values, high)]


def count_while(values: Sequence[int], holds: Callable[[int], bool]) -> int:
    """How many it holds for, where those all come first."""
    low, high = 0, size_of(values)
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if holds(values[middle]) else (low, middle)
    return low
