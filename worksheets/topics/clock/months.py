"""A month's page of a calendar, and its weekdays to circle."""

import calendar
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from worksheets.core.problems import Value
from worksheets.countries import Country
from worksheets.drawing.figures import SMALLEST, THICK, THIN, Box, Figure, Shape, Size, Text, rule
from worksheets.drawing.style import Style

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_CELL = Size(9.0, 5.0)
_DAY_SIZE = 12.0
USUAL_WEEKS = 5
_CARD = Size(8.4, 6.6)


class Month(NamedTuple):
    year: int
    month: int

    @property
    def first_and_length(self) -> tuple[int, int]:
        """Its first weekday, from 0 for Monday, and its days."""
        first, length = calendar.monthrange(self.year, self.month)
        return int(first), length


def week_of(country: Country) -> Sequence[str]:
    first = WEEKDAYS.index(country.notation.week_starts)
    return WEEKDAYS[first:] + WEEKDAYS[:first]


def weeks_in(shown: Month, week: Sequence[str]) -> int:
    first, length = shown.first_and_length
    return ceil((week.index(WEEKDAYS[first]) + length) / 7)


def day_choices(week: Sequence[str], chosen: Value | None, style: Style) -> Figure:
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


def month_figure(shown: Month, week: Sequence[str], style: Style) -> Figure:
    (width, height), (first, length) = _CELL, shown.first_and_length
    title = style.say("month_and_year", month=style.say(f"month.{shown.month}"), year=shown.year)
    whole = Size(7 * width, (max(USUAL_WEEKS, weeks_in(shown, week)) + 2) * height + 1)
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
