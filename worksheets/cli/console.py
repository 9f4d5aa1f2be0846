"""Mistakes and warnings on standard error."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import typer

from worksheets.core.errors import Mistake, Refusal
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
