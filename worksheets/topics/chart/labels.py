"""The words on a chart."""

from contextlib import suppress
from dataclasses import replace

from worksheets.core.numbers import Exact
from worksheets.drawing.figures import SMALLEST, Figure
from worksheets.drawing.no_break import unbroken
from worksheets.drawing.pictures import picture
from worksheets.drawing.style import Style
from worksheets.topics.chart.data import Chart
from worksheets.topics.chart.settings import OWN, SETTINGS

PICTURE = 7.0
CELL_DIGITS = 14.0


def with_terms(style: Style) -> Style:
    """For phrases with a lesson's own words, which keep their kanji."""
    return replace(style, say=style.term)


def setting_word(setting: str, part: str, style: Style, **values: object) -> str:
    return style.say(f"setting.{setting.removesuffix('-us')}.{part}", **values)


def frame_word(chart: Chart, part: str, style: Style, **values: object) -> str:
    """The setting's own wording, or else that for any data."""
    with suppress(LookupError):
        return style.say(f"frame.{chart.about.frame}.{part}", **values)
    return style.say(f"frame.any.{part}", **values)


def with_unit(amount: str, unit: str, style: Style, count: Exact = 2) -> str:
    """With no amount, the unit alone."""
    return unbroken(style.say("unit." + unit, amount=amount, count=max(1, count)).strip())


def labelled(words: str, setting: str, style: Style) -> str:
    unit = with_unit("", SETTINGS[setting].unit, style)
    return (
        style.say("with_unit", words=words, unit=unit)
        if unit and unit.lower() not in words.lower().split()
        else words
    )


def title_of(chart: Chart, style: Style) -> str:
    return chart.title or ("" if chart.setting == OWN else setting_word(chart.setting, "title", style))


def scale_label(chart: Chart, style: Style) -> str:
    if chart.label:
        return chart.label
    if chart.about.frame == "results":
        return labelled(setting_word(chart.setting, "scale", style), chart.setting, style)
    return frame_word(chart, "scale", style, unit=with_unit("", chart.about.unit, style))


def axis_label(chart: Chart, style: Style) -> str:
    """What the items are, or in a sample what is counted."""
    return "" if chart.setting == OWN else setting_word(chart.setting, "axis", style)


def item_text(chart: Chart, name: str, style: Style) -> str:
    """As in a sentence. A wrong answer may be a name that the chart does not have."""
    if name in chart.about.items and not name.isdigit():
        return style.say("item." + name)
    return next((each for each in chart.items if each.lower() == name), name)


def item_heading(chart: Chart, name: str, style: Style) -> str:
    text = item_text(chart, name, style)
    return text if chart.setting == OWN else text[:1].upper() + text[1:]


def item_labels(
    chart: Chart, style: Style, size: float = SMALLEST + 1, in_words: bool = False
) -> list[Figure]:
    if chart.about.frame == "things" and not in_words:
        return [picture(each, PICTURE) for each in chart.items]
    return [style.lines([item_heading(chart, each, style)], size, "given") for each in chart.items]


def small(text: str, style: Style) -> Figure:
    return style.lines([text], SMALLEST)


def class_heading(chart: Chart, low: Exact, style: Style) -> str:
    step = int(chart.interval)
    ends = {"low": int(low), "last": int(low) + step - 1, "high": int(low) + step}
    return style.say("class_heading", **{name: style.written(each) for name, each in ends.items()})
