"""One TrueType font, with the variation sequences that reportlab lacks."""

from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import Any, cast

from reportlab.pdfbase.ttfonts import TTFontFace

from worksheets.core import limits
from worksheets.core.errors import Refusal, refusal
from worksheets.core.files import read_file

OWN = "Own"  # the label of a user's font
# A variation sequence is drawn through a code in this private plane, since reportlab knows only single codes.
_STAND_IN = 0x100000
_NUMBERS = 0x10000  # that a PDF's font has for its characters
_REGULAR_WEIGHT = 400


def _embeddable(data: bytes, path: Path) -> bytes:
    """A user's font if its licence allows that, and of a variable font its regular weight."""
    from fontTools.ttLib import TTFont as Tables

    tables = Tables(BytesIO(data), fontNumber=0, lazy=True, recalcTimestamp=False)
    # Reportlab's own test of these bits is inverted. They say: restricted, no subsets, and bitmaps only.
    permissions = tables["OS/2"].fsType if "OS/2" in tables else 0
    if permissions & 0xF == 2 or permissions & 0x300:
        raise refusal("font_forbids_embedding", file=path)
    axes = {axis.axisTag: axis for axis in tables["fvar"].axes} if "fvar" in tables else {}
    if "wght" not in axes or axes["wght"].defaultValue == _REGULAR_WEIGHT:
        return data
    from fontTools.varLib.instancer import instantiateVariableFont

    weight = min(max(_REGULAR_WEIGHT, axes["wght"].minValue), axes["wght"].maxValue)
    for unused in ("GSUB", "GPOS", "GDEF"):  # text is not shaped, and they take most of the time
        if unused in tables:
            del tables[unused]
    file = BytesIO()
    instantiateVariableFont(tables, dict.fromkeys(axes) | {"wght": weight}, inplace=True).save(file)
    return file.getvalue()


class Face:
    """Its `label` names it in a PDF, where each character has a number that depends on the font alone."""

    def __init__(self, label: str, data: bytes) -> None:
        self.label, self._data = label, data
        self.file = cast(Any, TTFontFace(BytesIO(data)))
        self.glyphs: dict[int, int] = self.file.charToGlyph
        self._widths: dict[int, float] = self.file.charWidths
        self.basics = {chr(code) for code in range(0x20, 0x100) if self.glyphs.get(code)}
        # Most characters go by their glyph's number. Those that share a glyph must still copy as themselves.
        self._spare_numbers = iter(range(self.file.numGlyphs, _NUMBERS))
        twins = (code for glyph, codes in self.file.glyphToChar.items() if glyph for code in codes[1:])
        self._twins = dict(zip(twins, self._spare_numbers, strict=False))

    @staticmethod
    def of_user(path: Path) -> "Face":
        data = read_file(path, limits.FILE_BYTES)
        try:
            face = Face(OWN, _embeddable(data, path))
            face.file.makeSubset([ord(digit) for digit in "0123456789"])
        except (Refusal, MemoryError):
            raise
        except Exception:  # reportlab reports a damaged font in many ways
            raise refusal("bad_font", file=path) from None
        return face

    def code(self, character: str) -> str | None:
        """What to draw for a character or a variation sequence, or None if this font lacks it."""
        base = ord(character[0])
        if base < 0x20 or not self.glyphs.get(base):
            return None
        if len(character) == 1:
            return character
        code = self._variants.get(character)
        return None if code is None else chr(code)

    def width(self, codes: str) -> float:
        """In ems."""
        return sum(map(self._widths.__getitem__, map(ord, codes))) / 1000

    def number(self, code: str) -> int:
        return self._twins.get(ord(code)) or self.glyphs[ord(code)]

    def text(self, code: str) -> str:
        """What a code stands for. Reportlab gives both kinds of space one glyph, so they copy alike."""
        if ord(code) < _STAND_IN:
            return code.replace("\N{NO-BREAK SPACE}", " ")
        return next((text for text, each in self._variants.items() if each == ord(code)), code)

    @cached_property
    def _variants(self) -> dict[str, int]:
        from fontTools.ttLib import TTFont as Tables

        tables = Tables(BytesIO(self._data), fontNumber=0, lazy=True)
        em = tables["head"].unitsPerEm
        variants: dict[str, int] = {}
        for table in tables["cmap"].tables:
            for selector, entries in getattr(table, "uvsDict", {}).items():
                for base, name in entries:
                    glyph = tables.getGlyphID(name) if name else self.glyphs.get(base)
                    if glyph:
                        code = variants[chr(base) + chr(selector)] = _STAND_IN + len(variants)
                        self.glyphs[code] = glyph
                        self._widths[code] = self.file.hmetrics[glyph][0] * 1000 / em
        self._twins.update(zip(variants.values(), self._spare_numbers, strict=False))
        return variants
