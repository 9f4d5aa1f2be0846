"""A user's logo as a small picture on white."""

import warnings
from io import BytesIO
from math import ceil

from PIL import ExifTags, Image, ImageOps

from worksheets.core import limits
from worksheets.core.errors import refusal
from worksheets.core.files import File, read_file
from worksheets.drawing.figures import Picture, Pixels

_PIXELS_KEPT = limits.LOGO_SIDE
_STRIP_PIXELS = 1_000_000


def read_logo(path: File) -> Picture:
    """One unit high."""
    data = read_file(path, limits.FILE_BYTES)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF"))
            if image.width * image.height > limits.LOGO_PIXELS:
                raise Image.DecompressionBombError
            image.draft(None, (2 * _PIXELS_KEPT, 2 * _PIXELS_KEPT))
            small = _reduced(image)
            small.getexif()[ExifTags.Base.Orientation] = image.getexif().get(ExifTags.Base.Orientation, 1)
            small = ImageOps.exif_transpose(small)
    except Image.DecompressionBombError:
        raise refusal("logo_too_large", file=path, limit=limits.LOGO_PIXELS // 1_000_000) from None
    except MemoryError:
        raise
    except Exception:  # each of Pillow's decoders fails in its own way
        raise refusal("bad_logo", file=path) from None
    return Picture(0, 0, small.width / small.height, 1, Pixels(small.size, small.tobytes()))


def _reduced(image: Image.Image) -> Image.Image:
    """It goes on white before it shrinks, or a transparent colour would bleed into the edges.

    That is done a strip at a time, since a copy of a large picture would double the memory.
    """
    image.load()
    factor = max(1, max(image.size) // (2 * _PIXELS_KEPT))
    rows = factor * max(1, _STRIP_PIXELS // image.width // factor)
    small = Image.new("RGB", (ceil(image.width / factor), ceil(image.height / factor)))
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(image.height, top + rows)))
        small.paste(_on_white(strip).reduce(factor), (0, top // factor))
    small.thumbnail((_PIXELS_KEPT, _PIXELS_KEPT))
    return small


def _on_white(strip: Image.Image) -> Image.Image:
    if strip.mode.startswith("I"):
        # Pillow would clip 16-bit greys to white, and not scale them.
        clear = strip.info.get("transparency")
        return (
            strip.convert("I")
            .point([255 if n == clear else n >> 8 for n in range(65536)], "L")
            .convert("RGB")
        )
    return Image.alpha_composite(Image.new("RGBA", strip.size, "white"), strip.convert("RGBA")).convert("RGB")
