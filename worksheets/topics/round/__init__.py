"""Rounding: to a place or to leading digits, to estimate, and backwards. Halves go up."""

from worksheets.families.topic import Topic
from worksheets.topics.round.bounds import Range
from worksheets.topics.round.estimate import Estimate
from worksheets.topics.round.nearest import Round
from worksheets.topics.round.options import Options

FAMILY = Topic("round", Options, [Round(), Estimate(), Range()], "4350 to 100")
