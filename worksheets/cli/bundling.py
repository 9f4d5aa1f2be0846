"""The bundle command."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from worksheets.cli.console import reporting
from worksheets.cli.lazy import Command, command
from worksheets.core import limits


def bundle_command() -> Command:
    def bundle(
        out: Annotated[
            Path, typer.Option("--out", "-o", metavar="FILE", help="The file to write or replace.")
        ] = Path("worksheets.html"),
        cache: Annotated[
            Path | None, typer.Option("--cache", metavar="FOLDER", help="Where downloads are kept.")
        ] = None,
    ) -> None:
        """Build the browser page as one HTML file that needs no install."""
        from worksheets.onefile.building import build_page
        from worksheets.onefile.cache import Cache
        from worksheets.output import write_file

        with reporting():
            page = build_page(Cache(cache), lambda step: print(step, file=sys.stderr, flush=True))
            write_file(out, page)
        print(f"{out} ({len(page) / limits.MEGABYTE:.1f} MB)")

    return command("bundle", bundle)
