"""Fetching for the one-file page, with stand-ins for npm and pip. tests/web/ tests the page that is built."""

import re
import subprocess
from hashlib import sha256
from importlib.metadata import requires
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.support import cli
from worksheets.onefile import pins, programs
from worksheets.onefile.archives import zipped
from worksheets.onefile.cache import Cache
from worksheets.onefile.downloads import Downloads


@pytest.fixture
def registry(monkeypatch):
    """Makes npm and pip deliver `data`, or fail with `error`, and returns the commands that they get."""

    def stand_in(data=b"", error=""):
        commands = []

        def run(command, **_):
            commands.append(command)
            Path(command[-1], "package").write_bytes(data)
            return subprocess.CompletedProcess(command, bool(error), b"", error.encode())

        monkeypatch.setattr(programs.shutil, "which", lambda name: name)
        monkeypatch.setattr(programs.subprocess, "run", run)
        return commands

    return stand_in


def failed_bundle(folder):
    run = cli("bundle", "-o", folder / "page.html", "--cache", folder / "cache")
    assert run.status == 1 and not (folder / "page.html").exists()
    return run.err


def test_a_missing_npm_is_named_with_where_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert re.search(r"`npm` is needed.*\n.*Install Node\.js", failed_bundle(tmp_path))


def test_no_network_is_told_with_npm_s_own_reason(tmp_path, registry):
    registry(error="npm warn something else\nnpm error code ENOTFOUND\n")
    told = failed_bundle(tmp_path)
    assert f"could not fetch {pins.PYODIDE}: npm error code ENOTFOUND" in told and "Check the network" in told


def test_a_file_that_is_not_the_pinned_one_is_neither_used_nor_kept(tmp_path, registry):
    registry(b"another file")
    assert sha256(b"another file").hexdigest() in failed_bundle(tmp_path)
    assert list((tmp_path / "cache").iterdir()) == []


def test_a_cache_that_cannot_be_made_is_told(tmp_path):
    (tmp_path / "cache").write_text("a file")
    assert "--cache" in failed_bundle(tmp_path)


def test_a_download_is_fetched_once_and_again_if_its_copy_is_damaged(tmp_path, registry):
    files, told = {"a.py": b"pass"}, []
    commands = registry(wheel := zipped(files))
    pin, downloads = pins.Pin("a", "1", sha256(wheel).hexdigest()), Downloads(Cache(tmp_path), told.append)
    assert downloads.wheel(pin) == downloads.wheel(pin) == files
    assert len(commands) == 1 and "a==1" in commands[0] and told == ["  fetching a 1 with pip"]
    (tmp_path / "a-1").write_bytes(wheel[:-1])
    assert downloads.wheel(pin) == files and len(commands) == 2


def test_the_pinned_wheels_are_versions_that_the_package_allows():
    allowed = {each.name.lower(): each.specifier for each in map(Requirement, requires("worksheets"))}
    shared = [pin for pin in pins.WHEELS if pin.name in allowed]
    assert shared and [str(pin) for pin in shared if pin.version not in allowed[pin.name]] == []
