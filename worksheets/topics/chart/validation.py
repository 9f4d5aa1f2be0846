"""Whether a chart can be drawn, and every value read from its scale exactly."""

from collections.abc import Sequence

from worksheets.core.errors import refusal
from worksheets.core.numbers import Exact
from worksheets.topics.chart.data import CLASSES, MOST_NAMES, MOST_STEPS, PIE_MARKS, Chart
from worksheets.topics.chart.settings import SAMPLES, SETTINGS

_MOST_LINES, _MOST_TALLIES = 30, 30
_LEAST_SAMPLE = 4


def validate(chart: Chart) -> None:
    """Refuses a chart that cannot be drawn, or read exactly."""
    if chart.kind not in chart.about.kinds:
        suited = [name for name, each in SETTINGS.items() if chart.kind in each.kinds]
        raise refusal("chart.odd_setting", kind=chart.kind, choices=suited)
    if chart.kind != "line-plot" and any(each.denominator > 1 for each in (*chart.values, chart.interval)):
        raise refusal("chart.not_whole")
    if chart.kind in SAMPLES:
        _validate_sample(chart)
    else:
        _validate_names(chart)
        _validate_series(chart)


def _validate_names(chart: Chart) -> None:
    items, known = chart.items, chart.about.items
    wanted = len(items) * (CLASSES if chart.kind == "two-way" else 1)
    if len(items) < 2 or len(chart.values) != wanted or len({each.lower() for each in items}) < len(items):
        raise refusal("chart.odd_names", limit=MOST_NAMES)
    if unknown := [each for each in items if known and each not in known]:
        raise refusal("unknown_choice", value=unknown[0], choices=known)


def _validate_series(chart: Chart) -> None:
    kind, counts, step = chart.kind, chart.counts, chart.interval
    if kind in ("picture", "bar", "line"):
        _refuse_over(counts, MOST_STEPS * step)
        parts = chart.parts
        if not parts or (kind == "picture" and parts > 2) or max(counts) * parts > _MOST_LINES * step:
            raise refusal("chart.off_scale", step=step)
    elif chart.step:
        raise refusal("chart.unused", name="step", kind=kind)
    elif kind == "pie":
        if not all(each and each * PIE_MARKS % sum(counts) == 0 for each in counts):
            raise refusal("chart.odd_shares")
    elif kind != "two-way":
        _refuse_over(counts, _MOST_TALLIES if kind == "tally" else MOST_STEPS)


def _validate_sample(chart: Chart) -> None:
    if chart.names:
        raise refusal("chart.unused", name="names", kind=chart.kind)
    if len(chart.values) < _LEAST_SAMPLE:
        raise refusal("chart.too_few", least=_LEAST_SAMPLE)
    step = chart.interval
    if (chart.kind == "line-plot" and not all(map(chart.is_on_a_step, chart.values))) or (
        chart.kind == "box-plot" and not 0 < chart.parts * len(chart.places) <= 2 * _MOST_LINES + 10
    ):
        raise refusal("chart.off_scale", step=chart.number(step))
    if chart.kind != "box-plot" and max(chart.frequencies) > MOST_STEPS:
        raise refusal("chart.too_many_alike", limit=MOST_STEPS)


def _refuse_over(counts: Sequence[int], limit: Exact) -> None:
    if max(counts) > limit:
        raise refusal("chart.too_high", value=max(counts), limit=limit)
