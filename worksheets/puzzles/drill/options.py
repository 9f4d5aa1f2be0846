"""A drill section's options."""

from typing import Annotated

from pydantic import Field

from worksheets.core.bounds import Bound
from worksheets.core.errors import refusal
from worksheets.core.grades import GRADES
from worksheets.core.numbers import Number
from worksheets.core.readers import Amount, Between, Choice, Flag, Schema, Several, Whole
from worksheets.core.settings import Settings
from worksheets.core.spelling import recognise
from worksheets.countries import COUNTRIES
from worksheets.puzzles.drill.data import LARGEST, MOST_HEADS, MOST_TERMS, OPERATIONS, PLACES, Form

BOUNDS = ("left", "right", "result")
ASKED = ("result", "operand", "remainder", "decimal-quotient")
MOST_DIGITS = 20
MOST_DECIMALS = 3
_MOST_CARRIES = 99
_MOST_LINES = 6
_LARGEST_STEP = 1_000_000
SOME_CARRIES = Bound(1, _MOST_CARRIES)
_CARRY_WORDS = {"none": Bound(0, 0), "some": SOME_CARRIES}


class Carries(Between):
    """A bound, or a word for one."""

    metavar = "BOUND|some"

    def read(self, raw: object) -> Bound:
        typed = str(raw) if isinstance(raw, str | bool) else ""
        word = recognise(typed, (*_CARRY_WORDS, "true", "false"))
        if word is None:
            return super().read(raw)
        return _CARRY_WORDS["some" if word in ("some", "true") else "none"]

    def write(self, value: Bound) -> object:
        return "some" if value == SOME_CARRIES else super().write(value)


class Place(Amount):
    """A place to round to."""

    def __init__(self) -> None:
        super().__init__(-LARGEST, LARGEST)

    def read(self, raw: object) -> Number:
        place = super().read(raw)
        if str(place) not in PLACES:
            raise refusal("unknown_choice", value=str(place), choices=PLACES)
        return place


class Operations(Several[str]):
    def split(self, text: str) -> list[str]:
        """Signs need nothing between them: `+-`."""
        words = super().split(text)
        return [part for word in words for part in (word if set(word) <= set("+-*/×÷") else [word])]

    def read(self, raw: object) -> tuple[str, ...]:
        return tuple(dict.fromkeys(super().read(raw)))

    def schema(self) -> Schema:
        """Names and other symbols are as good as the four signs."""
        one = {"anyOf": [self.item.schema(), {"type": "string"}]}
        return {"anyOf": [one, {"type": "array", "items": one}]}


_Numbers = Annotated[Bound | None, Between(Amount(-LARGEST, LARGEST))]
_Heads = Annotated[int | None, Whole(1, MOST_HEADS)]


class Options(Settings):
    operation: Annotated[tuple[str, ...], Operations(Choice(*OPERATIONS), most=8)] = Field(
        ("+",), description="+ - * / or their names, or a list, which is dealt evenly. Default: +."
    )
    form: Annotated[Form, Choice("line", "stack", "column", "grid")] = Field(
        "line",
        description="On a line, as a stacked fact, in columns on a digit grid, or as a grid of answers.",
    )
    left: _Numbers = Field(None, description="A bound on the first operand, or on a grid's top numbers.")
    right: _Numbers = Field(None, description="A bound on later operands, or on a grid's side numbers.")
    result: _Numbers = Field(None, description="A bound on the result. One value gives number bonds.")
    max: Annotated[Number | None, Amount(0, LARGEST)] = Field(
        None, description="The largest number anywhere. Default: one that suits the grade and the level."
    )
    tables: Annotated[Bound | None, Between(Whole(0, 100))] = Field(
        None, description="The times tables to multiply in or divide by, such as 7, 2-5 or [2, 5, 10]."
    )
    terms: Annotated[int, Whole(2, MOST_TERMS)] = Field(2, description="Operands: 2, or up to 4 for + and -.")
    multiple_of: Annotated[int | None, Whole(1, _LARGEST_STEP)] = Field(
        None, description="Such as 10 for whole tens: all operands of + and -, one factor, or the dividend."
    )
    doubles: Annotated[bool, Flag()] = Field(True, description="Allow equal operands, as in 4 + 4.")
    carries: Annotated[Bound | None, Carries(Whole(0, _MOST_CARRIES))] = Field(
        None, description="Carries and borrows in each problem: 0, a bound, or some."
    )
    make_ten: Annotated[bool, Flag()] = Field(
        False, description="Count making ten, or taking from ten, as no carry."
    )
    remainder: Annotated[str | None, Choice("none", "some", "mixed")] = Field(
        None, description="Whether no, every or every other division has one. Default: only at level medium."
    )
    short_division: Annotated[bool, Flag()] = Field(
        False, description="Divide under a bracket with no rows of working: remainders go between the digits."
    )
    round_to: Annotated[Number | None, Place()] = Field(
        None, description="Round each quotient to this place: 1, 0.1, 0.01 or 0.001."
    )
    carry_position: Annotated[str | None, Choice("above", "below")] = Field(
        None, description="Where columns have their carries. Default: by country."
    )
    subtraction_method: Annotated[str | None, Choice("regroup", "add-on")] = Field(
        None, description="How columns subtract. Default: by country."
    )
    blank: Annotated[str | None, Choice("result", "left", "right", "operand", "any")] = Field(
        None, description="The number to find. Default: the result, or an operand at level expert."
    )
    decimals: Annotated[int, Whole(0, MOST_DECIMALS)] = Field(0, description="Decimal places, up to 3.")
    fractions: Annotated[str | None, Choice("like", "unlike")] = Field(
        None, description="Fractions with one denominator (like) or different ones (unlike)."
    )
    denominators: Annotated[Bound | None, Between(Whole(2, 100))] = Field(
        None, description="A bound on the operands' denominators. Default: small ones, up to 12."
    )
    reduce: Annotated[bool | None, Flag()] = Field(
        None,
        description="Ask for lowest terms. Default: by country and grade; with no grade, true.",
    )
    working: Annotated[int | None, Whole(0, _MOST_LINES)] = Field(
        None, description="Lines of room between a problem and its answer. Default: what the method needs."
    )
    negatives: Annotated[bool, Flag()] = Field(False, description="Use negative numbers too.")
    across: _Heads = Field(None, description="A grid's top numbers. Default: as many as fit, up to 10.")
    down: _Heads = Field(None, description="A grid's side numbers. Default: as many as fit, up to 10.")

    derived = ("for_grade", "for_country", "room", "counts_reducing", "usual_working", "asked", "edges")
    edges: Annotated[str | None, Choice("ascending", "descending")] = Field(
        None, description="The order of a grid's top and side numbers, from the section's `order`."
    )
    for_grade: Annotated[int | None, Whole(GRADES[0], GRADES[-1])] = Field(
        None, description="The grade that default numbers suit."
    )
    for_country: Annotated[str | None, Choice(*COUNTRIES)] = Field(
        None, description="The stated country, whose grades default numbers suit."
    )
    room: Annotated[tuple[int, ...], Several(Whole(1, MOST_DIGITS), most=3)] = Field(
        (1, 1, 1),
        description="The least room, in digits, for the left operand, the right one and the result.",
    )
    counts_reducing: Annotated[bool, Flag()] = Field(
        True, description="Whether sums that reduce are a level higher, and are dealt a share."
    )
    usual_working: Annotated[int, Whole(0, _MOST_LINES)] = Field(
        0, description="The lines of room that a problem gets if its method needs any."
    )
    asked: Annotated[tuple[str, ...], Several(Choice(*ASKED, "mistake"))] = Field(
        ASKED[:2], description="What the problems ask for, which the title and the instruction follow."
    )

    @property
    def chosen_form(self) -> Form:
        """A written method asks for columns, unless `form` says otherwise."""
        is_written = self.short_division or self.carry_position or self.subtraction_method
        return "column" if is_written and not self.stated("form") else self.form

    @property
    def has_remainders(self) -> bool:
        return self.remainder in ("some", "mixed")

    @property
    def reduces(self) -> bool:
        return self.reduce is not False

    @property
    def digits(self) -> tuple[int, int, int]:
        """`room`, with its last value standing for any that are left out."""
        left, right, result, *_ = (*self.room, self.room[-1], self.room[-1])
        return left, right, result

    @property
    def adds(self) -> bool:
        return "+" in self.operation or "-" in self.operation
