"""Time: reading and setting a clock, elapsed time, and the calendar."""

from worksheets.families.topic import Topic
from worksheets.topics.clock.dates import Calendar
from worksheets.topics.clock.elapsed import Elapsed
from worksheets.topics.clock.hands import Draw, Read
from worksheets.topics.clock.options import Options

FAMILY = Topic(
    "clock", Options, [Read(), Draw(), Elapsed(), Calendar()], "9:40 + 35 min = _", level_options=("step",)
)
