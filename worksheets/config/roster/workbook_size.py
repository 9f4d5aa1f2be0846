"""A workbook's size, found before it is opened.

A reader holds every cell from the first to the last, so a tiny file with one far cell can fill the memory.
"""

import re
import struct
from io import BytesIO
from zipfile import ZipFile

from worksheets.core import limits

_XLSX_CELL = re.compile(rb"""<(?:\w+:)?c\s[^<>]*?\br=["']([A-Za-z]{1,9})(\d{1,12})["'][^<>]*+(?<!/)>""")
_ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)([\s/][^<>]*+)?>")
_ODS_REPEAT = re.compile(rb"""-repeated=["'](\d{1,12})""")
_XLS_DIMENSIONS = re.compile(rb"\x00\x02\x0e\x00(.{12})\x00\x00", re.DOTALL)


def is_too_large(data: bytes) -> bool:
    if not data.startswith(b"PK"):
        ranges = (struct.unpack("<IIHH", found) for found in _XLS_DIMENSIONS.findall(data))
        cells = sum(rows * columns for _, rows, _, columns in ranges if rows <= 65536 and columns <= 256)
        return bool(cells > limits.ROSTER_CELLS)
    with ZipFile(BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.ROSTER_BYTES:
            return True
        if any(name.endswith("workbook.bin") for name in archive.namelist()):
            raise ValueError("the binary .xlsb format is not measured, so it is not read")
        parts = (archive.read(member) for member in archive.infolist())
        return sum(_xlsx_cells(part) + _ods_cells(part) for part in parts) > limits.ROSTER_CELLS


def _xlsx_cells(xml: bytes) -> int:
    cells = _XLSX_CELL.findall(xml)
    if not cells:
        return 0
    columns = 0
    for letter in max((letters.upper() for letters, _ in cells), key=lambda letters: (len(letters), letters)):
        columns = columns * 26 + letter - ord("A") + 1
    return columns * max(int(row) for _, row in cells)


def _ods_cells(xml: bytes) -> int:
    total = row = column = last_row = last_column = 0
    for tag, attributes in _ODS_TAG.findall(xml):
        repeats = int(found[1]) if (found := _ODS_REPEAT.search(attributes)) else 1
        if tag == b"table":
            total += last_row * last_column
            row = last_row = last_column = 0
        elif tag == b"table-row":
            row, column = row + repeats, 0
        else:
            column += repeats
            if b"office:value" in attributes:
                last_row, last_column = row, max(last_column, column)
    return total + last_row * last_column
