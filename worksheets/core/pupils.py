"""Pupils, and how one is known again in another list or record."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import NamedTuple

from worksheets.core.errors import Message
from worksheets.core.spelling import name_key, plain

_SCHOOL_ID = re.compile("id-[0-9a-f]{16}")


class Pupil(NamedTuple):
    name: str
    number: int | str | None = None
    reading: str | None = None
    level: str | None = None  # a level or a group; it is never stored or printed
    id: str | None = None  # what tells two of one name apart; see `identified`
    year: str | None = None  # this and the class are known only where the header is to show them
    class_name: str | None = None

    @property
    def plain_name(self) -> str:
        return " ".join(self.name.split())

    @property
    def has_school_id(self) -> bool:
        return _SCHOOL_ID.fullmatch(self.id or "") is not None

    @property
    def year_and_class(self) -> str:
        """For a header with one field for both: 3B, 2-1 or 3-Oak."""
        year, name = self.year or "", self.class_name or ""
        if not (year and name) or (name.startswith(year) and not name.isdigit()):
            return name or year
        return year + ("" if re.fullmatch("[A-Za-z]", name) else "-") + name

    def printed(self, readings: bool) -> str:
        return self.reading if readings and self.reading else self.name


class Roster(NamedTuple):
    pupils: tuple[Pupil, ...] = ()
    readings: bool = False
    summary: Message | None = None  # what was read, for the user to check


def hashed_id(school_id: str) -> str | None:
    """A school's id goes no further than this. One that is hashed already stays as it is."""
    text = plain(school_id).casefold()
    if not text or _SCHOOL_ID.fullmatch(text):
        return text or None
    # A spreadsheet drops the leading zeros of a number.
    return "id-" + sha256(text.lstrip("0").encode(errors="replace")).hexdigest()[:16]


def identified(pupils: Sequence[Pupil]) -> tuple[Pupil, ...]:
    """Each with an id: the school's, or else their number, or else their place among those of their name."""
    seen: Counter[tuple[str, str]] = Counter()
    found = []
    for pupil in pupils:
        known = pupil.id or ("" if pupil.number is None else f"no-{pupil.number}")
        seen[pupil.plain_name, known] += 1
        place = seen[pupil.plain_name, known]
        found.append(pupil._replace(id=known if known and place == 1 else f"{known}-nth-{place}".lstrip("-")))
    return tuple(found)


def told_apart_by_order(pupils: Sequence[Pupil]) -> list[str]:
    """The names, among identified pupils, that nothing else tells apart."""
    return list(dict.fromkeys(pupil.name for pupil in pupils if (pupil.id or "").endswith("nth-2")))


def by_name(pupils: Iterable[Pupil]) -> dict[str, list[Pupil]]:
    """By `name_key`."""
    groups: dict[str, list[Pupil]] = {}
    for pupil in pupils:
        groups.setdefault(name_key(pupil.name), []).append(pupil)
    return groups


def earlier_selves(pupil: Pupil, now: Sequence[Pupil], then: Sequence[Pupil]) -> tuple[list[Pupil], bool]:
    """Who a pupil may have been in an earlier list, and whether that is certain.

    `now` and `then` hold those of the pupil's name in each list.
    """
    same = [each for each in then if _is_surely(pupil, each)]
    if same:
        return same, True
    if all("nth-" in (each.id or "") for each in (*now, *then)) and len(now) == len(then):
        return [then[now.index(pupil)]], True
    # A register is renumbered as pupils come and go, so another number rules nobody out.
    unclaimed = [each for each in then if not any(_is_surely(other, each) for other in now)]
    possible = [each for each in unclaimed if not (each.has_school_id and pupil.has_school_id)]
    rivals = [other for other in now if not any(_is_surely(other, each) for each in then)]
    return possible, not possible or len(possible) == len(rivals) == 1


def _is_surely(one: Pupil, other: Pupil) -> bool:
    if one.has_school_id and other.has_school_id:
        return one.id == other.id
    return one.number is not None and one.number == other.number
