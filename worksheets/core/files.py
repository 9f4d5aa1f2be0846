"""Reading a user's file, within a limit and with a clear word when it cannot be read."""

from pathlib import Path

from worksheets.core.errors import refusal
from worksheets.core.limits import MEGABYTE


def read_file(path: Path, limit: int) -> bytes:
    try:
        if not path.exists():
            raise refusal("missing_file", file=path.absolute())
        if not path.is_file():
            raise refusal("not_a_file", file=path)
        if path.stat().st_size > limit:
            raise refusal("file_too_large", file=path, limit=limit // MEGABYTE)
        return path.read_bytes()
    except OSError:
        raise refusal("unreadable_file", file=path) from None
