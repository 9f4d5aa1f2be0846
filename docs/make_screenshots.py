"""Remakes the no-install page's screenshots in Chromium: python -m docs.make_screenshots worksheets.html"""

import os
import shutil
import sys
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

from docs.examples import blocks
from docs.make_pictures import FOLDER, HOW_TO
from samples.pictures import save

FINDING, EDITING = FOLDER / "no-install-find.png", FOLDER / "no-install-edit.png"


def config() -> bytes:
    """The one that the page shows, and that the second screenshot has open."""
    [text] = [text for kind, text in blocks(HOW_TO / "no-install.md") if kind == "yaml"]
    return text.encode()


def _shoot(page: Page, path: Path) -> None:
    page.mouse.move(0, 0)
    save(Image.open(BytesIO(page.screenshot())), path, [config()])


def take(page: Page) -> None:
    page.locator("#grade-3").click()
    page.wait_for_function("document.querySelector('.tile img')?.naturalWidth > 0")
    expect(page.get_by_text("Starting.")).to_have_count(0)
    _shoot(page, FINDING)
    page.locator("#open-file").set_input_files(
        {"name": "friday.yaml", "mimeType": "text/plain", "buffer": config()}
    )
    expect(page.locator(".preview")).to_have_attribute("aria-busy", "false")
    page.locator("#more-downloads summary").click()
    _shoot(page, EDITING)


if __name__ == "__main__":
    expect.set_options(timeout=120_000)
    with sync_playwright() as playwright:
        chromium = os.environ.get("WORKSHEETS_BROWSER") or shutil.which("chromium")
        browser = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking"]
        )
        page = browser.new_page(locale="en-US", viewport={"width": 1280, "height": 760})
        page.goto(Path(sys.argv[1]).resolve(strict=True).as_uri())
        take(page)
