"""A span of time from a start, and where a child would stop on the way through it."""

from dataclasses import dataclass
from math import ceil
from typing import Annotated

from worksheets.core.readers import Whole
from worksheets.topics.clock.times import DAY, NOON, Time, minutes_of


@dataclass(frozen=True, slots=True)
class Question:
    """Either a span, which is negative to go back, or `until`."""

    time: Annotated[str, Time()]
    minutes: Annotated[int | None, Whole(1 - DAY, DAY - 1)] = None
    hours: Annotated[int | None, Whole(-23, 23)] = None  # where a teacher typed the span with hours
    until: Annotated[str | None, Time()] = None

    @property
    def start(self) -> int:
        return minutes_of(self.time)

    @property
    def span(self) -> int:
        if self.until:
            return (minutes_of(self.until) - self.start) % DAY
        return 60 * (self.hours or 0) + (self.minutes or 0)

    @property
    def passes_twelve(self) -> bool:
        return self.start // NOON != (self.start + self.span) // NOON


def stops_of(question: Question) -> list[int]:
    """Where a child counting on, or back, would stop: at the first whole hour and at the last."""
    first, last = sorted((question.start, question.start + question.span))
    hours = [each for each in (ceil(first / 60) * 60, last // 60 * 60) if first < each < last]
    return sorted({first, last, *(hours if (last - first) % 60 else ())}, reverse=question.span < 0)
