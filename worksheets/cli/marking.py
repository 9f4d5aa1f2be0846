"""The commands that follow marking: marks and review."""

from pathlib import Path
from typing import Annotated

import typer

from worksheets.cli.building import Force, Open, Out, Png, deliver
from worksheets.cli.console import reporting, warn
from worksheets.cli.lazy import Command, command, flags_of
from worksheets.cli.progress import progress_bar
from worksheets.cli.reprinting import Only, Record, opened
from worksheets.config.model import Config, PageSettings
from worksheets.core.errors import Findings
from worksheets.core.files import from_system
from worksheets.marks.blank_table import blank_table
from worksheets.output import write_bundle, write_new_file
from worksheets.selection import selected


def marks_command() -> Command:
    def marks(record: Record, out: Out = "out") -> None:
        """Write a table to fill in with the problems that each pupil missed."""
        with reporting():
            with progress_bar():
                archive, document = opened(record, {})
            table = blank_table(archive.sheets, PageSettings.read(archive.page).country_in_force)
            warn(document.located(archive.warnings))
            print(write_new_file(Path(out).expanduser(), document.name, "-marks.csv", table))

    return command("marks", marks)


def review_command() -> Command:
    def review(
        record: Record,
        marks: Annotated[
            str | None, typer.Argument(metavar="[MARKS]", help="The filled-in table.", show_default=False)
        ] = None,
        wrong: Annotated[
            str | None,
            typer.Option(
                "--wrong", metavar='"3 7"', help="In place of a table: the problems missed on one sheet."
            ),
        ] = None,
        only: Only = None,
        out: Out = "out",
        png: Png = False,
        open: Open = False,
        force: Force = False,
        **settings: object,
    ) -> None:
        """Make each pupil a follow-up page from their marks, and the teacher a report."""
        from worksheets import reviewing

        if (marks is None) == (wrong is None) or (only and marks):
            raise typer.BadParameter('give either a table of marks, or --wrong "3 7" with any --only')
        findings = Findings()
        with reporting():
            with progress_bar():
                archive, document = opened(record, settings)
                with document.locating():
                    if marks is None:
                        sheets = selected(archive.sheets, only or (), findings)
                        found = reviewing.marks_of_one(from_system(wrong or ""), sheets)
                    else:
                        found = reviewing.marks_in_file(Path(marks).expanduser(), archive.sheets, findings)
                bundle, warnings = reviewing.review(archive, found, document, png)
            warn([*warnings, *findings.warnings])
            deliver(write_bundle(bundle, Path(out).expanduser(), force), open)

    return command("review", review, flags_of(Config, [*PageSettings.model_fields, "seed"]))
