"""Users' files: reading one within a limit, and names that work in any locale."""

import os
from dataclasses import dataclass
from pathlib import Path, PurePath

from worksheets.core.errors import refusal
from worksheets.core.limits import MEGABYTE


@dataclass(frozen=True)
class Attached:
    """A file that came with a request, in place of one on the disk."""

    name: str
    data: bytes

    def __str__(self) -> str:
        return self.name

    @property
    def stem(self) -> str:
        return PurePath(self.name).stem

    def absolute(self) -> "Attached":
        return self


File = Path | Attached


def read_file(path: File, limit: int) -> bytes:
    if isinstance(path, Attached):
        if len(path.data) > limit:
            raise refusal("file_too_large", file=path, limit=limit // MEGABYTE)
        return path.data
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


def from_system(text: str) -> str:
    """A name or an argument as real characters. In an ASCII locale, Python hands over escaped bytes."""
    try:
        return text.encode(errors="surrogateescape").decode(errors="replace")
    except UnicodeError:
        return text.encode(errors="replace").decode()


def to_system(name: str) -> str:
    """A name that the file system takes, whatever the locale."""
    try:
        os.fsencode(name)
    except UnicodeError:
        return os.fsdecode(name.encode(errors="replace"))
    return name
