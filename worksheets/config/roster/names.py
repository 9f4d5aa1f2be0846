"""A pupil's name and reading from the cells of their row."""

import re
from collections.abc import Sequence

from worksheets.config.roster.columns import Columns
from worksheets.config.roster.tables import cell_at

JAPANESE = re.compile("[\u3040-\u9fff\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff]")


def name_in(row: list[str], columns: Columns, order: str) -> str:
    """`order` is `as-listed`, `given-first` or `family-first`. A preferred name counts where it is filled."""
    parts = [cell_at(row, column) for column in columns.name]
    if columns.is_chosen and len(parts) == 2:
        return " ".join(filter(None, parts))
    given, family, either = (
        "" if columns.is_chosen else cell_at(row, columns.first(kind))
        for kind in ("preferred_given", "preferred_family", "preferred")
    )
    if len(parts) == 2:
        family = family or parts[0]
        if either and family and _holds(either, family):
            return in_order(either, order)
        return _joined(family, given or either or parts[1], order)
    name, called = parts[0], given or either
    if called and name and not JAPANESE.search(name + called) and not _holds(called, name):
        # In `Hale, Robert` and `Robert Hale` alike, it takes the place of Robert.
        listed_family, comma, _ = name.partition(",")
        family = family or (listed_family if comma else name.split(" ", 1)[-1])
        if called != name and not _holds(called, family):
            called = f"{family}, {called}" if comma else f"{called} {family}"
    return in_order(called or name, order)


def reading_in(row: list[str], columns: Sequence[int], order: str) -> str:
    """In an English gradebook, Reading is a subject, and its marks must go no further."""
    family, given = [*(cell_at(row, column) for column in columns), "", ""][:2]
    return _joined(family, given, order) if JAPANESE.search(family + given) else ""


def in_order(name: str, order: str) -> str:
    """Only a comma shows which part of a whole name is the family's."""
    parts = re.fullmatch("([^,，]+)[,，]([^,，]+)", name)
    return _joined(parts[1].strip(), parts[2].strip(), order) if parts and order != "as-listed" else name


def _joined(family: str, given: str, order: str) -> str:
    if _holds(family, given):
        return family  # it is the whole name
    is_family_first = JAPANESE.search(family + given) if order == "as-listed" else order == "family-first"
    return " ".join(filter(None, (family, given) if is_family_first else (given, family)))


def _holds(whole: str, part: str) -> bool:
    """Whether `whole` has the words of `part`, and more."""
    words, own = (set(re.split(r"[\s,]+", each.casefold())) for each in (whole, part))
    return own < words
