"""A drill's givens, answer and steps, as the record stores them."""

from typing import Literal, NamedTuple

from worksheets.core.numbers import Exact, Number
from worksheets.core.typed import Spellings, as_typed
from worksheets.core.value_class import value_class

Form = Literal["line", "stack", "column", "grid"]
OPERATIONS = ("+", "-", "*", "/")

LARGEST = 10**12
MOST_PLACES = 6  # of a product; an operand that is drawn has up to half as many
PLACES = ("1", "0.1", "0.01", "0.001")  # that a quotient may be rounded to
MOST_TERMS = 4
MOST_HEADS = 10  # along each edge of a grid


@value_class
class Given:
    """None is a blank. A remainder of 0 is not printed."""

    form: Form
    operations: tuple[str, ...]
    result: Number | None
    remainder: Number | None
    operands: tuple[Number | None, ...] | None = None
    top: tuple[Number, ...] | None = None
    side: tuple[Number, ...] | None = None
    # These keep a teacher's own drill as it was typed.
    result_first: bool | None = None
    spellings: Spellings | None = None  # of the terms, or of a grid's top and side
    # Of like fractions that are not in lowest terms. It tells 2/8 + 4/8 from 1/4 + 2/4, which are equal.
    denominator: int | None = None
    round_to: Number | None = None  # the place of a quotient that is asked for rounded

    @property
    def terms(self) -> tuple[Number | None, ...]:
        """The operands and the result."""
        return (*(self.operands or ()), self.result)

    @property
    def shown(self) -> list[Number]:
        numbers = (*(self.operands or ()), self.result, *(self.top or ()), *(self.side or ()))
        return [each for each in numbers if each is not None]

    @property
    def printed(self) -> list[Number | None]:
        """The terms, or a grid's top and side, as the page has them."""
        return as_typed((*self.top, *self.side) if self.top and self.side else self.terms, self.spellings)

    @property
    def hides_operand(self) -> bool:
        return None in (self.operands or ())


@value_class
class Answer:
    operands: tuple[Number, ...] | None = None
    result: Number | None = None
    remainder: Number | None = None
    cells: tuple[tuple[Number, ...], ...] | None = None

    @property
    def terms(self) -> tuple[Number, ...]:
        """The operands and the result."""
        return () if self.result is None else (*(self.operands or ()), self.result)


@value_class
class Step:
    left: Number
    operation: str
    right: Number
    result: Number


class Equation(NamedTuple):
    """A finished calculation. `operations` has a character for each sign."""

    operations: str
    operands: tuple[Exact, ...]
    result: Exact
    remainder: Exact = 0


def equations(given: Given, answer: Answer) -> list[Equation]:
    """One for a line or a column, and one for each cell of a grid."""
    signs = "".join(given.operations)
    if answer.cells is None:
        terms = answer.terms
        return [Equation(signs, terms[:-1], terms[-1], answer.remainder or 0)]
    return [
        Equation(signs, (top, side), cell)
        for side, row in zip(given.side or (), answer.cells, strict=True)
        for top, cell in zip(given.top or (), row, strict=True)
    ]
