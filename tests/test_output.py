"""Nothing is ever lost."""

import errno
import os
from pathlib import Path

import pytest

import worksheets
from tests.support import cli, config, process

ONE = {"puzzle": "pyramid", "count": 1}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def built(folder, seed, **options):
    return worksheets.build(config(ONE, seed=seed), folder, **options)[0].name


def test_an_earlier_key_is_kept_unless_forced(tmp_path):
    assert built(tmp_path, 1) == "worksheet.pdf"
    first = contents(tmp_path)
    assert [built(tmp_path, seed) for seed in (2, 3, 2, 1)] == [
        f"worksheet{n}.pdf" for n in ("-2", "-3", "-2", "")
    ]
    assert first.items() <= contents(tmp_path).items()
    assert built(tmp_path, 4, force=True) == "worksheet.pdf"
    assert not first.items() & contents(tmp_path).items()


@pytest.mark.parametrize(
    "name", ["worksheet.pdf", "worksheet-answers.pdf", "worksheet.json", "worksheet-page1.png"]
)
def test_a_file_that_we_did_not_write_is_kept(name, tmp_path):
    built(tmp_path, 1)
    (tmp_path / name).write_text("mine")
    assert built(tmp_path, 1, png=True) == "worksheet-2.pdf"
    assert (tmp_path / name).read_text() == "mine"


@pytest.mark.parametrize("is_first_build", [True, False])
@pytest.mark.parametrize("call", [1, 2, 3])
@pytest.mark.parametrize(
    ("function", "failure", "words"),
    [
        ("replace", PermissionError(errno.EACCES, "locked"), "close it and try again"),
        ("fsync", OSError(errno.ENOSPC, "full"), "too full"),
        ("replace", KeyboardInterrupt(), None),
        ("fsync", KeyboardInterrupt(), None),
    ],
)
def test_a_failure_at_any_step_leaves_the_earlier_files_whole(
    function, failure, words, call, is_first_build, tmp_path, monkeypatch
):
    if not is_first_build:
        built(tmp_path, 1)
    before, real, calls = contents(tmp_path), getattr(os, function), []

    def failing(*arguments):
        calls.append(arguments)
        if len(calls) == call:
            raise failure
        return real(*arguments)

    monkeypatch.setattr(os, function, failing)
    with pytest.raises(worksheets.WorksheetError if words else KeyboardInterrupt, match=words):
        built(tmp_path, 2, force=True)
    assert contents(tmp_path) == before


def test_no_final_name_is_ever_opened_for_writing(tmp_path, monkeypatch):
    real, written = Path.open, []
    monkeypatch.setattr(
        Path,
        "open",
        lambda path, mode="r", *rest, **more: written.append((path, mode)) or real(path, mode, *rest, **more),
    )
    paths = worksheets.build(config(ONE), tmp_path)
    staged = [path for path, mode in written if "w" in mode]
    assert len(staged) == 3 and not set(staged) & set(paths)


def test_force_removes_only_our_pictures_of_the_replaced_sheet(tmp_path):
    built(tmp_path, 1, png=True)
    (tmp_path / "worksheet-page9.png").write_text("mine")
    built(tmp_path, 2, force=True)
    assert [name for name in contents(tmp_path) if name.endswith(".png")] == ["worksheet-page9.png"]


def test_no_text_steers_a_path(tmp_path):
    paths = worksheets.build(config(ONE, title="../../x", roster=["../y"]), tmp_path / "out")
    paths[2].write_bytes(paths[2].read_bytes().replace(b'"name": "worksheet"', b'"name": "../z"'))
    assert cli("reprint", paths[2], "-o", tmp_path / "out").status == 0
    assert [path.name for path in tmp_path.iterdir()] == ["out"]


def test_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "out").write_text("a file")
    run = cli("make", "pyramid", "-o", tmp_path / "out")
    assert run.status == 1 and "--out" in run.err


@pytest.mark.parametrize(
    "console",
    [{"PYTHONIOENCODING": "cp932"}, {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}],
    ids=["cp932", "ascii"],
)
def test_japanese_folders_on_any_console(console, tmp_path):
    folder = tmp_path / "２年 𠮷組"
    folder.mkdir()
    (folder / "名簿 1.txt").write_text("Zoë\n", encoding="utf-8")
    (folder / "たし算 é.yaml").write_text(
        "roster: 名簿 1.txt\nsections:\n- puzzle: pyramid\n", encoding="utf-8"
    )
    (folder / "まちがい.yaml").write_text("title: 🦊\nsections:\n- puzzle: pyramid\n", encoding="utf-8")
    run = process("build", folder, "-o", folder / "出力", "--jobs", 1, **console)
    assert run.returncode == 1 and b"U+1F98A" in run.stderr and b"Traceback" not in run.stderr
    assert len(contents(folder / "出力")) == 3
    assert (folder / "出力" / "たし算 é.pdf").exists()
