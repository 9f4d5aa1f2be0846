"""Read a clock, or draw its hands."""

import datetime
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar, TypeVar

from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks, Value
from worksheets.core.readers import Whole
from worksheets.drawing.figures import SMALLEST, Figure, Text, scaled, stacked
from worksheets.drawing.parts import box, padded, printed
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.clock.face import clock
from worksheets.topics.clock.options import Options
from worksheets.topics.clock.times import NOON, on_dial, spoken_time, time_at, written_time

_BOX, _WORDS_BOX = 38.0, 54.0
_NOTE = 3.6  # the room under a box for another right answer
_NEARLY_NEXT_HOUR = 45


@dataclass(frozen=True, slots=True)
class Shown:
    hour: Annotated[int, Whole(1, 12)]
    minute: Annotated[int, Whole(0, 59)]


@dataclass(frozen=True, slots=True)
class Told:
    hour: Annotated[int, Whole(0, 23)]
    minute: Annotated[int, Whole(0, 59)]


Moment = TypeVar("Moment", Shown, Told)
_LEVELS: dict[Level, str] = {"starter": "", "easy": "half_hours", "medium": "five_minutes", "hard": "minutes"}


class _Hands(TopicTask[Options, Moment]):
    uses = ("step", "words", "dial")
    most_on_a_page = 12
    hours: range

    def questions(self, options: Options) -> Iterator[Moment]:
        # 15:25 has no words of its own.
        hours = range(1, 13) if options.words else self.hours
        return (
            self.question(hour, minute)
            for hour in hours
            for minute in range(0, 60, 1 if 1 <= hour <= 12 else 5)
        )

    def violated(self, question: Moment, options: Options) -> Iterator[str]:
        if question.minute % (options.step or 1):
            yield "step"

    def likeness(self, question: Moment, answer: Blanks) -> Hashable:
        return on_dial(question.hour)

    def answer(self, question: Moment) -> Blanks:
        return (f"{on_dial(question.hour)}:{question.minute:02}",)

    def check(self, question: Moment, answer: Blanks) -> bool:
        [written] = answer
        return written == datetime.time(question.hour, question.minute).strftime("%I:%M").lstrip("0")

    def level(self, question: Moment) -> Level:
        if not 1 <= question.hour <= 12:
            return "expert"
        minute = question.minute
        return "hard" if minute % 5 else "medium" if minute % 30 else "easy" if minute else "starter"

    def skill(self, question: Moment) -> str:
        minute = question.minute
        if not 1 <= question.hour <= 12:
            return "24-hour-clock"
        if minute >= _NEARLY_NEXT_HOUR:
            return "hour-hand-near-next-hour"
        if 0 < minute < 10:
            return "just-past-the-hour"
        return {0: "whole-hour", 15: "quarter-past", 30: "half-hour"}.get(
            minute, "single-minutes" if minute % 5 else "five-minutes"
        )

    def magnitude(self, question: Moment) -> Exact:
        """Later minutes take more counting, and bring the hour hand near the next hour."""
        return question.minute

    def explain(self, question: Moment, options: Options, style: Style) -> list[str]:
        hour, (fives, ones) = on_dial(question.hour), divmod(question.minute, 5)
        values: dict[str, object] = {
            "hour": hour,
            "next": on_dial(hour + 1),
            "number": fives or 12,
            "ones": ones,
            "fives": 5 * fives,
        }
        values |= {"minutes": style.say("minutes", count=question.minute), "told": question.hour}
        keys = ["why.twelve_hours"] * (hour != question.hour)
        keys.append("why.hour_between" if question.minute else "why.hour_on")
        keys.append("why.minute_past" if ones else "why.minute_on" if fives else "why.minute_top")
        return [style.say(key, **values) for key in keys]

    def answer_text(self, question: Moment, answer: Blanks, options: Options, style: Style) -> str:
        return _text(answer[0], options, style)


def _text(time: Value, options: Options, style: Style) -> str:
    return spoken_time(time, style) if options.words else written_time(time, style)


class Read(_Hands[Shown]):
    name, question, hours = "read", Shown, range(1, 13)
    levels: ClassVar = _LEVELS

    def instruction(self, options: Options, style: Style) -> str:
        return style.say("read_in_words" if options.words else "task.read")

    def draw(self, question: Shown, options: Options, style: Style, filling: Filling) -> Figure:
        face, written = clock(self.answer(question)[0], options.dial), filling[0]
        width = _WORDS_BOX if options.words else _BOX
        answer = box(written and _text(written, options, style), width, style)
        others = _also_right(question, options, style) if filling else ""
        note = Figure(
            width, _NOTE, (Text(width / 2, _NOTE / 2 + 0.3, others, SMALLEST, "working"),) if others else ()
        )
        return stacked([face, stacked([answer, note], 0)], 1.2, "middle")


def _also_right(question: Shown, options: Options, style: Style) -> str:
    """A dial does not tell morning from afternoon, and half past has a word of its own."""
    minutes = 60 * question.hour + question.minute
    if options.words:
        return ""
    if style.country.notation.clock_hours == 24:
        return style.say("also", time=written_time(time_at(minutes + NOON), style))
    return style.say("also", time=spoken_time(time_at(minutes), style)) if question.minute == 30 else ""


class Draw(_Hands[Told]):
    name, question, hours = "draw", Told, range(24)
    levels: ClassVar = _LEVELS | {"expert": "day_of_24_hours"}

    def is_short(self, question: Told) -> bool:
        return False

    def draw(self, question: Told, options: Options, style: Style, filling: Filling) -> Figure:
        face = clock(filling[0], options.dial, "answer")
        told = printed(_text(time_at(60 * question.hour + question.minute), options, style), style)
        width = max(face.width, _WORDS_BOX * options.words)
        return stacked(
            [padded(scaled(told, min(1, width / told.width)), width, "middle"), face], 0.5, "middle"
        )
