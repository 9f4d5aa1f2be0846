"""The characters that a PDF uses, as fonts inside it.

Reportlab's own fonts number characters as they first come, so that a page would depend on all before it.
These go by `Face.number`, which lets pages be painted in any order and in any process.
"""

import zlib
from collections.abc import Collection
from struct import pack
from threading import Lock

from reportlab.pdfbase.ttfonts import FF_NONSYMBOLIC, FF_SYMBOLIC

from worksheets.fonts.face import Face
from worksheets.render.objects import Objects, name, stream

_BLOCK = 100  # the most entries that PDF allows in one block of a map
_SUBSETTING = Lock()  # documents share the loaded fonts, and a subset moves a position in the font's file
_TEXT_MAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


def embed(face: Face, codes: Collection[str], objects: Objects) -> int:
    texts = {code: face.text(code) for code in sorted(codes)}
    numbered = dict(sorted((face.number(code), code) for code in texts))
    # A user's font may have the name of one of ours, and the tag of a subset tells them apart.
    tag = zlib.crc32("".join([face.label, *texts]).encode())
    font = name(bytes(ord("A") + tag // 26**n % 26 for n in range(6)) + b"+" + face.file.name)
    descriptor = objects.add(_descriptor(face, font, list(map(ord, numbered.values())), objects))
    widths = " ".join(f"{number} [{face.width(code) * 1000:.6g}]" for number, code in numbered.items())
    glyphs = objects.add(
        f"<< /Type /Font /Subtype /CIDFontType2 /BaseFont {font} /W [{widths}]"
        " /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>"
        f" /FontDescriptor {descriptor} 0 R /CIDToGIDMap {objects.add(_glyph_map(face, numbered))} 0 R >>"
    )
    text_map = objects.add(_text_map({number: texts[code] for number, code in numbered.items()}))
    return objects.add(
        f"<< /Type /Font /Subtype /Type0 /BaseFont {font} /Encoding /Identity-H"
        f" /DescendantFonts [{glyphs} 0 R] /ToUnicode {text_map} 0 R >>"
    )


def _descriptor(face: Face, font: str, codes: list[int], objects: Objects) -> str:
    file = face.file
    with _SUBSETTING:
        subset = file.makeSubset(codes)
    program = objects.add(stream(subset, f"/Length1 {len(subset)} "))
    return (
        f"<< /Type /FontDescriptor /FontName {font} /Flags {file.flags & ~FF_NONSYMBOLIC | FF_SYMBOLIC}"
        f" /FontBBox [{' '.join(f'{each:.2f}' for each in file.bbox)}] /ItalicAngle {file.italicAngle:.2f}"
        f" /Ascent {file.ascent:.2f} /Descent {file.descent:.2f} /CapHeight {file.capHeight:.2f}"
        f" /StemV {file.stemV} /FontFile2 {program} 0 R >>"
    )


def _glyph_map(face: Face, numbered: dict[int, str]) -> bytes:
    """A subset has its glyphs in the order asked for, after the one for a missing character."""
    places, table = {0: 0}, [0] * (max(numbered) + 1)
    for number, code in numbered.items():
        table[number] = places.setdefault(face.glyphs[ord(code)], len(places))
    return stream(pack(f">{len(table)}H", *table))


def _text_map(texts: dict[int, str]) -> bytes:
    """It holds surrogate pairs and variation sequences, so that names copy as they print."""
    entries = [f"<{number:04X}> <{text.encode('utf-16-be').hex().upper()}>" for number, text in texts.items()]
    blocks = (entries[at : at + _BLOCK] for at in range(0, len(entries), _BLOCK))
    lines = (line for block in blocks for line in (f"{len(block)} beginbfchar", *block, "endbfchar"))
    return stream(_TEXT_MAP.format("\n".join(lines)).encode())
