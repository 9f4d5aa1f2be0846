"""The `worksheets` command, which holds all the others."""

from importlib import import_module
from typing import Annotated

import typer

from worksheets.cli.lazy import Command, lazy_group

# Each command's module, which is imported only when the command is run or listed.
_COMMANDS = {
    "make": "building",
    "build": "building",
    "check": "building",
    "solve": "solving",
    "reprint": "reprinting",
    "find": "finding",
    "marks": "marking",
    "review": "marking",
    "list": "listing",
    "init": "starting",
    "serve": "serving",
    "bundle": "bundling",
}


def _command(name: str) -> Command:
    command: Command = getattr(import_module(f"{__package__}.{_COMMANDS[name]}"), f"{name}_command")()
    return command


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print("worksheets", version("worksheets"))
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    """Printable maths sheets with checked answer keys. Try: worksheets make pyramid"""


def run() -> None:
    # Typer would expand wildcards in every argument on Windows, such as `--operation "*"`.
    lazy_group("worksheets", _root, list(_COMMANDS), _command)(
        prog_name="worksheets", windows_expand_args=False
    )
