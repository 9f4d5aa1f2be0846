"""Place value: blocks, digits, expanded form, number words, scaling by ten, and Roman numerals."""

from worksheets.core.grades import KINDERGARTEN
from worksheets.core.problems import ProblemSpec
from worksheets.families.topic import Topic
from worksheets.topics.place.blocks import Blocks
from worksheets.topics.place.digit import Digit
from worksheets.topics.place.expand import Expand
from worksheets.topics.place.number_words import NumberWords
from worksheets.topics.place.options import Options
from worksheets.topics.place.roman import Roman
from worksheets.topics.place.scale import Scale

_MOST_FOR_THE_YOUNGEST = 8


class _Place(Topic[Options]):
    def most_on_a_page(self, options: Options, spec: ProblemSpec, grade: int | None) -> int:
        most = super().most_on_a_page(options, spec, grade)
        return min(most, _MOST_FOR_THE_YOUNGEST) if grade in (KINDERGARTEN, 1) else most


FAMILY = _Place(
    "place", Options, [Blocks(), Digit(), Expand(), NumberWords(), Scale(), Roman()], "number=4305 place=100"
)
