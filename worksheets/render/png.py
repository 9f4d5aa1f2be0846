"""A PDF's pages as pictures."""

from io import BytesIO
from threading import Lock

import pypdfium2
from PIL.PngImagePlugin import PngInfo

from worksheets.core.errors import refusal

DPI = 150
_MOST_PIXELS_ON_A_SIDE = 4000
_PDFIUM = Lock()  # it is not safe to use from two threads


def render_pngs(pdf: bytes, fingerprint: str = "", dpi: float = DPI, most: int | None = None) -> list[bytes]:
    notes = PngInfo()
    notes.add_text("Comment", fingerprint)
    pictures = []
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        if most is not None and len(document) > most:
            raise refusal("too_many_pngs", found=len(document), limit=most)
        for page in document:
            scale = min(dpi / 72, _MOST_PIXELS_ON_A_SIDE / max(page.get_size()))
            file = BytesIO()
            page.render(scale=scale).to_pil().save(
                file, "PNG", pnginfo=notes, dpi=(scale * 72,) * 2, compress_level=1
            )
            pictures.append(file.getvalue())
    return pictures
