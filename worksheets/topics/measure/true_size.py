"""What the tasks share that are done with a ruler: the lengths it can measure, and their room on the page."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.numbers import Exact, as_fraction
from worksheets.drawing.figures import Figure, beside, stacked
from worksheets.drawing.parts import at_true_size
from worksheets.drawing.style import Style
from worksheets.topics.measure.amounts import Measured, amount_of, expressed, size_of, units_of
from worksheets.topics.measure.options import LONGEST_RULER, Group, Groups, Options
from worksheets.topics.measure.task import Q, UnitsTask
from worksheets.topics.measure.things import LONG_THINGS, lying
from worksheets.topics.measure.units import UNITS

MARGIN = 3.0  # of a ruler, before its 0 and after its last mark
THINGS = (*LONG_THINGS, "line")
WHOLE: Groups = (("cm",), ("in",))
_USUAL_LONGEST = 102  # 10 cm or 4 in, which fit half a sheet of A4
_SHORTEST, _SHORTEST_THING = 10, 20
MARKS = {"cm": 10, "in": 4}  # to a unit


class Length(Measured):
    """One that a school ruler measures exactly."""

    def read(self, raw: object) -> str:
        amount = super().read(raw)
        is_known = set(units_of(amount)) <= {"mm", "cm", "in"}
        if not (
            is_known and marks_in(amount).denominator == 1 and _SHORTEST <= size_of(amount) <= LONGEST_RULER
        ):
            raise refusal("measure.not_for_a_ruler", value=amount)
        return amount


def edge_of(amount: str) -> str:
    """The unit that the ruler's numbers count."""
    return "in" if "in" in units_of(amount) else "cm"


def marks_in(amount: str) -> Fraction:
    return size_of(amount) / UNITS[edge_of(amount)].size * MARKS[edge_of(amount)]


def is_fine(amount: str) -> bool:
    return "mm" in units_of(amount) or marks_in(amount) % MARKS[edge_of(amount)] != 0


def longest(options: Options) -> Exact:
    return size_of(options.longest) if options.longest else _USUAL_LONGEST


def some_length(units: Group, fine: bool, options: Options, chance: Chance) -> str:
    edge = "in" if "in" in units else "cm"
    step = UNITS[edge].size / (MARKS[edge] if fine else 1)
    size = step * chance.between(ceil(_SHORTEST_THING / step), longest(options) // step)
    return (
        amount_of([as_fraction(size / UNITS[edge].size)], units) if edge == "in" else expressed(size, *units)
    )


def drawable(thing: str, length: Exact) -> Figure:
    return lying(thing if length >= _SHORTEST_THING else "line", float(length))


def with_answer(picture: Figure, answer: Figure, style: Style, widest: float = 0) -> Figure:
    """The picture at true size, with the answer beside it where the page has room for the `widest` answer."""
    picture = at_true_size(picture, style)
    if picture.width + 3 + max(answer.width, widest) <= style.room:
        return beside([picture, answer], 3, "middle")
    return stacked([picture, answer], 1.5, "end")


class TrueSize(UnitsTask[Q]):
    true_size = True
    uses = ("units", "system", "longest")
    most_on_a_page = 8

    @abstractmethod
    def reach(self, question: Q) -> Exact:
        """How many millimetres of ruler it needs."""

    def resolve(self, options: Options, own: Sequence[Q]) -> Options:
        if own and not options.longest:
            # In steps of 5 cm, so that the room on the page does not tell a length.
            needed = ceil(max(map(self.reach, own)) / 51) * 51
            options = options.changed(longest=f"{min(LONGEST_RULER, max(_USUAL_LONGEST, needed))} mm")
        return super().resolve(options, own)

    def violated(self, question: Q, options: Options) -> Iterator[str]:
        yield from super().violated(question, options)
        if self.reach(question) > longest(options):
            yield "longest"

    def magnitude(self, question: Q) -> Exact:
        return 0
