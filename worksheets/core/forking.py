"""Work in a copy of this process, which has all that was in memory and so needs little sent to it."""

import gc
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from select import select
from typing import BinaryIO, Generic, TypeVar

T = TypeVar("T")

_PIPE_BYTES = 1 << 20  # the most that Linux usually allows, and enough that a result need not wait to be read


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def can_fork() -> bool:
    """On Linux. Windows cannot, on macOS it is not safe, and nor is it beside another thread."""
    return sys.platform == "linux" and threading.active_count() == 1


class Worker(Generic[T]):
    """Does its tasks in turn. They must have no effect but their results.

    A task may be given before the last one's result is taken, but only one, and only up to `room` bytes.
    Otherwise each process could wait for the other to read.

    Any failure is an OSError: no process to spare, an error in the work, or a process that was killed.
    """

    def __init__(self, work: Callable[[bytes], T]) -> None:
        (tasks, self._tasks), (self._results, results) = _pipe(), _pipe()
        _widen(results)
        self.room = _widen(tasks) // 2  # pipes count whole pages, and a task has a few bytes around it
        blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])  # Ctrl-C is for the parent
        try:
            self._pid = os.fork()
            if not self._pid:
                try:
                    self._close()
                    gc.freeze()  # collecting would copy all the parent's memory
                    Context().run(_serve, work, tasks, results)
                finally:
                    os._exit(0)
        except OSError:
            self._close()
            raise
        finally:
            tasks.close()
            results.close()
            signal.pthread_sigmask(signal.SIG_SETMASK, blocked)

    def give(self, task: bytes) -> None:
        pickle.dump(task, self._tasks)
        self._tasks.flush()

    @property
    def has_result(self) -> bool:
        return bool(select([self._results], [], [], 0)[0])

    def result(self) -> T:
        """Waits for it."""
        try:
            result: T = pickle.load(self._results)
        except (EOFError, pickle.UnpicklingError):
            raise ChildProcessError from None
        return result

    def dismiss(self) -> None:
        """Ends it without waiting while its memory is freed. `stop` must still follow."""
        if not self._tasks.closed:
            with suppress(OSError):
                os.kill(self._pid, signal.SIGKILL)
            self._close()

    def stop(self) -> None:
        self.dismiss()
        with suppress(OSError):  # whoever started us may ignore SIGCHLD, so that it has gone already
            os.waitpid(self._pid, 0)

    def _close(self) -> None:
        for end in (self._tasks, self._results):
            with suppress(OSError):
                end.close()


def _pipe() -> tuple[BinaryIO, BinaryIO]:
    reading, writing = os.pipe()
    return os.fdopen(reading, "rb"), os.fdopen(writing, "wb")


def _widen(pipe: BinaryIO) -> int:
    """The bytes that it then holds, or 0 if the system refuses."""
    import fcntl  # Windows has none

    with suppress(OSError):
        return fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
    return 0


def _serve(work: Callable[[bytes], object], tasks: BinaryIO, results: BinaryIO) -> None:
    """Until the parent goes, or the work fails."""
    while True:
        results.write(pickle.dumps(work(pickle.load(tasks)), pickle.HIGHEST_PROTOCOL))
        results.flush()
