"""Nothing is lost, and what is forgotten is gone."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import INPUTS, pdf_texts
from tests.web.support import (
    add_class,
    all_that_is_stored,
    choose,
    download,
    field,
    givens,
    record,
    saved_by,
    settled,
    upload,
)

pytestmark = pytest.mark.also_in_file


def names_of_sheets(page):
    page.locator("#to-sheets").click()
    page.locator("#find").wait_for()
    return page.locator(".saved .name").evaluate_all("(all) => all.map((each) => each.value)")


@pytest.mark.thorough
def test_each_sheet_and_each_tab_keeps_its_own(visit):
    page = choose(visit())
    page.locator("#title").fill("Monday")
    shown = settled(page)
    second = page.context.new_page()
    second.goto(page.url.partition("#")[0])
    choose(second, "magic-mix").locator("#title").fill("Tuesday")
    settled(second)
    page.reload()
    assert settled(page) == shown
    choose(page, "drill-mix")
    page.locator("#open-file").set_input_files(upload("friday.yaml", "sections: [{puzzle: necklace}]"))
    expect(page.locator("#name")).to_have_text("friday")
    assert sorted(names_of_sheets(page)) == ["Monday", "Tuesday", "friday"]
    page.locator(".saved .open").nth(names_of_sheets(page).index("Monday")).click()
    assert settled(page) == shown


def test_a_sheet_is_renamed_copied_deleted_and_brought_back(visit, tmp_path):
    page = choose(visit())
    saved = record(page, tmp_path)
    names_of_sheets(page)
    page.locator(".saved .name").fill("<b>Week 1</b>")
    page.locator(".copy").click()
    expect(page.locator(".saved")).to_have_count(2)
    assert names_of_sheets(page) == ["<b>Week 1</b> (copy)", "<b>Week 1</b>"]
    page.locator(".saved .remove").last.click()
    expect(page.locator(".print")).to_have_count(0)
    page.locator("#undo").click()
    page.locator(".reprint").click()
    assert record(page, tmp_path) == saved


def test_a_footer_code_or_the_pdf_itself_finds_the_key(visit, tmp_path):
    page = choose(visit())
    add_class(page, "Ann Lee\nBen Roy")
    sheet, code = download(page, "sheet", tmp_path), record(page, tmp_path)["sheets"][1]["code"]
    assert code in pdf_texts(sheet)[1]
    page.locator("#reseed").click()
    names_of_sheets(page)
    page.locator("#find").fill(code.lower().replace("-", " "))
    page.locator(".found").click()
    [key] = pdf_texts(download(page, "key", tmp_path))
    assert code in key and "Ben Roy" in key
    page.locator("#open-file").set_input_files(sheet)
    expect(page.locator(".pager")).to_contain_text("1 of 2")

    other = visit()
    other.locator("#open-file").set_input_files(sheet)
    expect(other.locator("#notice-failure")).to_contain_text("not downloaded in this browser")


def test_a_backup_brings_back_all_that_was_forgotten(visit, tmp_path):
    page = choose(visit())
    add_class(page, "Ann Lee\nBen Roy")
    saved = record(page, tmp_path)
    names_of_sheets(page)
    [backup] = saved_by(page, page.locator("#backup").click, tmp_path)
    assert "Ann Lee" in all_that_is_stored(page)
    page.locator("#forget").click()
    page.locator("#forget-yes").click()
    page.locator("#notice-done").wait_for()
    assert json.loads(all_that_is_stored(page)) == [{}, {}, [], []]
    page.locator("#restore").set_input_files(upload("cut.json", backup.read_text("utf-8")[:-50]))
    expect(page.locator("#notice-failure")).to_contain_text("Nothing was changed")
    page.locator("#restore").set_input_files(backup)
    page.locator(".reprint").click()
    assert record(page, tmp_path) == saved
    names_of_sheets(page)
    page.locator(".saved .open").click()
    assert record(page, tmp_path) == saved


@pytest.mark.parametrize(
    "script",
    [
        'IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); }',
        'IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); }',
    ],
    ids=["blocked", "full"],
)
@pytest.mark.sweep
def test_storage_that_fails_is_told_and_the_page_goes_on(visit, tmp_path, script):
    page = choose(visit(first=script))
    saved = record(page, tmp_path)
    expect(page.locator("#notice-storage")).to_contain_text("full or blocked")
    [backup] = saved_by(page, page.locator("#notice-storage").get_by_text("Save a backup").click, tmp_path)
    assert [json.loads(text) for text in json.loads(backup.read_text("utf-8"))["texts"].values()] == [saved]


def as_the_first_release_left_it(page, draft, stored_record=None):
    page.evaluate(
        """([draft, record]) => new Promise((resolve) => {
            localStorage.setItem("worksheets-draft", JSON.stringify(draft));
            const opening = indexedDB.open("worksheets-draft");
            opening.onupgradeneeded = () =>
                opening.result.createObjectStore("records").put(record, "current");
            opening.onsuccess = () => resolve(opening.result.close());
        })""",
        [draft, stored_record],
    )
    page.reload()
    page.locator("#resume").click()
    settled(page)


def test_the_first_release_s_sheet_and_class_open_whole(visit, tmp_path):
    page, roster = visit(), {"pupils": "Name\tLevel\nAnn Lee\teasy\nBen Roy\thard"}
    sections = [{"puzzle": "pyramid", "given": ["_; _ _; 1 2 3"]}, {"puzzle": "magic", "count": "2"}]
    config = {"title": "Monday", "seed": "abc", "sections": sections, "roster": roster}
    as_the_first_release_left_it(
        page, {"name": "mine", "config": config, "isRecord": False, "roster": roster}
    )
    expect(page.locator("#title")).to_have_value("Monday")
    expect(field(page, "sections.0.given")).to_have_value("_; _ _; 1 2 3")
    sheets = record(page, tmp_path)["sheets"]
    assert [(each["pupil"]["name"], each["problems"][-1]["level"]) for each in sheets] == [
        ("Ann Lee", "easy"),
        ("Ben Roy", "hard"),
    ]
    page.reload()
    assert names_of_sheets(page) == ["Monday"]


@pytest.mark.thorough
def test_the_first_release_s_record_opens_whole(visit, tmp_path):
    page, text = visit(), next((INPUTS / "fe24013").glob("*.json")).read_text("utf-8")
    draft = {"name": "old", "config": {"title": "Again"}, "isRecord": True, "roster": {"pupils": "Ann Lee"}}
    as_the_first_release_left_it(page, draft, text)
    assert givens(record(page, tmp_path)) == givens(json.loads(text))
    assert "Again" in pdf_texts(download(page, "sheet", tmp_path))[0]
    assert "Ann Lee" in pdf_texts(download(choose(page), "sheet", tmp_path))[0]
