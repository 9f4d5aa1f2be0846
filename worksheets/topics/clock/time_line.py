"""The open number line on which a span of time is worked out."""

from itertools import pairwise

from worksheets.drawing.figures import SMALLEST, Figure, Line, Role, Shape, rule
from worksheets.drawing.number_line import NumberLine
from worksheets.drawing.style import Style
from worksheets.topics.clock.spans import Question, stops_of
from worksheets.topics.clock.times import DAY, duration_text, on_dial

WIDTH = 64.0
_LINE_ROOM, _LINE_END = 16.5, 10.0


def time_line(question: Question, twelve_hours: bool, style: Style, has_working: bool) -> Figure:
    """An open line that shows the given times. The jumps on a key are not to scale, as a child's are not."""
    stops = stops_of(question)
    line = NumberLine(0, len(stops) - 1, _LINE_END, WIDTH - _LINE_END, 9)
    tip = WIDTH - 2
    shapes: list[Shape] = [
        rule(2, line.y, tip, line.y),
        Line(((tip - 2, line.y - 1.1), (tip, line.y), (tip - 2, line.y + 1.1))),
    ]
    places = {stop: sorted(stops).index(stop) for stop in stops}
    known = (stops[0], stops[-1]) if question.until else stops[:1]
    for stop in stops if has_working else known:
        role: Role = "given" if stop in known else "working"
        hour, minute = divmod(stop % DAY, 60)
        label = style.say(
            "mark.time" if minute else "mark.hour",
            hour=on_dial(hour) if twelve_hours else hour,
            mm=f"{minute:02}",
            minutes=style.say("minutes", count=minute),
        )
        shapes += [line.tick(places[stop], True, role), line.label(places[stop], label, SMALLEST, role)]
    for before, after in pairwise(stops if has_working else ()):
        shapes += line.jump(
            places[before], places[after], duration_text(abs(after - before), style), "working"
        )
    return Figure(WIDTH, _LINE_ROOM, tuple(shapes))
