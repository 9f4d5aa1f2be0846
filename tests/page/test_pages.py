import re

import pytest
from PIL import Image

from tests.support import Pages, config, texts
from worksheets.config.bundled import LAYOUTS
from worksheets.config.paper import PAPERS
from worksheets.core.data_files import names_in
from worksheets.drawing.figures import Box, Picture
from worksheets.drawing.wrapping import wrap
from worksheets.words import LANGUAGES

PYRAMIDS = {"puzzle": "pyramid", "mix": {"easy": 4, "medium": 3, "hard": 1}}
LONG_NAME = "Maria-Magdalena Wolfeschlegelsteinhausen von und zu Hohenzollern-Sigmaringen"


def words(page):
    return [ink.shape.text for ink in texts(page)]


def pyramids_on(page):
    return sum(isinstance(ink.shape, Box) and ink.shape.role == "blank" for ink in page) // 10


@pytest.mark.parametrize("paper", [*PAPERS, "179x252"])
@pytest.mark.parametrize("layout", list(names_in(LAYOUTS)))
def test_every_layout_on_every_paper(layout, paper):
    rows = 2 if (layout, paper) == ("two-up", "a5") else 3
    Pages(
        config({"puzzle": "pyramid", "rows": rows}, layout=layout, paper=paper, key="steps")
    ).assert_well_made()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("paper", ["a4", "a5"])
@pytest.mark.parametrize("key", ["filled", "compact"])
def test_long_titles_and_names_fit(language, paper, key, tmp_path):
    Image.new("RGBA", (300, 100), "blue").save(tmp_path / "logo.png")
    layout = {"fields": ["class", "number", "name", "date", "score"], "logo": tmp_path / "logo.png"}
    section = {
        "puzzle": "pyramid",
        "ramp": "easy-hard",
        "count": 7,
        "title": "Heading " * 12,
        "instructions": "ながい、せつめい。" * 14,
    }
    roster = [{"name": LONG_NAME, "number": 123}]
    pages = Pages(
        config(
            section,
            title="A long title " * 9,
            roster=roster,
            sheets=2,
            seed="s" * 32,
            layout=layout,
            language=language,
            paper=paper,
            key=key,
        )
    )
    pages.assert_well_made()
    assert LONG_NAME.replace(" ", "") in "".join(words(pages.pupil[0])).replace(" ", "")
    assert any(isinstance(ink.shape, Picture) for ink in pages.pupil[0])


@pytest.mark.parametrize(
    "text",
    ["あいうえお、かきく（けこ）。13、14、15。" * 5, "ますに かずを かきましょう。 （たて）、よこ。" * 4],
)
def test_japanese_lines_never_begin_with_closing_marks(text):
    for width in range(5, 30):
        lines = wrap(text, width, len)
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert not any(line[0] in "、。）" or line[-1] == "（" or len(line) > width for line in lines)


def test_the_filled_key_is_the_same_page():
    pages = Pages(config(PYRAMIDS, language="ja"))
    sheet, key = (
        [(ink.left, ink.top) for ink in page if ink.shape.role == "blank"]
        for page in (pages.pupil[0], pages.key[0])
    )
    assert sheet == key and len(sheet) == 80


def test_figures_shrink_to_save_a_page_and_pages_are_even():
    def spread(count, **top):
        return [
            pyramids_on(page)
            for page in Pages(config({"puzzle": "pyramid", "rows": 4, "count": count}, **top)).pupil
        ]

    assert spread(8, paper="letter") == [8]
    assert min(spread(11)) >= 4


def test_american_paper_has_american_spelling():
    assert "neighbours" in Pages(config(PYRAMIDS)).text()
    assert "neighbors" in Pages(config(PYRAMIDS, paper="letter")).text()


def test_the_score_counts_each_cell_of_a_grid():
    grid = {"puzzle": "drill", "form": "grid", "across": 4, "down": 3, "count": 1}
    assert "/ 14" in words(Pages(config(grid, {"puzzle": "pyramid", "count": 2})).pupil[0])


def test_the_page_is_full():
    pages = Pages(config(PYRAMIDS))
    lowest = max(ink.bottom for ink in pages.pupil[0] if ink.shape.role == "blank")
    assert lowest > 0.95 * (pages.context.top + pages.context.height)


def box_lefts(*sections):
    [page] = Pages(config(*sections)).pupil
    return {round(ink.left) for ink in page if ink.shape.role == "blank"}


def test_a_few_long_lines_stand_side_by_side():
    assert len(box_lefts({"puzzle": "drill", "max": 9999, "count": 10})) == 2


def test_blocks_with_as_many_columns_line_up():
    sections = [{"puzzle": "drill", "form": "column", "max": most, "count": 6} for most in (999, 9999)]
    assert len(box_lefts(sections[0], sections[1] | {"title": "Longer", "count": 9})) == 3


def test_a_layout_sets_fields_columns_and_sizes():
    layout = {"extends": "binder", "fields": ["name"], "columns": 1, "type": {"digits": 28}}
    [page, *_] = Pages(config({"puzzle": "pyramid", "count": 2}, layout=layout)).pupil
    assert "Name" in words(page) and "Date" not in words(page)
    assert min(ink.left for ink in page) == pytest.approx(22)
    assert len({round(ink.left) for ink in page if ink.shape.role == "blank"}) == 7
    assert max(ink.shape.size * ink.scale for ink in texts(page)) == pytest.approx(28)


def sheet_numbers(page):
    found = sorted((ink.left, ink.shape.text) for ink in texts(page) if "seed" in ink.shape.text)
    return [int(re.search(r"sheet (\d+)", text)[1]) for _, text in found]


def test_duplex_starts_each_sheet_on_a_new_leaf():
    pages = Pages(config(PYRAMIDS, sheets=2, duplex=True))
    assert [sheet_numbers(page) for page in pages.pupil] == [[1], [], [2], []]


@pytest.mark.parametrize(
    ("top", "count", "expected"),
    [
        ({"sheets": 1}, 2, [[1, 1]]),
        ({"sheets": 5}, 2, [[1, 4], [2, 5], [3]]),
        ({"sheets": 2, "duplex": True}, 8, [[1, 2], [2, 1]]),
    ],
)
def test_two_up_piles_stay_in_order(top, count, expected):
    pages = Pages(config({"puzzle": "pyramid", "rows": 4, "count": count}, layout="two-up", **top))
    assert [sheet_numbers(page) for page in pages.pupil] == expected
    assert pages.context.page == (148.5, 210)


def test_duplex_mirrors_the_punch_margin():
    pages = Pages(config({"puzzle": "pyramid"}, layout="binder", duplex=True, pages=2))
    assert [round(min(ink.left for ink in page)) for page in pages.pupil] == [22, 12]


def test_a_compact_key_marks_a_class_on_five_pages():
    pages = Pages(config(PYRAMIDS, roster=[f"Pupil {n}" for n in range(35)], key="compact"))
    assert len(pages.key) <= 5
    shown = [word for page in pages.key for word in words(page) if word.isdigit()]
    cells = [each.answer.cells for sheet in pages.job.sheets for each in sheet.parts[0].problems]
    assert shown == [str(cell) for rows in cells for row in rows for cell in row]
