"""The settings of a config: its top level, its class list, and what every section has."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from worksheets.config.paper import Paper
from worksheets.config.values import (
    ColumnNames,
    FileName,
    FileNames,
    Format,
    Grade,
    Groups,
    LevelName,
    Mix,
    MixReader,
    Or,
    Ramp,
    Raw,
    Seed,
    TypedPuzzles,
)
from worksheets.core import limits
from worksheets.core.levels import Level
from worksheets.core.readers import Choice, Flag, FreeText, Several, Whole
from worksheets.core.settings import Settings
from worksheets.countries import COUNTRIES, Country, country_named, usual_country
from worksheets.words import LANGUAGES

KeyKind = Literal["filled", "steps", "compact", "none"]
MOST_LOOK_ALIKES = 5
STRANDS = ("number", "arithmetic", "fractions", "measures", "geometry", "data", "stories", "puzzles")


class PageSettings(Settings):
    """What decides how problems are printed. A reprint may change any of it."""

    title: Annotated[str | None, FreeText(limits.TITLE_LENGTH, syntax="prose")] = Field(
        None, description="The sheet's title. Default: the family's name."
    )
    language: Annotated[str, Choice(*LANGUAGES)] = Field(
        "en", description="The sheet's language. Default: en."
    )
    country: Annotated[str | None, Choice(*COUNTRIES)] = Field(
        None,
        description="Whose methods, notation and curriculum to follow. Default: by language and paper.",
    )
    grade: Annotated[int | None, Grade()] = Field(
        None,
        description="School year: k, or 1 to 6. Sets default numbers, box sizes and which kanji are used.",
    )
    paper: Annotated[str, Paper()] = Field(
        "a4", description="a3, a4 (default), a5, b4, b5 (both JIS), letter, legal, or millimetres: 179x252."
    )
    layout: Annotated[object, FileName("NAME|FILE")] = Field(
        "standard", description="A bundled layout, a layout file, or a mapping with `extends`."
    )
    key: Annotated[KeyKind, Choice("filled", "steps", "compact", "none")] = Field(
        "filled", description="The kind of answer key, or none. Default: filled."
    )
    duplex: Annotated[bool, Flag()] = Field(
        False, description="Add blank backs, so that no sheet starts on the back of another."
    )

    collate: Annotated[str | None, Choice("day", "pupil")] = Field(
        None, description="day (default) keeps each day's class set together, and pupil each pupil's pages."
    )
    cover: Annotated[bool, Flag()] = Field(
        False, description="Give each pupil a cover, contents and running page numbers."
    )
    key_at_back: Annotated[bool, Flag()] = Field(
        False, description="End each pupil's pages with the answers."
    )

    @property
    def by_pupil(self) -> bool:
        return self.collate == "pupil" or self.cover or self.key_at_back

    @property
    def country_in_force(self) -> Country:
        return country_named(self.country) if self.country else usual_country(self.language, self.paper)


class Config(PageSettings):
    format: Annotated[int, Format()] = Field(1, description="The version of this file's format: 1.")
    seed: Annotated[str | None, Seed()] = Field(
        None, description="The same seed gives the same problems. Default: a new one each run."
    )
    sheets: Annotated[int, Whole(1, limits.SHEETS)] = Field(
        1, description="How many different sheets (for each pupil). Default: 1."
    )
    pages: Annotated[int | None, Whole(1, limits.PAGES_PER_SHEET)] = Field(
        None, description="The most pages that a sheet may take."
    )
    swap: Annotated[
        tuple[int, ...] | None, Several(Whole(1, limits.PROBLEMS_PER_SHEET), limits.PROBLEMS_PER_SHEET)
    ] = Field(None, description="Draw the problems with these printed numbers again, and change no other.")
    shuffle: Annotated[bool, Flag()] = Field(
        False, description="Mix the problems of neighbouring sections that share an instruction."
    )
    sections: Annotated[object, Raw()] = Field(None, description="The sections of a sheet, in order.")
    days: Annotated[object, Raw()] = Field(
        None, description="In place of `sections`: a preset's name or a mapping for each day of a book."
    )
    roster: Annotated[object, FileName("FILE")] = Field(
        None, description="A class list: a file, a list of names, or {file, sheet, column, reading}."
    )
    groups: Annotated[Mapping[str, Mix] | None, Groups()] = Field(
        None, description="Named mixes that a pupil's level may name."
    )
    versions: Annotated[int | None, Or("each", Whole(1, limits.PUPILS))] = Field(
        None, description="each (default) gives every pupil their own problems; N deals N versions in turn."
    )
    levels: Annotated[tuple[str, ...] | None, Several(FreeText(limits.NAME_LENGTH), MOST_LOOK_ALIKES)] = (
        Field(None, description="With no roster: one look-alike sheet for each of these levels or groups.")
    )
    same_answers: Annotated[bool, Flag()] = Field(
        False, description="With `levels` or a roster: problem n has the same answer on every sheet of a day."
    )
    after: Annotated[object, FileNames("RECORD")] = Field(
        None, description="An earlier record, or a list: avoid their problems and go on with the numbering."
    )
    marks: Annotated[object, FileNames("FILE")] = Field(
        None, description="The filled-in marks for the records in `after`, which `level: auto` follows."
    )
    strand: Annotated[str | None, Choice(*STRANDS)] = Field(
        None, description="Of a preset: where `list presets` files it."
    )
    standards: Annotated[tuple[str, ...] | None, Several(FreeText(40))] = Field(
        None, description="Of a preset: the Common Core standards that it practises, such as 3.MD.A.1."
    )


class DaySettings(Settings):
    title: Annotated[str | None, FreeText(limits.TITLE_LENGTH, syntax="prose")] = Field(
        None, description="The day's title. Default: its preset's."
    )
    preset: Annotated[str | None, FreeText(limits.NAME_LENGTH)] = Field(
        None, description="A preset to take the day's sections from."
    )
    sections: Annotated[object, Raw()] = Field(
        None, description="In place of a preset: the day's own sections."
    )
    sheets: Annotated[int, Whole(1, limits.SHEETS)] = Field(
        1, description="How many different sheets of it. Default: the top level's `sheets`."
    )
    pages: Annotated[int | None, Whole(1, limits.PAGES_PER_SHEET)] = Field(
        None, description="The most pages that one of its sheets may take."
    )
    shuffle: Annotated[bool, Flag()] = Field(False, description="As at the top level, for this day alone.")


class SectionSettings(Settings):
    puzzle: Annotated[str | None, FreeText(100)] = Field(
        None, description="The family of problems. `topic` is another name for this setting."
    )
    task: Annotated[str | None, FreeText(100)] = Field(
        None, description="One of the family's tasks. Default: the first that has the level."
    )
    level: Annotated[Level | Literal["auto"] | None, LevelName("auto")] = Field(
        None,
        description="One level, by name or as 1 to 5, or auto to follow `marks`. Default: any up to hard.",
    )
    mix: Annotated[Mix | None, MixReader()] = Field(
        None, description="How many of each level. With `count`, or as percentages, these are shares."
    )
    ramp: Annotated[tuple[Level, ...] | None, Ramp()] = Field(
        None, description="Levels that rise from the first sheet to the last, such as easy-hard."
    )
    count: Annotated[int | None, Whole(1, limits.PROBLEMS_PER_SHEET)] = Field(
        None, description="How many problems. Default: as many as fill the page."
    )
    order: Annotated[str, Choice("rising", "shuffled", "ascending", "descending")] = Field(
        "rising",
        description="rising (default) goes by level, and ascending and descending by the problems' numbers.",
    )
    title: Annotated[str | None, FreeText(limits.TITLE_LENGTH, syntax="prose")] = Field(
        None, description="The section's heading."
    )
    instructions: Annotated[str | None, FreeText(limits.INSTRUCTIONS_LENGTH, lines=True, syntax="prose")] = (
        Field(None, description="Your own words in place of the usual instruction.")
    )
    lines: Annotated[int, Whole(0, 20)] = Field(0, description="Ruled lines after the section, for writing.")
    example: Annotated[bool, Flag()] = Field(False, description="Begin with a worked example.")
    answer_bank: Annotated[bool, Flag()] = Field(
        False, description="Print the section's answers, scrambled and with one spare, to check against."
    )
    secret: Annotated[str | None, FreeText(limits.SECRET_LENGTH, syntax="prose")] = Field(
        None, description="A word or phrase that the answers spell, with a problem for each letter."
    )
    given: Annotated[tuple[str, ...] | None, TypedPuzzles()] = Field(
        None, description="Your own puzzle, or a list of them, checked like any other."
    )


_Name = Annotated[str | None, FreeText(limits.NAME_LENGTH)]
_OwnWords = Annotated[str | None, FreeText(limits.NAME_LENGTH, syntax="prose")]


class RosterSettings(Settings):
    file: Annotated[object, FileName()] = Field(None, description="The class list.")
    pupils: Annotated[object, Raw(types=("string", "array"))] = Field(
        None, description="In place of a file: the pupils, as a list or as lines of text."
    )
    sheet: _Name = Field(None, description="Which worksheet, by name or number.")
    column: Annotated[tuple[str, ...] | None, ColumnNames()] = Field(
        None, description="The column of names, by heading, letter or number; or two, in the order to print."
    )
    name_order: Annotated[str, Choice("as-listed", "given-first", "family-first")] = Field(
        "as-listed",
        description="given-first prints `Hale, Ruby` as Ruby Hale, and family-first as Hale Ruby.",
    )
    header: Annotated[bool, Flag()] = Field(
        False, description="Fill the page's year and class from the list."
    )
    reading: Annotated[bool, Flag()] = Field(False, description="Print the reading (ふりがな) for the name.")
    levels: Annotated[bool, Flag()] = Field(True, description="false ignores the list's column of levels.")


class PupilSettings(Settings):
    name: _OwnWords = Field(None, description="As it is printed.")
    number: Annotated[str | None, FreeText(6)] = Field(None, description="In the class register.")
    reading: _OwnWords = Field(None, description="ふりがな.")
    level: _Name = Field(None, description="A level or a group.")
    id: _Name = Field(None, description="Tells two pupils of one name apart. Only a hash of it is stored.")
