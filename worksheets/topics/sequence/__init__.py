"""Sequences: counting in steps, the hundred chart, tables with a rule, and patterns of shapes."""

from worksheets.families.topic import Topic
from worksheets.topics.sequence.chart import Chart
from worksheets.topics.sequence.counting import Count
from worksheets.topics.sequence.options import Options
from worksheets.topics.sequence.pattern import Pattern
from worksheets.topics.sequence.tables import Rule

FAMILY = Topic("sequence", Options, [Count(), Chart(), Rule(), Pattern()], "5 10 _ 20 _")
