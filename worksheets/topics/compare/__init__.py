"""Comparing: with signs, by circling the greater number or group, and by putting numbers in order."""

from worksheets.families.topic import Topic
from worksheets.topics.compare.groups import Groups
from worksheets.topics.compare.options import Options
from worksheets.topics.compare.order import Order
from worksheets.topics.compare.pairs import Greater, Sign

FAMILY = Topic("compare", Options, [Sign(), Greater(), Groups(), Order()], "4305 _ 4350")
