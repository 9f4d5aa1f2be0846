"""Read a month's calendar."""

import calendar
import datetime
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks, Value
from worksheets.core.readers import Choice, Whole
from worksheets.countries import Country
from worksheets.drawing.figures import (
    LABEL,
    SMALLEST,
    THICK,
    THIN,
    Box,
    Figure,
    Shape,
    Size,
    Text,
    rule,
    stacked,
)
from worksheets.drawing.parts import box, padded, row, value_text
from worksheets.drawing.style import Style
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.clock.options import Options

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_YEARS = range(2025, 2036)
_CELL = Size(9.0, 5.0)
_QUESTION_ROOM = 18.5
_DAY_SIZE = 12.0
_USUAL_WEEKS = 5
_CARD = Size(8.4, 6.6)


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
    def first_and_length(self) -> tuple[int, int]:
        """The month's first weekday, from 0 for Monday, and its days."""
        first, length = calendar.monthrange(self.year, self.month)
        return int(first), length


class Calendar(TopicTask[Options, Question]):
    name = "calendar"
    question = Question
    levels: ClassVar = {"starter": "", "easy": "", "medium": "calendars", "hard": "elapsed_time"}
    most_on_a_page = 6

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        month = Question(chance.pick(_YEARS), chance.between(1, 12))
        if _weeks(month, _week(options.country)) > _USUAL_WEEKS:
            return None  # such a month would cost the page a row of problems
        if level == "easy":
            return replace(month, weekday=chance.pick(WEEKDAYS), nth=chance.between(1, 4))
        return replace(
            month, day=chance.between(1, 28), later=None if level == "starter" else chance.between(3, 25)
        )

    def answer(self, question: Question) -> Blanks:
        first, length = question.first_and_length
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
        return "hard" if (question.day or 0) + question.later > question.first_and_length[1] else "medium"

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
        week = _week(style.country)
        if question.day:
            date = style.say("date", day=question.day, month=style.say(f"month.{question.month}"))
            words = style.say(
                "ask.days_later" if question.later else "ask.weekday", date=date, count=question.later
            )
            answer = _day_choices(week, filling[0], style)
        else:
            words = style.say(
                "ask.date",
                nth=style.say(f"nth.{question.nth}"),
                weekday=style.say(f"value.{question.weekday}"),
            )
            unit = style.lines([style.say("day_alone", day="")], LABEL, "given")
            answer = row([box(filling[0], 15, style), unit], style, 0.8)
        month = _month(question, week, style)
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


def _week(country: Country) -> Sequence[str]:
    first = WEEKDAYS.index(country.notation.week_starts)
    return WEEKDAYS[first:] + WEEKDAYS[:first]


def _weeks(question: Question, week: Sequence[str]) -> int:
    first, length = question.first_and_length
    return ceil((week.index(WEEKDAYS[first]) + length) / 7)


def _day_choices(week: Sequence[str], chosen: Value | None, style: Style) -> Figure:
    """Each on a card, or they would look like the head of another calendar."""
    width, height = _CARD
    shapes: list[Shape] = []
    for column, day in enumerate(week):
        x = column * _CELL.width
        card = Box(x, 0, width, height, "guide", THIN, radius=1.5)
        shapes += [card, Text(x + width / 2, height / 2, style.say(f"short_day.{day}"), SMALLEST)]
        if day == chosen:
            shapes.append(card._replace(role="answer", weight=THICK, radius=height / 2))
    return Figure(7 * _CELL.width, height, tuple(shapes))


def _month(question: Question, week: Sequence[str], style: Style) -> Figure:
    (width, height), (first, length) = _CELL, question.first_and_length
    title = style.say("month_and_year", month=style.say(f"month.{question.month}"), year=question.year)
    whole = Size(7 * width, (max(_USUAL_WEEKS, _weeks(question, week)) + 2) * height + 1)
    shapes: list[Shape] = [
        Box(0, 0, *whole, "hint", radius=1.5),
        Text(whole.width / 2, height / 2 + 0.3, title, _DAY_SIZE),
        rule(0, 2 * height, whole.width, 2 * height, "hint", THIN),
    ]
    for column, day in enumerate(week):
        shapes.append(
            Text((column + 0.5) * width, 1.5 * height, style.say(f"short_day.{day}"), SMALLEST, "hint")
        )
    for index in range(length):
        line, column = divmod(index + week.index(WEEKDAYS[first]), 7)
        shapes.append(Text((column + 0.5) * width, (line + 2.6) * height, str(index + 1), _DAY_SIZE))
    return Figure(*whole, tuple(shapes))
