"""Times of day as records spell them, "9:05", and as each language writes and says them."""

import re

from worksheets.core.errors import refusal
from worksheets.core.problems import Value
from worksheets.core.readers import Reader, scalar
from worksheets.core.spelling import plain
from worksheets.drawing.style import Style

DAY = 24 * 60
NOON = DAY // 2
TIME = r"\d{1,2}:\d\d"


def minutes_of(time: Value) -> int:
    """Since midnight."""
    hour, minute = map(int, str(time).split(":"))
    return 60 * hour + minute


def time_at(minutes: int) -> str:
    return f"{minutes % DAY // 60}:{minutes % 60:02}"


def on_dial(hour: int) -> int:
    return hour % 12 or 12


class Time(Reader[str]):
    def read(self, raw: object) -> str:
        text = plain(scalar(raw))
        if not re.fullmatch(TIME, text) or int(text[-2:]) > 59 or minutes_of(text) >= DAY:
            raise refusal("clock.not_a_time", value=text)
        return time_at(minutes_of(text))


def written_time(time: Value, style: Style, meridiem: bool = False) -> str:
    """In figures: 3:05, 3:05 Uhr or 3時5分. With `meridiem`, by the 12-hour clock."""
    hour, minute = divmod(minutes_of(time), 60)
    values = {
        "hour": on_dial(hour) if meridiem else hour,
        "mm": f"{minute:02}",
        "minutes": style.say("minutes", count=minute),
    }
    text = style.say("time" if minute else "whole_hour", **values)
    return style.say("morning" if hour < 12 else "afternoon", time=text) if meridiem else text


def spoken_time(time: Value, style: Style) -> str:
    """In words: quarter past 3, halb 4 or 3時半."""
    hour, minute = divmod(minutes_of(time), 60)
    key = f"at_{minute}" if minute % 5 == 0 else "past" if minute < 30 else "to"
    return style.say(
        f"spoken.{key}",
        hour=on_dial(hour),
        next=on_dial(hour + 1),
        past=style.say("minutes", count=minute),
        to=style.say("minutes", count=60 - minute),
    )


def duration_text(minutes: int, style: Style, in_hours: bool = True) -> str:
    hours, rest = divmod(minutes, 60) if in_hours else (0, minutes)
    spans = {"hours": style.say("span.hours", count=hours), "minutes": style.say("span.minutes", count=rest)}
    return style.say("span.both", **spans) if hours and rest else spans["hours" if hours else "minutes"]
