"""Lists in which some places are left for the child."""

from collections.abc import Iterable
from itertools import count
from typing import TypeVar

from worksheets.core.problems import Value
from worksheets.core.readers import Several
from worksheets.families.task import Filling

T = TypeVar("T")


class AnyNumberOf(Several[T]):
    """A list that may be left out, which a record stores as an empty one."""

    def read(self, raw: object) -> tuple[T, ...]:
        return () if raw in ([], ()) else super().read(raw)


def written_in(items: Iterable[object], filling: Filling, first: int = 0) -> list[Value | None]:
    """For each item, what the filling has there. Its values from `first` on go into the blanks."""
    positions = count(first)
    return [filling[next(positions)] if each is None else None for each in items]
