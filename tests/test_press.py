"""One build in several processes."""

import json
import os
import sys
from contextlib import nullcontext

import psutil
import pytest

from worksheets import press
from worksheets.core import forking, progress
from worksheets.core.errors import Refusal, refusal
from worksheets.families import families
from worksheets.pipeline import build_job, document_for
from worksheets.press import parcels
from worksheets.press.printer import Printer
from worksheets.record import writing

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux shares a build")

NAMES = ["Ann", "髙橋 𠮷男", "葛\U000e0100城", "Zoë", "Иван"]
SECTIONS = [{"puzzle": "drill", "count": 4}, {"puzzle": "pyramid", "count": 2}]
BUILDS = {
    "series": {"sheets": 14},
    "class": {"roster": NAMES, "sheets": 2, "language": "ja", "key": "steps"},
    "books": {"roster": NAMES, "sheets": 2, "cover": True, "key_at_back": True, "duplex": True},
    "one book": {"sheets": 6, "cover": True},
    "two-up": {"sheets": 9, "layout": "two-up", "paper": "b4"},
    "compact key": {"sheets": 9, "key": "compact"},
    "secrets": {"sheets": 4, "sections": [{"puzzle": "drill", "secret": "HELLO", "answer_bank": True}]},
    "no key": {"sheets": 9, "key": "none"},
    "same answers": {"levels": ["easy", "medium"], "same_answers": True, "sheets": 4, "collate": "pupil"},
}


@pytest.fixture(autouse=True)
def workers(monkeypatch):
    """Even the smallest build is shared out, also beside the test runner's own thread."""
    made = []

    class Watched(forking.Worker):
        results = 0

        def __init__(self, work):
            super().__init__(work)
            made.append(self)

        def result(self):
            found = super().result()
            self.results += 1
            return found

    for name in ("_WORTH_A_FORK", "_IN_A_STRETCH", "_IN_OWN_STRETCH"):
        monkeypatch.setattr(press, name, 0)
    monkeypatch.setattr(press, "can_fork", lambda: True)
    monkeypatch.setattr(press, "Worker", Watched)
    yield made
    assert not any(psutil.pid_exists(each._pid) for each in made)


@pytest.fixture
def never_gives_up(monkeypatch):
    monkeypatch.setattr(press.Press, "_giving_up_on_failure", lambda _: nullcontext())


def files(config, processes):
    return build_job(document_for({"seed": 1, "sections": SECTIONS} | config), False, processes)[1].files


@pytest.mark.parametrize("name", BUILDS)
def test_any_number_of_processes_gives_the_same_bytes(name, workers, never_gives_up):
    alone = files(BUILDS[name], 1)
    assert not workers
    assert files(BUILDS[name], 2) == files(BUILDS[name], 5) == alone
    assert any(each.results for each in workers) == (name != "one book")


@pytest.mark.sweep("family")
@pytest.mark.parametrize(
    ("family", "task"), [(each.name, task.name) for each in families() for task in each.tasks]
)
def test_every_task_prints_alike_in_another_process(family, task, workers, never_gives_up):
    config = {"sheets": 3, "key": "steps", "sections": [{"puzzle": family, "task": task, "count": 1}]}
    assert files(config, 2) == files(config, 1) and workers[0].results


@pytest.mark.parametrize("remembered", [0, 3, 10**6])
def test_problems_that_repeat_print_alike_whatever_is_remembered(
    remembered, monkeypatch, workers, never_gives_up
):
    config = {"sheets": 30, "sections": [{"puzzle": "drill", "tables": 7, "count": 5}, SECTIONS[1]]}
    alone = files(config, 1)
    monkeypatch.setattr(parcels, "_MOST_REMEMBERED", remembered * 500)
    monkeypatch.setattr(writing, "_MOST_REMEMBERED", remembered)
    assert files(config, 1) == files(config, 2) == files(config, 3) == alone
    assert sum(each.results for each in workers) > 1


@pytest.mark.parametrize("pipe_bytes", [4096, -1], ids=["small", "refused"])
def test_stretches_larger_than_their_pipes_do_not_jam(pipe_bytes, monkeypatch, workers, never_gives_up):
    config = {"sheets": 200, "sections": [{"puzzle": "pyramid", "count": 8}]}
    monkeypatch.setattr(forking, "_PIPE_BYTES", pipe_bytes)
    monkeypatch.setattr(press, "_IN_A_STRETCH", 300)
    assert files(config, 2) == files(config, 1) and workers[0].results > 2


def test_equal_fractions_keep_their_own_text_in_the_record():
    typed = ["1/2 + 1/4 = _", "0.5 + 0.25 = _", "2/4 + 1/4 = _"]
    record = json.loads(files({"sheets": 4, "sections": [{"puzzle": "drill", "given": typed}]}, 2)[".json"])
    found = [[each["given"]["operands"] for each in sheet["problems"]] for sheet in record["sheets"]]
    assert found == [[["1/2", "1/4"], ["0.5", "0.25"], ["2/4", "1/4"]]] * 4


def test_a_title_that_the_last_day_changes_is_the_same(workers):
    days = [{"title": title, "sheets": 4, "sections": SECTIONS} for title in ("Adding", "More")]
    assert files({"sections": None, "days": days}, 3) == files({"sections": None, "days": days}, 1)
    assert workers


@pytest.mark.parametrize("failure", [lambda: os._exit(9), lambda: 1 / 0])
def test_nothing_is_lost_when_a_process_dies(failure, monkeypatch, workers):
    alone, parent, real = files(BUILDS["series"], 1), os.getpid(), Printer.print
    monkeypatch.setattr(Printer, "print", lambda *given: real(*given) if os.getpid() == parent else failure())
    assert files(BUILDS["series"], 3) == alone and workers


def test_nor_when_the_system_has_no_process_to_spare(monkeypatch):
    def refused():
        raise BlockingIOError

    alone = files(BUILDS["series"], 1)
    monkeypatch.setattr(os, "fork", refused)
    assert files(BUILDS["series"], 3) == alone


def test_a_refusal_in_another_process_is_reported(monkeypatch, workers):
    real = Printer.print

    def refusing(printer, sheets, *rest):
        if any(sheet.number == 2 for sheet in sheets):
            raise refusal("no_room", width=1, height=1)
        return real(printer, sheets, *rest)

    monkeypatch.setattr(Printer, "print", refusing)
    with pytest.raises(Refusal) as refused:
        files(BUILDS["series"], 3)
    assert [each.code for each in refused.value.errors] == ["no_room"] and workers


def test_progress_counts_the_work_of_other_processes():
    shares = []
    with progress.listening(shares.append):
        files(BUILDS["series"], 3)
    assert shares == sorted(set(shares)) and shares[-1] == 1


def test_ctrl_c_leaves_no_process_behind(workers):
    def interrupt(share):
        if workers:
            raise KeyboardInterrupt

    with progress.listening(interrupt), pytest.raises(KeyboardInterrupt):
        files(BUILDS["series"], 3)
    assert workers
