"""Painted pages as a PDF: the same bytes for the same pages, however the painting was shared out."""

from collections.abc import Mapping, Sequence

from worksheets.fonts import Fonts
from worksheets.page.binding import Booklet
from worksheets.render.embedding import embed
from worksheets.render.objects import Objects, stream, text
from worksheets.render.painter import Painted, PaintedPage, Painter


def render_pdf(booklet: Booklet, fonts: Fonts, language: str, answer_colour: str, fingerprint: str) -> bytes:
    return assemble_pdf([Painter(fonts, answer_colour).paint(booklet)], fonts, language, fingerprint)


def assemble_pdf(parts: Sequence[Painted], fonts: Fonts, language: str, fingerprint: str) -> bytes:
    objects, pages = Objects(), [page for part in parts for page in part.pages]
    tree, numbers = _add_pages(pages, _add_resources(parts, fonts, objects), objects)
    outline = _add_outline(pages, numbers, objects)
    preferences = "/PrintScaling /None"
    if parts[0].duplex:
        # Backs are laid out for a leaf that turns like a book's, about its upright edge.
        is_wide = pages[-1].width > pages[-1].height
        preferences += " /Duplex " + ("/DuplexFlipShortEdge" if is_wide else "/DuplexFlipLongEdge")
    catalog = objects.add(
        f"<< /Type /Catalog /Pages {tree} 0 R /Lang ({language}) /ViewerPreferences << {preferences} >>"
        + (f" /Outlines {outline} 0 R >>" if outline else " >>")
    )
    # The last part was painted when all the sheets were known, on which the title may depend.
    info = objects.add(
        f"<< /Title {text(parts[-1].title)} /Keywords ({fingerprint}) /Creator (worksheets) >>"
    )
    return objects.file(catalog, info)


def _listed(numbers: Mapping[str, int]) -> str:
    return f"<< {' '.join(f'/{name} {number} 0 R' for name, number in numbers.items())} >>"


def _add_resources(parts: Sequence[Painted], fonts: Fonts, objects: Objects) -> int:
    """One list serves all the pages."""
    used: dict[str, set[str]] = {}
    for part in parts:
        for label, codes in part.characters.items():
            used.setdefault(label, set()).update(codes)
    faces = objects.add(
        _listed({label: embed(fonts.labelled(label), used[label], objects) for label in sorted(used)})
    )
    drawn = {}
    for name, ((width, height), rgb) in sorted(
        {k: v for part in parts for k, v in part.pictures.items()}.items()
    ):
        kind = f"/Subtype /Image /Width {width} /Height {height} /ColorSpace /DeviceRGB /BitsPerComponent 8"
        drawn[name] = objects.add(stream(rgb, f"/Type /XObject {kind} "))
    of_forms = objects.add(f"<< /Font {faces} 0 R /XObject {_listed(drawn)} >>")
    for name, (box, operators) in sorted({k: v for part in parts for k, v in part.forms.items()}.items()):
        kind = f"/Subtype /Form /BBox [{box}] /Resources {of_forms} 0 R"
        drawn[name] = objects.add(stream(operators.encode(), f"/Type /XObject {kind} "))
    return objects.add(f"<< /Font {faces} 0 R /XObject {_listed(drawn)} >>")


def _add_pages(pages: Sequence[PaintedPage], resources: int, objects: Objects) -> tuple[int, list[int]]:
    """The numbers of the list of pages, which follows them and their contents, and of each page."""
    tree = objects.next_number + 2 * len(pages)
    numbers = [
        objects.add(
            f"<< /Type /Page /Parent {tree} 0 R /MediaBox [0 0 {page.width:.2f} {page.height:.2f}]"
            f" /Resources {resources} 0 R /Contents {objects.add(page.contents)} 0 R >>"
        )
        for page in pages
    ]
    objects.add(f"<< /Type /Pages /Count {len(pages)} /Kids [{' '.join(f'{n} 0 R' for n in numbers)}] >>")
    return tree, numbers


def _add_outline(pages: Sequence[PaintedPage], numbers: Sequence[int], objects: Objects) -> int | None:
    entries = [
        (title, number) for page, number in zip(pages, numbers, strict=True) for title in page.bookmarks
    ]
    if not entries:
        return None
    root = objects.next_number
    first, last = root + 1, root + len(entries)
    objects.add(f"<< /Type /Outlines /Count {len(entries)} /First {first} 0 R /Last {last} 0 R >>")
    for own, (title, page) in enumerate(entries, first):
        links = f"/Prev {own - 1} 0 R " * (own > first) + f"/Next {own + 1} 0 R " * (own < last)
        objects.add(f"<< /Title {text(title)} /Parent {root} 0 R {links}/Dest [{page} 0 R /Fit] >>")
    return root
