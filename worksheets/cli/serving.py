"""The serve command."""

from typing import Annotated

import typer

from worksheets.cli.console import reporting, whole_flag
from worksheets.cli.lazy import Command, command


def serve_command() -> Command:
    def serve(
        port: Annotated[
            str, typer.Option("--port", metavar="N", help="If it is busy, the next free one is used.")
        ] = "8765",
        open: Annotated[bool, typer.Option("--open/--no-open", help="Open the page in a browser.")] = True,
    ) -> None:
        """Make sheets in a browser, on this machine only."""
        from worksheets.web.server import address_of, listen, run

        with reporting():
            listener = listen(whole_flag("port", port, 0, 65535))
        print(f"worksheets is at {address_of(listener)} (Ctrl-C stops it)", flush=True)
        run(listener, open_browser=open)

    return command("serve", serve)
