"""Finished sheets: what the generator makes, the record stores and the pages show."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from worksheets.core.codes import code_of
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.core.pupils import Pupil
from worksheets.core.settings import Settings
from worksheets.families.interface import AnyFamily, AnyProblem
from worksheets.lessons.secrets import Secret


@dataclass(frozen=True, eq=False)
class SectionSpec:
    """What a section of a sheet has besides its problems."""

    family: AnyFamily
    options: Settings
    title: str | None = None
    instructions: str | None = None
    example: AnyProblem | None = None
    example_options: Settings | None = None
    lines: int = 0  # ruled ones after it
    # These follow from one sheet's answers, so each sheet has a SectionSpec of its own.
    answer_bank: tuple[Blanks, ...] = ()
    secret: Secret | None = None
    is_explained: bool = False  # its example shows the reasoning too


class Part(NamedTuple):
    """A run of one section's problems. A section that is shuffled among others has several."""

    section: SectionSpec
    problems: tuple[AnyProblem, ...]


class Move(NamedTuple):
    """Why `level: auto` changed a pupil's level."""

    section: int  # from 1, as in the config
    was: Level
    now: Level
    right: int
    total: int


class Sheet(NamedTuple):
    number: int  # its place in the print order, printed in the footer
    parts: tuple[Part, ...]
    code: str  # in the footer too: a hash of its problems, whatever the page looks like
    day: int = 1  # its place among one pupil's sheets
    pupil: Pupil | None = None
    version: int | None = None  # from 1, where versions are dealt
    corner_symbol: int | None = None  # from 0: which corner symbol tells look-alike sheets apart
    title: str | None = None  # of a day of a book
    layout: str | None = None  # the same: a bundled one, which lies under the book's
    moves: tuple[Move, ...] = ()

    @property
    def audience(self) -> tuple[Pupil | None, int | None]:
        return self.pupil, self.corner_symbol

    @property
    def problems(self) -> list[tuple[SectionSpec, AnyProblem]]:
        """In the order of their numbers."""
        return [(part.section, problem) for part in self.parts for problem in part.problems]


def code_of_parts(parts: Sequence[Part]) -> str:
    return code_of(
        [(part.section.family.name, each.task, each.given) for part in parts for each in part.problems]
    )


def parts_of(problems: Iterable[tuple[SectionSpec, AnyProblem]]) -> tuple[Part, ...]:
    runs = groupby(problems, key=itemgetter(0))
    return tuple([Part(section, tuple([problem for _, problem in run])) for section, run in runs])
