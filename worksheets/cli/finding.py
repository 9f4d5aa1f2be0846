"""The find command."""

from pathlib import Path
from typing import Annotated

import typer

from worksheets.cli.console import reporting
from worksheets.cli.lazy import Command, command
from worksheets.core.codes import read_code
from worksheets.core.errors import refusal
from worksheets.core.files import from_system
from worksheets.record.finding import records_with


def find_command() -> Command:
    def find(
        code: Annotated[str, typer.Argument(metavar="CODE", help="As in the sheet's footer: K7M2-9QX4.")],
        folders: Annotated[
            list[str] | None,
            typer.Argument(metavar="[FOLDER...]", help="Where to look. Default: here.", show_default=False),
        ] = None,
    ) -> None:
        """Find the record of a printed sheet, by its code."""
        with reporting():
            wanted, places = read_code(from_system(code)), folders or ["."]
            if wanted is None:
                raise refusal("bad_code", value=code)
            found = dict.fromkeys(path for place in places for path in records_with(wanted, Path(place)))
            if not found:
                raise refusal(
                    "code_not_found", code=wanted, folders=[Path(each).absolute() for each in places]
                )
        print(*found, sep="\n")

    return command("find", find)
