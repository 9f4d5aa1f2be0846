"""Sheets as JSON, with one problem to a line, which keeps a large record both readable and small."""

from collections.abc import Iterable, Sequence
from functools import cache

from worksheets.config.model import PageSettings
from worksheets.config.setup import Setup
from worksheets.config.values import FORMAT
from worksheets.core.plain_data import to_json
from worksheets.core.pupils import Pupil
from worksheets.core.settings import Settings
from worksheets.families.interface import AnyFamily, AnyProblem
from worksheets.record.fingerprint import fingerprint_of
from worksheets.sheets import SectionSpec, Sheet

Json = dict[str, object]


def write_record(setup: Setup, sheets: Sequence[Sheet]) -> str:
    head = {
        "format": FORMAT,
        "seed": setup.seed,
        "fingerprint": fingerprint_of(sheets),
        "settings": _settings(setup),
    }
    return _ending_in_lines(head, "sheets", map(_SheetWriter().text, sheets), indent=1) + "\n"


def _ending_in_lines(head: Json, key: str, lines: Iterable[str], indent: int) -> str:
    """A JSON object whose last key holds a list, with a line for each item."""
    margin = "\n" + " " * indent
    items = f",{margin} ".join(lines)
    return _ending_in(head, key, f"[{margin} {items}]", margin)


def _ending_in(head: Json, key: str, text: str, space: str = " ") -> str:
    """A JSON object whose last value is JSON already."""
    return f'{to_json(head).removesuffix("}")},{space}"{key}": {text}}}'


def _settings(setup: Setup) -> Json:
    page = setup.page
    return {name: getattr(page, name) for name in PageSettings.model_fields} | {
        "country": page.country_in_force.name,
        "country_stated": page.country is not None,
        "layout": setup.layout.settings.written(),
        "name": setup.name,
        "series": setup.series,
        "readings": setup.readings,
        "same_answers": setup.same_answers,
    }


def _pupil(pupil: Pupil) -> Json:
    stored: Json = {"name": pupil.name, "number": pupil.number, "reading": pupil.reading, "id": pupil.id}
    return stored | {
        key: value for key, value in (("year", pupil.year), ("class", pupil.class_name)) if value
    }


class _SheetWriter:
    def __init__(self) -> None:
        self._section = cache(self._new_section)
        # Problems with one pattern of clues often share their steps, so their text is kept by id.
        self._steps: dict[int, str] = {}

    def text(self, sheet: Sheet) -> str:
        sections = list(dict.fromkeys([part.section for part in sheet.parts]))
        head: Json = {
            "number": sheet.number,
            "code": sheet.code,
            "day": sheet.day,
            "version": sheet.version,
            "mark": sheet.corner_symbol,
            "pupil": sheet.pupil and _pupil(sheet.pupil),
            **{key: value for key, value in (("title", sheet.title), ("layout", sheet.layout)) if value},
            **({"moves": [each._asdict() for each in sheet.moves]} if sheet.moves else {}),
            "sections": list(map(self._section, sections)),
        }
        lines: list[str] = []
        for section, problems in sheet.parts:
            index = sections.index(section)
            for problem in problems:
                place: Json = {"number": len(lines) + 1, "section": index}
                stored = place | _problem(section.family, problem, section.options)
                lines.append(_ending_in(stored, "steps", self._steps_text(problem)))
        return _ending_in_lines(head, "problems", lines, indent=2)

    def _new_section(self, section: SectionSpec) -> Json:
        example = None
        if section.example and section.example_options:
            example = _problem(section.family, section.example, section.example_options)
            example |= {"steps": section.example.steps, "options": section.example_options.written()}
            example |= {"explained": True} if section.is_explained else {}
        stored: Json = {
            "puzzle": section.family.name,
            "title": section.title,
            "instructions": section.instructions,
            "lines": section.lines,
            "example": example,
            "options": section.options.written(),
        }
        if section.answer_bank:
            stored["answer_bank"] = section.answer_bank
        if section.secret:
            table = [{"answer": answer, "letter": letter} for answer, letter in section.secret.table]
            stored["secret"] = {"message": section.secret.message, "table": table}
        return stored

    def _steps_text(self, problem: AnyProblem) -> str:
        if id(problem.steps) not in self._steps:
            self._steps[id(problem.steps)] = to_json(problem.steps)
        return self._steps[id(problem.steps)]


def _problem(family: AnyFamily, problem: AnyProblem, options: Settings) -> Json:
    """All but its steps."""
    puzzle = problem.puzzle
    stored: Json = {
        "puzzle": family.name,
        "task": problem.task,
        "level": problem.level,
        "skill": f"{family.name}/{family.skill(problem, options)}",
        "given": problem.given,
        "answer": problem.answer,
        "blanks": family.blanks(puzzle, problem.answer),
        "measures": problem.measures,
    }
    if (typed := family.typed(puzzle)) is not None:
        stored["typed"] = typed
    return stored
