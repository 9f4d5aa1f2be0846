"""Data: reading charts, drawing them, and averages."""

from worksheets.topics.chart.average import Average
from worksheets.topics.chart.draw import Draw
from worksheets.topics.chart.family import Charts
from worksheets.topics.chart.options import Options
from worksheets.topics.chart.read import Read

FAMILY = Charts(
    "chart",
    Options,
    [Read(), Draw(), Average()],
    "kind=bar names=Red,Blue,Green values=6,9,4",
    level_options=("measure",),
)
