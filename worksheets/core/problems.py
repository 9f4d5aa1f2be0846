"""A problem on its way from givens to a checked answer."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar, cast

from worksheets.core.errors import Message
from worksheets.core.levels import Level
from worksheets.core.numbers import Number

G = TypeVar("G")
A = TypeVar("A")

Verdict = Literal["unique", "several", "none"]
Measures = Mapping[str, int | str]
# What a child writes or draws: a number, a sign such as "<", a time such as "9:05", or a choice in English.
Value = Number | str
Blanks = tuple[Value, ...]


class Task(NamedTuple):
    """One thing that a family asks a child to do."""

    name: str
    levels: tuple[Level, ...]
    open: bool = False  # several answers are right, the sheet says so, and the key lists them all
    blank: bool = False  # an empty frame, which may repeat
    ignores: tuple[str, ...] = ()  # options that have no effect on it
    gives_away: bool = False  # like problems show each other's answer, so other sections avoid them too
    true_size: bool = False  # the child measures its figure, so the page gives it `style.scale` and no other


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


def filled_in(clues: Iterable[Number | None], values: Iterator[Value]) -> tuple[Number, ...]:
    """The clues, with the next of `values` in each blank."""
    return tuple(cast(Number, next(values)) if clue is None else clue for clue in clues)


def blanks_among(clues: Iterable[object], values: Iterable[Number | None]) -> Blanks:
    """The values whose clue is a blank."""
    return tuple(
        [value for clue, value in zip(clues, values, strict=True) if clue is None and value is not None]
    )
