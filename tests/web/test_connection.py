"""The page when the server is slow, or stops."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support import pdf_texts
from tests.web.support import choose, download, serving, settled


def test_a_slow_earlier_reply_does_not_replace_a_newer_one(visit):
    page = choose(visit())
    held = []
    page.route("**/api/preview*", lambda route: route.continue_() if held else held.append(route))
    with page.expect_request("**/api/preview*"):
        page.locator("#title").fill("Earlier")
    page.locator("#title").fill("Newer")
    newer = settled(page)
    with page.expect_event("requestfinished", lambda sent: "Earlier" in (sent.post_data or "")):
        held[0].continue_()
    page.evaluate("new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))")
    assert settled(page) == newer


def test_the_page_goes_on_when_the_server_is_back(visit, tmp_path):
    with serving(tmp_path) as (_, address):
        page = choose(visit(address=address))
    page.locator("#title").fill("Meanwhile")
    expect(page.locator("#notice-offline")).to_be_visible()
    with serving(tmp_path, urlsplit(address).port):
        expect(page.locator("#notice-offline")).to_be_hidden()
        assert "Meanwhile" in pdf_texts(download(page, "sheet", tmp_path))[0]
