"""A pyramid section's options."""

from contextlib import suppress
from typing import Annotated, Any, Literal

from pydantic import Field

from worksheets.core.bounds import Bound
from worksheets.core.errors import Refusal, refusal
from worksheets.core.levels import LEVELS
from worksheets.core.numbers import Number
from worksheets.core.readers import Amount, Between, Choice, Flag, Reader, Several, Whole, scalar
from worksheets.core.settings import Settings
from worksheets.core.spelling import plain, recognise
from worksheets.puzzles.pyramid.data import MOST_ROWS

LARGEST = 1_000_000
_NUMBER = Amount(-LARGEST, LARGEST)
_Numbers = Annotated[Bound | None, Between(_NUMBER)]
_Count = Annotated[Bound | None, Between(Whole(0, 500))]
EXTREMES = ("largest", "smallest")
ARRANGE_ONLY = ("numbers", "goal")


class _Cards(Several[Number]):
    """A list, in which a number may come twice, or a run such as `1-4`."""

    def __init__(self) -> None:
        super().__init__(Whole(0, LARGEST))
        self.control = "text"

    def split(self, text: str) -> list[str]:
        with suppress(Refusal):
            if (run := Between(Whole(0, LARGEST)).read(text)).low < run.high and not run.values:
                return [str(number) for number in run.units()[: self.most + 1]]
        return super().split(text)


class Goal(Reader[int | str]):
    metavar = "largest|smallest|N"

    def read(self, raw: object) -> int | str:
        text = plain(scalar(raw))
        if word := recognise(text, EXTREMES):
            return word
        if not text[:1].isdigit():
            raise refusal("pyramid.unknown_goal", value=text)
        return Whole(0, LARGEST).read(text)


class Options(Settings):
    rows: Annotated[int, Whole(2, MOST_ROWS)] = Field(
        4, description="Rows, 2 to 10. Default: 3 for grade 1, small numbers or levels up to easy, else 4."
    )
    blanks: Annotated[Bound | None, Between(Whole(1, 500))] = Field(
        None, description="Empty cells. Default: as many as possible."
    )
    min: Annotated[Number, _NUMBER] = Field(1, description="The smallest number in any cell. Default: 1.")
    max: Annotated[Number, _NUMBER] = Field(
        100, description="The largest number in any cell. Default: 20 for 3 rows, 100 for 4, then doubling."
    )
    top: _Numbers = Field(None, description="A bound on the top cell.")
    bottom: _Numbers = Field(None, description="A bound on each cell of the bottom row.")
    addends: _Numbers = Field(None, description="A bound on every cell but the top.")
    subtractions: _Count = Field(
        None, description="A bound on the fewest subtractions (or divisions) needed."
    )
    carries: _Count = Field(None, description="A bound on the carried columns in the finished pyramid.")
    memory: _Count = Field(None, description="A bound on the values that must be held at once.")
    unknowns: _Count = Field(None, description="A bound on the cells that must be named to get through.")
    make_ten: Annotated[bool, Flag()] = Field(False, description="Count a sum of exactly ten as no carry.")
    operation: Annotated[Literal["+", "*"], Choice("+", "*")] = Field(
        "+", description="+ or *. Products use positive whole numbers."
    )
    decimals: Annotated[int, Whole(0, 3)] = Field(0, description="Decimal places, up to 3.")
    fractions: Annotated[str | None, Choice("like", "unlike")] = Field(
        None, description="Fractions with one denominator (like) or several (unlike)."
    )
    negatives: Annotated[bool, Flag()] = Field(False, description="Use negative numbers too.")
    numbers: Annotated[tuple[int, ...] | None, _Cards()] = Field(
        None, description="For the task arrange: the 3 or 4 numbers to place, as a list or a run such as 1-4."
    )
    goal: Annotated[int | str | None, Goal()] = Field(
        None,
        description="For the task arrange: largest, smallest, or a top. Default: each in turn.",
    )

    derived = ("room", "full_level")
    room: Annotated[int, Whole(0, LARGEST)] = Field(0, description="Boxes have room for this number too.")
    full_level: Annotated[str | None, Choice(*LEVELS)] = Field(
        None, description="Where levels share a default `max`, the one that reaches it."
    )

    def written(self) -> dict[str, Any]:
        """The records of the other tasks have no keys for the options of `arrange`."""
        values = super().written().items()
        return {name: value for name, value in values if value is not None or name not in ARRANGE_ONLY}

    @property
    def denominators(self) -> tuple[int, ...]:
        """The parts of a whole in which one pyramid may count."""
        if self.fractions:
            # Like fractions have prime denominators, so that an answer in lowest terms is still alike.
            return (5, 7, 11) if self.fractions == "like" else (4, 6, 8, 10, 12)
        return (10**self.decimals,)
