"""One TrueType font, with what reportlab lacks: variation sequences, and copyable text past U+FFFF."""

from functools import cached_property
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import SUBSETN, TTFont

from worksheets.core import limits
from worksheets.core.errors import refusal
from worksheets.core.files import read_file

# A variation sequence is drawn through a code in this private plane, since reportlab knows only single codes.
_STAND_IN = 0x100000


class _EmbeddedFont(TTFont):
    """Writes ToUnicode maps that hold surrogate pairs and sequences, so that names copy as they print."""

    sequences: dict[int, str]

    def addObjects(self, doc: Any) -> None:
        font: Any = self
        subsets = font.state[doc].subsets
        super().addObjects(doc)
        for index, subset in enumerate(subsets):
            name = (SUBSETN(index) + b"+" + font.face.name + font.face.subfontNameX).decode("pdfdoc")
            stream = doc.idToObject["toUnicodeCMap:" + name]
            for position, code in enumerate(subset):
                if code > 0xFFFF:
                    text = self.sequences.get(code, chr(code)).encode("utf-16-be").hex().upper()
                    entry = f"<{position:02X}> <%s>"
                    stream.content = stream.content.replace(entry % f"{code:04X}", entry % text)


class Face:
    def __init__(self, path: Path, data: bytes | None = None) -> None:
        self._path = path
        self.name = sha256(data).hexdigest()[:16] if data else path.stem
        # A user's font may share its PostScript name with ours, and reportlab would take them for one.
        self.font: Any = _EmbeddedFont(self.name, BytesIO(data or path.read_bytes()), asciiReadable=False)
        self.font.sequences = {}
        if data:
            self.font.face.name += b"-" + self.name[:6].encode()
        self._glyphs: dict[int, int] = self.font.face.charToGlyph
        self._widths: dict[int, float] = self.font.face.charWidths
        self.basics = {chr(code) for code in range(0x20, 0x100) if self._glyphs.get(code)}
        registerFont(self.font)

    @staticmethod
    def of_user(path: Path) -> "Face":
        data = read_file(path, limits.FILE_BYTES)
        try:
            face = Face(path, data or b"\0")
            face.font.face.makeSubset([ord(digit) for digit in "0123456789"])
        except Exception:  # reportlab reports a damaged font in many ways
            raise refusal("bad_font", file=path) from None
        return face

    def code(self, character: str) -> str | None:
        """What to draw for a character or a variation sequence, or None if this font lacks it."""
        base = ord(character[0])
        if base < 0x20 or not self._glyphs.get(base):
            return None
        if len(character) == 1:
            return character
        code = self._variants.get(character)
        return None if code is None else chr(code)

    def width(self, codes: str) -> float:
        """In ems."""
        return sum(self._widths[ord(code)] for code in codes) / 1000

    @cached_property
    def _variants(self) -> dict[str, int]:
        from fontTools.ttLib import TTFont as Tables

        tables = Tables(BytesIO(self._path.read_bytes()), fontNumber=0, lazy=True)
        em = tables["head"].unitsPerEm
        variants: dict[str, int] = {}
        for table in tables["cmap"].tables:
            for selector, entries in getattr(table, "uvsDict", {}).items():
                for base, name in entries:
                    glyph = tables.getGlyphID(name) if name else self._glyphs.get(base)
                    if glyph:
                        code = variants[chr(base) + chr(selector)] = _STAND_IN + len(variants)
                        self._glyphs[code] = glyph
                        self._widths[code] = self.font.face.hmetrics[glyph][0] * 1000 / em
        self.font.sequences = {code: sequence for sequence, code in variants.items()}
        return variants
