"""Number lines: reading them, marking numbers on them, and adding and subtracting by jumps."""

from worksheets.families.topic import Topic
from worksheets.topics.numberline.jumps import Jump
from worksheets.topics.numberline.options import Options
from worksheets.topics.numberline.points import Mark, Read

FAMILY = Topic("numberline", Options, [Read(), Mark(), Jump()], "low=0 high=100 step=10 at=30,70")
