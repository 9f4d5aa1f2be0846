"""The command line."""

import atexit
import codecs
import gc
import io
import os
import sys
from importlib import import_module
from importlib.util import LazyLoader, find_spec, module_from_spec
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
    command: Command = getattr(import_module(f"{__name__}.{_COMMANDS[name]}"), f"{name}_command")()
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


def _shown_anyhow(error: UnicodeError) -> tuple[str | bytes, int]:
    """A console in CP932 or ASCII cannot show every name, and that must not stop a build."""
    assert isinstance(error, UnicodeEncodeError)
    try:
        return codecs.lookup_error("surrogateescape")(error)
    except UnicodeError:
        return codecs.lookup_error("backslashreplace")(error)


def _defer(name: str) -> None:
    """Let a module be imported by name alone, and load it when it is first used."""
    spec = None if name in sys.modules else find_spec(name)
    if spec and spec.loader:
        spec.loader = LazyLoader(spec.loader)
        sys.modules[name] = module = module_from_spec(spec)
        parent, _, child = name.rpartition(".")
        setattr(sys.modules[parent], child, module)
        spec.loader.exec_module(module)


def main() -> None:
    codecs.register_error("worksheets", _shown_anyhow)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="worksheets")
    # A build makes many small objects and few cycles, so collecting often, or at the exit, only costs time.
    gc.set_threshold(200_000, 50, 100)
    atexit.register(gc.freeze)
    # Pydantic would search every installed package for plugins, and we use none.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    _defer("PIL.Image")  # reportlab imports it, but only a logo or a PNG needs it
    try:
        # Typer would expand wildcards in every argument on Windows, such as `--operation "*"`.
        lazy_group("worksheets", _root, list(_COMMANDS), _command)(
            prog_name="worksheets", windows_expand_args=False
        )
    except KeyboardInterrupt:
        sys.exit(130)
