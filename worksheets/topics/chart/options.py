"""A chart section's options, and the kinds of chart that suit a grade."""

from collections.abc import Collection, Iterator, Sequence
from typing import Annotated

from pydantic import Field

from worksheets.core.errors import refusal
from worksheets.core.numbers import Number
from worksheets.core.readers import Choice, Several
from worksheets.families.sole import sole
from worksheets.families.task import TopicOptions
from worksheets.topics.chart.data import STEPS, Chart, Step
from worksheets.topics.chart.measures import FIND
from worksheets.topics.chart.settings import KINDS

MEASURES = (*FIND, "summary")
# The ideas with which a kind is first met, and then taken up again.
_IDEAS = {
    "tally": ("tally_charts",),
    "picture": ("picture_charts", "scaled_charts"),
    "bar": ("bar_charts", "scaled_charts"),
    "line": ("line_graphs",),
    "two-way": ("two_way_tables",),
    "pie": ("pie_charts",),
    "line-plot": ("line_plots", "fraction_line_plots", "median_and_mode"),
    "histogram": ("histograms",),
    "box-plot": ("box_plots",),
}
_YEARS_IN_USE = 2


class Options(TopicOptions):
    kind: Annotated[tuple[str, ...] | None, Several(Choice(*KINDS), most=len(KINDS))] = Field(
        None, description="The kind of chart, or a list. Default: those that the grade has lately met."
    )
    step: Annotated[tuple[Number, ...] | None, Several(Step(STEPS[-1]), most=10)] = Field(
        None,
        description="The step of the scale, such as 5 or 1/4, or what one picture stands for; or a list. "
        "Default: by grade and level.",
    )
    measure: Annotated[tuple[str, ...] | None, Several(Choice(*MEASURES), most=len(MEASURES))] = Field(
        None, description="What the task average asks for, or a list. Default: by country and grade."
    )

    @property
    def only_kind(self) -> str | None:
        return sole(self.kind or ())

    def kinds_among(self, possible: Collection[str]) -> list[str]:
        """Those asked for; or else those that the grade has met lately, or at all, or the simplest."""
        if self.kind:
            return [each for each in self.kind if each in possible]
        if self.step:
            possible = [each for each in possible if any(_takes(each, step) for step in self.step)]
        taught = self.country.taught
        last_met = {
            kind: max(taught[each] or 0 for each in ideas if self.has_met(each))
            for kind, ideas in _IDEAS.items()
            if kind in possible and self.has_met(ideas[0])
        }
        lately = [kind for kind, grade in last_met.items() if grade >= (self.for_grade or 0) - _YEARS_IN_USE]
        return lately or list(last_met) or list(possible)[:1]

    def for_kinds(self, possible: Sequence[str]) -> "Options":
        if unsuited := [each for each in self.kind or () if each not in possible]:
            raise refusal("chart.odd_kind", "kind", value=unsuited[0], choices=possible)
        for kind in self.kind or ():
            if self.step and not any(_takes(kind, step) for step in self.step):
                raise refusal("chart.odd_step", "step", kind=kind)
        return self

    def violated_by(self, chart: Chart) -> Iterator[str]:
        if self.kind and chart.kind not in self.kind:
            yield "kind"
        if self.step and chart.interval not in self.step:
            yield "step"


def _takes(kind: str, step: Number) -> bool:
    if kind == "line-plot":
        return step.numerator == 1
    return isinstance(step, int) if kind in ("picture", "bar", "line", "histogram", "box-plot") else step == 1
