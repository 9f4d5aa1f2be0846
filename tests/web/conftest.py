import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.web.support import lacking, serving

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
AGREE = """
new MutationObserver(() => {
    const button = document.querySelector("#consent-yes:enabled");
    button?.click();
    button?.setAttribute("disabled", "");
}).observe(document, { childList: true, subtree: true });
"""


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("also_in_file"):
        in_file = pytest.param("file", marks=pytest.mark.thorough)
        metafunc.parametrize("address", ["serve", in_file], indirect=True)


@pytest.fixture(scope="session")
def one_file():
    if path := os.environ.get("WORKSHEETS_HTML"):
        return Path(path).resolve(strict=True)
    return lacking("one-file page (`worksheets bundle` builds it; name it in WORKSHEETS_HTML)")


@pytest.fixture
def address(request):
    if getattr(request, "param", "serve") == "file":
        return request.getfixturevalue("one_file").as_uri()
    return request.getfixturevalue("server")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("serve")) as (_, address):
        yield address


@pytest.fixture(scope="session")
def browser():
    path = os.environ.get("WORKSHEETS_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        lacking("Chromium (or WORKSHEETS_BROWSER)")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield launched
        launched.close()


@pytest.fixture
def visit(address, browser):
    """Opens the page in a fresh profile. A script error, or a request to elsewhere, fails the test."""
    contexts, faults = [], []

    def open_page(
        locale="en-GB", width=1280, height=720, address=address, first="", consents=True, **options
    ):
        context = browser.new_context(locale=locale, viewport={"width": width, "height": height}, **options)
        contexts.append(context)
        own = (address, "data:", "blob:")
        context.on("weberror", lambda fault: faults.append(str(fault.error)))
        context.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        context.add_init_script(first or ";")
        if consents and address.startswith("file:"):
            context.add_init_script(AGREE)
        page = context.new_page()
        page.goto(address)
        page.locator("#search").wait_for()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
