"""A booklet as a PDF: the same bytes for the same pages."""

from io import BytesIO
from threading import Lock

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from worksheets.core.figures import POINT
from worksheets.fonts import Fonts
from worksheets.page.binding import Booklet
from worksheets.render.painter import Painter

# Documents share the loaded fonts, and embedding one moves a position in its file.
_EMBEDDING = Lock()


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
    painter = Painter(canvas, fonts, answer_colour)
    for number, (figure, bookmarks) in enumerate(booklet.pages):
        canvas.setPageSize((round(figure.width / POINT, 2), round(figure.height / POINT, 2)))
        painter.paint_page(figure)
        for position, bookmark in enumerate(bookmarks):
            canvas.bookmarkPage(key := f"{number}.{position}")
            canvas.addOutlineEntry(bookmark, key)
        canvas.showPage()
    with _EMBEDDING:
        # ASCII85 only makes streams larger and slower. The switch is global, so put it back for other users.
        before, rl_config.useA85 = rl_config.useA85, 0
        try:
            canvas.save()
        finally:
            rl_config.useA85 = before
    return file.getvalue()
