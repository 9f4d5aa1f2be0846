"""The command line."""

import codecs
import io
import sys

from worksheets.cli import quick_start


def _shown_anyhow(error: UnicodeError) -> tuple[str | bytes, int]:
    """A console in CP932 or ASCII cannot show every name, and that must not stop a build."""
    assert isinstance(error, UnicodeEncodeError)
    try:
        return codecs.lookup_error("surrogateescape")(error)
    except UnicodeError:
        return codecs.lookup_error("backslashreplace")(error)


def main() -> None:
    codecs.register_error("worksheets", _shown_anyhow)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="worksheets")
    try:
        quick_start.prepare()
        from worksheets.cli.root import run

        run()
    except KeyboardInterrupt:
        sys.exit(130)
