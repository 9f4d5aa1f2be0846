"""A booklet as a PDF: the same bytes for the same pages.

Reportlab assembles the file. Pages are handed to it already compressed, and share one list of resources,
which saves much of the time and memory of a long run.
"""

import zlib
from io import BytesIO
from threading import Lock
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import PDFObject, PDFPage, PDFResourceDictionary
from reportlab.pdfgen.canvas import Canvas

from worksheets.drawing.figures import POINT, Figure
from worksheets.fonts import Fonts
from worksheets.page.binding import Booklet
from worksheets.render.painter import Painter

# Documents share the loaded fonts, and embedding one moves a position in its file.
_EMBEDDING = Lock()


class _Contents(PDFObject):
    def __init__(self, operators: str) -> None:
        # A page is a few kilobytes, and setting up zlib's usual tables takes longer than compressing it.
        packer = zlib.compressobj(level=2, wbits=13, memLevel=5)
        self._data = packer.compress(operators.encode("ascii")) + packer.flush()

    def format(self, document: object) -> bytes:
        return b"<< /Filter /FlateDecode /Length %d >>\nstream\n%b\nendstream" % (len(self._data), self._data)


class _Page(PDFPage):
    def __init__(self, figure: Figure, contents: _Contents, resources: PDFObject) -> None:
        super().__init__()
        self._box = b"[0 0 %.2f %.2f]" % (figure.width / POINT, figure.height / POINT)
        self._contents, self._resources = contents, resources

    def format(self, document: Any) -> bytes:
        parts = (
            document.Reference(each).format(document)
            for each in (document.Pages, self._resources, self._contents)
        )
        return b"<< /Type /Page /Parent %b /Resources %b /Contents %b /MediaBox %b >>" % (*parts, self._box)


def render_pdf(booklet: Booklet, fonts: Fonts, language: str, answer_colour: str, fingerprint: str) -> bytes:
    file = BytesIO()
    canvas = Canvas(
        file,
        invariant=True,
        pageCompression=1,
        pdfVersion=(1, 7),
        lang=language,
        initialFontName=fonts.first.name,  # type: ignore[arg-type]  # wrong in the stubs
    )
    canvas.setTitle(booklet.title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("worksheets")
    canvas.setKeywords(fingerprint)
    canvas.setViewerPreference("PrintScaling", "None")
    document: Any = canvas._doc  # type: ignore[attr-defined]
    painter = Painter(canvas, document, fonts, answer_colour)
    resources: Any = PDFResourceDictionary()
    for number, (figure, bookmarks) in enumerate(booklet.pages):
        for position, bookmark in enumerate(bookmarks):
            canvas.bookmarkPage(key := f"{number}.{position}")
            canvas.addOutlineEntry(bookmark, key)
        document.addPage(_Page(figure, _Contents(painter.page(figure)), resources))
    if booklet.duplex:
        # Backs are laid out for a leaf that turns like a book's, about its upright edge.
        canvas.setViewerPreference(
            "Duplex", "DuplexFlipShortEdge" if figure.width > figure.height else "DuplexFlipLongEdge"
        )
    resources.basicFonts()
    resources.XObject = document.xobjDict(painter.form_names)
    with _EMBEDDING:
        # ASCII85 only makes streams larger and slower. The switch is global, so put it back for other users.
        before, rl_config.useA85 = rl_config.useA85, 0
        try:
            document.SaveToFile(file, canvas)
        finally:
            rl_config.useA85 = before
    return file.getvalue()
