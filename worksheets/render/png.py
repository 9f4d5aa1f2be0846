"""A PDF's pages as pictures."""

from io import BytesIO
from threading import Lock

import pypdfium2
from PIL.PngImagePlugin import PngInfo

_MOST_PIXELS_ON_A_SIDE = 4000
_PDFIUM = Lock()  # it is not safe to use from two threads


def page_count(pdf: bytes) -> int:
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        return len(document)


def render_png(pdf: bytes, index: int, dpi: float = 150, comment: str = "") -> bytes:
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        page = document[index]
        scale = min(dpi / 72, _MOST_PIXELS_ON_A_SIDE / max(page.get_size()))
        bitmap = page.render(scale=scale)
        image = bitmap.to_pil().copy()
        bitmap.close()
    notes, file = PngInfo(), BytesIO()
    notes.add_text("Comment", comment)
    image.save(file, "PNG", pnginfo=notes, dpi=(scale * 72,) * 2, compress_level=1)
    return file.getvalue()
