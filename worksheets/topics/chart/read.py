"""Answer a few questions about a chart."""

from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, cast

from worksheets.core.chance import Chance
from worksheets.core.errors import Refusal, refusal
from worksheets.core.levels import LEVELS, Level
from worksheets.core.problems import Blanks
from worksheets.core.readers import FreeText, Several
from worksheets.drawing.figures import Figure, Size, beside, stacked
from worksheets.drawing.style import Style
from worksheets.families.task import Filling
from worksheets.families.typed_fields import question_from, takes, typed_pairs
from worksheets.topics.chart.asks import ASKS, NAMING, Ask, ask_from, found
from worksheets.topics.chart.charts import TITLE, chart_figure, plotted, problem_size, titled
from worksheets.topics.chart.checks import holds
from worksheets.topics.chart.choosing import chosen_asks
from worksheets.topics.chart.data import Chart
from worksheets.topics.chart.making import made
from worksheets.topics.chart.marks import counts_upwards
from worksheets.topics.chart.options import Options
from worksheets.topics.chart.rows import ROW, question_card, question_row
from worksheets.topics.chart.task import ChartTask
from worksheets.topics.chart.validation import validate
from worksheets.topics.chart.wording import answer_words, how_to_read, lettered, way_to

_SCALED = ("picture", "bar", "line")
_KINDS_AT = {
    level: [kind for kind, asks in ASKS.items() if level in asks.values() or kind in _SCALED]
    for level in LEVELS
}
_SKILLS = {"starter": "read-off", "easy": "compare", "medium": "total", "hard": "calculate"}
_LEVELS_TRIED = (LEVELS[2],) * 5 + LEVELS[1::-1] * 5
_BESIDE_FROM, _CARD, _FEW_ROWS = 118.0, 52.0, 3
_LEAST_CHART, _LEAST_TALL_CHART, _USUAL_ASKS = 39.0, 62.0, 3


@dataclass(frozen=True)
class Question(Chart):
    ask: Annotated[tuple[str, ...], Several(FreeText(30), most=6)] = ()

    @property
    def asks(self) -> list[Ask]:
        return list(map(ask_from, self.ask))

    @property
    def hidden(self) -> list[tuple[int, ...]]:
        return [tuple(each.indices) for each in self.asks if each.name == "missing"]

    @property
    def is_between_ticks(self) -> bool:
        """Whether a value that must be read has no number on the scale, or half a picture."""
        if self.kind not in _SCALED:
            return False
        read = (each.indices or range(len(self.values)) for each in self.asks if each.name not in NAMING[:2])
        return any(self.values[n] % self.interval for each in read for n in each)


class Read(ChartTask[Question]):
    name = "read"
    question = Question
    levels: ClassVar = {
        "starter": "",
        "easy": "comparing_stories",
        "medium": "comparing_stories",
        "hard": "scaled_charts",
    }
    kinds, kinds_at = list(ASKS), _KINDS_AT

    def sample_of(self, variant: str, options: Options, level: Level, chance: Chance) -> Question | None:
        is_scaled = options.has_met("scaled_charts") and (level != "starter" or variant == "line")
        if variant == "line-plot" and level == "hard":
            is_scaled = options.has_met("mixed_numbers")  # or its fractions could not be added
        if not (chart := made(variant, options, chance, is_scaled, between=level == "hard")):
            return None
        try:
            validate(chart)
        except Refusal:
            return None
        asks = chosen_asks(chart, level, options, chance)
        given = chart.kind, chart.values, chart.names, chart.step, chart.setting
        return Question(*given, ask=tuple(map(str, asks))) if asks else None

    def answer(self, question: Question) -> Blanks:
        _validate(question)
        if not question.ask:
            raise refusal("chart.nothing_to_ask")
        answers = tuple(found(question, each) for each in question.asks)
        if len({column for _, column in question.hidden}) < len(question.hidden):
            raise refusal("chart.hidden_twice")
        return answers

    def check(self, question: Question, answer: Blanks) -> bool:
        return all(holds(question, *each) for each in zip(question.asks, answer, strict=True))

    def level(self, question: Question) -> Level:
        if question.is_between_ticks:
            return "hard"
        return max((ASKS[question.kind][each.name] for each in question.asks), key=LEVELS.index)

    def skill(self, question: Question) -> str:
        method = "between-ticks" if question.is_between_ticks else _SKILLS[self.level(question)]
        return f"{question.kind}-{method}"

    def is_short(self, question: Question) -> bool:
        """A name is the chart's own, and a fraction may be written in two ways."""
        return not question.has_fractions and all(each.name not in NAMING for each in question.asks)

    def read(self, text: str) -> Question | None:
        """A chart that is typed with no questions is given some, which its record then keeps."""
        pairs = typed_pairs(text)
        if not pairs or "ask" in pairs or not takes(self, pairs):
            return None
        question = cast(Question, question_from(self, pairs))
        _validate(question)
        chance, options = (
            Chance("asks", *map(str, question.values)),
            Options.model_construct(for_country="us"),
        )
        for level in _LEVELS_TRIED:
            if asks := chosen_asks(question, level, options, chance):
                return replace(question, ask=tuple(map(str, asks)))
        return question

    def instruction(self, options: Options, style: Style) -> str:
        if not options.only_kind:
            return super().instruction(options, style)
        return style.say("read." + ("table" if options.only_kind in ("tally", "two-way") else "graph"))

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        """A chart that needs height has its questions beside it, where they fit."""
        width, height = problem_size(style)
        asked = [(question, n, each, filling[n]) for n, each in enumerate(question.asks)]
        is_tall = _is_tall(question, style)
        if is_tall and width >= _BESIDE_FROM:
            cards = [question_card(*each, _CARD, style) for each in asked]
            if (spare := height - sum(each.height for each in cards)) >= 0:
                chart = _chart(question, Size(width - _CARD - 4, height), style)
                return beside([chart, stacked(cards, spare / (len(cards) + 1))], 4, "middle")
        rows = [question_row(*each, width, style) for each in asked]
        left = height - 2 - max(_USUAL_ASKS * ROW, sum(each.height for each in rows[:_USUAL_ASKS]))
        least = (
            _LEAST_TALL_CHART if is_tall and (width < _BESIDE_FROM or rows[_USUAL_ASKS:]) else _LEAST_CHART
        )
        return stacked([_chart(question, Size(width, max(least, left)), style), stacked(rows, 0)], 2)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        ways = (
            f"{lettered(n, style)} {way_to(question, each, style)}" for n, each in enumerate(question.asks)
        )
        return [how_to_read(question, style), *ways]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return "; ".join(answer_words(question, each, style) for each in answer)


def _is_tall(chart: Chart, style: Style) -> bool:
    if chart.kind in ("tally", "picture"):
        return len(chart.items) > _FEW_ROWS or (chart.kind == "picture" and counts_upwards(style.country))
    return chart.kind in ("bar", "line", "histogram", "pie")


def _chart(question: Question, size: Size, style: Style) -> Figure:
    room = Size(size.width, size.height - TITLE)
    body = chart_figure(question, plotted(question), "given", room, style, question.hidden)
    return titled(question, [body], size, style)


def _validate(chart: Chart) -> None:
    if chart.kind not in ASKS:
        raise refusal("chart.odd_kind", value=chart.kind, choices=list(ASKS))
    validate(chart)
