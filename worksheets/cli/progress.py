"""A bar on the terminal, for a build that turns out to be slow."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from worksheets.core.progress import listening

QUIET_FOR = 1.0  # seconds
_BEAT = 0.25  # seconds
_WIDTH = 30
_SPINNER = "|/-\\"


class _Bar:
    def __init__(self) -> None:
        self._start, self._share, self._shown, self._is_drawing = time.monotonic(), 0.0, "", False

    def tell(self, share: float) -> None:
        self._share = share
        self.draw()

    def draw(self) -> None:
        if (waited := time.monotonic() - self._start) < QUIET_FOR or self._is_drawing:
            return
        spinner = _SPINNER[int(waited / _BEAT) % len(_SPINNER)]
        bar = f"{spinner} [{'#' * int(self._share * _WIDTH):{_WIDTH}}] {int(self._share * 100):3}%"
        if bar != self._shown:
            self._shown, self._is_drawing = bar, True  # a beat may come in the middle of the printing
            print(f"\r{bar}", end="", file=sys.stderr, flush=True)
            self._is_drawing = False

    def wipe(self) -> None:
        if self._shown:
            print(f"\r{' ' * len(self._shown)}\r", end="", file=sys.stderr, flush=True)


@contextmanager
def _beating(beat: Callable[[], None]) -> Iterator[None]:
    """Shows life during a long search for one sheet. A thread would keep the build from forking."""
    if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        yield
        return
    earlier = signal.signal(signal.SIGALRM, lambda *_: beat())
    signal.setitimer(signal.ITIMER_REAL, _BEAT, _BEAT)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, earlier)


@contextmanager
def progress_bar() -> Iterator[None]:
    """Nothing else may be printed within it. It leaves no trace."""
    if not sys.stderr.isatty():
        yield
        return
    bar = _Bar()
    try:
        with listening(bar.tell), _beating(bar.draw):
            yield
    finally:
        bar.wipe()
