"""How far a build has come, for whoever shows that."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

Progress = Callable[[float], None]  # it is told the share that is done


@dataclass
class _Tally:
    tell: Progress
    steps: int = 0
    done: int = 0


_tally: ContextVar[_Tally | None] = ContextVar("tally", default=None)


def expect_steps(count: int) -> None:
    """A stage of the work begins, such as reading a record or drawing pictures."""
    if tally := _tally.get():
        tally.steps, tally.done = count, 0


def expect_sheets(count: int, is_dealt: bool, has_key: bool) -> None:
    """A sheet takes a step when it is dealt, and one for each PDF that it is laid out for."""
    expect_steps(count * (1 + is_dealt + has_key))


def step_done(count: int = 1) -> None:
    if (tally := _tally.get()) and tally.steps:
        tally.done += count
        tally.tell(min(1, tally.done / tally.steps))


@contextmanager
def listening(tell: Progress) -> Iterator[None]:
    token = _tally.set(_Tally(tell))
    try:
        yield
    finally:
        _tally.reset(token)
