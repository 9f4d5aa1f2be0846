"""Angles and lines: measure, name, draw and calculate them."""

from worksheets.families.topic import Topic
from worksheets.topics.angle.kind import Kind
from worksheets.topics.angle.lines import Lines
from worksheets.topics.angle.measure import Draw, Measure
from worksheets.topics.angle.missing import Missing
from worksheets.topics.angle.options import Options
from worksheets.topics.angle.ray import Ray
from worksheets.topics.angle.turn import Turn

FAMILY = Topic(
    "angle",
    Options,
    [Measure(), Kind(), Draw(), Missing(), Turn(), Lines(), Ray()],
    "figure=line angles=65",
    level_options=("figures",),
)
