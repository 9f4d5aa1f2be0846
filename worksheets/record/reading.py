"""A record as sheets again. What it lacks takes its default, and every answer is checked afresh."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any, NamedTuple, cast

from pydantic import TypeAdapter

from worksheets.config.bundled import LAYOUTS
from worksheets.config.model import MOST_LOOK_ALIKES, DaySettings, PageSettings, SectionSettings
from worksheets.config.values import FORMAT, Seed
from worksheets.core import limits
from worksheets.core.codes import code_of
from worksheets.core.data_files import names_in
from worksheets.core.errors import Message, Refusal, message, refusal
from worksheets.core.files import Attached, File, read_file
from worksheets.core.levels import LEVELS, Level
from worksheets.core.problems import Puzzle
from worksheets.core.progress import expect_steps, step_done
from worksheets.core.pupils import Pupil, identified
from worksheets.core.readers import Flag, FreeText, Whole, choose
from worksheets.core.settings import Settings
from worksheets.families import family, family_names
from worksheets.families.interface import AnyFamily, AnyProblem
from worksheets.generator.verify import outside_problem
from worksheets.record.fingerprint import fingerprint_of, fingerprint_without_codes
from worksheets.record.self_checks import is_checkable, stored_checks
from worksheets.sheets import Move, SectionSpec, Sheet, parts_of

_COUNT = Whole(1, 1_000_000_000)


class Archive(NamedTuple):
    """A record that has been read and checked."""

    name: str
    seed: str
    page: Mapping[str, object]  # page settings as stored, for flags to override
    series: bool
    readings: bool
    same_answers: bool
    sheets: tuple[Sheet, ...]
    warnings: tuple[Message, ...] = ()


@contextmanager
def _reading(part: Message) -> Iterator[None]:
    """Whatever goes wrong in reading a part of a record, the user is told that this part is damaged."""
    try:
        yield
    except Refusal as refused:
        if refused.errors[0].code in ("damaged_record", "newer_format"):
            raise
        raise refusal("damaged_record", part=part) from None
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise refusal("damaged_record", part=part) from None


def open_record(path: File) -> Archive:
    data = read_file(path, limits.RECORD_BYTES)
    return _remembered(data) if isinstance(path, Attached) else read_record(data)


@lru_cache(maxsize=limits.EARLIER_RECORDS)
def _remembered(data: bytes) -> Archive:
    """The browser page sends the same records with every preview."""
    return read_record(data)


def read_record(data: bytes) -> Archive:
    with _reading(message("record_start")):
        record = json.loads(data)
        if (version := _COUNT.read(record["format"])) > FORMAT:
            raise refusal("newer_format", found=version, known=FORMAT)
        settings, stored = record.get("settings", {}), record["sheets"]
        _require(0 < len(stored) <= limits.SHEETS)
        page, reader = _page_settings(settings), _SheetReader()
        expect_steps(len(stored))
        sheets = _with_ids([reader.sheet(each, position) for position, each in enumerate(stored, 1)])
        return Archive(
            FreeText(255).read(settings.get("name", "worksheet")),
            Seed().read(record["seed"]),
            page,
            Flag().read(settings.get("series", False)),
            Flag().read(settings.get("readings", False)),
            Flag().read(settings.get("same_answers", False)),
            sheets,
            () if _is_as_written(record, sheets) else (message("record_changed"),),
        )


def stored_code(sheet: Mapping[str, Any]) -> str:
    """Worked out from the problems as they stand, so that an edited sheet cannot pass for its key."""
    return code_of([(each["puzzle"], each["task"], each["given"]) for each in sheet["problems"]])


def _page_settings(settings: Mapping[str, object]) -> dict[str, object]:
    page = {name: settings.get(name) for name in PageSettings.model_fields}
    if not settings.get("country_stated", True):
        page["country"] = None  # so that it goes on following the language and the paper
    PageSettings.read(page)
    _require(isinstance(page["layout"], dict | None))  # a name could be a path
    return page


def _with_ids(sheets: list[Sheet]) -> tuple[Sheet, ...]:
    """Pupils who were stored without an id get the one that their class list would give."""
    days: dict[int, dict[int, Pupil]] = {}
    for index, sheet in enumerate(sheets):
        if sheet.pupil and sheet.pupil.id is None:
            days.setdefault(sheet.day, {})[index] = sheet.pupil
    for pupils in days.values():
        for index, pupil in zip(pupils, identified(list(pupils.values())), strict=True):
            sheets[index] = sheets[index]._replace(pupil=pupil)
    return tuple(sheets)


def _is_as_written(record: Mapping[str, Any], sheets: Sequence[Sheet]) -> bool:
    found = record.get("fingerprint")
    return found in (None, fingerprint_of(sheets)) or found == fingerprint_without_codes(record["sheets"])


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError


@cache
def _adapters(family: AnyFamily, task: str) -> tuple[TypeAdapter[Any], TypeAdapter[Any]]:
    return TypeAdapter(family.given_type_of(task)), TypeAdapter(family.answer_type)


class _SheetReader:
    def __init__(self) -> None:
        self._sections: dict[str, SectionSpec] = {}

    def sheet(self, stored: Mapping[str, Any], position: int) -> Sheet:
        step_done()
        with _reading(message("record_sheet", sheet=position)):
            _require(0 < len(stored["problems"]) <= limits.PROBLEMS_PER_SHEET)
            _require(0 < len(stored["sections"]) <= limits.SECTIONS)
            sections = [self._section(index, each) for index, each in enumerate(stored["sections"])]
            problems: list[tuple[SectionSpec, AnyProblem]] = []
            for number, each in enumerate(stored["problems"], 1):
                with _reading(message("record_problem", sheet=position, problem=number)):
                    section = sections[Whole(0, len(sections) - 1).read(each["section"])]
                    problems.append((section, _checked_problem(each, section.family, section.options)))
            for section in sections:
                _require(is_checkable(section, [problem for each, problem in problems if each is section]))
            version, corner_symbol = stored.get("version"), stored.get("mark")
            return Sheet(
                _COUNT.read(stored.get("number", position)),
                parts_of(problems),
                stored_code(stored),
                _COUNT.read(stored.get("day", 1)),
                None if stored.get("pupil") is None else _pupil(stored["pupil"]),
                None if version is None else _COUNT.read(version),
                None if corner_symbol is None else Whole(0, MOST_LOOK_ALIKES - 1).read(corner_symbol),
                DaySettings.read({"title": stored.get("title")}).title,
                None if stored.get("layout") is None else choose(stored["layout"], names_in(LAYOUTS)),
                tuple(map(_move, stored.get("moves", ())[: limits.SECTIONS])),
            )

    def _section(self, index: int, stored: Mapping[str, Any]) -> SectionSpec:
        key = json.dumps([index, stored])
        if key not in self._sections:
            found = family(choose(stored["puzzle"], family_names()))
            words = SectionSettings.read(
                {name: stored.get(name) for name in ("title", "instructions", "lines")}
            )
            options = found.options.read(stored.get("options", {}))
            example = example_options = None
            is_explained = Flag().read((stored.get("example") or {}).get("explained", False))
            if stored.get("example") is not None:
                example_options = found.options.read(stored["example"].get("options", {}))
                example = _checked_problem(stored["example"], found, example_options)
            self._sections[key] = SectionSpec(
                found,
                options,
                words.title,
                words.instructions,
                example,
                example_options,
                words.lines,
                *stored_checks(stored),
                is_explained,
            )
        return self._sections[key]


def _move(stored: Mapping[str, Any]) -> Move:
    was, now = (cast(Level, choose(stored[key], LEVELS)) for key in ("was", "now"))
    section, right, total = (
        Whole(0, limits.PROBLEMS).read(stored[key]) for key in ("section", "right", "total")
    )
    return Move(section, was, now, right, total)


def _pupil(stored: Mapping[str, Any]) -> Pupil:
    name, number, text = stored["name"], stored.get("number"), FreeText(limits.NAME_LENGTH)
    _require(isinstance(name, str) and bool(re.fullmatch("[A-Za-z0-9-]{1,6}", str(number))))
    reading, known, year, class_name = (
        None if stored.get(key) is None else text.read(stored[key])
        for key in ("reading", "id", "year", "class")
    )
    return Pupil(text.read(name), number, reading, None, known, year, class_name)


def _checked_problem(stored: Mapping[str, Any], family: AnyFamily, options: Settings) -> AnyProblem:
    """It keeps the level that it was printed at, though a later release may grade it otherwise."""
    _require(stored["puzzle"] == family.name)
    task = choose(stored["task"], [task.name for task in family.tasks])
    givens, answers = _adapters(family, task)
    given = givens.validate_json(json.dumps(stored["given"]), strict=True)
    answer = answers.validate_json(json.dumps(stored["answer"]), strict=True)
    puzzle = Puzzle(task, given)
    problem = outside_problem(family, puzzle, options)
    _require(answer == problem.answer or (family.task(task).open and family.check(puzzle, answer)))
    return problem._replace(level=cast(Level, choose(stored.get("level", problem.level), LEVELS)))
