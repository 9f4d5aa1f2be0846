"""The table that a teacher fills in."""

import csv
import locale
from collections.abc import Sequence
from contextlib import suppress
from io import StringIO
from math import inf

from worksheets.countries import Country
from worksheets.sheets import Sheet

HEADINGS = ("sheet", "code", "number", "name", "wrong")
FORMULA_SIGNS = ("=", "+", "-", "@")


def register_place(sheet: Sheet) -> tuple[float, int]:
    """Pupils with no plain number come last, in the order of the class list."""
    number = str(sheet.pupil.number) if sheet.pupil else ""
    return int(number) if number.isdecimal() else inf, sheet.number


def register_order(sheets: Sequence[Sheet]) -> list[Sheet]:
    """Day by day."""
    return sorted(sheets, key=lambda sheet: (sheet.day, register_place(sheet)))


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
