"""Read a month's calendar."""

import datetime
from dataclasses import dataclass, replace
from math import ceil
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks, Value
from worksheets.core.readers import Choice, Whole
from worksheets.drawing.figures import LABEL, Figure, stacked
from worksheets.drawing.parts import box, padded, row, value_text
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.clock.months import (
    USUAL_WEEKS,
    WEEKDAYS,
    Month,
    day_choices,
    month_figure,
    week_of,
    weeks_in,
)
from worksheets.topics.clock.options import Options

_YEARS = range(2025, 2036)
_QUESTION_ROOM = 18.5


@dataclass(frozen=True, slots=True)
class Question:
    """The weekday of `day`, or of the date so many days `later`; or else the date of the `nth` `weekday`."""

    year: Annotated[int, Whole(1900, 2200)]
    month: Annotated[int, Whole(1, 12)]
    day: Annotated[int | None, Whole(1, 31)] = None
    later: Annotated[int | None, Whole(1, 99)] = None
    weekday: Annotated[str | None, Choice(*WEEKDAYS)] = None
    nth: Annotated[int | None, Whole(1, 5)] = None

    @property
    def shown(self) -> Month:
        return Month(self.year, self.month)


class Calendar(TopicTask[Options, Question]):
    name = "calendar"
    question = Question
    levels: ClassVar = {"starter": "", "easy": "", "medium": "calendars", "hard": "elapsed_time"}
    most_on_a_page = 6

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        month = Question(chance.pick(_YEARS), chance.between(1, 12))
        if weeks_in(month.shown, week_of(options.country)) > USUAL_WEEKS:
            return None  # such a month would cost the page a row of problems
        if level == "easy":
            return replace(month, weekday=chance.pick(WEEKDAYS), nth=chance.between(1, 4))
        return replace(
            month, day=chance.between(1, 28), later=None if level == "starter" else chance.between(3, 25)
        )

    def answer(self, question: Question) -> Blanks:
        first, length = question.shown.first_and_length
        if question.day and not (question.weekday or question.nth):
            day = question.day
            found: Value = WEEKDAYS[(first + day - 1 + (question.later or 0)) % 7]
        elif question.weekday and question.nth and not (question.day or question.later):
            found = day = (WEEKDAYS.index(question.weekday) - first) % 7 + 1 + 7 * (question.nth - 1)
        else:
            raise refusal("clock.odd_date")
        if day > length:
            raise refusal("clock.no_such_date", length=length)
        return (found,)

    def check(self, question: Question, answer: Blanks) -> bool:
        [value] = answer
        date = datetime.date(question.year, question.month, question.day or int(value))
        if question.day:
            return WEEKDAYS[(date + datetime.timedelta(question.later or 0)).weekday()] == value
        return (WEEKDAYS[date.weekday()], ceil(date.day / 7)) == (question.weekday, question.nth)

    def level(self, question: Question) -> Level:
        if not question.later:
            return "starter" if question.day else "easy"
        return (
            "hard" if (question.day or 0) + question.later > question.shown.first_and_length[1] else "medium"
        )

    def skill(self, question: Question) -> str:
        return {
            "starter": "weekday",
            "easy": "nth-weekday",
            "medium": "days-later",
            "hard": "into-next-month",
        }[self.level(question)]

    def magnitude(self, question: Question) -> Exact:
        return question.later or 0

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        week = week_of(style.country)
        if question.day:
            date = style.say("date", day=question.day, month=style.say(f"month.{question.month}"))
            words = style.say(
                "ask.days_later" if question.later else "ask.weekday", date=date, count=question.later
            )
            answer = day_choices(week, filling[0], style)
        else:
            words = style.say(
                "ask.date",
                nth=style.say(f"nth.{question.nth}"),
                weekday=style.say(f"value.{question.weekday}"),
            )
            unit = style.lines([style.say("day_alone", day="")], LABEL, "given")
            answer = row([box(filling[0], 15, style), unit], style, 0.8)
        month = month_figure(question.shown, week, style)
        width = month.width if question.day else month.width - answer.width - 2
        asked = padded(style.paragraph(words, width, LABEL, "given"), width, "start")
        below = stacked([asked, answer], 0.4) if question.day else row([asked, answer], style, 2)
        return stacked([month, Figure(below.width, max(_QUESTION_ROOM, below.height), below.shapes)], 1)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        [value] = self.answer(question)
        if not question.day:
            dates = ", ".join(map(str, range((int(value) - 1) % 7 + 1, int(value) + 1, 7)))
            return [style.say("why.nth", dates=dates)]
        weekday = value_text(self.answer(replace(question, later=None))[0], style)
        lines = [style.say("why.column", day=question.day, weekday=weekday)]
        if question.later:
            weeks, days = divmod(question.later, 7)
            key = "why.days" if not weeks else "why.weeks_and_days" if days else "why.weeks"
            lines.append(style.say(key, later=question.later, weeks=7 * weeks, days=days))
        return lines
