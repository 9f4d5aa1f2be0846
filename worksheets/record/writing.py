"""Sheets as JSON, with one problem to a line, which keeps a large record both readable and small."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain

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

_MOST_REMEMBERED = 10_000  # problems


def write_record(setup: Setup, sheets: Sequence[Sheet]) -> bytes:
    return joined_record(setup, fingerprint_of(sheets), [SheetWriter().lines(sheets)])


def joined_record(setup: Setup, fingerprint: str, parts: Iterable[list[bytes]]) -> bytes:
    head = {"format": FORMAT, "seed": setup.seed, "fingerprint": fingerprint, "settings": _settings(setup)}
    lines = list(chain(*parts))
    # A year's record is large, so it is joined only once.
    lines[0] = _encoded(to_json(head).removesuffix("}")) + b',\n "sheets": [\n  ' + lines[0]
    lines[-1] += b"]}\n"
    return b",\n  ".join(lines)


def _encoded(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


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


class SheetWriter:
    def __init__(self) -> None:
        self._section = lru_cache(maxsize=256)(self._new_section)
        # Facts come round again, and problems share their steps. Texts go by id, since 2/8 equals 1/4.
        # Holding each problem keeps its id in use, and that of its steps.
        self._problems: dict[tuple[int, SectionSpec], tuple[str, AnyProblem]] = {}
        self._steps: dict[int, str] = {}

    def lines(self, sheets: Sequence[Sheet]) -> list[bytes]:
        return list(map(_encoded, map(self._text, sheets)))

    def _text(self, sheet: Sheet) -> str:
        if len(self._problems) > _MOST_REMEMBERED:
            self._problems, self._steps = {}, {}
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
                text, _ = self._problems.get((id(problem), section)) or self._new_problem(problem, section)
                lines.append(f'{{"number": {len(lines) + 1}, "section": {index}, {text}')
        return _ending_in(head, "problems", "[\n   " + ",\n   ".join(lines) + "]", "\n  ")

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

    def _new_problem(self, problem: AnyProblem, section: SectionSpec) -> tuple[str, AnyProblem]:
        """Its text, without the opening brace."""
        if id(problem.steps) not in self._steps:
            self._steps[id(problem.steps)] = to_json(problem.steps)
        stored = _problem(section.family, problem, section.options)
        text = _ending_in(stored, "steps", self._steps[id(problem.steps)])
        return self._problems.setdefault((id(problem), section), (text[1:], problem))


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
