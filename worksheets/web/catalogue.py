"""All that the page needs to draw its controls, from the settings models, and the gallery's presets."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from worksheets.config.bundled import LAYOUTS, Preset, preset_file, presets, read_yaml
from worksheets.config.document import Document
from worksheets.config.model import Config, SectionSettings
from worksheets.config.paper import PAPERS
from worksheets.core.data_files import names_in
from worksheets.core.grades import GRADES
from worksheets.core.levels import LEVELS
from worksheets.core.settings import Nested, Settings
from worksheets.countries import COUNTRIES, usual_country
from worksheets.families import families
from worksheets.families.interface import AnyFamily
from worksheets.pipeline import make_job, print_job
from worksheets.render.png import render_png
from worksheets.web.saved import editable
from worksheets.web.wording import page_words
from worksheets.words import LANGUAGES, Words

_THUMBNAIL_DPI = 50

Json = dict[str, Any]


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
        "tasks": [[task.name, words.label(f"task_name.{task.name}") or task.name] for task in found.tasks],
        "levels": {level: words.label(f"level_help.{level}") for level in found.levels},
        "options": _controls(found.options, lambda key: words.say(key) if key in words else None, language),
        "common": found.common_options,
        "example": found.typed_example,
    }


def _in_language(data: Mapping[str, Any], language: str) -> Json:
    """A preset for any country comes in the reader's language."""
    return dict(data) if "grade" in data else {"language": language, **data}


def _preset(preset: Preset, language: str) -> Json:
    names = {name for name, _ in preset.sections}
    words = Words(language, family=min(names, default=None))
    return {
        "name": preset.name,
        "title": preset.title or words.label("name" if len(names) == 1 else "mixed_title"),
        "topic": preset.topic if language == "en" else "",
        "grade": preset.grade,
        "country": preset.country,
        "config": editable(Document(_in_language(preset.data, language), preset.name, preset.name, None)),
    }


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
        "presets": [_preset(preset, language) for preset in presets()],
    }


@cache
def thumbnail(preset: str, language: str) -> bytes:
    data = read_yaml(preset_file(preset)).data
    assert isinstance(data, dict)
    document = Document(_in_language(data, language) | {"seed": "gallery"}, preset, preset, None)
    return render_png(print_job(make_job(document, most_sheets=1)).files[".pdf"], 0, _THUMBNAIL_DPI)
