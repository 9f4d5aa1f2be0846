"""Percentages: of an amount, in other forms, as a rate, back to the whole, and changes of price."""

from worksheets.families.topic import Topic
from worksheets.topics.percent.change import Change
from worksheets.topics.percent.convert import Convert
from worksheets.topics.percent.options import Options
from worksheets.topics.percent.unknowns import Of, Rate, WholeAmount

FAMILY = Topic(
    "percent",
    Options,
    [Of(), Convert(), Rate(), WholeAmount(), Change()],
    "25% of 80 = _",
    level_options=("percents",),
)
