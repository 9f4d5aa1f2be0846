"""The settings of a layout. The defaults are those of `standard`."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from worksheets.config.values import Colour, FileName, Format, Length, Or
from worksheets.core.readers import Choice, Flag, Schema, Several, Whole
from worksheets.core.settings import Nested, S, Settings
from worksheets.core.spelling import recognise

_Margin = Annotated[float, Length(5, 100)]


class Margins(Settings):
    top: _Margin = Field(12.0, description="In mm.")
    right: _Margin = Field(14.0, description="In mm.")
    bottom: _Margin = Field(10.0, description="In mm, under the footer.")
    left: _Margin = Field(14.0, description="In mm.")


class BoxHeights(Settings):
    min: Annotated[float, Length(8, 40)] = Field(10.0, description="In mm. Grades 1 and 2 get at least 12.")
    max: Annotated[float, Length(8, 40)] = Field(16.0, description="In mm.")


class TypeSizes(Settings):
    title: Annotated[float, Length(10, 48, "pt")] = Field(22.0, description="In points.")
    text: Annotated[float, Length(8, 32, "pt")] = Field(13.0, description="Instructions, in points.")
    digits: Annotated[float, Length(8, 60, "pt")] = Field(
        16.0, description="The smallest digits, in points. Digits and boxes grow together."
    )


class _MarginsReader(Nested[Margins]):
    def read(self, raw: object) -> Margins:
        if isinstance(raw, Mapping | list):
            return super().read(raw)
        return Margins.read(dict.fromkeys(Margins.model_fields, Length(5, 100).read(raw)))

    def schema(self) -> Schema:
        return {"anyOf": [{"type": "number"}, super().schema()]}


class _Fields(Several[str]):
    def read(self, raw: object) -> tuple[str, ...]:
        none = raw in ([], ()) or (isinstance(raw, str) and recognise(raw, ["none"]))
        return () if none else tuple(dict.fromkeys(super().read(raw)))


class Layout(Settings):
    format: Annotated[int, Format()] = Field(1, description="The version of this file's format: 1.")
    extends: Annotated[object, FileName()] = Field(
        None, description="The layout to start from, by name or path. Default: standard."
    )
    orientation: Annotated[str, Choice("portrait", "landscape")] = Field(
        "portrait", description="portrait or landscape; with two-up, that of each half."
    )
    margins: Annotated[Margins, _MarginsReader(Margins)] = Field(
        default_factory=Margins.model_construct,
        description="One number, or top, right, bottom and left, in mm.",
    )
    fields: Annotated[
        tuple[str, ...] | None, _Fields(Choice("class", "number", "name", "date", "time", "score"))
    ] = Field(None, description="The header's fields. Default: those usual in the country.")
    columns: Annotated[int | None, Or("auto", Whole(1, 10))] = Field(
        None, description="Columns of problems, or auto."
    )
    section_columns: Annotated[int, Whole(1, 2)] = Field(
        1, description="2 sets sections side by side, on a sheet whose problems are all narrow enough."
    )
    box: Annotated[BoxHeights, Nested(BoxHeights)] = Field(
        default_factory=BoxHeights.model_construct,
        description="The least and greatest height of a box to write in.",
    )
    type: Annotated[TypeSizes, Nested(TypeSizes)] = Field(
        default_factory=TypeSizes.model_construct, description="Sizes of type."
    )
    boxes: Annotated[bool, Flag()] = Field(
        True,
        description="false leaves drills bare room for their answers, and lets digits go down to 12 points.",
    )
    answer_colour: Annotated[str, Colour()] = Field("#b80d1a", description="The colour of answers on a key.")
    logo: Annotated[object, FileName()] = Field(
        None, description="A PNG or JPEG picture to print beside the title."
    )
    font: Annotated[object, FileName()] = Field(
        None, description="A TrueType font. The bundled ones print what it lacks."
    )
    per_page: Annotated[int, Whole(1, 2)] = Field(
        1, description="2 prints two sheets side by side, to be cut."
    )


def overlay(base: S, layer: S) -> S:
    """`base` with whatever `layer` states."""
    values = {name: getattr(layer, name) for name in layer.model_fields_set}
    for name, value in values.items():
        if isinstance(value, Settings):
            values[name] = overlay(getattr(base, name), value)
    return base.changed(**values)
