"""JSON Schemas of configs and layouts, made from the models, for editors."""

from worksheets.config.layout import Layout
from worksheets.config.model import Config, DaySettings, PupilSettings, RosterSettings, SectionSettings
from worksheets.core.readers import Schema
from worksheets.families import families, family_names
from worksheets.families.interface import AnyFamily

_DIALECT = {"$schema": "http://json-schema.org/draft-07/schema#"}
_FAMILY_KEYS = ("puzzle", "topic")
_TEXT = {"type": "string"}


def layout_schema() -> Schema:
    return _DIALECT | {"title": "worksheets layout"} | Layout.json_schema()


def config_schema() -> Schema:
    schema = Config.json_schema()
    pupils = {"type": "array", "items": {"anyOf": [_TEXT, PupilSettings.json_schema()]}}
    section = {
        "type": "object",
        "oneOf": [{"required": [key]} for key in _FAMILY_KEYS],
        "properties": {key: {"enum": list(family_names())} for key in _FAMILY_KEYS},
        "allOf": [
            {
                "if": {"properties": {key: {"const": each.name} for key in _FAMILY_KEYS}},
                "then": _section_schema(each),
            }
            for each in families()
        ],
    }
    sections = {"type": "array", "minItems": 1, "items": {"$ref": "#/definitions/section"}}
    day = DaySettings.json_schema()
    day["properties"]["sections"] = sections
    shapes: dict[str, Schema] = {
        "layout": {"anyOf": [_TEXT, Layout.json_schema()]},
        "roster": {"anyOf": [_TEXT, pupils, RosterSettings.json_schema()]},
        "sections": sections,
        "days": {"type": "array", "minItems": 1, "items": {"anyOf": [_TEXT, day]}},
    }
    for name, shape in shapes.items():
        schema["properties"][name] = shape | {"description": schema["properties"][name]["description"]}
    either = [{"required": [name]} for name in ("sections", "days")]
    return (
        _DIALECT
        | {"title": "worksheets config", "oneOf": either, "definitions": {"section": section}}
        | schema
    )


def _section_schema(family: AnyFamily) -> Schema:
    schema = SectionSettings.json_schema()
    schema["properties"]["topic"] = schema["properties"]["puzzle"]
    schema["properties"]["task"]["enum"] = [task.name for task in family.tasks]
    schema["properties"] |= family.options.json_schema()["properties"]
    return schema
