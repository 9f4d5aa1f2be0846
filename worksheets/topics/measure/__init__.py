"""Measures: converting, comparing and estimating them, and reading rulers and scales."""

from worksheets.families.topic import Topic
from worksheets.topics.measure.compare import Compare
from worksheets.topics.measure.convert import Convert
from worksheets.topics.measure.difference import Difference
from worksheets.topics.measure.informal import Informal
from worksheets.topics.measure.options import Options
from worksheets.topics.measure.order import Order
from worksheets.topics.measure.ruler import Draw, Ruler
from worksheets.topics.measure.scale import Scale
from worksheets.topics.measure.sensible import Sensible
from worksheets.topics.measure.signs import Sign
from worksheets.topics.measure.sums import Add
from worksheets.topics.measure.twice import Twice

_USUAL = (Convert(), Ruler(), Compare(), Scale(), Sensible())
_FURTHER = (Add(), Sign(), Order(), Informal(), Draw(), Difference(), Twice())

FAMILY = Topic("measure", Options, [*_USUAL, *_FURTHER], "2 L 3 dL = _ dL")
