"""A PDF's pages as pictures. They are written without Pillow, which the one-file page lacks."""

import struct
import zlib
from threading import Lock

import pypdfium2

_MOST_PIXELS_ON_A_SIDE = 4000
_INCH = 0.0254  # in metres
_SIGNATURE, _RGB_8_BITS, _UNFILTERED = b"\x89PNG\r\n\x1a\n", bytes([8, 2, 0, 0, 0]), b"\0"
_PDFIUM = Lock()  # it is not safe to use from two threads


def page_count(pdf: bytes) -> int:
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        return len(document)


def render_png(pdf: bytes, index: int, dpi: float = 150, comment: str = "") -> bytes:
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        page = document[index]
        scale = min(dpi / 72, _MOST_PIXELS_ON_A_SIDE / max(page.get_size()))
        bitmap = page.render(scale=scale, rev_byteorder=True)
        width, height, stride, pixels = bitmap.width, bitmap.height, bitmap.stride, bytes(bitmap.buffer)
        bitmap.close()
    rows = b"".join(_UNFILTERED + pixels[at : at + 3 * width] for at in range(0, height * stride, stride))
    per_metre = round(scale * 72 / _INCH)
    chunks = (
        _chunk(b"IHDR", struct.pack(">II", width, height) + _RGB_8_BITS),
        _chunk(b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)),
        _chunk(b"tEXt", b"Comment\0" + comment.encode("latin-1")),
        _chunk(b"IDAT", zlib.compress(rows, level=1)),
        _chunk(b"IEND", b""),
    )
    return _SIGNATURE + b"".join(chunks)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
