"""What is slow to fetch or to make, kept between builds."""

import os
import sys
from pathlib import Path

from worksheets.core.errors import refusal
from worksheets.output import write_file


def _usual_folder() -> Path:
    named = os.environ.get("LOCALAPPDATA" if os.name == "nt" else "XDG_CACHE_HOME")
    usual = Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")
    return Path(named or usual) / "worksheets"


class Cache:
    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder or _usual_folder()
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise refusal("cache_unusable", folder=self._folder, reason=error.strerror) from None

    def get(self, name: str) -> bytes | None:
        try:
            return (self._folder / name).read_bytes()
        except OSError:
            return None

    def put(self, name: str, data: bytes) -> None:
        write_file(self._folder / name, data)
