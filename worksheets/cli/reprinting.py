"""The reprint command."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from worksheets.cli.building import Force, Open, Out, Png, finish
from worksheets.cli.console import reporting
from worksheets.cli.lazy import Command, command, flags_of
from worksheets.config.document import Document
from worksheets.config.layout import Layout
from worksheets.config.layout_files import load_layout, replacement_warning
from worksheets.config.model import PageSettings
from worksheets.core.errors import Refusal
from worksheets.output import Bundle
from worksheets.pipeline import Job, print_job, reprint_job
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
    path = Path(record).expanduser()
    document = Document(None, path.stem, record, path.parent, lines=("",), flags=flags)
    with document.locating():
        archive = open_record(path)
        if flags.get("layout", "standard") != "standard":
            with suppress(Refusal):  # a wrong layout is reported when the pages are set up
                old, new = Layout.read(archive.page["layout"] or {}), load_layout(flags["layout"], document)
                archive = archive._replace(
                    warnings=(*archive.warnings, *replacement_warning(old, new.settings))
                )
    return archive, document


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

        def make() -> tuple[Job, Bundle]:
            job = reprint_job(*opened(record, settings), only or ())
            return job, print_job(job, png)

        with reporting():
            finish(make, out, force, open)

    return command("reprint", reprint, flags_of(PageSettings, PageSettings.model_fields))
