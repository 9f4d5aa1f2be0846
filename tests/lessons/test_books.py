"""Days, covers, collating and keys at the back."""

import json
import re

import pypdfium2
import pytest

import worksheets
from tests.support import Pages, cli, pdf_texts, texts

CLASS = ["Ann Lee", "Ben Roy", "Cy Dunn"]
DAYS = [
    "us-3-multiplication-division-facts",
    {"title": "Tuesday", "preset": "us-3-magic-squares", "sheets": 2},
    {"title": "Wednesday", "sections": [{"topic": "clock", "task": "read"}]},
]


def book(**top):
    return {"seed": 1, "title": "Summer maths", "days": DAYS, **top}


def words_on(page):
    return [ink.shape.text for ink in texts(page)]


def error(source):
    with pytest.raises(worksheets.WorksheetError) as caught:
        worksheets.generate(source)
    return str(caught.value)


def test_days_have_their_own_sections_and_the_book_takes_its_presets_country():
    record = worksheets.generate(book())
    found = [(each["day"], each["title"], each["sections"][0]["puzzle"]) for each in record["sheets"]]
    assert found == [
        (1, "Multiply and divide within 100", "drill"),
        (2, "Tuesday", "magic"),
        (3, "Tuesday", "magic"),
        (4, "Wednesday", "clock"),
    ]
    assert [record["settings"][name] for name in ("country", "paper", "grade")] == ["us", "letter", 3]


def test_a_presets_words_are_left_out_of_a_book_in_another_language():
    pages = Pages(
        {"seed": 1, "language": "ja", "cover": True, "days": ["us-3-rounding", "us-3-magic-squares"]}
    )
    pages.assert_well_made()
    assert not re.search("[a-z]{3}", pages.text())
    assert pages.job.setup.page.country_in_force.name == "japan"


def test_a_day_keeps_its_presets_layout_unless_the_book_has_its_own():
    days = ["us-3-mad-minute-multiplication", "us-3-rounding"]
    assert len(Pages({"seed": 1, "days": days}).pupil) == 2
    large = Pages({"seed": 1, "days": days, "layout": "large-print"})
    assert min(ink.shape.size * ink.scale for ink in texts(large.pupil[0]) if ink.shape.role == "given") > 7
    assert len(large.pupil) > 2


def test_nothing_repeats_across_days():
    days = [
        {"sections": [{"puzzle": "drill", "left": "1-9", "right": "1-9", "count": 9 + n}]} for n in range(5)
    ]
    for pupil in CLASS:
        sheets = worksheets.generate({"seed": 1, "days": days, "roster": CLASS})["sheets"]
        own = [str(p["given"]) for each in sheets if each["pupil"]["name"] == pupil for p in each["problems"]]
        assert len(set(own)) == len(own) == 55


def test_collating_changes_the_order_and_no_problem():
    by_day, by_pupil = (
        worksheets.generate(book(roster=CLASS, collate=each))["sheets"] for each in ("day", "pupil")
    )
    assert [each["pupil"]["name"] for each in by_day] == CLASS * 4
    assert [each["pupil"]["name"] for each in by_pupil] == [name for name in CLASS for _ in range(4)]
    assert [each["number"] for each in by_pupil] == list(range(1, 13))
    assert {(each["pupil"]["name"], each["day"], each["code"]) for each in by_day} == {
        (each["pupil"]["name"], each["day"], each["code"]) for each in by_pupil
    }


def test_with_duplex_each_pupil_starts_on_a_fresh_leaf():
    source = {"seed": 1, "roster": CLASS, "sheets": 5, "collate": "pupil", "duplex": True}
    pages = Pages(source | {"sections": [{"puzzle": "pyramid"}]})
    owners = [next((name for name in CLASS if name in words_on(page)), None) for page in pages.pupil]
    assert owners == [each for name in CLASS for each in (*[name] * 5, None)]


@pytest.mark.parametrize("days", [DAYS, [*DAYS, "us-3-rounding"] * 5], ids=["short", "long"])
@pytest.mark.parametrize(
    "top", [{}, {"key": "compact", "duplex": True}, {"paper": "a5", "key": "none"}], ids=str
)
@pytest.mark.filterwarnings("ignore:.*repeat")
@pytest.mark.sweep("days", "top")
def test_the_contents_name_the_pages_that_are_printed(days, top, tmp_path):
    source = book(days=days, roster=CLASS[:2], cover=True, key_at_back=True, **top)
    every = pdf_texts(worksheets.build(source, tmp_path)[0])
    covers = [n for n, text in enumerate(every) if text.startswith("Summer maths") and "seed" not in text]
    assert len(covers) == 2 and "Ben Roy" in every[covers[1]]
    assert not top.get("duplex") or covers[1] % 2 == 0
    pages = every[covers[1] :]
    contents = pages[0] if "Tuesday" in pages[0] else pages[1]
    listed = re.findall(r"(Tuesday|Wednesday|Answers) (\d+)", contents)
    assert len(listed) == 1 + 2 * days.count(DAYS[1])
    for title, number in listed:
        text = pages[int(number) - 1]
        assert title in text and text.split()[-1] == number and "Ann Lee" not in text


@pytest.mark.parametrize(
    "top", [{"language": "ja", "paper": "b5"}, {"layout": "large-print"}, {"language": "de"}]
)
@pytest.mark.parametrize("title", ["Holidays", "A very long title indeed " * 7])
def test_a_book_is_well_made(top, title):
    Pages(book(cover=True, key_at_back=True, roster=["山田 太郎"], title=title, **top)).assert_well_made()


def test_the_answers_are_in_the_pupils_book_only_if_asked():
    def has_answers(**top):
        return any(ink.shape.role == "answer" for page in Pages(book(**top)).pupil for ink in page)

    assert has_answers(key_at_back=True) and not has_answers(cover=True)


def test_one_book_is_not_printed_twice_two_up():
    pages = Pages(book(cover=True, layout="two-up"))
    assert sum(words_on(page).count("Wednesday") for page in pages.pupil) == 2  # the contents and the day


def test_a_book_reprints_whole_or_for_one_pupil(tmp_path):
    days = [*DAYS, "us-3-mad-minute-multiplication"]
    sheet, key, record = worksheets.build(
        book(days=days, roster=CLASS, cover=True, key_at_back=True), tmp_path
    )
    assert cli("reprint", record, "-o", tmp_path).status == 0
    assert (tmp_path / "worksheet-reprint.pdf").read_bytes() == sheet.read_bytes()
    assert (tmp_path / "worksheet-reprint-answers.pdf").read_bytes() == key.read_bytes()
    assert cli("reprint", record, "--only", "Ben Roy", "--no-key-at-back", "-o", tmp_path / "b").status == 0
    with pypdfium2.PdfDocument(tmp_path / "b" / "worksheet-reprint.pdf") as document:
        assert len(document) == 6
    assert json.loads(record.read_text(encoding="utf-8"))["sheets"][4]["layout"] == "timed"


@pytest.mark.parametrize(
    ("top", "expected"),
    [
        ({"sections": [{"puzzle": "magic"}]}, "`days` and `sections` cannot be used together"),
        ({"days": []}, "`days` has no value"),
        ({"days": ["us-3-roundin"]}, "config.days[0].preset: there is no file or preset"),
        ({"days": [{"title": "Monday"}]}, "config.days[0]: this day has neither"),
        (
            {"days": [DAYS[0], {"sections": [{"puzzle": "magic", "size": 9}]}]},
            "config.days[1].sections[0].size",
        ),
        ({"days": [{"sections": [{"puzzle": "magic", "count": 40}], "pages": 1}]}, "config.days[0].pages"),
        ({"cover": True, "collate": "day"}, "`cover` and `collate: day` cannot be used together"),
    ],
)
def test_mistakes_name_their_day(top, expected):
    assert expected in error(book(**top))


def test_a_mistake_in_a_file_names_its_line(tmp_path):
    path = tmp_path / "book.yaml"
    path.write_text(
        "days:\n  - pyramid-mix\n  - title: 火曜日\n    sections:\n      - puzzle: magic\n        size: 9\n",
        "utf-8",
    )
    assert "book.yaml:6: " in cli("check", path).err
