"""A story as the page tells it. It holds its own words, so a record needs no story file."""

from dataclasses import asdict, dataclass
from math import ceil
from typing import Annotated, Any, cast

from worksheets.core import limits
from worksheets.core.errors import refusal
from worksheets.core.numbers import Number
from worksheets.core.readers import Choice, FreeText, Reader, Several
from worksheets.drawing.phrases import GAP
from worksheets.drawing.pictures import PICTURES
from worksheets.topics.story.equations import Equation, parsed
from worksheets.topics.story.options import SUBJECTS
from worksheets.topics.story.situations import SITUATIONS
from worksheets.topics.story.solving import solution_of

MOST_PICTURES = 10
LONGEST_TEXT = 600


@dataclass(frozen=True, slots=True)
class Telling:
    """A story in one language. Its numbers are in braces, `{2.50}`, to be put in the sheet's notation."""

    language: str  # empty for the teacher's own, which is printed just as it is
    text: str
    unit: str = GAP  # around the answer's box: `□ ducks`
    answered: str = GAP  # the same, as it agrees with the right answer: `□ duck`


class _TellingReader(Reader[Telling]):
    def read(self, raw: object) -> Telling:
        if not isinstance(raw, dict):
            raise refusal("story.no_equation")
        text = FreeText(LONGEST_TEXT, lines=True)
        return Telling(**{name: text.read(value) for name, value in cast(dict[str, Any], raw).items()})

    def write(self, value: Telling) -> object:
        return asdict(value)


class _EquationReader(FreeText):
    def read(self, raw: object) -> str:
        return str(parsed(super().read(raw)))


@dataclass(frozen=True, slots=True)
class Question:
    equation: Annotated[str, _EquationReader(limits.TYPED_PUZZLE_LENGTH)]
    tellings: Annotated[tuple[Telling, ...], Several(_TellingReader())]  # the country's language first
    situation: Annotated[str | None, Choice(*SITUATIONS)] = None  # None for the teacher's own
    setting: Annotated[str | None, FreeText(limits.NAME_LENGTH)] = None
    about: Annotated[str | None, Choice(*SUBJECTS)] = None
    picture: Annotated[str | None, Choice(*PICTURES)] = None

    @property
    def tree(self) -> Equation:
        return parsed(self.equation)

    @property
    def answer(self) -> Number:
        return solution_of(self.equation).answer

    @property
    def is_calculated(self) -> bool:
        return not self.situation or SITUATIONS[self.situation].is_calculated

    @property
    def largest(self) -> int:
        return max(ceil(max(each, -each)) for each in (*self.tree.numbers, self.answer))
