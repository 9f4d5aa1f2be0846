import zipfile

import pytest
from openpyxl import Workbook
from PIL import Image

import worksheets
from tests.support import config, refused

PYRAMIDS = {"puzzle": "pyramid", "count": 1}
ALIASES = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}, *a{n - 1}]\n" for n in range(1, 40)
)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("#" * 1_000_001, "1 MB"),
        ("a: " + "[" * 500_000, "20 levels"),
        ("".join(" " * n + "a:\n" for n in range(30)), "20 levels"),
        ("- " * 100_000 + "a", "not a config"),
        (ALIASES, "aliases"),
        ("a: &a [*a]", "alias"),
        ("a: 1\n" * 190_000, "values"),
    ],
    ids=["size", "brackets", "indents", "dashes", "aliases", "circular", "lines"],
)
def test_a_config_past_a_limit(text, words, tmp_path):
    (tmp_path / "a.yaml").write_text(text)
    with pytest.raises(worksheets.WorksheetError, match=words):
        worksheets.generate(tmp_path / "a.yaml")


@pytest.mark.parametrize(
    ("section", "top", "words"),
    [
        ({"count": 501}, {}, "500"),
        ({"count": None, "mix": {"easy": 300, "hard": 300}}, {}, "limit is 500"),
        ({"count": 100}, {"sheets": 20_000}, "limit is 500,000"),
        ({}, {"sheets": 20_000, "roster": ["Ann", "Ben"]}, "limit is 20,000"),
        ({}, {"roster": ["Ann"] * 5001}, "5000 pupils"),
        ({"max": 10**400}, {}, "needs a number"),
    ],
)
def test_a_build_past_a_limit(section, top, words):
    assert words in refused(PYRAMIDS | section, **top)


def test_a_layout_that_extends_itself(tmp_path):
    (tmp_path / "a.yaml").write_text("extends: b.yaml")
    (tmp_path / "b.yaml").write_text("extends: a.yaml")
    assert "extends itself" in refused(PYRAMIDS, layout=tmp_path / "a.yaml")
    circular = {}
    circular["extends"] = circular
    assert "20 levels" in refused(PYRAMIDS, layout=circular)


def test_a_logo_past_the_limit(tmp_path):
    Image.new("1", (8000, 6300)).save(tmp_path / "logo.png")
    assert "50 megapixels" in refused(PYRAMIDS, layout={"logo": tmp_path / "logo.png"})


def test_a_workbook_is_measured_by_its_range_and_unpacked_size(tmp_path):
    book = Workbook()
    book.active["A1"], book.active["A2"] = "Name", "Ann"
    book.save(tmp_path / "padded.xlsx")
    assert (
        worksheets.generate(config(PYRAMIDS, roster=tmp_path / "padded.xlsx"))["sheets"][0]["pupil"]["name"]
        == "Ann"
    )
    with zipfile.ZipFile(tmp_path / "padded.xlsx", "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", " " * 10_000_001)
    book.active["XFD1048576"] = "far"
    book.save(tmp_path / "far.xlsx")
    for name in ("padded.xlsx", "far.xlsx"):
        assert "past the limit" in refused(PYRAMIDS, roster=tmp_path / name)
