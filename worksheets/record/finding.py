"""Searching folders for the records that hold a sheet."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

from worksheets.core import limits
from worksheets.core.errors import refusal
from worksheets.core.files import read_file
from worksheets.record.reading import stored_code


def records_with(code: str, place: Path) -> Iterator[Path]:
    """Those in a folder and its subfolders. Other files, and those that cannot be read, are passed over."""
    if not os.path.exists(place):  # noqa: PTH110  # unlike Path.exists, it takes any name
        raise refusal("missing_file", file=place.absolute())
    walked = (Path(folder, name) for folder, _, names in os.walk(place) for name in names)
    for path in sorted(walked) if place.is_dir() else [place]:
        if path.suffix.lower() == ".json" and code in _codes_in(path):
            yield path


def _codes_in(path: Path) -> set[str]:
    try:
        return set(map(stored_code, json.loads(read_file(path, limits.RECORD_BYTES))["sheets"]))
    except (ValueError, TypeError, LookupError, RecursionError):
        return set()
