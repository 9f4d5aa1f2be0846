"""A hash of a record's pupils and problems. The PDFs carry it too, so that a build knows its own files."""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from typing import Any

from worksheets.core.plain_data import to_json
from worksheets.sheets import Sheet

_HEAD = ("number", "day", "version", "mark", "pupil")


def fingerprint_of(sheets: Sequence[Sheet]) -> str:
    return _hashed(
        to_json(
            [
                sheet.number,
                sheet.day,
                sheet.version,
                sheet.corner_symbol,
                sheet.pupil and sheet.pupil[:3],
                sheet.code,
            ]
        )
        for sheet in sheets
    )


def fingerprint_without_codes(stored: Sequence[Mapping[str, Any]]) -> str:
    """Records from before sheets had codes hash the text of their problems."""
    return _hashed(
        to_json({key: sheet.get(key) for key in _HEAD}) + ",\n   ".join(map(to_json, sheet["problems"]))
        for sheet in stored
    )


def _hashed(texts: Iterable[str]) -> str:
    return "worksheets-" + sha256("".join(texts).encode(errors="replace")).hexdigest()[:24]
