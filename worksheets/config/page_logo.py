"""A logo from the browser page, which has already made it a small PNG on white. That needs no Pillow."""

from functools import lru_cache

import png

from worksheets.core import limits
from worksheets.core.errors import refusal
from worksheets.core.files import Attached, read_file
from worksheets.drawing.figures import Picture, Pixels

_ROUNDING = 1  # the page may round a side up


def read_page_logo(file: Attached) -> Picture:
    """One unit high."""
    data = read_file(file, limits.FILE_BYTES)
    try:
        pixels = _decoded(data)
        width, height = pixels.size
        return Picture(0, 0, width / height, 1, pixels)
    except MemoryError:
        raise
    except Exception:  # a damaged file fails in many ways
        raise refusal("bad_logo", file=file) from None


@lru_cache(maxsize=2)  # every preview sends it again, and decoding is slow
def _decoded(data: bytes) -> Pixels:
    width, height, rows, _ = png.Reader(bytes=data).asRGBA8()
    if max(width, height) > limits.LOGO_SIDE + _ROUNDING:
        raise ValueError("not reduced")
    values = bytearray().join(map(bytes, rows))
    del values[3::4]
    if len(values) != 3 * width * height:
        raise ValueError("cut short")
    return Pixels((width, height), bytes(values))
