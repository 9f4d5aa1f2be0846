"""The header's empty fields: name, class, number, date and score."""

from collections.abc import Sequence
from functools import lru_cache

from worksheets.drawing.figures import LABEL, SMALLEST, Box, Figure, Shape, Text, rule
from worksheets.drawing.style import Style
from worksheets.page.context import PageContext

TITLE_ROW = 12.5
FIELD_ROW = 12.0
SCORE_WIDTH = 22.0
_TIME_WIDTH = 40.0
_LINE_WIDTHS = {"class": 16.0, "number": 11.0, "date": 30.0}


@lru_cache(maxsize=8)
def fields_of(context: PageContext) -> tuple[str, ...]:
    stated = context.layout.fields
    return tuple(context.country.header.fields) if stated is None else stated


def date_width(context: PageContext) -> float:
    return (
        (34.0 if context.width > 140 else 28.0)
        if context.country.header.boxed and "date" in fields_of(context)
        else 0
    )


def has_field_row(context: PageContext, named: bool) -> bool:
    above = ("score", "date") if context.country.header.boxed else ("score",)
    return named or any(name not in above for name in fields_of(context))


Slots = dict[str, tuple[float, float, float]]  # where a field's value goes: x, y and width


@lru_cache(maxsize=32)
def empty_form(
    context: PageContext, top: float, count: int, named: bool, has_class: bool
) -> tuple[Figure, Slots]:
    """The empty fields."""
    style, fields = context.style(), fields_of(context)
    fields += ("name",) * (named and "name" not in fields)
    fields += ("class",) * (has_class and "class" not in fields)
    shapes: list[Shape] = []
    right = context.width
    if "score" in fields and count:
        right -= SCORE_WIDTH
        shapes.append(Box(right, 0, SCORE_WIDTH, TITLE_ROW, "hint", radius=2))
        shapes.append(
            Text(context.width - 2, TITLE_ROW - 4, style.say("field.score", count=count), LABEL, anchor="end")
        )
    if width := date_width(context):
        labels = style.say("field.date").split("|")
        if len(labels) == 1:
            left, foot = right - width, TITLE_ROW - 1
            shapes.append(Text(left, 2.5, labels[0], LABEL - 1, anchor="start"))
            shapes.append(rule(left, foot, right - 3, foot, "hint"))
        for n, label in enumerate(labels if labels[1:] else ()):
            shapes.append(
                Text(right - 3 - (1 - n) * width / 2, TITLE_ROW - 4, label, LABEL - 1, anchor="end")
            )
    slots: Slots = {}
    if has_field_row(context, named):
        shapes += (_boxed_fields if context.country.header.boxed else _lined_fields)(
            fields, top, context, slots
        )
    return Figure(context.width, top + FIELD_ROW, tuple(shapes), repeats=True), slots


def _boxed_fields(fields: Sequence[str], top: float, context: PageContext, slots: Slots) -> list[Shape]:
    style, size, middle = context.style(), LABEL - 1, top + FIELD_ROW / 2
    shapes: list[Shape] = [Box(0, top, context.width, FIELD_ROW, "hint", radius=2)]
    x, blank = 0.0, min(11.0, context.width / 14)
    for name in (name for name in ("class", "number") if name in fields):
        labels = style.say(f"field.{name}").split("|")
        for slot, label in zip(["year", name][-len(labels) :], labels, strict=True):
            slots[slot] = x + blank * 0.33, middle, blank * 0.67 - 0.5
            shapes.append(Text(x + blank, middle + 1, label, size, anchor="start"))
            x += blank + style.width(label, size)
    right = context.width
    if "time" in fields:
        right -= _TIME_WIDTH
        shapes += [rule(right, top, right, top + FIELD_ROW, "hint"), *_time_units(right, middle + 1, style)]
    if "name" in fields:
        if x:
            x += 3
            shapes.append(rule(x, top, x, top + FIELD_ROW, "hint"))
        label = style.say("field.name")
        shapes.append(Text(x + 2.5, middle + 1, label, size, anchor="start"))
        x += 6 + style.width(label, size)
        slots["name"] = x, middle, right - x - 2
    return shapes


def _lined_fields(fields: Sequence[str], top: float, context: PageContext, slots: Slots) -> list[Shape]:
    style, foot = context.style(), top + FIELD_ROW - 1
    labels = {
        name: style.say(f"field.{name}").replace("|", "・")
        for name in fields
        if name not in ("score", "time")
    }
    right = context.width - (_TIME_WIDTH + 3) * ("time" in fields)
    spare = right - sum(style.width(label, LABEL) + 7 for label in labels.values()) + 5
    fixed = sum(_LINE_WIDTHS.get(name, 0) for name in labels)
    squeeze = min(1.0, spare * (0.45 if "name" in labels else 1) / (fixed or 1))
    shapes: list[Shape] = []
    x = 0.0
    for name, label in labels.items():
        shapes.append(Text(x, foot - 2, label, LABEL, anchor="start"))
        x += style.width(label, LABEL) + 2
        width = _LINE_WIDTHS[name] * squeeze if name in _LINE_WIDTHS else spare - fixed * squeeze
        shapes.append(rule(x, foot, x + width, foot, "hint"))
        slots[name] = x + 1.5, foot - 3.7, width - 2
        x += width + 5
    if "time" in fields:
        left = context.width - _TIME_WIDTH
        shapes += [
            Box(left, top + 1, _TIME_WIDTH, FIELD_ROW - 2, "hint", radius=2),
            *_time_units(left, foot - 3.5, style),
        ]
    return shapes


def _time_units(left: float, y: float, style: Style) -> list[Shape]:
    """Minutes and seconds, each after room for its number."""
    units = style.say("field.time").split("|")
    return [
        Text(left + _TIME_WIDTH * share - 1.5, y, unit, SMALLEST, anchor="end")
        for share, unit in zip((0.48, 1), units, strict=True)
    ]
