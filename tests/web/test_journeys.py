"""Finding, editing and printing a sheet, in a real browser."""

import re
from collections import Counter

import pdfplumber
import pytest
from PIL import Image
from playwright.sync_api import expect

import worksheets
from tests.support import pdf_texts
from tests.web.support import (
    add_class,
    choose,
    download,
    field,
    givens,
    record,
    saved_by,
    settled,
    shows,
    upload,
)

pytestmark = pytest.mark.also_in_file


def test_three_clicks_give_the_two_pdfs_that_were_previewed(visit, tmp_path):
    page = visit("en-US")
    page.get_by_role("button", name="Grade 2").click()
    page.locator(".tile").first.click()
    shown = settled(page)
    sheet, key = saved_by(page, page.get_by_role("button", name="Download sheet and key").click, tmp_path, 2)
    assert key.name == f"{sheet.stem} - answer key.pdf"
    assert shows(shown, sheet) and not shows(shown, key)
    page.locator("#show-key").click()
    assert shows(settled(page), key)
    assert "Answers" in pdf_texts(key)[0] and "Answers" not in pdf_texts(sheet)[0]


def test_sheets_are_found_by_grade_strand_and_words(visit, tmp_path):
    page = choose(visit("ja-JP"))
    page.locator("#to-gallery").click()
    for name in ("#blank", "#resume"):
        expect(page.locator(name)).to_be_in_viewport(ratio=1)
    page.locator("#grade-3").click()
    expect(page.locator(".tile img").first).to_have_js_property("naturalWidth", 240)
    page.locator("#strand-fractions").click()
    expect(page.locator(".tiles")).to_have_count(1)
    expect(page.locator(".tiles")).to_contain_text("分数")
    page.locator("#search").fill("あまり")
    page.locator("#preset-japan-3-division-with-remainders").wait_for()
    page.locator("#blank").click()
    expect(page.locator("#grade")).to_have_value("3")
    expect(page.locator("#country")).to_have_value("japan")
    settled(page)
    names = [each.name for each in saved_by(page, page.locator("#download-both").click, tmp_path, 2)]
    assert not any(re.search("[a-z]", name.removesuffix(".pdf")) for name in names)


def test_an_edited_sheet_survives_a_reload_and_builds_from_its_config(visit, tmp_path):
    page = choose(visit())
    before = settled(page)
    page.get_by_role("button", name="New problems").click()
    assert settled(page) != before
    field(page, "sections:add").click()
    field(page, "sections.1:own").locator("summary").click()
    field(page, "sections.1.given").fill("20\n9 _\n_ 5 _\n3 _ _ _\n\n_; _ _; 1 2 3")
    field(page, "sections.1:more").locator("summary").click()
    field(page, "sections.1:up").click()
    expect(field(page, "sections.0:more")).to_have_attribute("open", "")
    expect(field(page, "sections.1:more")).not_to_have_attribute("open", "")
    field(page, "sections.1.mix.hard").fill("２")
    title = "„<img src=x> No: {1.10} #1“"
    page.locator("#title").fill(title)
    add_class(page, "Ann Lee\n髙橋 花子")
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
    expect(other.locator("#title")).to_have_value(title)
    other.locator("#open-file").set_input_files(download(page, "record", tmp_path))
    other.locator("#to-marks").wait_for()
    assert settled(other) == shown
    other.locator("#title").fill("")
    assert "Number pyramids" in pdf_texts(download(other, "sheet", tmp_path))[0]


def test_a_clicked_problem_alone_is_swapped_and_can_come_back(visit, tmp_path):
    page = choose(visit())
    before = givens(record(page, tmp_path))
    page.get_by_role("button", name="Swap problem 3").click()
    after = givens(record(page, tmp_path))
    assert [one == other for one, other in zip(before, after, strict=True)] == [at != 2 for at in range(8)]
    page.locator("#unswap").click()
    assert givens(record(page, tmp_path)) == before


def test_a_logo_is_printed_and_kept(visit, tmp_path):
    page = choose(visit())
    page.locator("#logo").set_input_files(upload("logo.png", "no picture"))
    expect(page.locator("#notice-failure")).to_contain_text("not a picture")
    Image.new("RGBA", (300, 100), "navy").save(tmp_path / "crest.png")
    page.locator("#logo").set_input_files(tmp_path / "crest.png")
    field(page, "logo:remove").wait_for()
    settled(page)
    page.reload()
    with pdfplumber.open(download(page, "sheet", tmp_path)) as pdf:
        [image] = pdf.pages[0].images
    assert image["width"] / image["height"] == pytest.approx(3, rel=0.02)


def test_print_hands_the_sheet_to_the_browser_s_printing(visit):
    has_viewer = """
        Object.defineProperty(navigator, "pdfViewerEnabled", { value: true });
        const window_ = { print: () => { document.title = "printed"; } };
        Object.defineProperty(HTMLIFrameElement.prototype, "contentWindow", { get: () => window_ });
        Object.defineProperty(HTMLIFrameElement.prototype, "src", { set() {} });
        const address = URL.createObjectURL;
        URL.createObjectURL = (blob) => address((window.printed = blob));
    """
    page = choose(visit(first=has_viewer))
    page.locator("#print").click()
    expect(page).to_have_title("printed")
    data = page.evaluate("async () => [...new Uint8Array(await printed.arrayBuffer())]")
    assert "Number pyramids" in pdf_texts(bytes(data))[0]


@pytest.mark.parametrize(
    ("locale", "words"),
    [("en-GB", "4 rows allow at most 6"), ("ja-JP", "空きますは6個まで"), ("de-DE", "höchstens 6 Lücken")],
)
@pytest.mark.sweep
def test_a_mistake_is_marked_at_its_field_and_is_one_click_away(visit, locale, words):
    page = choose(visit(locale))
    shown = settled(page)
    assert page.locator("html").get_attribute("lang") == locale[:2]
    field(page, "sections.0:more").locator("summary").click()
    field(page, "sections.0.blanks").fill("7")
    page.locator("#title").focus()
    expect(field(page, "sections.0.blanks:said")).to_contain_text(words)
    expect(field(page, "sections.0.blanks")).to_have_attribute("aria-invalid", "true")
    assert settled(page) == shown
    page.locator(".show-me").click()
    expect(field(page, "sections.0.blanks")).to_be_focused()
    expect(field(page, "sections.0.blanks")).to_be_in_viewport()
    field(page, "sections.0.blanks").fill("")
    expect(field(page, "sections.0.blanks:said")).to_be_hidden()


@pytest.mark.thorough
def test_a_second_page_is_announced_and_a_button_allows_it(visit):
    page = choose(visit())
    field(page, "sections.0.mix.easy").fill("12")
    expect(page.locator("#length")).to_contain_text("2 pages")
    field(page, "page:more").locator("summary").click()
    page.locator("#pages").fill("1")
    page.locator(".fix").click()
    expect(page.locator("#pages")).to_have_value("2")
    expect(page.locator(".mistake")).to_have_count(0)


@pytest.mark.thorough
def test_a_download_is_of_what_the_form_says_or_is_refused(visit, tmp_path):
    page, started = choose(visit()), []
    page.on("download", lambda each: started.append(each))
    field(page, "sections.0.mix.easy").fill("x")
    page.locator("#download-both").click()
    expect(field(page, "sections.0.mix.easy")).to_have_attribute("aria-invalid", "true")
    expect(page.locator("body[data-building]")).to_have_count(0)
    assert started == []
    field(page, "sections.0.mix.easy").fill("4")
    page.locator("#title").fill("Just typed")
    sheet, _ = saved_by(page, page.locator("#download-both").dblclick, tmp_path, 2)
    expect(page.locator("body[data-building]")).to_have_count(0)
    assert len(started) == 2 and sheet.name == "Just typed.pdf" and "Just typed" in pdf_texts(sheet)[0]


@pytest.mark.thorough
def test_a_mix_starts_from_the_sheet_and_rising_levels_leave_no_days_behind(visit, tmp_path):
    page = visit("en-US")
    page.locator("#grade-2").click()
    choose(page, "us-2-add-subtract-within-100")
    level = field(page, "sections.0.level")
    before = len(givens(record(page, tmp_path)))
    level.select_option("mix")
    boxes = field(page, "sections.0.mix").locator("input")
    boxes.first.wait_for()
    mix = {box.get_attribute("id").split(".")[-1]: int(box.input_value() or 0) for box in boxes.all()}
    made = record(page, tmp_path)["sheets"][0]["problems"]
    assert Counter(each["level"] for each in made) == +Counter(mix) and len(made) == before

    choose(visited := visit())
    field(visited, "sections.0.level").select_option("ramp")
    assert len(record(visited, tmp_path)["sheets"]) == 5
    field(visited, "sections.0.level").select_option("easy")
    assert len(record(visited, tmp_path)["sheets"]) == 1


def test_shared_answers_self_checking_and_a_book_need_no_yaml(visit, tmp_path):
    page = choose(visit())
    field(page, "sections.0.level").select_option("")
    field(page, "sections.0.count").fill("4")
    for name in ("levels:easy", "levels:hard", "same_answers"):
        field(page, name).check()
    easy, hard = (sheet["problems"] for sheet in record(page, tmp_path)["sheets"])
    assert [each["answer"] for each in easy] == [each["answer"] for each in hard]
    assert [each["given"] for each in easy] != [each["given"] for each in hard]

    choose(page)
    field(page, "sections.0.level").select_option("easy")
    field(page, "sections.0:check").locator("summary").click()
    field(page, "sections.0.secret").fill("HELLO")
    assert "HELLO" in re.sub(r"[\s\d]", "", "".join(pdf_texts(download(page, "key", tmp_path))))

    choose(page)
    page.locator("#make-book").click()
    field(page, "days:kind").select_option("magic-mix")
    field(page, "days:add").click()
    pages = pdf_texts(download(page, "sheet", tmp_path))
    assert "Magic squares" in "".join(pages[:-2])
    assert "Number pyramids" in pages[-2] and "Magic squares" in pages[-1]


def test_a_long_build_shows_progress_and_can_be_cancelled(visit, tmp_path):
    page = choose(visit(), "drill-mix")
    page.locator("#sheets").fill("1600")
    page.locator("#download-both").click()
    expect(page.locator("progress[value]")).to_be_visible(timeout=90_000)
    page.locator("#cancel").click()
    expect(page.locator("#notices")).to_be_empty()
    page.locator("#sheets").fill("")
    assert len(pdf_texts(download(page, "sheet", tmp_path))) == 1


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (768, 1024)])
@pytest.mark.sweep
def test_the_page_works_by_keyboard_and_touch_and_fits(visit, width, height):
    page = visit(width=width, height=height, has_touch=True)
    page.locator("#preset-pyramid-mix").press("Enter")
    settled(page)
    page.keyboard.press("Tab")
    expect(page.locator("#download-both")).to_be_focused()
    for name in ("magic", "drill", "clock"):
        field(page, "sections:kind").select_option(name)
        field(page, "sections:add").press("Enter")
    expect(page.locator(".sections h3").last).to_be_focused()
    field(page, "sections.0:down").press("Enter")
    expect(field(page, "sections.1:down")).to_be_focused()
    settled(page)
    expect(page.locator(".mistake")).to_have_count(0)
    for place, landmark in (("view", "#picture"), ("to-sheets", "#find"), ("to-gallery", "#search")):
        page.locator(f"#{place}").dispatch_event("click")
        page.locator(landmark).wait_for()
        unlabelled, small = page.evaluate(
            """() => {
                const all = [...document.querySelectorAll("input, select, textarea, button, summary, a")];
                const box = (each) => (each.closest("label") ?? each).getBoundingClientRect();
                return [
                    all.filter((each) => !each.labels?.length && !each.ariaLabel && !each.textContent),
                    all.filter((each) => each.checkVisibility())
                        .filter((each) => Math.min(box(each).width, box(each).height) < 43.9),
                ].map((found) => found.map((each) => each.outerHTML));
            }"""
        )
        assert (unlabelled, small) == ([], [])
        assert page.evaluate("document.documentElement.scrollWidth") <= width
