"""Sheets ⇄ JSON. A record is the user's archive, so what is read back is solved and checked again."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import fields
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from worksheets.config.model import MOST_LOOK_ALIKES, PageSettings, SectionSettings
from worksheets.config.setup import Setup
from worksheets.config.values import FORMAT, Seed
from worksheets.core import limits
from worksheets.core.errors import Message, Refusal, message, refusal
from worksheets.core.files import read_file
from worksheets.core.numbers import Written
from worksheets.core.problems import Puzzle
from worksheets.core.readers import Flag, FreeText, Whole, choose
from worksheets.core.settings import Settings
from worksheets.families import family, family_names
from worksheets.families.family import AnyFamily, AnyProblem
from worksheets.generator.verify import outside_problem
from worksheets.sheets import Part, Pupil, SectionSpec, Sheet

_COUNT = Whole(1, 1_000_000_000)


@cache
def _stored_fields(kind: Any) -> list[tuple[str, bool]]:
    return [(each.name, each.default is not None) for each in fields(kind)]


def _plain(value: Any) -> object:
    if isinstance(value, Written):
        return value.text
    stored = _stored_fields(value.__class__)
    return {name: item for name, always in stored if (item := getattr(value, name)) is not None or always}


to_json = json.JSONEncoder(ensure_ascii=False, check_circular=False, default=_plain).encode


class Record(NamedTuple):
    text: str
    fingerprint: str  # of the pupils and their problems, whatever the page looks like


def write_record(setup: Setup, sheets: Sequence[Sheet]) -> Record:
    """One problem to a line, which keeps a large record both readable and small."""
    digest = sha256()
    sections = cache(lambda section_spec: to_json(_section(section_spec)))
    known_steps: dict[int, str] = {}
    texts = []
    for sheet in sheets:
        pupil = sheet.pupil and {name: getattr(sheet.pupil, name) for name in ("name", "number", "reading")}
        head = to_json(
            {
                "number": sheet.number,
                "day": sheet.day,
                "version": sheet.version,
                "mark": sheet.corner_symbol,
                "pupil": pupil,
            }
        )
        problems = ",\n   ".join(
            _problem_text(index, part.section.family, problem, known_steps)
            for index, part in enumerate(sheet.parts)
            for problem in part.problems
        )
        digest.update(f"{head}{problems}".encode())
        section_specs = ", ".join(sections(part.section) for part in sheet.parts)
        texts.append(f'  {head[:-1]},\n  "sections": [{section_specs}],\n  "problems": [\n   {problems}]}}')
    page = {name: getattr(setup.page, name) for name in PageSettings.model_fields}
    settings = page | {
        "layout": setup.layout.settings.written(),
        "name": setup.name,
        "series": setup.series,
        "readings": setup.readings,
    }
    fingerprint = f"worksheets-{digest.hexdigest()[:24]}"
    head = to_json({"format": FORMAT, "seed": setup.seed, "fingerprint": fingerprint, "settings": settings})
    return Record(f'{head[:-1]},\n "sheets": [\n' + ",\n".join(texts) + "]}\n", fingerprint)


def _problem_text(section: int, family: AnyFamily, problem: AnyProblem, steps: dict[int, str]) -> str:
    """Problems with one pattern of clues often share their steps, so `steps` keeps their text by id."""
    if id(problem.steps) not in steps:
        steps[id(problem.steps)] = to_json(problem.steps)
    return (
        f'{{"section": {section}, "puzzle": "{family.name}", "task": "{problem.task}", '
        f'"level": "{problem.level}", '
        + to_json({"given": problem.given, "answer": problem.answer, "measures": problem.measures})[1:-1]
        + f', "steps": {steps[id(problem.steps)]}}}'
    )


def _section(section_spec: SectionSpec) -> dict[str, object]:
    example = None
    if section_spec.example and section_spec.example_options:
        example = json.loads(_problem_text(0, section_spec.family, section_spec.example, {}))
        del example["section"]
        example["options"] = section_spec.example_options.written()
    return {
        "puzzle": section_spec.family.name,
        "title": section_spec.title,
        "instructions": section_spec.instructions,
        "example": example,
        "options": section_spec.options.written(),
    }


class Archive(NamedTuple):
    """A record that has been read and checked."""

    name: str
    seed: str
    page: Mapping[str, object]  # page settings as stored, for flags to override
    series: bool
    readings: bool
    sheets: tuple[Sheet, ...]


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


def open_record(path: Path) -> Archive:
    return read_record(read_file(path, limits.RECORD_BYTES))


def read_record(data: bytes) -> Archive:
    with _reading(message("record_start")):
        record = json.loads(data)
        if (version := _COUNT.read(record["format"])) > FORMAT:
            raise refusal("newer_format", found=version, known=FORMAT)
        settings = record["settings"]
        page = {name: settings[name] for name in PageSettings.model_fields}
        PageSettings.read(page)
        _require(isinstance(page["layout"], dict) and 0 < len(record["sheets"]) <= limits.SHEETS)
        reader = _SheetReader()
        return Archive(
            FreeText(255).read(settings["name"]),
            Seed().read(record["seed"]),
            page,
            Flag().read(settings["series"]),
            Flag().read(settings["readings"]),
            tuple(reader.sheet(stored, position) for position, stored in enumerate(record["sheets"], 1)),
        )


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError


@cache
def _adapters(family: AnyFamily) -> tuple[TypeAdapter[Any], TypeAdapter[Any]]:
    return TypeAdapter(family.given_type), TypeAdapter(family.answer_type)


class _SheetReader:
    def __init__(self) -> None:
        self._section_specs: dict[str, SectionSpec] = {}

    def sheet(self, stored: Mapping[str, Any], position: int) -> Sheet:
        with _reading(message("record_sheet", sheet=position)):
            _require(
                len(stored["problems"]) <= limits.PROBLEMS_PER_SHEET
                and 0 < len(stored["sections"]) <= limits.SECTIONS
            )
            section_specs = [self._section_spec(section) for section in stored["sections"]]
            problems: list[list[AnyProblem]] = [[] for _ in section_specs]
            for number, each in enumerate(stored["problems"], 1):
                with _reading(message("record_problem", sheet=position, problem=number)):
                    index = Whole(0, len(section_specs) - 1).read(each["section"])
                    problems[index].append(
                        _checked_problem(each, section_specs[index].family, section_specs[index].options)
                    )
            _require(all(problems))
            return Sheet(
                _COUNT.read(stored["number"]),
                tuple(
                    Part(section_spec, tuple(each))
                    for section_spec, each in zip(section_specs, problems, strict=True)
                ),
                _COUNT.read(stored["day"]),
                None if stored["pupil"] is None else _pupil(stored["pupil"]),
                None if stored["version"] is None else _COUNT.read(stored["version"]),
                None if stored["mark"] is None else Whole(0, MOST_LOOK_ALIKES - 1).read(stored["mark"]),
            )

    def _section_spec(self, stored: Mapping[str, Any]) -> SectionSpec:
        key = json.dumps(stored)
        if key not in self._section_specs:
            found = family(choose(stored["puzzle"], family_names()))
            words = SectionSettings.read({name: stored[name] for name in ("title", "instructions")})
            example = example_options = None
            if stored["example"] is not None:
                example_options = found.options.read(stored["example"]["options"])
                example = _checked_problem(stored["example"], found, example_options)
            options = found.options.read(stored["options"])
            self._section_specs[key] = SectionSpec(
                found, options, words.title, words.instructions, example, example_options
            )
        return self._section_specs[key]


def _pupil(stored: Mapping[str, Any]) -> Pupil:
    name, number, reading = stored["name"], stored["number"], stored["reading"]
    _require(isinstance(name, str) and bool(re.fullmatch("[A-Za-z0-9-]{1,6}", str(number))))
    text = FreeText(limits.NAME_LENGTH)
    return Pupil(text.read(name), number, None if reading is None else text.read(reading))


def _checked_problem(stored: Mapping[str, Any], family: AnyFamily, options: Settings) -> AnyProblem:
    givens, answers = _adapters(family)
    given = givens.validate_json(json.dumps(stored["given"]), strict=True)
    answer = answers.validate_json(json.dumps(stored["answer"]), strict=True)
    _require(stored["puzzle"] == family.name)
    puzzle = Puzzle(choose(stored["task"], [task.name for task in family.tasks]), given)
    problem = outside_problem(family, puzzle, options)
    _require(answer == problem.answer or (family.task(puzzle.task).open and family.check(puzzle, answer)))
    return problem
