"""Answer a few questions about a chart."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import Refusal, refusal
from worksheets.core.grades import is_young
from worksheets.core.levels import LEVELS, Level
from worksheets.core.numbers import Exact, is_fraction
from worksheets.core.problems import Blanks, Value
from worksheets.core.readers import FreeText, Several
from worksheets.drawing.figures import BOX, DIGITS, LABEL, Figure, Placed, Size, flowed, stacked
from worksheets.drawing.parts import box, choices, row
from worksheets.drawing.pictures import picture
from worksheets.drawing.sentences import stacked_line
from worksheets.drawing.style import Style
from worksheets.drawing.wrapping import wrap
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.chart.asks import ASKS, COUNTING, NAMING, Ask, ask_from, found
from worksheets.topics.chart.charts import chart_figure, plotted, problem_size
from worksheets.topics.chart.checks import holds
from worksheets.topics.chart.choosing import chosen_asks
from worksheets.topics.chart.data import Chart, validate
from worksheets.topics.chart.labels import PICTURE, with_unit
from worksheets.topics.chart.making import made
from worksheets.topics.chart.options import Options
from worksheets.topics.chart.wording import (
    MARK,
    answer_unit,
    answer_words,
    how_to_read,
    lettered,
    question_text,
    way_to,
)

_SCALED = ("picture", "bar", "line")
_KINDS_AT = {
    level: [kind for kind, asks in ASKS.items() if level in asks.values() or kind in _SCALED]
    for level in LEVELS
}
_SKILLS = {"starter": "read-off", "easy": "compare", "medium": "total", "hard": "calculate"}
_ROW, _LETTER, _LEAST_CHART, _USUAL_ASKS = 11.3, 7.0, 42.0, 3
_NUMBER_BOX, _WIDE_BOX, _FRACTION_BOX = Size(17, BOX), Size(30, BOX), Size(26, 13)


@dataclass(frozen=True, slots=True)
class Question(Chart):
    ask: Annotated[tuple[str, ...] | None, Several(FreeText(30), most=6)] = None

    @property
    def asks(self) -> list[Ask]:
        """Where none are typed, they follow from the data alone."""
        if self.ask:
            return list(map(ask_from, self.ask))
        chance = Chance("asks", *map(str, self.values))
        for level in ("medium",) * 5 + ("easy", "starter") * 5:
            if asks := chosen_asks(self, level, Options.model_construct(for_country="us"), chance):
                return asks
        raise refusal("chart.nothing_to_ask")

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


class Read(TopicTask[Options, Question]):
    name = "read"
    question = Question
    levels: ClassVar = {
        "starter": "",
        "easy": "comparing_stories",
        "medium": "comparing_stories",
        "hard": "scaled_charts",
    }
    uses = ("kind", "step")
    most_on_a_page = 3

    def resolve(self, options: Options, own: Sequence[Question]) -> Options:
        return options.for_kinds(list(ASKS)) if options.for_task == self.name else options

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        kinds = options.kinds_among(_KINDS_AT[level])
        return self.sample_of(chance.pick(kinds), options, level, chance) if kinds else None

    def sample_of(self, variant: str, options: Options, level: Level, chance: Chance) -> Question | None:
        is_scaled = options.has_met("scaled_charts") and (level != "starter" or variant == "line")
        if not (chart := made(variant, options, chance, is_scaled, between=level == "hard")):
            return None
        try:
            validate(chart)
        except Refusal:
            return None
        asks = chosen_asks(chart, level, options, chance)
        given = chart.kind, chart.values, chart.names, chart.step, chart.setting
        return Question(*given, ask=tuple(map(str, asks))) if asks else None

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        return options.violated_by(question)

    def variant(self, question: Question) -> str:
        return question.kind

    def likeness(self, question: Question, answer: Blanks) -> Hashable:
        return question.setting

    def answer(self, question: Question) -> Blanks:
        if question.kind not in ASKS:
            raise refusal("chart.odd_kind", value=question.kind, choices=list(ASKS))
        validate(question)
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
        return f"{question.kind}-{'between-ticks' if question.is_between_ticks else _SKILLS[self.level(question)]}"

    def magnitude(self, question: Question) -> Exact:
        return max(question.values)

    def title(self, options: Options, style: Style) -> str:
        return style.say("kind." + options.only_kind) if options.only_kind else super().title(options, style)

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        width, height = problem_size(style, is_young(style.grade))
        asks = question.asks
        rows = [_asked(question, n, each, filling[n], width, style) for n, each in enumerate(asks)]
        left = height - 2 - sum(each.height for each in rows[:_USUAL_ASKS])
        size = Size(width, max(_LEAST_CHART, min(left, height - 2 - _USUAL_ASKS * _ROW)))
        chart = chart_figure(question, plotted(question), "given", size, style, question.hidden)
        return stacked([chart, stacked(rows, 0)], 2)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        ways = (
            f"{lettered(n, style)} {way_to(question, each, style)}" for n, each in enumerate(question.asks)
        )
        return [how_to_read(question, style), *ways]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        return "; ".join(answer_words(question, each, style) for each in answer)


def _asked(chart: Chart, index: int, ask: Ask, value: Value | None, width: float, style: Style) -> Figure:
    """One question, with the place for its answer at the right. The boxes line up, whatever their units."""
    units = (answer_unit(chart, Ask(each)) for each in ASKS[chart.kind])
    after = 1 + max(style.width(with_unit("", each, style), LABEL - 1) for each in set(units))
    place = _answer_place(chart, ask, value, style)
    room, text = width - _LETTER - place.width - after - 2, question_text(chart, ask, style)
    if MARK in text:
        pieces = [
            picture(each, PICTURE) if n % 2 else style.lines([each.strip()], LABEL + 1, "given")
            for n, each in enumerate(text.split(MARK))
            if each.strip()
        ]
        words = row(pieces, style, 1.2)
        words = words if words.width <= room else flowed(pieces, room, 1)
    else:
        lines = wrap(text, room, lambda each: style.width(each, LABEL))
        words = stacked((stacked_line(each, style, LABEL, "given") for each in lines), -0.6)
    unit = style.lines([with_unit("", answer_unit(chart, ask), style)], LABEL - 1, "given")
    parts = (
        (style.lines([lettered(index, style)], LABEL - 1), 0),
        (words, _LETTER),
        (place, width - after - place.width),
        (unit, width - after + 1),
    )
    height = max(_ROW, words.height + 0.5, place.height + 1.3)
    return Figure(width, height, tuple(Placed(each, x, (height - each.height) / 2) for each, x in parts))


def _answer_place(chart: Chart, ask: Ask, value: Value | None, style: Style) -> Figure:
    if ask.name in NAMING and chart.about.frame == "things":
        return choices({each: picture(each, PICTURE) for each in chart.items}, value, style, gap=0.5)
    is_amount = chart.has_fractions and ask.name not in COUNTING
    size = _WIDE_BOX if ask.name in NAMING else _FRACTION_BOX if is_amount else _NUMBER_BOX
    if value is not None and (isinstance(value, str) or is_fraction(value)):
        words = stacked_line(answer_words(chart, value, style), style, DIGITS - 4, "answer")
        return box(words, size.width, style, size.height)
    return box(value, size.width, style, size.height)
