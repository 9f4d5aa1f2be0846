"""Mistakes and warnings on standard error."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import typer

from worksheets.config.document import Document
from worksheets.core.errors import Mistake, Refusal, under
from worksheets.core.readers import Whole
from worksheets.words.mistakes import report

_MOST_SHOWN = 50


def show(mistakes: Sequence[Mistake], label: str = "") -> None:
    if mistakes:
        print(report(mistakes[:_MOST_SHOWN], label), file=sys.stderr)
    if len(mistakes) > _MOST_SHOWN:
        print(f"and {len(mistakes) - _MOST_SHOWN} more", file=sys.stderr)


def warn(warnings: Sequence[Mistake]) -> None:
    show(warnings, "warning: ")


@contextmanager
def reporting() -> Iterator[None]:
    try:
        yield
    except Refusal as refused:
        show(refused.mistakes)
        raise typer.Exit(1) from None


def whole_flag(name: str, typed: str, low: int, high: int) -> int:
    """A number for a flag that is no setting, read and refused like any other."""
    with reporting(), Document(None, "", None, None).locating(), under(name):
        return Whole(low, high).read(typed)
