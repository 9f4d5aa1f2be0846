"""Whole numbers as a spreadsheet's number format saves them: 12.00, or 1.2E+01."""

import re

_FORMATTED = re.compile(r" *(\d{1,15})([.,])0+ *", re.ASCII)
_THOUSANDS = re.compile(r" *[1-9]\d{0,2}[.,]000 *", re.ASCII)
_SCIENTIFIC = re.compile(r" *(\d)(?:[.,](\d{1,20}))?[Ee]\+(\d{1,2}) *", re.ASCII)


def unformatted(cell: str, commas_are_points: bool) -> str:
    """Its digits alone. Any other cell stays as it is, and so does one that could be another number."""
    if found := _FORMATTED.fullmatch(cell):
        return cell if _THOUSANDS.fullmatch(cell) or (found[2] == "," and not commas_are_points) else found[1]
    if (found := _SCIENTIFIC.fullmatch(cell)) and not is_rounded(cell):
        digits, length = found[1] + (found[2] or ""), int(found[3]) + 1
        return cell if digits[length:].strip("0") else digits[:length]
    return cell


def is_rounded(cell: str) -> bool:
    """Whether its last digits are lost: 1E+01 is how 12 is saved too."""
    found = _SCIENTIFIC.fullmatch(cell)
    return found is not None and len(found[2] or "") < int(found[3])
