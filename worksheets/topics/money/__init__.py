"""Money: count it, pay with it and give change, in dollars, pounds, yen and euros."""

from worksheets.families.topic import Topic
from worksheets.topics.money.change import Change
from worksheets.topics.money.count import Count
from worksheets.topics.money.options import Options
from worksheets.topics.money.pay import Pay

FAMILY = Topic("money", Options, [Count(), Pay(), Change()], "currency=pound coins=50,20,2")
