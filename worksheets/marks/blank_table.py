"""The table that a teacher fills in."""

import csv
import locale
from collections.abc import Sequence
from contextlib import suppress
from io import StringIO

from worksheets.countries import Country
from worksheets.sheets import Sheet

HEADINGS = ("sheet", "code", "number", "name", "wrong")
FORMULA_SIGNS = ("=", "+", "-", "@")


def register_order(sheets: Sequence[Sheet]) -> list[Sheet]:
    """Day by day. Where any pupil lacks a plain number, the class list's own order is the register."""
    numbers = [str(sheet.pupil.number) if sheet.pupil else "" for sheet in sheets]
    if not all(map(str.isdecimal, numbers)):
        numbers = ["0"] * len(sheets)
    ordered = sorted(zip(sheets, numbers, strict=True), key=lambda each: (each[0].day, int(each[1])))
    return [sheet for sheet, _ in ordered]


def blank_table(sheets: Sequence[Sheet], country: Country) -> bytes:
    """With a byte order mark, without which Excel takes the names for its own language's encoding."""
    text = StringIO()
    writer = csv.writer(text, delimiter=_separator(country))
    writer.writerow(HEADINGS)
    for sheet in register_order(sheets):
        number, name = (sheet.pupil.number, sheet.pupil.name) if sheet.pupil else (None, "")
        writer.writerow(
            [sheet.number, sheet.code, _as_text("" if number is None else str(number)), _as_text(name), ""]
        )
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.startswith(FORMULA_SIGNS) else cell


def _separator(country: Country) -> str:
    """Excel splits at semicolons where the computer's region, or else the sheets', has a decimal comma."""
    point, before = country.notation.point, locale.setlocale(locale.LC_NUMERIC)
    with suppress(locale.Error):
        if locale.setlocale(locale.LC_NUMERIC, "").partition(".")[0] not in ("C", "POSIX"):
            point = str(locale.localeconv()["decimal_point"])
    locale.setlocale(locale.LC_NUMERIC, before)
    return ";" if point == "," else ","
