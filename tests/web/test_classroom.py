"""Classes, series and marks, in a real browser."""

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


def pupils(page, folder):
    sheets = record(page, folder)["sheets"]
    return {each["pupil"]["name"]: {one["level"] for one in each["problems"]} for each in sheets}


def test_an_excel_class_list_gives_named_sheets(visit, tmp_path):
    page = choose(visit("ja-JP"))
    page.locator("#new-class").click()
    page.locator("#roster-file").set_input_files(INPUTS / "rosters" / "ja-title-row.xlsx")
    expect(page.locator("#pupils")).to_be_in_viewport()
    names = page.locator("#pupils [type=text]").evaluate_all("(all) => all.map((each) => each.value)")
    page.locator("#done").click()
    texts = pdf_texts(download(page, "sheet", tmp_path))
    assert "髙橋 花子" in names and all(name in text for name, text in zip(names, texts, strict=True))


def test_columns_rows_groups_and_levels_are_the_teacher_s_to_choose(visit, tmp_path):
    page = choose(visit())
    field(page, "sections.0.level").select_option("medium")
    page.locator("#new-class").click()
    table = "Name,Badge,Address,Group\nAnn Lee,Annie,Elm Road,Red\nBen Roy,Benny,,Blue\nCy Dunn,Cy,,Red\n"
    page.locator("#roster-file").set_input_files(upload("3B.csv", f"{table}Di Fox,Di,,Red"))
    expect(page.locator("#pupil-0")).to_have_value("Ann Lee")
    field(page, "pick.name").select_option("B")
    expect(page.locator("#pupil-0")).to_have_value("Annie")
    page.get_by_label("Group Blue", exact=True).select_option("hard")
    page.locator("#in-2").uncheck()
    page.locator("#level-3").select_option("easy")
    page.locator("#done").click()
    assert pupils(page, tmp_path) == {"Annie": {"medium"}, "Benny": {"hard"}, "Di": {"easy"}}
    assert "Elm Road" not in all_that_is_stored(page)
    page.locator("#edit-class").click()
    page.locator("#ignore-levels").check()
    page.locator("#done").click()
    assert pupils(page, tmp_path) == {name: {"medium"} for name in ("Annie", "Benny", "Di")}


@pytest.mark.thorough
def test_the_class_that_came_last_is_the_next_sheet_s(visit, tmp_path):
    page = choose(visit())
    add_class(page, "Ann Lee")
    config = "roster: {pupils: [Ben Roy]}\nsections: [{puzzle: magic}]"
    page.locator("#open-file").set_input_files(upload("b.yaml", config))
    expect(page.locator("#name")).to_have_text("b")
    assert list(pupils(choose(page), tmp_path)) == ["Ben Roy"]
    page.locator("#roster").select_option(label="Class 1")
    assert list(pupils(page, tmp_path)) == ["Ann Lee"]


@pytest.mark.thorough
def test_an_emptied_names_box_leaves_no_names(visit):
    page = choose(visit())
    page.locator("#new-class").click()
    page.locator("#names").fill("Ann Lee")
    page.locator("#pupils").wait_for()
    assert "Ann Lee" in all_that_is_stored(page)
    page.locator("#names").fill("")
    assert "Ann Lee" not in all_that_is_stored(page)


def test_a_series_goes_on_without_repeats(visit, tmp_path):
    page, seen = visit(), []
    facts = "sections: [{puzzle: drill, operation: multiply, left: 2-7, right: 2-7, count: 6}]"
    page.locator("#open-file").set_input_files(upload("facts.yaml", facts))
    for _ in range(3):
        seen += givens(record(page, tmp_path))
        page.locator("#to-sheets").click()
        page.locator(".continue").first.click()
        page.locator("#series").wait_for()
    assert len(set(seen)) == 18


def test_marks_by_keyboard_give_follow_ups_a_report_and_levels(visit, tmp_path):
    page = choose(visit())
    field(page, "sections.0.level").select_option("medium")
    add_class(page, "Ann Lee\nBen Roy\nCy Dunn\nDi Fox")
    monday = record(page, tmp_path)["sheets"]
    page.locator("#to-sheets").click()
    page.locator(".marks").click()
    expect(page.locator("#wrong-0")).to_be_focused()
    page.keyboard.type("1-5\n0\n-\n")
    for key in ["ArrowRight"] * 4 + ["Space"]:
        page.keyboard.press(key)
    page.reload()
    expect(page.locator("#wrong-3")).to_have_value("2")
    expect(page.locator("#cell-0-4")).to_have_attribute("aria-pressed", "true")

    page.locator("#wrong-3").fill("99")
    page.locator("#review").click()
    expect(page.locator("#outcome")).to_contain_text("Di Fox")
    page.locator("#wrong-3").fill("2")
    report, follow_up, key = saved_by(page, page.locator("#review").click, tmp_path, 3)
    names = [each["pupil"]["name"] for each in monday]
    assert all(name in text for name, text in zip(names, pdf_texts(follow_up), strict=True))
    assert "Ann Lee" in pdf_texts(report)[0] and "Answers" in pdf_texts(key)[0]
    page.locator("#follow-up").click()
    again = record(page, tmp_path)["sheets"]
    assert monday[3]["problems"][1]["given"] in [each["given"] for each in again[3]["problems"]]

    page.go_back()
    page.locator("#next-by-marks").click()
    settled(page)
    levels = pupils(page, tmp_path)
    assert [levels[name] for name in ("Ann Lee", "Ben Roy", "Di Fox")] == [{"easy"}, {"hard"}, {"medium"}]
