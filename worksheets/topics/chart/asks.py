"""The questions under a chart: which each kind takes, at which level, and how each is worked out."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import pairwise
from typing import NamedTuple

from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, Number, read_number
from worksheets.core.numerals import stepped
from worksheets.core.problems import Value
from worksheets.families.amounts import exact
from worksheets.families.operations import OPERATIONS
from worksheets.topics.chart.data import CLASSES, Chart
from worksheets.topics.chart.measures import five_numbers, middle, mode
from worksheets.topics.chart.settings import SAMPLES


def _graded(*names: str) -> dict[str, Level]:
    """Read off, compare, total, and calculate from the chart."""
    levels: tuple[Level, ...] = ("starter", "easy", "medium", "hard")
    return {name: level for level, each in zip(levels, names, strict=False) for name in each.split()}


_OF_COUNTS = _graded("value most least", "more", "both total")
ASKS: Mapping[str, Mapping[str, Level]] = {
    "picture": _OF_COUNTS,
    "tally": _OF_COUNTS,
    "bar": _OF_COUNTS,
    "line": _graded("value when most", "more", "range climb"),
    "two-way": _graded("cell", "gap", "column row total", "missing"),
    "pie": _graded("percent", "lead times", "percents", "part"),
    "line-plot": _graded("count mode", "excess range", "from under number ends median", "product sum mean"),
    "histogram": _graded("class", "excess", "from under number", "share"),
    "box-plot": _graded("median highest lowest", "range", "iqr"),
}
# What follows the name: the position of an item, a row of a table, or a value on the axis.
TAKES = {
    **dict.fromkeys(("value", "when", "gap", "column", "percent", "part"), ("item",)),
    **dict.fromkeys(("more", "both", "lead", "times", "percents"), ("item", "item")),
    **dict.fromkeys(("cell", "missing"), ("row", "item")),
    **dict.fromkeys(("count", "class", "from", "under", "product", "share"), ("place",)),
    "row": ("row",),
    "excess": ("place", "place"),
}
NAMING = ("most", "least", "when")
COUNTING = ("count", "class", "from", "under", "number", "excess")
PERCENTS = ("percent", "percents", "lead", "share")


class Ask(NamedTuple):
    name: str
    at: tuple[Number, ...] = ()

    def __str__(self) -> str:
        return ":".join(map(str, (self.name, *self.at)))

    @property
    def indices(self) -> list[int]:
        return [int(each) - 1 for each in self.at]


@lru_cache(maxsize=4096)
def ask_from(text: str) -> Ask:
    name, *numbers = text.lower().split(":")
    return Ask(name, tuple(map(read_number, numbers)))


class Working(NamedTuple):
    """Numbers read from the chart, and the operation between them. The result is divided by `over`."""

    terms: list[Exact]
    sign: str = "+"
    over: int = 1

    @property
    def result(self) -> Exact:
        return reduce(OPERATIONS[self.sign], self.terms)


def candidates(chart: Chart, what: str) -> list[Exact]:
    if what == "place":
        return chart.places
    return list(range(1, 1 + (CLASSES if what == "row" else len(chart.items))))


def _is_shown(chart: Chart, what: str, value: Exact) -> bool:
    if what == "place":
        return chart.is_on_a_step(value) and chart.steps_to(value) in chart.span
    return value in candidates(chart, what)


def found(chart: Chart, ask: Ask) -> Value:
    takes = TAKES.get(ask.name, ())
    if ask.name not in ASKS[chart.kind] or len(ask.at) != len(takes):
        forms = [":".join((name, *map(str.upper, TAKES.get(name, ())))) for name in ASKS[chart.kind]]
        raise refusal("chart.odd_ask", value=str(ask), choices=forms)
    is_doubled = takes[1:] == takes[:1] != () and ask.at[0] == ask.at[1]
    if is_doubled or not all(_is_shown(chart, *each) for each in zip(takes, ask.at, strict=True)):
        raise refusal("chart.not_shown", value=str(ask))
    steps = working(chart, ask)
    result = steps.result
    if ask.name in NAMING:
        if chart.values.count(result) > 1:
            raise refusal("chart.tie", value=str(ask), several=True)
        return chart.items[chart.values.index(result)].lower()
    if result < 0:
        raise refusal("chart.reversed", value=str(ask))
    value = Fraction(result, steps.over) if steps.over > 1 else result
    if isinstance(value, int):
        return value
    return chart.number(value) if chart.has_fractions else exact(value)


def working(chart: Chart, ask: Ask) -> Working:
    if chart.kind in SAMPLES:
        return _in_sample(chart, ask)
    if chart.kind == "two-way":
        return _in_table(chart.rows, ask)
    values = chart.percents if chart.kind == "pie" else chart.counts
    picked: list[Exact] = [values[each] for each in ask.indices]
    match ask.name:
        case "most" | "least":
            return Working([max(values) if ask.name == "most" else min(values)])
        case "range":
            return Working([max(values), min(values)], "-")
        case "climb":
            before, after = max(pairwise(values), key=lambda pair: pair[1] - pair[0])
            return Working([after, before], "-")
        case "total":
            return Working(list(values))
        case "percent" if start := sum(values[: ask.indices[0]]):
            return Working([start + picked[0], start], "-")
        case "part":
            return Working([sum(chart.counts), Fraction(picked[0], 100)], "*")
    return Working(picked, {"more": "-", "lead": "-", "times": "/"}.get(ask.name, "+"))


def _in_table(rows: list[list[int]], ask: Ask) -> Working:
    if ask.name == "total":
        return Working([sum(each) for each in rows])
    if ask.name == "row":
        return Working(list(rows[ask.indices[0]]))
    column: list[Exact] = [each[ask.indices[-1]] for each in rows]
    if ask.name in ("column", "gap"):
        return Working(column) if ask.name == "column" else Working(sorted(column, reverse=True), "-")
    cell = column.pop(ask.indices[0])
    return Working([cell]) if ask.name == "cell" else Working([cell + sum(column), *column], "-")


def _in_sample(chart: Chart, ask: Ask) -> Working:
    values = chart.values
    match ask.name:
        case "highest" | "lowest":
            return Working([max(values) if ask.name == "highest" else min(values)])
        case "mode":
            return Working([mode(values)])
        case "range" | "ends":
            return Working([max(values), min(values)], "-" if ask.name == "range" else "+")
        case "iqr":
            return Working([five_numbers(values)[3], five_numbers(values)[1]], "-")
        case "median" if chart.kind == "box-plot":
            return Working([five_numbers(values)[2]])
        case "median":
            return Working(list(middle(values)), over=len(middle(values)))
    counts, at = dict(zip(chart.span, chart.frequencies, strict=True)), list(map(chart.steps_to, ask.at))
    match ask.name:
        case "count" | "class" | "excess":
            return Working([counts[each] for each in at], "-")
        case "product":
            return Working([counts[at[0]], ask.at[0]], "*")
        case "sum" | "mean":
            columns = [stepped(0, chart.interval, n * count) for n, count in counts.items() if count]
            return Working(columns, over=len(values) if ask.name == "mean" else 1)
    wanted: list[Exact] = [
        count for n, count in counts.items() if count and (not at or (n >= at[0]) == (ask.name == "from"))
    ]
    return Working([sum(wanted), 100], "*", len(values)) if ask.name == "share" else Working(wanted or [0])
