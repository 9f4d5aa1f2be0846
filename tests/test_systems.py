"""Two builds at once, little memory, and what Windows and macOS do otherwise. Their branches are forced."""

import mimetypes
import os
import threading
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
import typer.core
from starlette.testclient import TestClient

import worksheets
from tests.support import cli, config, pdf_texts
from worksheets import output
from worksheets.output import Bundle, safe_name, write_bundle
from worksheets.web.app import create_app

ONE = {"puzzle": "pyramid", "count": 1}


def test_two_builds_that_find_the_same_name_free_both_keep_their_files(tmp_path, monkeypatch):
    together, replace_all = threading.Barrier(2, timeout=30), output._replace_all
    monkeypatch.setattr(output, "_replace_all", lambda files: (together.wait(), replace_all(files)))
    bundles = [Bundle("sheet", mark, {".pdf": mark.encode()}) for mark in ("one", "other")]
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda bundle: write_bundle(bundle, tmp_path), bundles))
    assert sorted(path.read_text() for path in tmp_path.iterdir()) == ["one", "other"]


def test_the_lock_of_a_killed_build_does_not_keep_its_name_for_ever(tmp_path):
    (lock := tmp_path / ".worksheets-worksheet.lock").touch()
    os.utime(lock, (0, 0))
    assert worksheets.build(config(ONE), tmp_path)[0].name == "worksheet.pdf" and not lock.exists()


@pytest.mark.parametrize("command", [["make", "pyramid"], ["build", "pyramid-mix"]])
def test_running_out_of_memory_is_a_message(command, tmp_path, monkeypatch):
    monkeypatch.setattr("worksheets.press.printer.assemble_pdf", lambda *_: bytearray(1 << 60))
    run = cli(*command, "-o", tmp_path)
    assert (run.status, run.out) == (1, "") and "more memory" in run.err and not list(tmp_path.iterdir())
    with pytest.raises(worksheets.WorksheetError, match="more memory"):
        worksheets.build(config(ONE), tmp_path)


def test_on_windows_only_configs_are_wildcards(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(typer.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    for name in "ab":
        (tmp_path / f"{name}.yaml").write_text("sections: [{puzzle: pyramid, count: 1}]")
    assert cli("make", "drill", "--operation", "*").status == 0
    assert cli("check", "*.yaml", "-j", 1).out == "a.yaml: ok\nb.yaml: ok\n"


def test_on_windows_open_uses_the_shell_and_warns_if_it_fails(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(os, "startfile", opened.append, raising=False)
    assert cli("make", "pyramid", "--open", "-o", tmp_path).err == "" and opened == [tmp_path / "pyramid.pdf"]
    monkeypatch.setattr(os, "startfile", lambda path: open(tmp_path / "no viewer").close())  # noqa: PTH123
    run = cli("make", "pyramid", "--open", "-o", tmp_path)
    assert run.status == 0 and "could not be opened" in run.err


def test_on_windows_nothing_is_left_beside_a_pdf_that_is_open(tmp_path, monkeypatch):
    sheet, *_ = worksheets.build(config(ONE), tmp_path)
    before, locked = sorted(tmp_path.iterdir()), sheet.stat().st_ino

    def refusing(real):
        def call(*paths, **more):
            if any(os.path.lexists(path) and os.lstat(path).st_ino == locked for path in paths):
                raise PermissionError(13, "in use")
            return real(*paths, **more)

        return call

    monkeypatch.setattr(output, "_KEEPS_BY_LINK", False)
    for name in ("replace", "unlink"):
        monkeypatch.setattr(os, name, refusing(getattr(os, name)))
    with pytest.raises(worksheets.WorksheetError, match="close it"):
        worksheets.build(config(ONE, seed=2), tmp_path, force=True)
    assert sorted(tmp_path.iterdir()) == before


@pytest.mark.parametrize(
    ("name", "safe"),
    [("con.week1", "con_.week1"), ("COM¹", "COM¹_"), ("nul .a", "nul_ .a"), ("contest", "contest")],
)
def test_windows_device_names_are_avoided(name, safe):
    assert safe_name(name) == safe


@pytest.mark.parametrize(
    ("path", "media_type"),
    [
        ("/", "text/html"),
        ("/static/style.css", "text/css"),
        ("/static/icon.svg", "image/svg+xml"),
        ("/static/main.js", "text/javascript"),
    ],
)
def test_media_types_do_not_come_from_the_registry(path, media_type, monkeypatch):
    mimetypes.init()
    for suffix in (".html", ".css", ".svg", ".js"):
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    response = TestClient(create_app(), base_url="http://127.0.0.1").get(path)
    assert response.headers["content-type"].startswith(media_type)


def test_a_decomposed_file_name_puts_no_loose_marks_on_the_page(tmp_path):
    path = tmp_path / unicodedata.normalize("NFD", "ピラミッド.yaml")
    path.write_text("language: ja\nsections: [{puzzle: pyramid, count: 1}]", encoding="utf-8")
    assert not set("\u3099\u309a゛゜") & set(pdf_texts(worksheets.build(path, tmp_path)[0])[0])
