import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The address of `worksheets serve`, which must print nothing else while the tests use it."""
    folder = tmp_path_factory.mktemp("serve")
    with (folder / "errors").open("w+") as errors:
        process = subprocess.Popen(
            [sys.executable, "-m", "worksheets", "serve", "--port", "0", "--no-open"],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": str(ROOT)},
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
        )
        yield re.search(r"http://\S+", process.stdout.readline())[0]
        process.terminate()
        rest, _ = process.communicate()
    assert rest + (folder / "errors").read_text() == ""


@pytest.fixture(scope="session")
def browser():
    path = os.environ.get("WORKSHEETS_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        reason = (
            "no Chromium was found, so the browser tests did not run; install it or set WORKSHEETS_BROWSER"
        )
        (pytest.fail if os.environ.get("WORKSHEETS_REQUIRE_BROWSER") else pytest.skip)(reason)
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield launched
        launched.close()


@pytest.fixture
def visit(browser, server):
    """Opens the page. Any script error, and any request that leaves the server, fails the test."""
    contexts, faults = [], []

    def open_page(locale="en-GB", width=1280, height=720):
        contexts.append(browser.new_context(locale=locale, viewport={"width": width, "height": height}))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on(
            "request", lambda sent: sent.url.startswith((server, "data:", "blob:")) or faults.append(sent.url)
        )
        page.goto(server)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
