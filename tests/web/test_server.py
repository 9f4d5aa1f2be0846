import base64
import json
import os
import re
import signal
import socket
import time
from contextlib import contextmanager, suppress

import httpx
import psutil
import pytest

from samples.make_thumbnails import FOLDER, INDEX, wanted
from tests.support import INPUTS, ROOT, config, pdf_texts
from tests.web.support import serving
from worksheets.core import limits
from worksheets.core.errors import Refusal
from worksheets.families import families
from worksheets.web import server as listening
from worksheets.web.labels import page_words
from worksheets.web.printing import PREVIEW_SHEETS
from worksheets.words import LANGUAGES

PYRAMIDS = {"puzzle": "pyramid", "count": 1}
FONT = str(ROOT / "worksheets/fonts/files/Andika-Bold.ttf")


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server, trust_env=False, timeout=120) as opened:
        yield opened


def lines(client, call, **sent):
    return [json.loads(line) for line in client.post(f"/api/{call}", json=sent).text.splitlines()]


def reply(client, call, **sent):
    return lines(client, call, **sent)[-1]["reply"]


def codes(client, call, **sent):
    return [each["code"] for each in lines(client, call, **sent)[-1]["mistakes"]]


def draft(section=PYRAMIDS, name="x", **top):
    return {"name": name, "config": config(section, **top)}


def encoded(data):
    return base64.b64encode(data).decode()


@pytest.mark.parametrize(
    "headers", [{"Host": "school.example"}, {"Origin": "http://school.example"}, {"Origin": "null"}]
)
def test_a_foreign_host_or_origin_is_refused(client, headers):
    assert client.get("/").status_code == 200
    assert client.get("/", headers=headers).status_code == 403
    assert client.post("/api/preview", json={"draft": draft()}, headers=headers).status_code == 403


@pytest.mark.parametrize(
    "setting",
    [
        {"roster": str(INPUTS / "rosters/en-clean.txt")},
        {"roster": {"file": str(INPUTS / "rosters/en-clean.txt")}},
        {"layout": str(ROOT / "layouts/binder.yaml")},
        {"layout": {"extends": str(ROOT / "layouts/binder.yaml")}},
        {"layout": {"font": FONT}},
        {"layout": {"logo": FONT}},
        {"after": "errors"},
    ],
    ids=lambda setting: next(iter(setting)),
)
def test_a_posted_config_reads_no_file(client, setting):
    assert codes(client, "preview", draft=draft(**setting)) == ["no_files_here"]


def test_a_posted_record_reads_no_file(client):
    record = reply(client, "build", draft=draft(), parts=["record"])["print"]["record"]
    record = record.replace('"font": null', f'"font": "{FONT}"'.replace("\\", "/"))
    opened = reply(client, "open", name="x.json", data=encoded(record.encode()))
    sent = {"name": "x", "config": opened["config"], "record": record}
    assert codes(client, "preview", draft=sent) == ["no_files_here"]


def test_uploads_have_limits(client):
    assert codes(client, "open", name="a.yaml", data=encoded(b"#" * 1_000_001)) == ["file_too_large"]
    assert codes(client, "class", name="a.txt", data=encoded(b"#" * (limits.ROSTER_BYTES + 1))) == [
        "file_too_large"
    ]
    read = reply(client, "class", name="a.txt", data=encoded(b"Ann\n" * 5001))
    assert [each["code"] for each in read["mistakes"]] == ["roster_too_large"]


@pytest.mark.parametrize("call", ["preview", "build", "open", "class", "outline", "review", "unknown"])
@pytest.mark.parametrize("body", [b"", b"[]", b"[" * 100_000, b'{"draft": 1, "name": 2}', b"\xff"], ids=len)
def test_a_malformed_request_is_a_mistake(client, call, body):
    mistakes = client.post(f"/api/{call}", content=body).json()["mistakes"]
    assert [each["code"] for each in mistakes] == ["bad_request"]


def test_an_upload_that_breaks_off_is_no_error(client):
    """The server fixture fails if anything is logged."""
    with socket.create_connection((client.base_url.host, client.base_url.port)) as connection:
        connection.sendall(b"POST /api/class HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\nAnn")
    assert client.get("/").status_code == 200


def test_a_download_name_is_only_a_name(client):
    [file] = reply(client, "build", draft=draft(name='../a"\r\nb/算数'), parts=["sheet"])["files"]
    assert file["name"] == "_a___b_算数.pdf"


def test_a_large_build_previews_its_first_sheets_and_downloads_them_all_with_progress(client):
    sent = draft(PYRAMIDS | {"rows": 4}, sheets=PREVIEW_SHEETS + 1)
    preview = reply(client, "preview", draft=sent)
    assert (preview["shown"], preview["sheets"]) == (PREVIEW_SHEETS, PREVIEW_SHEETS + 1)
    *steps, last = lines(client, "build", draft=sent, parts=["key"])
    shares = [each["progress"] for each in steps]
    assert shares == sorted(shares) and shares[0] < 0.1 and shares[-1] > 0.9
    assert len(pdf_texts(base64.b64decode(last["reply"]["files"][0]["data"]))) == PREVIEW_SHEETS + 1


@contextmanager
def long_build(process, address):
    """The process that is working on it."""
    sent = {"draft": draft({"puzzle": "drill"}, sheets=3500), "parts": ["sheet"]}
    with httpx.stream("POST", f"{address}api/build", json=sent, trust_env=False, timeout=120) as response:
        steps = response.iter_lines()
        assert "progress" in next(steps)
        children = psutil.Process(process.pid).children()
        yield next(each for each in children if "spawn_main" in " ".join(each.cmdline()))


def test_a_long_build_stops_when_nobody_waits_for_it(tmp_path):
    with serving(tmp_path) as (process, address):
        with long_build(process, address) as worker:
            before = worker.cpu_times().user
        with suppress(psutil.NoSuchProcess):
            while worker.cpu_times().user < before + 3:  # far less than the build needs
                time.sleep(0.05)
        assert not worker.is_running()
        assert httpx.get(address, trust_env=False).status_code == 200


@pytest.mark.skipif(os.name != "posix", reason="Ctrl-C is sent as a signal")
@pytest.mark.thorough
def test_ctrl_c_during_a_long_build_stops_everything_quietly(tmp_path):
    with serving(tmp_path) as (process, address), long_build(process, address) as worker:
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(60) == 0
        assert not worker.is_running()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_option_has_a_control_in_every_language(client, language):
    ours, english = (
        {re.sub(r"\.(one|other)$", "", key) for key in page_words(each)} for each in (language, "en")
    )
    assert ours == english
    catalogue = client.post(f"/api/catalogue?language={language}", json={}).json()["reply"]
    for family in families():
        assert list(catalogue["families"][family.name]["options"]) == family.options.offered()
    assert all((FOLDER / each["thumbnail"]).is_file() for each in catalogue["presets"])


def test_the_thumbnails_are_of_the_presets_as_they_are():
    assert INDEX.read_text().splitlines() == [line for line, *_ in wanted()], "run samples/make_thumbnails.py"


def test_a_busy_port_gives_way_to_the_next_on_loopback(monkeypatch):
    with listening.listen(0) as busy:
        port = busy.getsockname()[1]
        with listening.listen(port) as second:
            host, other = second.getsockname()
            assert host == "127.0.0.1" and other > port and second.family == socket.AF_INET
        monkeypatch.setattr(listening, "_PORTS_TRIED", 1)
        with pytest.raises(Refusal, match="ports_busy"):
            listening.listen(port)
