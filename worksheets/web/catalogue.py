"""All that the page needs to draw its controls, from the settings models, and the gallery's presets."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from worksheets.config.bundled import LAYOUTS, Preset, preset_file, presets, read_yaml
from worksheets.config.days import read_days
from worksheets.config.document import Document
from worksheets.config.model import STRANDS, Config, DaySettings, SectionSettings
from worksheets.config.paper import PAPERS
from worksheets.config.preset_search import matches
from worksheets.core.data_files import names_in
from worksheets.core.errors import Findings
from worksheets.core.grades import GRADES
from worksheets.core.levels import LEVELS
from worksheets.core.settings import Nested, Settings
from worksheets.countries import COUNTRIES, usual_country
from worksheets.families import families
from worksheets.families.interface import AnyFamily
from worksheets.generator.ramp import ramp_levels
from worksheets.generator.sourcing import Sourcing
from worksheets.generator.supply import Catalogue
from worksheets.web.labels import page_words
from worksheets.web.requests import Json, Levelling, Query
from worksheets.web.saved import editable
from worksheets.words import LANGUAGES, Words


def _controls(
    model: type[Settings], say: Callable[[str], str | None], language: str, prefix: str = "option"
) -> Json:
    controls, sign = {}, usual_country(language, "").notation.sign
    for name, reader in model.readers().items():
        label = say(f"{prefix}.{name}")
        if label is None:
            continue
        choices = [
            [each, say(f"choice.{name}.{each}") or (sign(each) if each in ("+", "-", "*", "/") else each)]
            for each in reader.choices
        ]
        controls[name] = {
            "kind": reader.control,
            "label": label,
            "choices": choices,
            "is_bound": reader.metavar.startswith("BOUND"),
        }
        controls[name]["help"] = model.model_fields[name].description if language == "en" else None
        if reader.control == "switch" and model.model_fields[name].default is not False:
            words = page_words(language)
            controls[name] |= {"kind": "choice", "choices": [["true", words["yes"]], ["false", words["no"]]]}
        if isinstance(reader, Nested):
            controls[name]["parts"] = _controls(reader.model, say, language, f"part.{name}")
    return controls


def _family(found: AnyFamily, language: str) -> Json:
    words = Words(language, family=found.name)
    return {
        "title": words.label("name") or found.name,
        "summary": words.label("summary"),
        "task_levels": {task.name: task.levels for task in found.tasks},
        "ignored": {task.name: task.ignores for task in found.tasks},
        "tasks": [[task.name, words.label(f"task_name.{task.name}") or task.name] for task in found.tasks],
        "levels": {level: words.label(f"level_help.{level}") for level in found.levels},
        "options": _controls(found.options, lambda key: words.say(key) if key in words else None, language),
        "common": found.common_options,
        "example": words.label("typed_example") or found.typed_example,
    }


def in_language(data: Mapping[str, Any], language: str) -> Json:
    """A preset for any country comes in the reader's language."""
    return dict(data) if "grade" in data else {"language": language, **data}


def _tile(preset: Preset, language: str) -> Json:
    names = {name for name, _ in preset.sections}
    title = preset.title or Words(language, family=min(names)).label(
        "mixed_title" if len(names) > 1 else "name"
    )
    return {
        "name": preset.name,
        "title": title,
        "topic": preset.topic if language == "en" else "",
        "language": preset.language if preset.country else language,
        "grade": preset.grade,
        "country": preset.country,
        "strand": preset.strand,
        "is_book": not names,
        "thumbnail": thumbnail_name(preset, language),
    }


def thumbnail_name(preset: Preset, language: str) -> str:
    return f"{preset.name}.webp" if preset.country else f"{preset.name}.{language}.webp"


def preset_config(sent: Query, language: str) -> Json:
    path = preset_file(sent.text)
    data = read_yaml(path).data
    assert isinstance(data, dict)
    return editable(Document(in_language(data, language), path.stem, path.stem, None))


def search(sent: Query, language: str) -> Json:
    return {"names": [each.name for each in presets() if matches(each, sent.text)]}


def possible_levels(sent: Levelling, language: str) -> Json:
    """Those that a config's one section can mix."""
    findings = Findings()
    _, days = read_days(Config.read(sent.config), findings)
    findings.stop_if_any()
    day = days[0]
    return {"levels": ramp_levels(Sourcing(day.sections[0], day.page, Catalogue()), LEVELS)}


@cache
def catalogue(language: str) -> Json:
    words = page_words(language)
    top = _controls(Config, words.get, language)
    grades = [[str(n), words["grade"].format(n=n) if n else words["kindergarten"]] for n in GRADES]
    top["grade"] |= {"kind": "choice", "choices": grades}
    top["country"]["choices"] = [[name, words.get(f"countries.{name}", name)] for name in COUNTRIES]
    top["key"]["choices"] = [each for each in top["key"]["choices"] if each[0] != "none"]
    layouts = [[name, words.get(f"choice.layout.{name}", name)] for name in names_in(LAYOUTS)]
    top["layout"] |= {"kind": "choice", "choices": layouts}
    for name in ("language", "paper", "layout", "key"):
        top[name]["default"] = Config.model_fields[name].default
    return {
        "words": words,
        "top": top,
        "usual_countries": {
            each: {paper: usual_country(each, paper).name for paper in PAPERS} for each in LANGUAGES
        },
        "section": _controls(SectionSettings, words.get, language, "section"),
        "levels": [[level, Words(language).say(f"level.{level}")] for level in LEVELS],
        "families": {each.name: _family(each, language) for each in families()},
        "day": _controls(DaySettings, words.get, language, "day"),
        "strands": [[name, Words(language).say(f"strand.{name}")] for name in STRANDS],
        "first_family": next(each.name for each in families() if each.suits_any_grade),
        "presets": [_tile(preset, language) for preset in presets()],
    }
