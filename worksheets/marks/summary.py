"""What a class's marks show, in counts."""

from collections.abc import Sequence
from itertools import chain
from math import ceil
from typing import NamedTuple

from worksheets.marks.blank_table import register_place
from worksheets.marks.reading import Marks
from worksheets.marks.results import Tally, by_pupil, tallies
from worksheets.sheets import Sheet

MOST_SKILLS = 6
_LARGEST_GROUP = 6


class Line(NamedTuple):
    """One pupil."""

    sheet: Sheet  # their first
    state: str  # marked, absent or unmarked
    tallies: dict[str, Tally]


class Group(NamedTuple):
    skill: Tally
    pupils: Sequence[Line]


class Summary(NamedTuple):
    lines: list[Line]
    skills: list[Tally]  # those that were missed most
    groups: list[Group]


def summarised(marks: Marks) -> Summary:
    lines = []
    for own in by_pupil(marks.results):
        found = {each.skill: each for each in tallies(chain.from_iterable(result.attempts for result in own))}
        lines.append(
            Line(own[0].sheet, "marked" if any(each.missed is not None for each in own) else "absent", found)
        )
    known = {line.sheet.pupil for line in lines} - {None}
    waiting = {sheet.pupil or sheet.number: sheet for sheet in marks.unmarked if sheet.pupil not in known}
    lines += (Line(sheet, "unmarked", {}) for sheet in waiting.values())
    lines.sort(key=lambda line: register_place(line.sheet))
    missed = [
        each
        for each in tallies(chain.from_iterable(result.attempts for result in marks.results))
        if each.missed
    ]
    needing = {
        each.skill: [
            line for line in lines if each.skill in line.tallies and line.tallies[each.skill].is_a_need
        ]
        for each in missed
    }
    # A few pupils' real need matters more than many pupils' slips in a common skill.
    chosen = {each.skill for each in sorted(missed, key=lambda each: -len(needing[each.skill]))[:MOST_SKILLS]}
    groups = [Group(each, part) for each in missed for part in _small(needing[each.skill])]
    # Every skill's first group comes before any skill's second, should the page have to leave some out.
    groups.sort(key=lambda group: needing[group.skill.skill].index(group.pupils[0]) > 0)
    return Summary(lines, [each for each in missed if each.skill in chosen], groups)


def _small(pupils: Sequence[Line]) -> list[Sequence[Line]]:
    count = ceil(len(pupils) / _LARGEST_GROUP)
    return [pupils[len(pupils) * n // count : len(pupils) * (n + 1) // count] for n in range(count)]
