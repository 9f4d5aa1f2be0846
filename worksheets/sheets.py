"""Finished sheets: what the generator makes, the record stores and the pages show."""

from dataclasses import dataclass
from typing import NamedTuple

from worksheets.core.settings import Settings
from worksheets.families.family import AnyFamily, AnyProblem


class Pupil(NamedTuple):
    name: str
    number: int | str | None = None
    reading: str | None = None
    level: str | None = None  # a level or a group; it is never stored or printed

    def printed(self, readings: bool) -> str:
        return self.reading if readings and self.reading else self.name


class Roster(NamedTuple):
    pupils: tuple[Pupil, ...] = ()
    readings: bool = False


@dataclass(frozen=True, eq=False)
class SectionSpec:
    """What a section of a sheet has besides its problems."""

    family: AnyFamily
    options: Settings
    title: str | None = None
    instructions: str | None = None
    example: AnyProblem | None = None
    example_options: Settings | None = None


class Part(NamedTuple):
    section: SectionSpec
    problems: tuple[AnyProblem, ...]


class Sheet(NamedTuple):
    number: int  # its place in the print order, printed in the footer
    parts: tuple[Part, ...]
    day: int = 1  # its place among one pupil's sheets
    pupil: Pupil | None = None
    version: int | None = None  # from 1, where versions are dealt
    corner_symbol: int | None = None  # from 0: which corner symbol tells look-alike sheets apart
