"""Comparing: with signs, by circling the greater number or group, and by putting numbers in order."""


from worksheets.core.grades import KINDERGARTEN as KINDERGARTEN
from worksheets.core.problems import ProblemSpec as ProblemSpec
from worksheets.families.interface import Source as Source
from worksheets.families.topic import Topic
from worksheets.topics.compare.groups import Groups
from worksheets.topics.compare.options import Options
from worksheets.topics.compare.order import Order
from worksheets.topics.compare.pairs import Greater, Pair as Pair, Sign

FAMILY = Topic("compare", Options, [Sign(), Greater(), Groups(), Order()], "4305 _ 4350")
