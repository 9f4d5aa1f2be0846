import re
import zlib
from io import BytesIO

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation
from PIL import Image

import worksheets
from tests.support import config, pdf_texts, refused
from worksheets.config.logo import read_logo
from worksheets.fonts import fonts_with

ONE = {"puzzle": "pyramid", "count": 1}


def test_no_block_of_a_text_map_has_over_100_entries(tmp_path):
    names = ["".join(chr(0x3041 + n + k) for k in (0, 96)) for n in range(80)]
    sheet, *_ = worksheets.build(config(ONE, roster=names, language="ja"), tmp_path)
    streams = re.findall(rb"\bstream\r?\n(.*?)endstream", sheet.read_bytes(), re.DOTALL)
    maps = b"".join(zlib.decompressobj().decompress(each) for each in streams)
    blocks = re.findall(rb"(\d+) beginbfchar\n(.*?)\nendbfchar", maps, re.DOTALL)
    assert max(int(count) for count, _ in blocks) == 100
    assert all(int(count) == len(entries.splitlines()) for count, entries in blocks)
    assert all(name in text for name, text in zip(names, pdf_texts(sheet), strict=True))


@pytest.mark.parametrize(
    ("top", "expected"),
    [({}, []), ({"duplex": True}, [b"Long"]), ({"duplex": True, "layout": "two-up"}, [b"Short"])],
)
def test_duplex_tells_the_printer(top, expected, tmp_path):
    for path in worksheets.build(config(ONE, **top), tmp_path)[:2]:
        assert re.findall(rb"/Duplex /DuplexFlip(\w+)Edge", path.read_bytes()) == expected


def bar_font(path, permissions=0, is_variable=False):
    """Every digit is a bar, 10 units wide at weight 100 and 810 at weight 900."""
    pen, names = TTGlyphPen(None), [".notdef", "bar"]
    pen.moveTo((0, 0))
    for point in ((0, 700), (10, 700), (10, 0)):
        pen.lineTo(point)
    pen.closePath()
    font = FontBuilder(1000)
    font.setupGlyphOrder(names)
    font.setupCharacterMap(dict.fromkeys(range(48, 58), "bar"))
    font.setupGlyf(dict.fromkeys(names, pen.glyph()))
    font.setupHorizontalMetrics(dict.fromkeys(names, (600, 0)))
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Bar", "styleName": "Thin", "psName": "Bar"})
    font.setupOS2(fsType=permissions)
    font.setupPost()
    if is_variable:
        font.setupFvar([("wght", 100, 100, 900, "Weight")], [])
        font.setupGvar(
            {
                "bar": [
                    TupleVariation({"wght": (0, 1, 1)}, [(0, 0), (0, 0), (800, 0), (800, 0), *[(0, 0)] * 4])
                ]
            }
        )
    font.save(path)
    return path


@pytest.mark.parametrize("permissions", [0x2, 0x100, 0x200])
def test_a_font_that_forbids_embedding_is_refused(permissions, tmp_path):
    assert "does not allow" in refused(ONE, layout={"font": bar_font(tmp_path / "a.ttf", permissions)})
    assert worksheets.generate(config(ONE, layout={"font": bar_font(tmp_path / "b.ttf", 0x8)}))


def test_a_variable_font_prints_at_its_regular_weight(tmp_path):
    face = fonts_with(str(bar_font(tmp_path / "a.ttf", is_variable=True))).own
    subset = face.file.makeSubset([ord("1")])
    glyphs = TTFont(BytesIO(subset))["glyf"]
    assert max(glyphs[name].xMax for name in glyphs.glyphOrder) == 310


def logo(image, path, **options):
    image.save(path, **options)
    return Image.frombytes("RGB", *read_logo(path).pixels)


def test_a_16_bit_grey_logo_keeps_its_greys(tmp_path):
    assert logo(Image.new("I;16", (40, 40), 0x4000), tmp_path / "a.png").getcolors() == [(1600, (64, 64, 64))]


def test_a_transparent_colour_leaves_no_fringe(tmp_path):
    image = Image.new("RGB", (2501, 1501), "#ff00ff")
    image.paste("black", (333, 333, 1777, 1111))
    small = logo(image, tmp_path / "a.png", transparency=(255, 0, 255))
    assert small.width == 600 and all(red == green == blue for _, (red, green, blue) in small.getcolors())


def test_a_large_logo_is_never_copied_whole_and_a_photo_is_turned_upright(tmp_path, monkeypatch):
    converted, convert = [], Image.Image.convert
    monkeypatch.setattr(
        Image.Image, "convert", lambda image, *a, **k: converted.append(image.size) or convert(image, *a, **k)
    )
    logo(Image.new("RGBA", (3000, 3000), "red"), tmp_path / "a.png")
    assert max(width * height for width, height in converted) <= 1_500_000
    exif = Image.Exif()
    exif[0x112] = 6
    assert logo(Image.new("RGB", (80, 40)), tmp_path / "a.jpg", exif=exif).size == (40, 80)


def test_spaces_copy_as_spaces_beside_those_that_do_not_break(tmp_path):
    sheet, *_ = worksheets.build(config(ONE, title="Room\N{NO-BREAK SPACE}4 is ours"), tmp_path)
    assert "Room 4 is ours" in pdf_texts(sheet)[0]
