"""A sheet's code, such as K7M2-9QX4, which pairs it with its key and its record."""

import re
from hashlib import sha256

from worksheets.core.plain_data import to_sorted_json
from worksheets.core.spelling import plain

_CHARACTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32, which has no I, L, O or U
_MISREAD = str.maketrans("OIL", "011", "- ")


def code_of(problems: list[tuple[str, str, object]]) -> str:
    """From each problem's family, task and givens, whether those are objects or a record's plain data."""
    number = int.from_bytes(sha256(to_sorted_json(problems).encode()).digest()[:5])
    return _hyphenated("".join([_CHARACTERS[number >> shift & 31] for shift in range(35, -1, -5)]))


def read_code(typed: str) -> str | None:
    """A code as someone reads it off a page."""
    text = plain(typed).upper().translate(_MISREAD)
    return _hyphenated(text) if re.fullmatch(f"[{_CHARACTERS}]{{8}}", text) else None


def _hyphenated(text: str) -> str:
    return f"{text[:4]}-{text[4:]}"
