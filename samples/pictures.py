"""Pictures of printed pages, for the gallery and the how-to pages."""

from collections.abc import Sequence
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngInfo

from worksheets.render.png import page_count, render_png

_DESK = "#b9b6ad"
_BORDER = 10
_CAPTION_HEIGHT, _CAPTION_SIZE = 30, 19


def page_picture(pdf: bytes, index: int, dpi: float) -> Image.Image:
    return Image.open(BytesIO(render_png(pdf, index, dpi)))


def look_alike(one: bytes, other: bytes) -> bool:
    """PDFs are compared as pictures, since another version of zlib gives other bytes."""
    ones, others = ([render_png(pdf, n, 60) for n in range(page_count(pdf))] for pdf in (one, other))
    return ones == others


def laid_out(pages: Sequence[Image.Image], across: int, captions: Sequence[str] = ()) -> Image.Image:
    """The pages in rows on a grey desk, each under its caption."""
    above = _CAPTION_HEIGHT if captions else 0
    width = max(page.width for page in pages) + _BORDER
    height = max(page.height for page in pages) + _BORDER + above
    rows = -(-len(pages) // across)
    picture = Image.new("RGB", (across * width + _BORDER, rows * height + _BORDER), _DESK)
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(_CAPTION_SIZE)
    for position, page in enumerate(pages):
        left, top = _BORDER + position % across * width, _BORDER + position // across * height
        picture.paste(page, (left, top + above))
        if captions:
            pen.text((left, top), captions[position], fill="black", font=font)
    return picture


def _digest(sources: Sequence[bytes]) -> str:
    return sha256(b"".join(sources)).hexdigest()


def save(picture: Image.Image, path: Path, sources: Sequence[bytes]) -> None:
    """Notes in the file what it was made from, so that `is_made_from` can tell when it is stale."""
    notes = PngInfo()
    notes.add_text("Comment", _digest(sources))
    picture.convert("RGB").quantize(128).save(path, pnginfo=notes, optimize=True)


def is_made_from(path: Path, sources: Sequence[bytes]) -> bool:
    with Image.open(path) as picture:
        return picture.info.get("Comment") == _digest(sources)
