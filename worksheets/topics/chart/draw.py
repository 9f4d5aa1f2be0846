"""Draw a chart from a table, a list of measurements, or a jumble of pictures."""

from collections.abc import Iterator
from fractions import Fraction
from typing import ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import Blanks
from worksheets.drawing.figures import LABEL, SMALLEST, Figure, Size, stacked
from worksheets.drawing.style import Style
from worksheets.drawing.tables import Cell, Entry, blank, table
from worksheets.families.task import Filling
from worksheets.topics.chart.axes import lies_across
from worksheets.topics.chart.charts import GAP, TITLE, chart_figure, listed, plotted, problem_size, titled
from worksheets.topics.chart.data import Chart
from worksheets.topics.chart.labels import (
    CELL_DIGITS,
    axis_label,
    class_heading,
    item_labels,
    scale_label,
    small,
    with_terms,
)
from worksheets.topics.chart.making import made
from worksheets.topics.chart.measures import checked_five
from worksheets.topics.chart.options import Options
from worksheets.topics.chart.settings import SAMPLES
from worksheets.topics.chart.task import ChartTask
from worksheets.topics.chart.validation import validate
from worksheets.topics.chart.wording import how_to_read

_KINDS_AT: dict[Level, tuple[str, ...]] = {
    "starter": ("sort",),
    "easy": ("picture", "tally", "bar", "line", "line-plot"),
    "medium": ("bar", "picture", "line", "line-plot", "histogram"),
    "hard": ("bar", "picture", "line", "box-plot"),
}
_KINDS = list(dict.fromkeys(kind for each in _KINDS_AT.values() for kind in each))
_ONLY_LEVEL: dict[str, Level] = {
    "sort": "starter",
    "tally": "easy",
    "histogram": "medium",
    "box-plot": "hard",
}
_FIVE = ("least", "lower", "median", "upper", "greatest")
_LEAST_CHART, _BETWEEN_TABLES = 38.0, 2.5


class Draw(ChartTask[Chart]):
    name = "draw"
    question = Chart
    levels: ClassVar = {
        "starter": "",
        "easy": "bar_charts",
        "medium": "scaled_charts",
        "hard": "scaled_charts",
    }
    kinds, kinds_at = _KINDS, _KINDS_AT

    def sample_of(self, variant: str, options: Options, level: Level, chance: Chance) -> Chart | None:
        return made(variant, options, chance, level in ("medium", "hard"), between=level == "hard")

    def answer(self, question: Chart) -> Blanks:
        if question.kind not in _KINDS:
            raise refusal("chart.odd_kind", value=question.kind, choices=_KINDS)
        validate(question)
        return tuple(map(int, plotted(question)))

    def check(self, question: Chart, answer: Blanks) -> bool:
        if question.kind == "box-plot":
            return list(answer) == checked_five(question.values)
        if question.kind not in SAMPLES:
            return answer == question.values
        lows = [low for low, count in zip(question.places, answer, strict=True) for _ in range(int(count))]
        pairs = zip(lows, sorted(question.values), strict=True)
        return all(low <= each < low + question.interval for low, each in pairs)

    def level(self, question: Chart) -> Level:
        if question.kind in _ONLY_LEVEL:
            return _ONLY_LEVEL[question.kind]
        if not all(map(question.is_on_a_step, question.values)):
            return "hard"
        return "easy" if question.interval == 1 else "medium"

    def skill(self, question: Chart) -> str:
        if question.kind in _ONLY_LEVEL:
            return question.kind
        scale = {"easy": "ones", "medium": "scaled", "hard": "between-ticks"}[self.level(question)]
        return f"{question.kind}-{scale}"

    def instruction(self, options: Options, style: Style) -> str:
        kind = options.only_kind
        return style.say("draw." + kind) if kind else super().instruction(options, style)

    def draw(self, question: Chart, options: Options, style: Style, filling: Filling) -> Figure:
        width, height = problem_size(style)
        asked = [] if options.only_kind else [_what_to_draw(question, width, style)]
        above = [style.paragraph(each, width, LABEL, "given") for each in asked]
        height -= sum(each.height + GAP for each in above)
        parts = [*_given(question, width, style), *_to_fill_in(question, filling, style)]
        size = Size(width, max(_LEAST_CHART, height - TITLE - sum(each.height + GAP for each in parts)))
        values = [0 if isinstance(each, str) else each for each in filling.values]
        parts.append(chart_figure(question, values, "answer", size, style))
        return stacked([*above, titled(question, parts, Size(width, height), style)], GAP)

    def explain(self, question: Chart, options: Options, style: Style) -> list[str]:
        kind, comma = question.kind, style.say("comma")
        found = comma.join(style.written(int(each)) for each in plotted(question))
        if kind == "box-plot":
            ordered = comma.join(map(style.written, sorted(question.values)))
            return [style.say("why.in_order", values=ordered), style.say("why.five", values=found)]
        if kind in ("sort", *SAMPLES):
            return [style.say("why.cross_off", counts=found, total=int(sum(plotted(question))))]
        if kind == "tally" or question.interval == 1:
            return [how_to_read(question, style), style.say("why.one_each", counts=found)]
        step = int(question.interval) // (1 if kind == "picture" else question.parts)
        shares = comma.join(style.written(question.number(Fraction(each, step))) for each in question.counts)
        key = "why.pictures" if kind == "picture" else "why.lines"
        return [how_to_read(question, style), style.say(key, step=step, counts=shares)]


def _what_to_draw(chart: Chart, width: float, style: Style) -> str:
    if chart.kind == "bar":  # German has a name for each way up
        return style.say("draw_bars." + ("across" if lies_across(chart, width, style) else "upright"))
    return (with_terms(style) if chart.kind in SAMPLES else style).say("draw." + chart.kind)


def _given(chart: Chart, width: float, style: Style) -> Iterator[Figure]:
    if chart.kind in SAMPLES:
        yield listed([chart.number(each) for each in chart.values], width, style)
    elif chart.kind != "sort":
        numbers = (Entry(style.written(each), size=CELL_DIGITS) for each in chart.values)
        rows: list[list[Cell]] = [
            [small(axis_label(chart, style), style), *item_labels(chart, style, SMALLEST)],
            [small(scale_label(chart, style), style), *numbers],
        ]
        yield table(rows, style, [min(15, width / len(rows[0]) - 4)] * len(rows[0]))
        if chart.kind in ("tally", "picture"):
            yield Figure(width, _BETWEEN_TABLES)


def _to_fill_in(chart: Chart, filling: Filling, style: Style) -> Iterator[Figure]:
    """The table that comes between the data and the chart."""
    if chart.kind == "histogram":
        headings = [class_heading(chart, each, style) for each in chart.places]
    elif chart.kind == "box-plot":
        headings = [with_terms(style).say("five." + each) for each in _FIVE]
    else:
        return
    rows: list[list[Cell]] = [[*headings], [blank(filling[n]) for n in range(len(headings))]]
    yield table(rows, style, [14] * len(headings), SMALLEST)
    if chart.kind == "box-plot" and len(chart.values) % 2:
        yield small(with_terms(style).say("halves"), style)
