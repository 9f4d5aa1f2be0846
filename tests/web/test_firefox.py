"""The main journeys in Firefox, which Playwright cannot drive as Debian builds it."""

import shutil
import socket

import pytest
from marionette_driver import By, Keys, Wait
from marionette_driver.marionette import Marionette

from tests.support import INPUTS, pdf_texts
from tests.web.support import lacking, shows

PATIENCE = 90  # seconds


class Firefox:
    def __init__(self, driver, downloads):
        self.driver, self.downloads = driver, downloads

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def click(self, selector):
        self.find(selector).click()

    def settled(self):
        self.find(".preview[aria-busy=false]")
        return self.find("#picture").get_attribute("src")

    def saved_by(self, selector, count):
        """In the order of their names' lengths."""
        self.find("body:not([data-building])")
        before = set(self.downloads.iterdir())
        self.click(selector)

        def whole(_):
            new = set(self.downloads.glob("*.pdf")) - before
            return len(new) == count and all(b"%%EOF" in each.read_bytes()[-9:] for each in new) and new

        return sorted(Wait(self.driver, PATIENCE).until(whole), key=lambda path: len(path.name))


@pytest.fixture
def firefox(tmp_path):
    path = shutil.which("firefox-esr") or shutil.which("firefox") or lacking("Firefox")
    (downloads := tmp_path / "downloads").mkdir()
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    preferences = {
        "intl.accept_languages": "en-GB",
        "browser.download.folderList": 2,
        "browser.download.dir": str(downloads),
        "browser.download.alwaysOpenPanel": False,
        "pdfjs.disabled": True,
    }
    driver = Marionette(
        bin=path,
        port=port,
        headless=True,
        prefs=preferences,
        workspace=str(tmp_path),
        gecko_log=str(tmp_path / "log"),
    )
    try:
        driver.start_session({"timeouts": {"implicit": PATIENCE * 1000}})
        yield Firefox(driver, downloads)
    finally:
        driver.cleanup()


@pytest.mark.also_in_file
def test_from_the_gallery_to_a_class_s_sheets_and_their_follow_ups(address, firefox):
    firefox.driver.navigate(address)
    firefox.click("#preset-pyramid-mix")
    shown = firefox.settled()
    sheet, key = firefox.saved_by("#download-both", 2)
    assert shows(shown, sheet) and "Answers" in pdf_texts(key)[0]
    if address.startswith("file:"):
        firefox.click("#consent-yes")

    firefox.click("#swap-2")
    firefox.find("#title").send_keys("Monday")
    assert (swapped := firefox.settled()) != shown
    firefox.driver.refresh()
    assert firefox.settled() == swapped

    firefox.click("#new-class")
    firefox.find("#roster-file").send_keys(str(INPUTS / "rosters" / "ja-title-row.xlsx"))
    first = firefox.find("#pupil-0").get_property("value")
    firefox.click("#done")
    firefox.settled()
    named, _ = firefox.saved_by("#download-both", 2)
    assert first in pdf_texts(named)[0] and "Monday" in pdf_texts(named)[0]

    firefox.click("#to-sheets")
    firefox.click(".marks")
    firefox.find("#wrong-0").send_keys(f"2 3{Keys.ENTER}")
    firefox.click("#ok-1")
    report, follow_up, _ = firefox.saved_by("#review", 3)
    assert first in pdf_texts(report)[0] and first in pdf_texts(follow_up)[0]
    assert len(pdf_texts(follow_up)) == 2
