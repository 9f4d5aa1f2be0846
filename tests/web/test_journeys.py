"""The main journeys, in a real browser."""

import base64
import json

import pytest
from playwright.sync_api import expect

import worksheets
from tests.support import INPUTS, pdf_texts
from worksheets.render.png import render_png

expect.set_options(timeout=20_000)


def settled(page):
    expect(page.locator(".preview")).to_have_attribute("aria-busy", "false")
    return page.locator("#picture").get_attribute("src")


def editing(visit, *arguments, **options):
    page = visit(*arguments, **options)
    page.locator("#preset-pyramid-mix").click()
    settled(page)
    return page


def field(page, name):
    return page.locator(f'[id="{name}"]')


def download(page, part, folder):
    settled(page)
    with page.expect_download() as started:
        page.locator(f"#download-{part}").click()
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


def record(page, folder):
    return json.loads(download(page, "record", folder).read_text(encoding="utf-8"))


def picture_of(pdf):
    return "data:image/png;base64," + base64.b64encode(render_png(pdf.read_bytes(), 0, 100)).decode()


def test_three_clicks_give_the_two_pdfs_that_were_previewed(visit, tmp_path):
    page = visit("en-US")
    page.get_by_role("button", name="Grade 2").click()
    page.locator(".tile").first.click()
    shown = settled(page)
    downloads = []
    page.on("download", lambda started: downloads.append(started))
    with page.expect_download(lambda started: started.suggested_filename.endswith("-answers.pdf")):
        page.get_by_role("button", name="Download sheet and key").click()
    sheet, key = (each.path() for each in downloads)
    assert downloads[0].suggested_filename.startswith("us-2-")
    assert picture_of(sheet) == shown
    page.locator("#show-key").click()
    assert picture_of(key) == settled(page) != shown
    assert "Answers" in pdf_texts(key)[0] and "Answers" not in pdf_texts(sheet)[0]


def test_an_edited_sheet_survives_a_reload_and_builds_from_its_config(visit, tmp_path):
    page = editing(visit)
    before = settled(page)
    page.get_by_role("button", name="New problems").click()
    assert settled(page) != before
    page.locator("#add-kind").select_option("pyramid")
    page.locator("#add").click()
    field(page, "sections.1:own").locator("summary").click()
    field(page, "sections.1.given").fill("20\n9 _\n_ 5 _\n3 _ _ _\n\n_; _ _; 1 2 3")
    field(page, "sections.1:up").click()
    field(page, "sections.1.mix.hard").fill("２")
    title = "<img src=x> No: {1.10} #1"
    page.locator("#title").fill(title)
    page.locator("#roster").fill("Ann Lee\n髙橋 花子")
    shown = settled(page)
    page.reload()
    assert settled(page) == shown
    expect(page.locator("#title")).to_have_value(title)

    saved = record(page, tmp_path)
    assert [sheet["pupil"]["name"] for sheet in saved["sheets"]] == ["Ann Lee", "髙橋 花子"]
    first = saved["sheets"][0]["problems"]
    assert first[0]["given"]["cells"][0] == [20]
    assert [each["level"] for each in first[2:]] == ["easy"] * 4 + ["medium"] * 3 + ["hard"] * 2
    assert title in pdf_texts(download(page, "sheet", tmp_path))[0]
    config = download(page, "config", tmp_path)
    assert worksheets.generate(config) == saved

    other = visit()
    other.locator("#open-file").set_input_files(config)
    assert settled(other) == shown
    field(other, "sections.0:remove").click()
    expect(other.locator(".section")).to_have_count(1)
    other.locator("#open-file").set_input_files(tmp_path / "pyramid-mix.json")
    expect(other.locator(".section")).to_have_count(0)
    assert settled(other) == shown
    other.reload()
    assert settled(other) == shown
    other.locator("#title").fill("")
    assert "Number pyramids" in pdf_texts(download(other, "sheet", tmp_path))[0]

    page.locator("#open-file").set_input_files(tmp_path / "pyramid-mix.json")
    expect(page.locator(".section")).to_have_count(0)
    page.locator("#to-gallery").click()
    page.locator("#preset-magic-mix").click()
    expect(page.locator("#roster")).to_have_value("Ann Lee\n髙橋 花子")


@pytest.mark.parametrize(
    ("locale", "words"),
    [("en-GB", "4 rows allow at most 6"), ("ja-JP", "空きますは6個まで"), ("de-DE", "höchstens 6 Lücken")],
)
def test_a_mistake_appears_beside_its_field_and_the_preview_stays(visit, locale, words):
    page = editing(visit, locale)
    shown = settled(page)
    assert page.locator("html").get_attribute("lang") == locale[:2]
    field(page, "sections.0:more").locator("summary").click()
    field(page, "sections.0.blanks").fill("7")
    expect(field(page, "sections.0.blanks:said")).to_contain_text(words)
    expect(field(page, "sections.0.blanks")).to_have_attribute("aria-invalid", "true")
    assert settled(page) == shown
    field(page, "sections.0.blanks").fill("")
    expect(field(page, "sections.0.blanks:said")).to_be_hidden()


def test_a_slow_earlier_reply_does_not_replace_a_newer_one(visit):
    page = editing(visit)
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


def test_an_uploaded_class_list_gives_named_sheets(visit, tmp_path):
    page = editing(visit, "ja-JP")
    page.locator("#roster-file").set_input_files(INPUTS / "rosters" / "ja-excel-cp932.csv")
    expect(page.locator(".pager")).to_contain_text("1 / 3")
    assert "見本町" not in page.locator("#roster").input_value()
    texts = pdf_texts(download(page, "sheet", tmp_path))
    assert all(
        name in text for name, text in zip(["青木 一郎", "髙橋 花子", "山﨑 太郎"], texts, strict=True)
    )

    unclear = {"name": "x.csv", "mimeType": "text/csv", "buffer": b"Ann,Elm Road\nBen,Oak Road\n"}
    page.locator("#roster-file").set_input_files(unclear)
    field(page, "upload.column").fill("A")
    page.get_by_role("button", name="もう一度読み込む").click()
    expect(page.locator(".pager")).to_contain_text("1 / 2")


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (768, 1024)])
def test_the_page_works_by_keyboard_and_fits(visit, width, height):
    page = visit(width=width, height=height)
    page.locator("#preset-pyramid-mix").focus()
    page.keyboard.press("Enter")
    settled(page)
    for name in page.locator("#add-kind option").evaluate_all(
        "(options) => options.map((each) => each.value)"
    ):
        page.locator("#add-kind").select_option(name)
        page.locator("#add").press("Enter")
    expect(page.locator(".section h3").last).to_be_focused()
    field(page, "sections.0:down").press("Enter")
    expect(field(page, "sections.1:down")).to_be_focused()
    unlabelled = page.evaluate(
        """[...document.querySelectorAll("input, select, textarea, button")]
            .filter((each) => !each.labels.length && !each.ariaLabel && !each.matches("button:not(:empty)"))
            .map((each) => each.outerHTML)"""
    )
    assert unlabelled == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    settled(page)
    expect(page.locator(".mistake")).to_have_count(0)
