"""What a workbook's reader does not tell: its size before it is opened, hidden rows and empty formulas.

A reader holds every cell from the first to the last, so a tiny file with one far cell can fill the memory.
"""

import re
import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from io import BytesIO
from typing import NamedTuple
from zipfile import ZipFile

from worksheets.core import limits

_UNPACKED_BYTES = 20 * limits.ROSTER_BYTES  # with the empty cells that only have a format
_XLSX_CELL = re.compile(
    rb"""<(?:\w+:)?c\s(?=[^<>]*?\br=["']([A-Za-z]{1,9})(\d{1,12})["'])([^<>]*+)(?<!/)>(.*?)</(?:\w+:)?c>""",
    re.DOTALL,
)
_XLSX_VALUE = re.compile(rb"<(?:\w+:)?(?:v|t)(?:\s[^<>]*)?(?<!/)>[^<]")
_XLSX_EMPTY = re.compile(rb"<((?:\w+:)?)c\s[^<>]*+(?:(?<=/)>|>(?:<\1v ?/>)?</\1c>)")
_XLSX_ROW = re.compile(rb"""<(?:\w+:)?row\s(?=[^<>]*?\bhidden=["'](?:1|true))[^<>]*?\br=["'](\d{1,12})""")
_ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)([\s/][^<>]*+)?>")
_ODS_RUBY = re.compile(rb"<text:ruby-text[\s>].*?</text:ruby-text>", re.DOTALL)
_XLS_DIMENSIONS = re.compile(rb"\x00\x02\x0e\x00(.{12})\x00\x00", re.DOTALL)
_XLS_VALUE = re.compile(rb"(?:\xfd\x00\x0a|\x7e\x02\x0a|\x03\x02\x0e)\x00(...\x00)", re.DOTALL)

Position = tuple[int, int]  # row and column, from 0


@dataclass
class SheetScan:
    rows: int = 0  # up to the last cell that has a value
    columns: int = 0
    hidden: set[int] = field(default_factory=set)
    unworked: list[Position] = field(default_factory=list)  # formulas saved without a value
    merged: list[tuple[Position, Position]] = field(default_factory=list)  # the reader has none for .ods


class Scan(NamedTuple):
    data: bytes  # the workbook, without the ruby that its reader would join to names
    sheets: Sequence[SheetScan] = ()  # in the workbook's order; none for .xls
    is_too_large: bool = False
    is_ods: bool = False


def scan(data: bytes) -> Scan:
    if not data.startswith(b"PK"):
        return Scan(data, is_too_large=_is_large_xls(data))
    with ZipFile(BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > _UNPACKED_BYTES:
            return Scan(data, is_too_large=True)
        parts = {name: archive.read(name) for name in archive.namelist()}
    if any(name.endswith("workbook.bin") for name in parts):
        raise ValueError("the binary .xlsb format is not measured, so it is not read")
    filled = {name: _XLSX_EMPTY.sub(b"", part) for name, part in parts.items()}
    if (
        sum(len(re.sub(rb"<row\s[^<>]*+(?:(?<=/)>|></row>)", b"", part)) for part in filled.values())
        > limits.ROSTER_BYTES
    ):
        return Scan(data, is_too_large=True)
    if is_ods := "content.xml" in parts:
        every = sheets = _ods_sheets(parts["content.xml"])
        data = _zipped(parts | {"content.xml": _ODS_RUBY.sub(b"", parts["content.xml"])})
    else:
        by_name = {name: _xlsx_sheet(part) for name, part in filled.items()}
        every, sheets = (
            list(by_name.values()),
            [by_name.get(name, SheetScan()) for name in _xlsx_order(parts)],
        )
    return Scan(data, sheets, sum(each.rows * each.columns for each in every) > limits.ROSTER_CELLS, is_ods)


def _zipped(parts: Mapping[str, bytes]) -> bytes:
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return file.getvalue()


def _attribute(tag: bytes, name: str) -> str:
    found = re.search(rb"""[\s:]%b=["']([^"']*)""" % name.encode(), tag)
    return found[1].decode() if found else ""


def _xlsx_order(parts: Mapping[str, bytes]) -> list[str]:
    """The name of each worksheet's part."""
    links = re.findall(rb"<Relationship\s[^<>]*>", parts.get("xl/_rels/workbook.xml.rels", b""))
    targets = {_attribute(each, "Id"): _attribute(each, "Target") for each in links}
    sheets = re.findall(rb"<(?:\w+:)?sheet\s[^<>]*>", parts.get("xl/workbook.xml", b""))
    return ["xl/" + targets.get(_attribute(each, "id"), "").removeprefix("/xl/") for each in sheets]


def _xlsx_sheet(xml: bytes) -> SheetScan:
    sheet = SheetScan(hidden={int(row) - 1 for row in _XLSX_ROW.findall(xml)})
    for letters, digits, attributes, inside in _XLSX_CELL.findall(xml):
        row, column = (
            int(digits),
            reduce(lambda before, letter: before * 26 + letter - ord("A") + 1, letters.upper(), 0),
        )
        kind, has_value = _attribute(b" " + attributes, "t"), _XLSX_VALUE.search(inside)
        if not has_value and (kind == "e" or (b"f>" in inside and kind != "str")):
            sheet.unworked.append((row - 1, column - 1))
        elif not has_value:
            continue
        sheet.rows, sheet.columns = max(sheet.rows, row), max(sheet.columns, column)
    return sheet


def _ods_sheets(xml: bytes) -> list[SheetScan]:
    sheets: list[SheetScan] = []
    first = row = column = 0
    for tag, attributes in _ODS_TAG.findall(xml):
        repeats = int(_attribute(attributes, r"number-\w+-repeated")[:12] or 1)
        if tag == b"table":
            sheets.append(SheetScan())
            row = 0
        elif tag == b"table-row":
            first, row, column = row, row + repeats, 0
            if _attribute(attributes, "visibility") in ("collapse", "filter"):
                sheets[-1].hidden.add(first)
        else:
            if (spanned := int(_attribute(attributes, "number-rows-spanned")[:12] or 1)) > 1:
                sheets[-1].merged.append(((first, column), (first + spanned - 1, column)))
            column += repeats
            if b"office:value" in attributes:
                sheets[-1].rows, sheets[-1].columns = row, max(sheets[-1].columns, column)
    return sheets


def _is_large_xls(data: bytes) -> bool:
    """The stated ranges count empty cells that have a format, so the cells with values decide."""
    ranges = (struct.unpack("<IIHH", found) for found in _XLS_DIMENSIONS.findall(data))
    if (
        sum(rows * columns for _, rows, _, columns in ranges if rows <= 65536 and columns <= 256)
        <= limits.ROSTER_CELLS
    ):
        return False
    places = [struct.unpack("<HH", found) for found in _XLS_VALUE.findall(data)]
    if not places:
        return True
    rows, columns = (max(each) + 1 for each in zip(*places, strict=True))
    return bool(rows * columns > limits.ROSTER_CELLS)
