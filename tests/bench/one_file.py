"""Times the one-file page in Chromium, by the page's own clock."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

# A teacher who clicks a sheet as soon as the gallery shows.
_FIRST_VISIT = """
window.timed = new Promise((resolve) => {
  let gallery;
  new MutationObserver((_, watcher) => {
    const tile = document.getElementById("preset-pyramid-mix");
    if (!tile) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => {
      gallery = performance.now();
      tile.click();
    }));
  }).observe(document, { childList: true, subtree: true });
  document.addEventListener("load", ({ target }) => {
    if (target.id === "picture") resolve([gallery / 1000, performance.now() / 1000]);
  }, true);
});
"""
_NEW_PROBLEMS = """() => new Promise((resolve) => {
  const [button, start] = [document.getElementById("reseed"), performance.now()];
  document.getElementById("picture").onload = () => resolve(performance.now() - start);
  button.click();
})"""


@contextmanager
def first_visit(path):
    """The page in a new browser, with the seconds until its gallery and until its first preview."""
    with sync_playwright() as playwright:
        program = os.environ.get("WORKSHEETS_BROWSER") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        page = browser.new_page(locale="en-GB")
        page.add_init_script(_FIRST_VISIT)
        page.goto(path.as_uri())
        yield page, *page.evaluate("timed")
        browser.close()


def warm_preview(page):
    """Milliseconds from pressing New problems to their picture."""
    return page.evaluate(_NEW_PROBLEMS)
