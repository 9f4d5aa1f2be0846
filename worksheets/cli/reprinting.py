"""The reprint command."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from worksheets.cli.building import Force, Open, Out, Png, finish
from worksheets.cli.console import reporting
from worksheets.cli.lazy import Command, command, flags_of
from worksheets.config.document import Document
from worksheets.config.model import PageSettings
from worksheets.pipeline import reprint_job
from worksheets.record.reading import Archive, open_record

Record = Annotated[str, typer.Argument(metavar="RECORD", help="The .json file of an earlier build.")]
Only = Annotated[
    list[str] | None,
    typer.Option(
        "--only",
        metavar="N|CODE|NAME",
        help="Only the sheets with this number or code in the footer, or this pupil's.",
    ),
]


def opened(record: str, flags: Mapping[str, object]) -> tuple[Archive, Document]:
    path = Path(record)
    document = Document(None, path.stem, record, path.parent, lines=("",), flags=flags)
    with document.locating():
        return open_record(path), document


def reprint_command() -> Command:
    def reprint(
        record: Record,
        only: Only = None,
        out: Out = "out",
        png: Png = False,
        open: Open = False,
        force: Force = False,
        **settings: object,
    ) -> None:
        """Print the problems of an earlier build again."""
        with reporting():
            finish(lambda: reprint_job(*opened(record, settings), only or ()), out, png, force, open)

    return command("reprint", reprint, flags_of(PageSettings, PageSettings.model_fields))
