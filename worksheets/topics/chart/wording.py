"""The questions under a chart in words, and the way to each answer."""

from fractions import Fraction

from worksheets.core.numbers import Exact, Number, as_decimal, as_fraction, is_fraction
from worksheets.core.problems import Value
from worksheets.drawing.style import Style
from worksheets.topics.chart.asks import COUNTING, NAMING, PERCENTS, TAKES, Ask, found, working
from worksheets.topics.chart.data import Chart
from worksheets.topics.chart.labels import (
    frame_word,
    item_heading,
    item_text,
    setting_word,
    with_terms,
    with_unit,
)
from worksheets.topics.chart.settings import SAMPLES

_MEASURES = ("mean", "median", "mode", "range", "iqr", "ends", "highest", "lowest")
MARK = "|"  # on either side of a name that is shown as its picture


def lettered(index: int, style: Style) -> str:
    return style.say("part", letter="abcdef"[index], number=index + 1)


def answer_unit(chart: Chart, ask: Ask) -> str:
    if ask.name in (*PERCENTS, "times", *NAMING):
        return "percent" if ask.name in PERCENTS else "times" if ask.name == "times" else "none"
    return chart.about.counter if ask.name in COUNTING else chart.about.unit


def answer_words(chart: Chart, answer: Value, style: Style) -> str:
    """A fraction is given as it comes from the scale, and in lowest terms."""
    if isinstance(answer, str):
        return item_text(chart, answer, style)
    forms = (answer, as_fraction(answer)) if is_fraction(answer) else (answer,)
    return " = ".join(dict.fromkeys(map(style.written, forms)))


def _amount(chart: Chart, value: Exact, style: Style) -> str:
    return with_unit(style.written(chart.number(value)), chart.about.unit, style, value)


def question_text(chart: Chart, ask: Ask, style: Style) -> str:
    if chart.kind in SAMPLES:
        return _about_sample(chart, ask, style)
    items = [
        chart.items[n] for n, what in zip(ask.indices, TAKES.get(ask.name, ()), strict=True) if what == "item"
    ]
    is_drawn = chart.about.frame == "things"
    shown = (MARK + each + MARK if is_drawn else item_text(chart, each, style) for each in items)
    values = dict(zip("ab", shown, strict=False))
    if ask.name == "when":
        values["amount"] = _amount(chart, chart.values[ask.indices[0]], style)
    elif ask.name in ("cell", "missing", "row", "gap"):
        first, second = (each[ask.indices[-1]] for each in chart.rows) if ask.name == "gap" else (0, 0)
        row = int(second > first) if ask.name == "gap" else ask.indices[0]
        values |= {"row": row_name(chart, row, style), "other": row_name(chart, 1 - row, style)}
    name = {"missing": "cell", "column": "value", "part": "value"}.get(ask.name, ask.name)
    return frame_word(chart, name, style, unit=with_unit("", chart.about.unit, style), **values)


def row_name(chart: Chart, index: int, style: Style) -> str:
    return frame_word(chart, "group", style, number=index + 1, letter="AB"[index])


def _ends(chart: Chart, low: Number, style: Style) -> dict[str, str]:
    """Of the class that begins at `low`."""
    high = low + chart.interval
    ends = {"low": low, "last": max(low, high - 1), "high": high}
    return {"bare": style.written(low)} | {name: _amount(chart, each, style) for name, each in ends.items()}


def _about_sample(chart: Chart, ask: Ask, style: Style) -> str:
    amounts = [_amount(chart, each, style) for each in ask.at]
    things = setting_word(chart.setting, "things", style)
    if ask.name == "excess" and chart.kind == "histogram":
        first, second = (style.say("class", **_ends(chart, each, style)) for each in ask.at)
        counter = with_unit("", chart.about.counter, style)
        return frame_word(chart, "class_excess", style, a=first, b=second, things=things, counter=counter)
    if ask.name in ("count", "class", "from", "under"):
        bound = style.say(f"bound.{ask.name}", **_ends(chart, ask.at[0], style))
        return setting_word(chart.setting, "how_many", style, amount=bound)
    if ask.name in _MEASURES and chart.about.frame in ("results", "any"):
        style = with_terms(style)
    return frame_word(chart, ask.name, style, things=things, **dict(zip("ab", amounts, strict=False)))


def how_to_read(chart: Chart, style: Style) -> str:
    if chart.kind in ("bar", "line", "box-plot"):
        return style.say("why.scale", step=style.written(int(chart.interval) // chart.parts))
    if chart.kind == "picture":
        step = int(chart.interval)
        key = "why.picture" if chart.parts == 1 else "why.half_picture"
        return style.say(key, step=style.written(step), half=style.written(step // 2))
    return style.say("why." + chart.kind)


def way_to(chart: Chart, ask: Ask, style: Style) -> str:
    steps, answer = working(chart, ask), found(chart, ask)
    terms = [style.written(chart.number(each)) for each in steps.terms]
    result = answer_words(chart, answer, style)
    if isinstance(answer, str):
        return style.say("why." + ask.name, value=terms[0], item=result)
    if ask.name == "part":
        percent = chart.percents[ask.indices[0]]
        rate = style.written(as_decimal(Fraction(percent, 100)))
        return style.say("why.part", percent=percent, rate=rate, total=terms[0], result=result)
    if ask.name == "share":
        return f"{terms[0]} {style.sign('/')} {steps.over} {style.sign('*')} 100 = {result}"
    joined = f" {style.sign(steps.sign)} ".join(terms)
    if steps.over > 1:
        joined = f"({joined}) {style.sign('/')} {steps.over}"
    calculation = f"{joined} = {result}" if terms[1:] else result
    if set(TAKES.get(ask.name, ())) == {"item"} and ask.name != "gap":
        names = (item_heading(chart, chart.items[n], style) for n in ask.indices)
        subject = style.say("comma").join(frame_word(chart, "item", style, a=each) for each in names)
    else:
        subject = style.say("step." + ask.name)
    return style.say("why.step", subject=subject, calculation=calculation)
