"""Which sheets lie together, and which share a key."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from worksheets.config.setup import Setup
from worksheets.core.levels import LEVELS
from worksheets.sheets import Sheet


class Keyed(NamedTuple):
    """A sheet to draw a key from."""

    sheet: Sheet
    sharers: Sequence[Sheet] = ()  # all that the key serves, where there are several


def _grouped(sheets: Iterable[Sheet], key: Callable[[Sheet], Hashable]) -> list[list[Sheet]]:
    groups: dict[Hashable, list[Sheet]] = {}
    for sheet in sheets:
        groups.setdefault(key(sheet), []).append(sheet)
    return list(groups.values())


def packets(sheets: Sequence[Sheet], setup: Setup) -> list[list[Sheet]]:
    """In print order. Each packet starts on a fresh leaf."""
    if setup.page.by_pupil:
        return _grouped(sheets, lambda sheet: sheet.audience)
    return [[sheet] for sheet in sorted(sheets, key=lambda sheet: sheet.day)]


def starts_packet(sheets: Sequence[Sheet], at: int, setup: Setup) -> bool:
    """For sheets that are in print order already."""
    return not setup.page.by_pupil or sheets[at].audience != sheets[at - 1].audience


def key_packets(sheets: Sequence[Sheet], setup: Setup) -> list[list[Keyed]]:
    if not setup.same_answers:
        return [list(map(Keyed, packet)) for packet in packets(sheets, setup)]

    def answers(sheet: Sheet) -> Hashable:
        # The way to an answer differs from level to level.
        code = sheet.code if setup.page.key == "steps" else ""
        return (
            sheet.day,
            code,
            *(section.family.shared_answer(problem) for section, problem in sheet.problems),
        )

    return [[_shared(group)] for group in _grouped(sorted(sheets, key=lambda sheet: sheet.day), answers)]


def _shared(sheets: list[Sheet]) -> Keyed:
    if len(sheets) == 1:
        return Keyed(sheets[0])
    sheets.sort(key=lambda sheet: sum(LEVELS.index(problem.level) for _, problem in sheet.problems))
    return Keyed(sheets[0]._replace(pupil=None, corner_symbol=None), sheets)
