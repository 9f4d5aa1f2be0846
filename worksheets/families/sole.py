"""What a whole section has in common, so that its instruction can say it once."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def sole(values: Iterable[T]) -> T | None:
    """The one value that they all are. None if they differ, or if there are none."""
    different = set(values)
    return different.pop() if len(different) == 1 else None
