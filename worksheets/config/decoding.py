"""Bytes to text, in the encodings that Notepad, Excel and TextEdit save."""

import codecs
import re

from worksheets.core.errors import refusal

_BY_MARK = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SAMPLE = 20_000
_NOT_ASCII_RUN = r"([A-Za-z]?)([^\x00-\x7f]+)(?=([A-Za-z]?))"
_SURELY_JAPANESE = "[\u3000-\u30ff\uff01-\uff5e]"
_PRIVATE_USE = "[\x80\ue000-\uf8ff]"
# What Cyrillic, Central European and old Mac files look like when read as Windows-1252.
_MOJIBAKE = r"[^\x00-\x7f]{5}|[A-Za-z][ŸŽŠƒ†‡§¹¿¯][a-z]|[a-z]³[a-z]|£[a-z]{2}|Ã[\xa0-\xbf]"


def decode(data: bytes) -> str:
    """The text, with `\\n` for every line end."""
    text = _decoded(data)
    if text is None or "\0" in text:
        raise refusal("unknown_encoding")
    return (
        text.replace("\ufeff", "")
        .rstrip("\x1a")
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace("\r", "\n")
    )


def _attempt(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeError:
        return None


def _decoded(data: bytes) -> str | None:
    for mark, encoding in _BY_MARK:
        if data.startswith(mark):
            return _attempt(data, encoding)
    if b"\0" in data:
        low_first = data[1::2].count(0) > data[::2].count(0)
        text = _attempt(data, "utf-16-le" if low_first else "utf-16-be")
        return text if text and ("\n" in text or "\r" in text or text.isascii()) else None
    if (text := _attempt(data, "utf-8")) is not None:
        return text
    for encoding in ("euc_jp", "cp932"):
        text = _attempt(data, encoding)
        if text is not None and _reads_as_japanese(text[:_SAMPLE]):
            return text
    text = _attempt(data, "cp1252")
    return None if text is None or re.search(_MOJIBAKE, text) else text


def _reads_as_japanese(text: str) -> bool:
    """`Müller` in Windows-1252 is valid CP932 too, but its stray kanji then sits inside a Latin word."""
    votes = 0
    for before, run, after in re.findall(_NOT_ASCII_RUN, text):
        is_common_kanji = len(run) > 1 and run.encode("cp932", "replace")[0] < 0xA0
        stray = (
            before
            or (after and not is_common_kanji)
            or re.match(_PRIVATE_USE, run)
            or (len(run) == 1 and run >= "\uff61")
        )
        votes += 1 if re.search(_SURELY_JAPANESE, run) or not stray else -1
    return votes > 0
