"""A bar on the terminal, for a build that turns out to be slow."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from worksheets.core.progress import listening

QUIET_FOR = 1.0  # seconds
_WIDTH = 30


@contextmanager
def progress_bar() -> Iterator[None]:
    """Nothing else may be printed within it. It leaves no trace."""
    if not sys.stderr.isatty():
        yield
        return
    start, shown = time.monotonic(), ""

    def tell(share: float) -> None:
        nonlocal shown
        bar = f"[{'#' * int(share * _WIDTH):{_WIDTH}}] {int(share * 100):3}%"
        if bar != shown and time.monotonic() - start >= QUIET_FOR:
            print(f"\r{(shown := bar)}", end="", file=sys.stderr, flush=True)

    try:
        with listening(tell):
            yield
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)
