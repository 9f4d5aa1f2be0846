"""Sharing a build's printing among processes, which begin while later sheets are still being dealt.

Any process prints a stretch in the same way, so the bytes never depend on the sharing.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pickle import PickleError
from typing import Self

from worksheets.core.errors import Refusal
from worksheets.core.forking import Worker, can_fork
from worksheets.core.progress import step_done
from worksheets.page.ordering import starts_packet
from worksheets.press.parcels import Parcels
from worksheets.press.printer import RECORD, Printed, Printer, Stretch
from worksheets.sheets import SectionSpec, Sheet

_WORTH_A_FORK = 300  # problems in the build, for each further process
_IN_A_STRETCH = 300  # problems
_IN_OWN_STRETCH = 30  # so that this process soon sees when a worker needs more
_IN_HAND = 2  # stretches, so that a worker need not wait while its next is packed
_MOST_WORKERS = 4  # more could not be kept busy by one dealer


class Press:
    """For one build of `total` sheets. Leaving its `with` stops any process that is still at work."""

    def __init__(
        self, printer: Printer, total: int, processes: int = 1, sections: Sequence[SectionSpec] = ()
    ) -> None:
        """`sections` are those that were planned."""
        self._printer, self._total, self._sections = printer, total, sections
        self._spare = min(processes - 1, _MOST_WORKERS) if can_fork() else 0
        self._workers: dict[Worker[Printed], list[Stretch]] = {}  # with what each has in hand
        self._parcels: dict[Worker[Printed], Parcels] = {}
        self._printed: dict[Stretch, Printed] = {}
        self._sheets: Sequence[Sheet] = ()
        self._title = ""
        self._dealt = self._taken = 0  # the ends of the whole packets, and of those that were given out

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self._stop()

    def take(self, sheets: Sequence[Sheet]) -> None:
        """All the sheets so far, in print order, each time that one more is dealt."""
        self._sheets, newest = sheets, len(sheets) - 1
        if not (self._spare and newest):
            return
        if starts_packet(sheets, newest, self._printer.setup):
            self._dealt = newest
        with self._giving_up_on_failure():
            if self._dealt and not self._taken:
                self._begin()
            elif self._is_worth_sending and (worker := self._free_worker(_IN_HAND)):
                self._give(worker, self._next(_IN_A_STRETCH))

    def finish(self, sheets: Sequence[Sheet], fingerprint: str) -> dict[str, bytes]:
        printer, self._sheets, self._dealt = self._printer, sheets, len(sheets)
        self._title = printer.title(sheets)
        if self._workers:
            with self._giving_up_on_failure():
                self._share_the_rest()
        if not self._workers:
            everything = Stretch(0, len(sheets), printer.endings)
            self._printed = {everything: printer.print(sheets, printer.endings, self._title)}
        for worker in self._workers:
            worker.dismiss()
        self._parcels.clear()
        return printer.assemble(self._printed, fingerprint)

    def _begin(self) -> None:
        self._spare = min(self._spare, self._total // self._sheets_with(_WORTH_A_FORK))
        if self._spare:
            # Only a pupil's book shows the title on a page, and there the first book decides it.
            self._title = self._printer.title(self._sheets)
            # The first is printed here, so that each worker finds its fonts loaded and its page planned.
            self._print_here(self._next(0))
        for _ in range(self._spare):
            self._add_worker()

    def _add_worker(self) -> None:
        parcels = Parcels(self._sections)
        worker = Worker(lambda task: self._printer.print(*parcels.opened(task)))
        self._workers[worker], self._parcels[worker] = [], parcels

    def _share_the_rest(self) -> None:
        printer, total = self._printer, self._total
        wholes = [Stretch(0, total, (each,)) for each in printer.endings if each not in printer.divisible]
        while wholes or self._taken < total:
            left = (total - self._taken) * len(self._sheets[0].problems)
            share = left // (len(self._workers) + 1) // _IN_HAND
            if worker := self._free_worker(1 if wholes else _IN_HAND):
                self._give(worker, wholes.pop() if wholes else self._next(min(share, _IN_A_STRETCH)))
            else:
                self._print_here(wholes.pop() if wholes else self._next(_IN_OWN_STRETCH))
        for worker in self._workers:
            self._collect(worker, wait=True)

    @property
    def _is_worth_sending(self) -> bool:
        """The first stretches are short, so that the workers start early."""
        return self._dealt - self._taken >= min(self._taken, self._sheets_with(_IN_A_STRETCH // 2)) > 0

    def _sheets_with(self, problems: int) -> int:
        return 1 + problems // len(self._sheets[0].problems)

    def _next(self, problems: int) -> Stretch:
        """With about that many, and then up to the end of a packet."""
        start, setup = self._taken, self._printer.setup
        ends = range(start + self._sheets_with(problems), self._dealt)
        self._taken = next((at for at in ends if starts_packet(self._sheets, at, setup)), self._dealt)
        return Stretch(start, self._taken, self._printer.divisible)

    def _task(self, stretch: Stretch) -> tuple[Sequence[Sheet], Sequence[str], str]:
        return self._sheets[stretch.start : stretch.end], stretch.endings, self._title

    def _print_here(self, stretch: Stretch) -> None:
        self._printed[stretch] = self._printer.print(*self._task(stretch))

    def _give(self, worker: Worker[Printed], stretch: Stretch) -> None:
        parcel = self._parcels[worker].packed(self._task(stretch))
        if len(parcel) > worker.room:
            self._collect(worker, wait=True)
        self._workers[worker].append(stretch)
        worker.give(parcel)

    def _free_worker(self, in_hand: int) -> Worker[Printed] | None:
        """The least busy, if it has fewer stretches than that."""
        for worker in self._workers:
            self._collect(worker, wait=False)
        worker = min(self._workers, key=lambda each: len(self._workers[each]))
        return worker if len(self._workers[worker]) < in_hand else None

    def _collect(self, worker: Worker[Printed], wait: bool) -> None:
        while self._workers[worker] and (wait or worker.has_result):
            stretch = self._workers[worker].pop(0)
            self._printed[stretch] = worker.result()
            step_done((stretch.end - stretch.start) * len(set(stretch.endings) - {RECORD}))

    @contextmanager
    def _giving_up_on_failure(self) -> Iterator[None]:
        """This process then prints it all again, and so reports just what one process would."""
        try:
            yield
        except (OSError, PickleError, Refusal):
            self._stop()

    def _stop(self) -> None:
        self._spare = 0
        while self._workers:
            self._workers.popitem()[0].stop()
