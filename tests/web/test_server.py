import socket

import httpx
import pytest

from tests.support import INPUTS, ROOT, config, pdf_texts
from worksheets.core.errors import Refusal
from worksheets.families import families
from worksheets.web import drafts
from worksheets.web import server as serving
from worksheets.web.wording import page_words
from worksheets.words import LANGUAGES

PYRAMIDS = {"puzzle": "pyramid", "count": 1}
FONT = str(ROOT / "worksheets/fonts/files/Andika-Bold.ttf")


@pytest.fixture
def client(server):
    with httpx.Client(base_url=server, trust_env=False, timeout=120) as opened:
        yield opened


def codes(response):
    assert response.status_code == 422
    return [each["code"] for each in response.json()["mistakes"]]


@pytest.mark.parametrize(
    "headers", [{"Host": "school.example"}, {"Origin": "http://school.example"}, {"Origin": "null"}]
)
def test_a_foreign_host_or_origin_is_refused(client, headers):
    assert client.get("/").status_code == 200
    assert client.get("/", headers=headers).status_code == 403
    assert (
        client.post(
            "/api/preview", json={"name": "x", "config": config(PYRAMIDS)}, headers=headers
        ).status_code
        == 403
    )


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
    assert codes(client.post("/api/preview", json={"name": "x", "config": config(PYRAMIDS, **setting)})) == [
        "no_files_here"
    ]


def test_a_posted_record_reads_no_file(client):
    record = client.post("/api/download/record", json={"name": "x", "config": config(PYRAMIDS)}).text
    sent = {
        "name": "x",
        "config": {},
        "record": record.replace('"font": null', f'"font": "{FONT}"'.replace("\\", "/")),
    }
    opened = client.post("/api/open?name=x.json", content=sent["record"]).json()
    assert codes(client.post("/api/preview", json=sent | {"config": opened["config"]})) == ["no_files_here"]


def test_uploads_have_limits(client):
    assert codes(client.post("/api/open?name=a.yaml", content=b"#" * 1_000_001)) == ["file_too_large"]
    assert codes(client.post("/api/roster?name=a.txt", content=b"Ann\n" * 5001)) == ["roster_too_large"]


@pytest.mark.parametrize("body", [b"", b"[]", b"[" * 100_000, b'{"name": 1, "config": {}}', b"\xff"], ids=len)
def test_a_malformed_request_is_a_mistake(client, body):
    assert codes(client.post("/api/preview", content=body)) == ["bad_request"]


def test_an_upload_that_breaks_off_is_no_error(client):
    """The server fixture fails if anything is logged."""
    with socket.create_connection((client.base_url.host, client.base_url.port)) as connection:
        connection.sendall(b"POST /api/roster HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\nAnn")
    assert client.get("/").status_code == 200


def test_a_download_name_is_only_a_name(client):
    response = client.post(
        "/api/download/sheet", json={"name": '../a"\r\nb/算数', "config": config(PYRAMIDS)}
    )
    assert (
        response.headers["content-disposition"]
        == "attachment; filename*=UTF-8''_a___b_%E7%AE%97%E6%95%B0.pdf"
    )


def test_a_large_build_previews_its_first_sheets_and_downloads_them_all(client):
    sent = {"name": "x", "config": config(PYRAMIDS | {"rows": 4}, sheets=drafts.PREVIEW_SHEETS + 1)}
    preview = client.post("/api/preview", json=sent).json()
    assert (preview["shown"], preview["sheets"]) == (drafts.PREVIEW_SHEETS, drafts.PREVIEW_SHEETS + 1)
    assert len(pdf_texts(client.post("/api/download/key", json=sent).content)) == drafts.PREVIEW_SHEETS + 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_option_has_a_control_in_every_language(client, language):
    assert page_words(language).keys() == page_words("en").keys()
    catalogue = client.get(f"/api/catalogue?language={language}").json()
    for family in families():
        assert list(catalogue["families"][family.name]["options"]) == family.options.offered()


def test_a_busy_port_gives_way_to_the_next_on_loopback(monkeypatch):
    with serving.listen(0) as busy:
        port = busy.getsockname()[1]
        with serving.listen(port) as second:
            host, other = second.getsockname()
            assert host == "127.0.0.1" and other > port and second.family == socket.AF_INET
        monkeypatch.setattr(serving, "_PORTS_TRIED", 1)
        with pytest.raises(Refusal, match="ports_busy"):
            serving.listen(port)
