"""What only the one-file page does. The journeys marked `also_in_file` cover what it shares with `serve`."""

import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.support import cli, pdf_texts
from tests.web.support import (
    add_class,
    all_that_is_stored,
    choose,
    download,
    saved_by,
    settled,
    upload,
)
from worksheets.families import family_names
from worksheets.onefile import pins


@pytest.fixture
def address(one_file):
    return one_file.as_uri()


@pytest.fixture
def static_host(one_file):
    """The file's address on a plain web server, and the paths that the server is asked for."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, *_):
            asked.append(self.path)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=one_file.parent)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}/{one_file.name}", asked
        host.shutdown()


def test_every_family_gives_the_command_line_s_bytes(visit, tmp_path):
    """Python has 32 bits in the browser, so numbers beyond them are here too."""
    sections = [{"puzzle": name, "count": 1} for name in family_names()]
    sections.append({"puzzle": "drill", "operation": "+", "left": "1-999999999999", "count": 2})
    pupils = ["Zoë Müller", "葛\U000e0100西 花子"]
    config = {"seed": "same", "language": "ja", "key": "steps", "pages": 30, "roster": pupils}
    (path := tmp_path / "all.yaml").write_text(
        json.dumps(config | {"sections": sections}, ensure_ascii=False), encoding="utf-8"
    )
    run = cli("build", path, "-o", tmp_path / "out")
    assert run.status == 0, run.err
    page = visit()
    page.locator("#open-file").set_input_files(path)
    settled(page)
    sheet, key = saved_by(page, page.locator("#download-both").click, tmp_path, 2)
    assert sheet.read_bytes() == (tmp_path / "out/all.pdf").read_bytes()
    assert key.read_bytes() == (tmp_path / "out/all-answers.pdf").read_bytes()


@pytest.mark.thorough
def test_no_request_is_made_and_none_could_be(visit, static_host, one_file, tmp_path):
    address, asked = static_host
    page = choose(visit(address=address))
    add_class(page, "Ann Lee")
    assert "Ann Lee" in pdf_texts(download(page, "sheet", tmp_path))[0]
    assert "Ann Lee" in all_that_is_stored(page), "a web host has storage of its own, so nothing is asked"
    refused = page.evaluate(
        """(address) => new Promise((resolve) => {
            const seen = new Set();
            addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
                if (seen.add(effectiveDirective).size === 2) resolve([...seen].sort());
            });
            fetch(address).catch(() => {});
            new Image().src = address;
        })""",
        f"{address}?again",
    )
    assert refused == ["connect-src", "img-src"]
    [worker] = page.workers
    from_worker = """(address) => new Promise((resolve) => {
        const request = new XMLHttpRequest();
        request.onloadend = () => resolve(request.status);
        request.open("GET", address);
        request.send();
    })"""
    assert worker.evaluate(from_worker, f"{address}?again") == 0
    assert asked == [f"/{one_file.name}"]


@pytest.mark.thorough
def test_names_and_marks_are_stored_only_after_the_teacher_agrees(visit, tmp_path):
    page = choose(visit(consents=False))
    add_class(page, "Ann Lee\nBen Roy")
    expect(page.locator("#notice-consent")).to_contain_text("other HTML files")
    download(page, "sheet", tmp_path)
    page.locator("#to-sheets").click()
    page.locator(".marks").click()
    page.locator("#wrong-0").fill("2 7")
    [backup] = saved_by(page, page.locator("#consent-backup").click, tmp_path)
    page.locator("#consent-no").click()
    private = ("Ann Lee", '"wrong":"2 7"')
    stored = all_that_is_stored(page)
    assert "pyramid" in stored and not any(each in stored for each in private)
    assert all(each in backup.read_text(encoding="utf-8") for each in private)

    page.locator("#to-sheets").click()
    page.locator("#consent-here").click()
    expect(page.locator("#consent-here")).to_have_count(0)
    page.reload()
    page.locator(".marks").click()
    expect(page.locator("#wrong-0")).to_have_value("2 7")
    expect(page.locator("#view")).to_contain_text("Ann Lee")
    expect(page.locator("#notice-consent")).to_have_count(0)

    page.locator("#to-sheets").click()
    page.locator("#forget").click()
    page.locator("#forget-yes").click()
    page.locator("#notice-done").wait_for()
    page.locator("#restore").set_input_files(backup)
    page.locator("#consent-yes").wait_for()
    assert "Ann Lee" not in all_that_is_stored(page)


@pytest.mark.thorough
def test_a_build_beyond_the_browser_s_memory_is_refused_with_the_limit(visit):
    page = visit()
    config = "sheets: 3000\nsections: [{puzzle: drill, count: 20}]"
    page.locator("#open-file").set_input_files(upload("many.yaml", config))
    expect(page.locator("#status")).to_contain_text("a browser has the memory for 50,000")


def test_the_gallery_needs_no_python_and_a_file_cut_short_says_so(visit, one_file, tmp_path):
    whole = one_file.read_bytes()
    (cut := tmp_path / "cut.html").write_bytes(whole[: whole.index(b'<template data-end="worker.js"')])
    page = visit(address=cut.as_uri())
    expect(page.locator(".tile img").first).to_have_js_property("naturalWidth", 240)
    page.locator("#preset-pyramid-mix").click()
    expect(page.locator("#notice-failure")).to_contain_text("incomplete or damaged")


@pytest.mark.parametrize(("locale", "words"), [("ja-JP", "ブラウザーは古い"), ("fr-FR", "too old")])
def test_an_old_browser_is_told_in_its_language(browser, address, locale, words):
    with browser.new_context(locale=locale) as context:
        context.add_init_script("delete window.DecompressionStream")
        page = context.new_page()
        page.goto(address)
        expect(page.locator("#view")).to_contain_text(words)
        expect(page.locator("#bar")).to_be_empty()


@pytest.mark.thorough
def test_the_licences_of_all_that_is_embedded_can_be_read(visit):
    page = visit()
    page.locator("#show-licences").click()
    text = page.locator("#licences").text_content()
    named = [*map(str, (pins.PYODIDE, *pins.WHEELS)), "Andika", "BIZUDPGothic", "KleeOne", "NotoEmoji"]
    terms = ["Mozilla Public License", "PYTHON SOFTWARE FOUNDATION LICENSE", "SIL OPEN FONT LICENSE"]
    assert [each for each in (*named, *terms) if each not in text] == []
