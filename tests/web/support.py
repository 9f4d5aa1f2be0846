"""Steps that the journeys share."""

import base64
import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from io import BytesIO

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.support import ROOT
from worksheets.render.png import render_png

expect.set_options(timeout=30_000)


@contextmanager
def serving(folder, port=0):
    """`worksheets serve` and its address. It must print nothing else."""
    with (folder / "errors").open("w+") as errors:
        process = subprocess.Popen(
            [sys.executable, "-m", "worksheets", "serve", "--port", str(port), "--no-open"],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": str(ROOT)},
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
            start_new_session=True,
        )
        try:
            yield process, re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.terminate()
            rest, _ = process.communicate()
    assert rest + (folder / "errors").read_text() == ""


def lacking(browser):
    reason = f"no {browser} was found, so its tests did not run"
    (pytest.fail if os.environ.get("WORKSHEETS_REQUIRE_BROWSER") else pytest.skip)(reason)


def field(page, name):
    return page.locator(f'[id="{name}"]')


def settled(page):
    """The preview's picture, once it is of what the form says."""
    expect(page.locator(".preview")).to_have_attribute("aria-busy", "false")
    return page.locator("#picture").get_attribute("src")


def choose(page, preset="pyramid-mix"):
    page.locator("#to-gallery").click()
    page.locator(f"#preset-{preset}").click()
    settled(page)
    return page


def add_class(page, names):
    page.locator("#new-class").click()
    page.locator("#names").fill(names)
    expect(page.locator("#pupils")).to_be_visible()
    page.locator("#done").click()
    settled(page)


def saved_by(page, press, folder, count=1):
    """The files that `press` downloads, in the order of their names' lengths."""
    expect(page.locator("body[data-building]")).to_have_count(0)
    started = []

    def is_last(each):
        started.append(each)
        return len(started) == count

    with page.expect_download(is_last):
        press()
    for each in started:
        each.save_as(folder / each.suggested_filename)
    return sorted((folder / each.suggested_filename for each in started), key=lambda path: len(path.name))


def download(page, part, folder, count=1):
    def press():
        page.locator("#more-downloads summary").click()
        page.locator(f"#download-{part}").click()

    return saved_by(page, press, folder, count)[0]


def record(page, folder):
    return json.loads(download(page, "record", folder).read_text(encoding="utf-8"))


def givens(saved):
    return [json.dumps(each["given"]) for sheet in saved["sheets"] for each in sheet["problems"]]


def shows(picture, pdf):
    """Whether a preview is of this PDF. In the browser, PDFium shades edges a little differently."""
    shown = Image.open(BytesIO(base64.b64decode(picture.partition(",")[2])))
    drawn = Image.open(BytesIO(render_png(pdf.read_bytes(), 0, 100)))
    return shown.size == drawn.size and ImageChops.difference(shown, drawn).convert("L").getextrema()[1] < 192


def upload(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


def all_that_is_stored(page):
    return page.evaluate(
        """async () => {
            const done = (asked) => new Promise((give) => { asked.onsuccess = () => give(asked.result); });
            const found = [{ ...localStorage }, { ...sessionStorage }];
            for (const { name } of await indexedDB.databases()) {
                const database = await done(indexedDB.open(name));
                for (const store of database.objectStoreNames)
                    found.push(await done(database.transaction(store).objectStore(store).getAll()));
                database.close();
            }
            return JSON.stringify(found);
        }"""
    )
