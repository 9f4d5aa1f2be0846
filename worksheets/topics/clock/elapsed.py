"""The time after or before a span, and the span between two times."""

import datetime
import re
from collections.abc import Iterator
from itertools import pairwise
from math import ceil
from typing import ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks
from worksheets.drawing.figures import Figure, stacked
from worksheets.drawing.parts import box, padded, row
from worksheets.drawing.style import Style
from worksheets.families.blanks import TYPED_BLANK
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.clock.options import Options
from worksheets.topics.clock.spans import Question, stops_of
from worksheets.topics.clock.time_line import WIDTH, time_line
from worksheets.topics.clock.times import (
    DAY,
    NOON,
    TIME,
    Time,
    duration_text,
    minutes_of,
    time_at,
    written_time,
)

_SPAN = r"(?:(\d{1,2}) ?(?:h|hours?|時間))? ?(?:(\d{1,4}) ?(?:min(?:utes?)?|分))?"
_MOVED = re.compile(rf"({TIME}) ?([+-]) ?{_SPAN}(?: ?= ?{TYPED_BLANK}?)?", re.IGNORECASE)
_BETWEEN = re.compile(
    rf"({TIME}) ?(?:to|bis|から|~|-) ?({TIME})(?: ?= ?{TYPED_BLANK}? ?(?:min(?:utes?)?|分)?)?", re.IGNORECASE
)
_TIME_BOX, _MERIDIEM_BOX, _SPAN_BOX = 36.0, 50.0, 20.0


class Elapsed(TopicTask[Options, Question]):
    name = "elapsed"
    question = Question
    levels: ClassVar = {
        "starter": "",
        "easy": "",
        "medium": "elapsed_time",
        "hard": "elapsed_time",
        "expert": "elapsed_time",
    }
    uses = ("step",)
    most_on_a_page = 8

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        step = options.step or (30 if level == "starter" else 5)
        if level == "starter":
            span = 60 * chance.between(1, 4)
        else:
            least, most = (
                (10, 55) if level in ("easy", "medium") else (61, 180) if level == "hard" else (20, 180)
            )
            span = step * chance.between(ceil(least / step), max(1, most // step))
        # A 12-hour clock needs no a.m. or p.m. until noon is passed.
        first, last = (1, 11) if options.country.notation.clock_hours == 12 else (6, 21)
        first, last = (9, 11) if level == "expert" else (first, last)
        start = 60 * chance.between(first, last) + step * chance.below(60 // step)
        begins, ends = time_at(start), time_at(start + span)
        return chance.pick([Question(begins, span), Question(ends, -span), Question(begins, until=ends)])

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        if options.step and (question.start % options.step or question.span % options.step):
            yield "step"

    def variant(self, question: Question) -> str:
        return "how-long" if question.until else "earlier" if question.span < 0 else "later"

    def answer(self, question: Question) -> Blanks:
        has_span = question.minutes is not None or question.hours is not None
        if has_span == bool(question.until) or not 0 < abs(question.span) < DAY:
            raise refusal("clock.odd_span")
        if not question.until:
            return (time_at(question.start + question.span),)
        if 60 <= (end := minutes_of(question.until)) < question.start < NOON + 60:
            raise refusal("clock.which_half", several=True, until=question.until, later=time_at(end + NOON))
        return (question.span,)

    def check(self, question: Question, answer: Blanks) -> bool:
        [value] = answer
        start = datetime.datetime(2000, 1, 2, *divmod(question.start, 60))
        if question.until:
            span, end = datetime.timedelta(minutes=int(value)), question.until
        else:
            span, end = (
                datetime.timedelta(hours=question.hours or 0, minutes=question.minutes or 0),
                str(value),
            )
        is_within_a_day = not question.until or span.days == 0
        return is_within_a_day and (start + span).strftime("%H:%M") == end.zfill(5)

    def level(self, question: Question) -> Level:
        return _LEVELS[_kind(question)]

    def skill(self, question: Question) -> str:
        return f"{self.variant(question)}-{_kind(question)}"

    def magnitude(self, question: Question) -> Exact:
        return abs(question.span)

    def read(self, text: str) -> Question | None:
        if re.search(r"\d ?[ap]\.?m\b|午前|午後", text, re.IGNORECASE):
            raise refusal("clock.use_24_hours")
        if found := _BETWEEN.fullmatch(text):
            return Question(Time().read(found[1]), until=Time().read(found[2]))
        if not (found := _MOVED.fullmatch(text)):
            return None
        hours, minutes = (int(found[2] + each) if each else None for each in found.groups()[2:])
        return Question(Time().read(found[1]), minutes, hours)

    def typed(self, question: Question) -> str | None:
        if question.until:
            return f"{question.time} to {question.until} = _ min"
        parts = [
            f"{abs(count)} {unit}"
            for count, unit in ((question.hours, "h"), (question.minutes, "min"))
            if count is not None
        ]
        return f"{question.time} {'-' if question.span < 0 else '+'} {' '.join(parts)} = _"

    def is_short(self, question: Question) -> bool:
        return self.level(question) != "expert"  # whose times are written with am and pm

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        meridiem, value = _has_meridiem(question, options, style), filling[0]
        start = written_time(question.time, style, meridiem)
        if question.until:
            words = style.say("ask.how_long", start=start, end=written_time(question.until, style, meridiem))
            answer = row([box(value, _SPAN_BOX, style), style.lines([style.say("span.unit")])], style)
        else:
            span = duration_text(abs(question.span), style, bool(question.hours) or not options.is_own)
            words = style.say("ask.earlier" if question.span < 0 else "ask.later", start=start, span=span)
            answer = box(
                value and written_time(value, style, meridiem),
                _MERIDIEM_BOX if meridiem else _TIME_BOX,
                style,
            )
        parts = [
            style.paragraph(words, WIDTH, 14, "given"),
            time_line(question, meridiem, style, bool(filling)),
        ]
        return stacked([*parts, padded(answer, WIDTH, "middle")], 0.5)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        spans = [abs(after - before) for before, after in pairwise(stops_of(question))]
        total = abs(question.span)
        if len(spans) == 1:
            return [style.say("why.one_jump", span=duration_text(total, style))]
        return [
            style.say("why.jumps"),
            f"{' + '.join(map(str, spans))} = {duration_text(total, style, in_hours=False)}",
        ]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        if question.until:
            return duration_text(int(answer[0]), style, in_hours=False)
        return written_time(answer[0], style, _has_meridiem(question, options, style))


_LEVELS: dict[str, Level] = {
    "whole-hours": "starter",
    "within-the-hour": "easy",
    "past-the-hour": "medium",
    "over-an-hour": "hard",
    "past-twelve": "expert",
}


def _kind(question: Question) -> str:
    first, last = sorted((question.start, question.start + question.span))
    if question.passes_twelve:
        return "past-twelve"
    if (last - first) % 60 == 0:
        return "whole-hours"
    if last - first > 60:
        return "over-an-hour"
    return "within-the-hour" if first // 60 == (last - 1) // 60 else "past-the-hour"


def _has_meridiem(question: Question, options: Options, style: Style) -> bool:
    """The teacher's own times are printed as they were typed."""
    ends = (question.start, question.start + question.span)
    return style.country.notation.clock_hours == 12 and not options.is_own and max(ends) >= NOON
