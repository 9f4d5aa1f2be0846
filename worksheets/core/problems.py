"""A problem on its way from givens to a checked answer."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from worksheets.core.errors import Message
from worksheets.core.levels import Level

G = TypeVar("G")
A = TypeVar("A")

Verdict = Literal["unique", "several", "none"]
Measures = Mapping[str, int | str]


class Task(NamedTuple):
    """One thing that a family asks a child to do."""

    name: str
    levels: tuple[Level, ...]
    open: bool = False  # several answers are right, the sheet says so, and the key lists them all
    blank: bool = False  # an empty frame, which may repeat
    ignores: tuple[str, ...] = ()  # options that have no effect on it


@dataclass(frozen=True)
class ProblemSpec:
    """Problems of one task, at any of these levels."""

    task: str
    levels: tuple[Level, ...]
    variant: str = ""  # one of the family's `variants`; `usual` and `resolve_options` see none


class Puzzle(NamedTuple, Generic[G]):
    """All that the page tells the pupil."""

    task: str
    given: G


class Solved(NamedTuple, Generic[A]):
    """What solving found. Level, steps and measures are those of the first answer."""

    verdict: Verdict
    answers: tuple[A, ...] = ()
    level: Level | None = None  # None if it cannot go on a sheet
    steps: tuple[Any, ...] = ()  # frozen dataclasses
    measures: Measures = {}  # noqa: RUF012  # never changed
    complete: bool = True  # whether `answers` holds them all
    reason: Message | None = None  # why it cannot go on a sheet, and what to change
    facts: Mapping[str, object] = {}  # more keys for `solve --json`


class Problem(NamedTuple, Generic[G, A]):
    """A puzzle that has been solved from its givens, checked and graded."""

    task: str
    level: Level
    given: G
    answer: A
    steps: tuple[Any, ...]
    measures: Measures

    @property
    def puzzle(self) -> Puzzle[G]:
        return Puzzle(self.task, self.given)
