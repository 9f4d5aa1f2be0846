"""Place value: blocks, digits, expanded form, number words, scaling by ten, and Roman numerals."""

from worksheets.families.topic import Topic
from worksheets.topics.place.blocks import Blocks
from worksheets.topics.place.digit import Digit
from worksheets.topics.place.expand import Expand
from worksheets.topics.place.number_words import NumberWords
from worksheets.topics.place.options import Options
from worksheets.topics.place.roman import Roman
from worksheets.topics.place.scale import Scale

FAMILY = Topic(
    "place", Options, [Blocks(), Digit(), Expand(), NumberWords(), Scale(), Roman()], "number=4305 place=100"
)
