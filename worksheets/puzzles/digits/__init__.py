"""Missing digits (虫食い算, Klecksaufgaben): a calculation in columns, with some of its digits in boxes."""

from worksheets.families.topic import Topic
from worksheets.puzzles.digits.fill import Fill
from worksheets.puzzles.digits.options import Options

FAMILY = Topic("digits", Options, [Fill()], "3_ + _5 = 82")
