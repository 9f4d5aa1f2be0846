"""Remakes the how-to pages' pictures from their own examples: python -m docs.make_pictures

The pages that a picture shows are kept beside it as a PDF, which a reader can open and a test compares.
"""

from contextlib import chdir
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pypdfium2

from docs.examples import blocks, commands, saved
from samples.make import Run, run_in_a_process
from samples.pictures import is_made_from, laid_out, look_alike, page_picture, save

HOW_TO = Path(__file__).with_name("how-to")
FOLDER = HOW_TO / "pictures"
_ROW_DPI = 160  # shared among the pages of a row, so that the pictures are equally wide


class Shown(NamedTuple):
    file: str
    page: int
    caption: str


PICTURES = {
    "first-sheet": [Shown("monday", 1, "monday.pdf"), Shown("monday-answers", 1, "monday-answers.pdf")],
    "three-levels": [
        Shown("pyramids", 1, "Easy"),
        Shown("pyramids", 2, "Medium"),
        Shown("pyramids", 3, "Hard"),
        Shown("pyramids-answers", 1, "One key for all"),
    ],
    "term": [
        Shown("autumn", 1, "The first day"),
        Shown("autumn", 35, "In the seventh week"),
        Shown("autumn", 60, "The last day"),
    ],
    "marks": [
        Shown("week1", 2, "Ben's first sheet"),
        Shown("week1-review", 2, "Ben's follow-up sheet"),
        Shown("week1-report", 1, "Your report"),
    ],
    "book": [
        Shown("summer", 1, "The cover"),
        Shown("summer", 3, "A ready sheet"),
        Shown("summer", 6, "A day of your own"),
        Shown("summer", 7, "The answers at the back"),
    ],
}


def build(name: str, run: Run = run_in_a_process) -> bytes:
    """Follows a how-to page, and gives the pages that its picture shows."""
    with TemporaryDirectory() as folder, chdir(folder), pypdfium2.PdfDocument.new() as excerpt:
        for kind, text in blocks(HOW_TO / f"{name}.md"):
            if kind == "console":
                for arguments in commands(text):
                    run(*arguments)
            else:
                saved(text)
        for shown in PICTURES[name]:
            with pypdfium2.PdfDocument(Path("out", f"{shown.file}.pdf").read_bytes()) as source:
                excerpt.import_pages(source, [shown.page - 1])
        excerpt.save(pdf := BytesIO())
    return pdf.getvalue()


def _sources(name: str, pdf: bytes) -> list[bytes]:
    return [pdf, *(shown.caption.encode() for shown in PICTURES[name])]


def is_current(name: str, pdf: bytes) -> bool:
    kept, picture = FOLDER / f"{name}.pdf", FOLDER / f"{name}.png"
    if not (kept.exists() and picture.exists()):
        return False
    return look_alike(kept.read_bytes(), pdf) and is_made_from(picture, _sources(name, kept.read_bytes()))


def draw(name: str, pdf: bytes) -> None:
    captions = [shown.caption for shown in PICTURES[name]]
    pages = [page_picture(pdf, index, _ROW_DPI / len(captions)) for index in range(len(captions))]
    (FOLDER / f"{name}.pdf").write_bytes(pdf)
    save(laid_out(pages, len(pages), captions), FOLDER / f"{name}.png", _sources(name, pdf))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in PICTURES:
        pdf = build(name)
        if not is_current(name, pdf):  # PDFium dates what it saves, so a rewrite would always differ
            draw(name, pdf)
