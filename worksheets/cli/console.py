"""Mistakes and warnings on standard error."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import typer

from worksheets.config.document import Document
from worksheets.core.errors import Message, Refusal, under
from worksheets.core.readers import Whole
from worksheets.words.reporting import report

_MOST_SHOWN = 50


def show(errors: Sequence[Message], label: str = "") -> None:
    if errors:
        print(report(errors[:_MOST_SHOWN], label), file=sys.stderr)
    if len(errors) > _MOST_SHOWN:
        print(f"and {len(errors) - _MOST_SHOWN} more", file=sys.stderr)


def warn(warnings: Sequence[Message]) -> None:
    show(warnings, "warning: ")


@contextmanager
def reporting() -> Iterator[None]:
    try:
        yield
    except Refusal as refused:
        show(refused.errors)
        raise typer.Exit(1) from None


def whole_flag(name: str, typed: str, low: int, high: int) -> int:
    """A number for a flag that is no setting, read and refused like any other."""
    with reporting(), Document(None, "", None, None).locating(), under(name):
        return Whole(low, high).read(typed)
