"""What marking found on one sheet, and what that adds up to for each skill."""

from collections.abc import Iterable
from typing import NamedTuple

from worksheets.families.interface import AnyProblem
from worksheets.sheets import SectionSpec, Sheet


class Attempt(NamedTuple):
    sheet: Sheet
    number: int
    section: SectionSpec
    problem: AnyProblem
    is_right: bool

    @property
    def skill(self) -> str:
        family = self.section.family
        return f"{family.name}/{family.skill(self.problem, self.section.options)}"


class Result(NamedTuple):
    sheet: Sheet
    missed: frozenset[int] | None  # printed numbers; None if the pupil was absent

    @property
    def attempts(self) -> list[Attempt]:
        """An empty frame, which has no answer, is none."""
        return [
            Attempt(self.sheet, number, section, problem, number not in self.missed)
            for number, (section, problem) in enumerate(self.sheet.problems, 1)
            if self.missed is not None and not section.family.task(problem.task).blank
        ]


class Tally(NamedTuple):
    """The attempts at one skill."""

    skill: str
    attempts: list[Attempt]

    @property
    def missed(self) -> list[Attempt]:
        return [each for each in self.attempts if not each.is_right]

    @property
    def is_a_need(self) -> bool:
        """Of one pupil's: at least half were missed, and more than one, which could be a slip."""
        return len(self.missed) >= max(2, len(self.attempts) / 2)


def tallies(attempts: Iterable[Attempt]) -> list[Tally]:
    """The most missed first; then the one that was missed in fewer tries."""
    found: dict[str, list[Attempt]] = {}
    for attempt in attempts:
        found.setdefault(attempt.skill, []).append(attempt)
    return sorted(map(Tally._make, found.items()), key=lambda each: (-len(each.missed), len(each.attempts)))


def by_pupil(results: Iterable[Result]) -> list[list[Result]]:
    """A sheet with no name is nobody else's."""
    groups: dict[object, list[Result]] = {}
    for result in results:
        groups.setdefault(result.sheet.pupil or result.sheet.number, []).append(result)
    return list(groups.values())
