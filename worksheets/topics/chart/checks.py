"""Checks of the answers under a chart, which go back to the bare values and undo each calculation."""

from worksheets.core.numbers import Exact
from worksheets.core.problems import Value
from worksheets.topics.chart.asks import Ask
from worksheets.topics.chart.data import Chart
from worksheets.topics.chart.measures import is_measure
from worksheets.topics.chart.settings import SAMPLES


def holds(chart: Chart, ask: Ask, answer: Value) -> bool:
    if isinstance(answer, str):
        return _is_named(chart, ask, answer)
    if ask.name in ("mean", "median", "mode", "range", "iqr"):
        return is_measure(ask.name, chart.values, answer)
    if chart.kind in SAMPLES:
        return _of_sample(chart, ask, answer)
    return _of_table(chart, ask, answer) if chart.kind == "two-way" else _of_series(chart, ask, answer)


def _is_named(chart: Chart, ask: Ask, answer: str) -> bool:
    others = dict(zip(map(str.lower, chart.items), chart.values, strict=True))
    if (own := others.pop(answer, None)) is None:
        return False
    if ask.name == "when":
        return own == chart.values[ask.indices[0]] and own not in others.values()
    return all({"most": own > each, "least": own < each}.get(ask.name) for each in others.values())


def _of_series(chart: Chart, ask: Ask, answer: Exact) -> bool:
    values, total = chart.values, sum(chart.values)
    first, second = [*(values[each] for each in ask.indices), 0, 0][:2]
    if ask.name == "climb":
        spare = [values[n - 1] + answer - values[n] for n in range(1, len(values))]
        return min(spare) == 0
    return {
        "value": answer == first,
        "part": answer == first,
        "more": second + answer == first,
        "both": answer - second == first,
        "total": answer == total,
        "percent": answer * total == 100 * first,
        "percents": answer * total == 100 * (first + second),
        "lead": answer * total == 100 * (first - second),
        "times": answer * second == first,
    }.get(ask.name, False)


def _of_table(chart: Chart, ask: Ask, answer: Exact) -> bool:
    width = len(chart.items)
    cells = {(n // width + 1, n % width + 1): each for n, each in enumerate(chart.values)}
    if ask.name == "gap":
        first, second = (each for (_, column), each in cells.items() if (column,) == ask.at)
        return answer >= 0 and answer**2 == (first - second) ** 2
    start, end = {"row": (0, 1), "column": (1, 2), "total": (0, 0)}.get(ask.name, (0, 2))
    return answer == sum(each for place, each in cells.items() if place[start:end] == ask.at)


def _of_sample(chart: Chart, ask: Ask, answer: Exact) -> bool:
    values = chart.values

    def between(low: Exact, high: Exact) -> list[Exact]:
        return [each for each in values if low <= each < high]

    if not ask.at:
        if ask.name in ("number", "sum"):
            return answer == (len(values) if ask.name == "number" else sum(values))
        least, *_, greatest = sorted(values)
        return answer == {"lowest": least, "highest": greatest, "ends": least + greatest}[ask.name]
    if ask.name in ("from", "under", "share"):
        under = len(between(0, ask.at[0]))
        if ask.name == "share":
            return answer * len(values) == 100 * under
        return answer == under if ask.name == "under" else under + answer == len(values)
    first, *others = (between(each, each + chart.interval) for each in ask.at)
    return answer == sum(first) if ask.name == "product" else sum(map(len, others)) + answer == len(first)
