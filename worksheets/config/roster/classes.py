"""A pupil's year and class, for the page's header."""

import re

from worksheets.config.roster.columns import Columns
from worksheets.config.roster.tables import Rows, cell_at
from worksheets.core.pupils import Pupil
from worksheets.core.spelling import plain

_IN_A_TITLE = re.compile(
    r"(?:\d+ ?年 ?)?(?:\d+|[A-Z]|[ぁ-ヿ一-鿿]{1,4}?) ?組"
    r"|(?i:class|klasse|room|form) :? ?(\d+ ?[A-Za-z]?\b|[A-Z]\d*\b)"
)
_LONGEST = 20


def class_in_title(rows: Rows) -> str:
    """From the rows above the pupils, such as 2年1組 名簿 or Class 3B."""
    found = _IN_A_TITLE.search(plain(" ".join(cell for row in rows for cell in row[:20])[:2000]))
    return (found[1] or found[0]).strip() if found else ""


def with_class(pupil: Pupil, row: list[str], columns: Columns, title: str) -> Pupil:
    """2年1組 and 2-1 hold both the year and the class. 3B stays whole, as it is said."""
    year, name = (plain(cell_at(row, columns.first(kind))) for kind in ("year", "class"))
    name = name or title
    if both := re.fullmatch(r"(\d+) ?(?:年|-) ?(.+)", name):
        year, name = both.groups()
    year, name = re.sub("年生?$", "", year), name.removesuffix("組").strip()
    return pupil._replace(year=year[:_LONGEST] or None, class_name=name[:_LONGEST] or None)
