"""Ratio and proportion: equal ratios, sharing, rates such as price and speed, and tables."""

from worksheets.families.topic import Topic
from worksheets.topics.ratio.missing import Missing
from worksheets.topics.ratio.options import Options
from worksheets.topics.ratio.rate import Rate
from worksheets.topics.ratio.share import Share
from worksheets.topics.ratio.simplify import Simplify
from worksheets.topics.ratio.table import Table
from worksheets.topics.ratio.write import Write

FAMILY = Topic(
    "ratio",
    Options,
    [Missing(), Simplify(), Share(), Rate(), Table(), Write()],
    "3:4 = _:12",
    level_options=("find", "about"),
)
