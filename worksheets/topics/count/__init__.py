"""First counting in pictures: how many, numerals, places in a row, sums and equal groups."""

from worksheets.families.topic import Topic
from worksheets.topics.count.add import Add
from worksheets.topics.count.colour import Colour
from worksheets.topics.count.groups import Groups
from worksheets.topics.count.objects import Objects
from worksheets.topics.count.options import Options
from worksheets.topics.count.ordinal import Ordinal
from worksheets.topics.count.trace import Trace

FAMILY = Topic(
    "count",
    Options,
    [Objects(), Trace(), Colour(), Ordinal(), Add(), Groups()],
    "number=7 picture=fish",
    level_options=("min", "max"),
)
