"""Mistakes and warnings on standard error."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import typer

from worksheets.cli.language import language, phrase
from worksheets.config.document import Document
from worksheets.core.errors import Message, Refusal, message, under
from worksheets.core.pupils import Roster
from worksheets.core.readers import Whole
from worksheets.words.reporting import cause_and_remedy, report, shown

_MOST_SHOWN = 50


def show(errors: Sequence[Message], label: str = "") -> None:
    if errors:
        print(report(errors[:_MOST_SHOWN], label, language()), file=sys.stderr)
    if len(errors) > _MOST_SHOWN:
        print(phrase("more", count=len(errors) - _MOST_SHOWN), file=sys.stderr)


def warn(warnings: Sequence[Message]) -> None:
    show(warnings, phrase("warning") if warnings else "")


def tell_roster(roster: Roster, every_pupil: bool = False) -> None:
    """A class list is read by guessing, so the user is always shown the result."""
    if roster.summary:
        print(cause_and_remedy(roster.summary, language())[0], file=sys.stderr)
    for pupil in roster.pupils if every_pupil else ():
        facts = (pupil.number, pupil.name, pupil.reading, pupil.level)
        print("  " + "  ".join(shown(each) for each in facts if each is not None), file=sys.stderr)


@contextmanager
def reporting() -> Iterator[None]:
    try:
        yield
    except Refusal as refused:
        show(refused.errors)
        raise typer.Exit(1) from None
    except MemoryError:
        show([message("out_of_memory")])
        raise typer.Exit(1) from None


def whole_flag(name: str, typed: str, low: int, high: int) -> int:
    """A number for a flag that is no setting, read and refused like any other."""
    with reporting(), Document(None, "", None, None).locating(), under(name):
        return Whole(low, high).read(typed)
