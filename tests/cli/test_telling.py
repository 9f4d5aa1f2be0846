"""The language of messages, and progress."""

import io
import json
import re
import signal
import sys

import pytest

import worksheets
from tests.support import cli
from worksheets.cli import progress
from worksheets.core.progress import listening
from worksheets.pipeline import document_for, make_job, print_job

TOO_MANY = ("make", "pyramid", "--rows", "4", "--blanks", "7")
SAID = {"en": "4 rows allow at most 6", "ja": "空きますは6個まで", "de": "höchstens 6 Lücken"}


@pytest.mark.parametrize(
    ("environment", "flags", "language"),
    [
        ({"LANG": "ja_JP.UTF-8"}, (), "ja"),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "C"}, (), "en"),
        ({"LANGUAGE": "fr:de_AT:en"}, (), "de"),
        ({"LANG": "fr_FR.UTF-8"}, (), "en"),
        ({"LANG": "ja_JP.UTF-8"}, ("--messages", "en"), "en"),
        ({"LANG": "C"}, ("--messages=DE", "--language", "ja"), "de"),
    ],
)
def test_messages_follow_a_flag_or_else_the_system(monkeypatch, environment, flags, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    run = cli(*TOO_MANY, *flags)
    assert (run.status, run.out) == (1, "") and SAID[language] in run.err


def test_an_unknown_language_is_wrong_usage():
    run = cli(*TOO_MANY, "--messages", "fr")
    assert run.status == 2 and "en, ja, de" in run.err


def test_what_scripts_read_is_the_same_in_every_language(tmp_path):
    run = cli("build", "pyramid-mix", "none.yaml", "-j", 1, "-o", tmp_path, "--messages", "de")
    assert run.status == 1 and run.out.splitlines()[0] == str(tmp_path / "pyramid-mix.pdf")
    assert run.err.endswith("1 von 2 Konfigurationen erstellt. 1 fehlerhaft: none.yaml\n")
    solved = [cli("solve", "pyramid", "9; 1 2", "--json", "--messages", each).out for each in SAID]
    assert len(set(solved)) == 1 and json.loads(solved[0])["verdict"] == "none"


@pytest.mark.parametrize("key", ["filled", "compact", "none"])
def test_a_terminal_sees_a_slow_build_s_progress_and_then_no_trace(monkeypatch, key):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    monkeypatch.setattr(progress, "QUIET_FOR", 0)
    with progress.progress_bar():
        print_job(make_job(document_for({"sheets": 10, "key": key, "sections": [{"puzzle": "pyramid"}]})))
    shares = [int(each) for each in re.findall(r"(\d+)%", terminal.getvalue())]
    assert shares == sorted(shares) and shares[0] <= 5 and shares[-1] == 100
    assert re.search(r"100%\r +\r$", terminal.getvalue())


def test_every_long_stage_reports_its_progress(tmp_path):
    def stages(work):
        shares = []
        with listening(shares.append):
            work()
        assert shares[-1] == 1
        return shares.count(1)

    series = {"sheets": 2, "swap": [1], "sections": [{"puzzle": "pyramid", "count": 1}]}
    assert stages(lambda: worksheets.build(series, tmp_path, png=True)) == 2
    assert (
        stages(lambda: worksheets.build(series | {"after": str(tmp_path / "worksheet.json")}, tmp_path)) == 2
    )


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="Windows has no such timer")
def test_a_search_that_finishes_no_sheet_still_shows_life(monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stderr", terminal)
    monkeypatch.setattr(progress, "QUIET_FOR", 0)
    with progress.progress_bar():
        signal.pause()
        assert "0%" in terminal.getvalue()
    assert signal.getitimer(signal.ITIMER_REAL) == (0, 0)
