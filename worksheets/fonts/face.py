"""One TrueType font, with what reportlab lacks: variation sequences, and copyable text past U+FFFF."""

import re
from functools import cached_property
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import SUBSETN, TTFont

from worksheets.core import limits
from worksheets.core.errors import Refusal, refusal
from worksheets.core.files import read_file

# A variation sequence is drawn through a code in this private plane, since reportlab knows only single codes.
_STAND_IN = 0x100000
_BLOCK = 100  # the most entries that PDF allows in one block of a map
_REGULAR_WEIGHT = 400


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
            texts = (self.sequences.get(code, chr(code)).encode("utf-16-be").hex().upper() for code in subset)
            entries = [f"<{position:02X}> <{text}>" for position, text in enumerate(texts)]
            blocks = (entries[at : at + _BLOCK] for at in range(0, len(entries), _BLOCK))
            body = "\n".join(
                "\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks
            )
            stream.content = re.sub(r"\d+ beginbfchar.*endbfchar", body, stream.content, flags=re.DOTALL)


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
    def __init__(self, path: Path, data: bytes | None = None) -> None:
        self._path, self._data = path, data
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
            face = Face(path, _embeddable(data, path))
            face.font.face.makeSubset([ord(digit) for digit in "0123456789"])
        except (Refusal, MemoryError):
            raise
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

        tables = Tables(BytesIO(self._data or self._path.read_bytes()), fontNumber=0, lazy=True)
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
