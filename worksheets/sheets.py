"""Finished sheets: what the generator makes, the record stores and the pages show."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from worksheets.core.codes import code_of
from worksheets.core.pupils import Pupil
from worksheets.core.settings import Settings
from worksheets.families.interface import AnyFamily, AnyProblem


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
    code: str  # in the footer too: a hash of its problems, whatever the page looks like
    day: int = 1  # its place among one pupil's sheets
    pupil: Pupil | None = None
    version: int | None = None  # from 1, where versions are dealt
    corner_symbol: int | None = None  # from 0: which corner symbol tells look-alike sheets apart


def code_of_parts(parts: Sequence[Part]) -> str:
    return code_of(
        [(part.section.family.name, each.task, each.given) for part in parts for each in part.problems]
    )
