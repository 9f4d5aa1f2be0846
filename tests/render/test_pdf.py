"""The PDFs, read back by other libraries."""

import json
import re
import subprocess
import sys
from io import BytesIO

import pdfplumber
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageOps

import worksheets
from tests.support import ROOT, config, pdf_texts, refused
from worksheets.drawing.figures import POINT, Figure, Placed, beside
from worksheets.drawing.pictures import PICTURES, picture
from worksheets.fonts import fonts_with
from worksheets.page.binding import Booklet, Page
from worksheets.render.pdf import render_pdf
from worksheets.render.png import render_png

PYRAMIDS = {"puzzle": "pyramid", "mix": {"easy": 4, "medium": 3, "hard": 1}}
BIZ = ROOT / "worksheets/fonts/files/BIZUDPGothic_400Regular.ttf"
ONE = {"puzzle": "pyramid", "count": 1}


def digits_in(path):
    """The numbers in the pyramids' cells, which are the largest type under the title."""
    with pdfplumber.open(path) as pdf:
        found = pdf.pages[0].extract_words(extra_attrs=["size"])
    return sorted(int(word["text"]) for word in found if word["text"].isdigit() and word["size"] >= 14)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_sheet_has_the_givens_alone_and_the_key_every_answer(language, tmp_path):
    sheet, key, record = worksheets.build(config(PYRAMIDS, language=language), tmp_path)
    problems = json.loads(record.read_text(encoding="utf-8"))["sheets"][0]["problems"]
    for path, part in ((sheet, "given"), (key, "answer")):
        assert digits_in(path) == sorted(
            cell for each in problems for row in each[part]["cells"] for cell in row if cell
        )
        with pdfplumber.open(path) as pdf:
            page = pdf.pages[0]
            clear = 9.5 / POINT
            for mark in page.chars + page.rects + page.curves:
                assert clear <= mark["x0"] and mark["x1"] <= page.width - clear
                assert clear <= mark["top"] and mark["bottom"] <= page.height - clear


def test_fonts_are_embedded_and_the_document_is_described(tmp_path):
    sheet, *_ = worksheets.build(
        config(ONE, language="ja", title="たしざん A", roster=["Ann", "髙橋"], paper="b5"), tmp_path
    )
    data = sheet.read_bytes()
    assert len(re.findall(rb"/Subtype /(Type[013]|TrueType)\b", data)) == data.count(b"/FontFile2") > 0
    assert b"Helvetica" not in data and b"/Lang (ja)" in data and b"/PrintScaling /None" in data
    with pypdfium2.PdfDocument(sheet) as document:
        assert document.get_metadata_dict()["Title"] == "たしざん A"
        assert [each.get_title() for each in document.get_toc()] == ["Ann", "髙橋"]
        assert [round(side * POINT) for side in document[0].get_size()] == [182, 257]


def test_names_copy_as_they_print(tmp_path):
    names = [
        "髙橋 山﨑",
        "𠮷田",
        "葛\U000e0100城",
        "辻\U000e0100",
        "\ufa19田",
        "Nguyễn Văn An",
        "Łucja Żak",
        "Иванова",
        "(a\\b) /x",
    ]
    sheet, *_ = worksheets.build(config(ONE, roster=names), tmp_path)
    assert [name for name, text in zip(names, pdf_texts(sheet), strict=True) if name not in text] == []


def test_a_variation_selector_changes_the_glyph(tmp_path):
    pictures = []
    for selector in ("", "\U000e0100"):
        paths = worksheets.build(
            config({"puzzle": "pyramid", "given": "_; 1 2"}, roster=[f"葛{selector}"], layout={"font": BIZ}),
            tmp_path,
            png=True,
        )
        pictures.append(Image.open(paths[3]).convert("L"))
    assert ImageChops.difference(*pictures).getbbox()
    assert "U+E01EF" in refused(ONE, roster=["葛\U000e01ef"])


def test_a_font_and_colour_of_the_users_choice(tmp_path):
    layout = {"font": BIZ, "answer_colour": "#0000ff"}
    _, key, _ = worksheets.build(config(ONE, layout=layout, title="Nguyễn"), tmp_path)
    with pdfplumber.open(key) as pdf:
        blue = [each for each in pdf.pages[0].chars if each["non_stroking_color"] == (0, 0, 1)]
    assert blue and all("BIZ" in each["fontname"] for each in blue)
    assert "Nguyễn" in pdf_texts(key)[0]
    assert "not a TrueType font" in refused(ONE, layout={"font": key})
    assert "not a picture" in refused(ONE, layout={"logo": key})


def test_threads_that_start_together_share_the_fonts(tmp_path):
    program = """if True:
        import sys, worksheets, worksheets.pipeline
        from concurrent.futures import ThreadPoolExecutor
        config = {"seed": 1, "language": "ja", "sections": [{"puzzle": "pyramid"}]}
        def build(n): return worksheets.build(config, f"{sys.argv[1]}/{n}")[1].read_bytes()
        print(len(set(ThreadPoolExecutor(4).map(build, range(4)))))"""
    run = subprocess.run([sys.executable, "-c", program, tmp_path], cwd=ROOT, capture_output=True, check=True)
    assert run.stdout.strip() == b"1"


def test_png_pages(tmp_path):
    paths = worksheets.build(config(ONE, sheets=2), tmp_path, png=True)
    assert [path.name for path in paths[3:]] == [
        f"worksheet{kind}-page{n}.png" for kind in ("", "-answers") for n in (1, 2)
    ]
    with Image.open(paths[3]) as picture:
        assert picture.size == pytest.approx((1240, 1754), abs=1) and picture.convert("L").getextrema() == (
            0,
            255,
        )


def test_every_picture_is_drawn_inside_its_square():
    sheet = beside([picture(name, 10) for name in PICTURES], gap=10)
    page = Figure(sheet.width + 10, 20, (Placed(sheet, 5, 5),))
    pdf = render_pdf(Booklet("", [Page(page)]), fonts_with(None), "en", "#000000", "")
    ink = ImageOps.invert(Image.open(BytesIO(render_png(pdf, 0, 127))).convert("L"))  # 5 pixels to a mm
    for n in range(len(PICTURES)):
        left, top, right, bottom = ink.crop((100 * n, 0, 100 * n + 100, 100)).getbbox()
        assert min(left, top) >= 24 and max(right, bottom) <= 76 and max(right - left, bottom - top) > 35
