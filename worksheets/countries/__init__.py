"""How each country teaches, as data: a YAML file here for each, found by its name."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from worksheets.core.data_files import names_in, read_data, read_some

_HERE = Path(__file__).parent
COUNTRIES = tuple(names_in(_HERE))


class Notation(NamedTuple):
    point: str
    thousands: str  # between groups of three digits
    grouped_from: int  # the fewest digits that are grouped
    times: str
    divide: str
    rounds_to: str  # between a number and its rounded value
    remainder: str  # the letter that English words use for it
    clock_hours: int  # 12 or 24
    ruler: Literal["cm", "in"]  # the unit on the usual edge of a school ruler
    week_starts: Literal["sunday", "monday"]

    def sign(self, operation: str) -> str:
        return {"+": "+", "-": "−", "*": self.times, "/": self.divide}[operation]


class Methods(NamedTuple):
    """The methods of calculating, as a key shows them."""

    sum_carries: Literal["above", "on-rule", "below"]  # the top number, the rule, or the answer
    signs: Literal["last", "each"]  # the operands in a column that have their sign
    subtraction: Literal["regroup", "add-on"]
    # A digit that borrows is struck out and rewritten, has 10 written over it, or gets a small 1 in front.
    borrowed_ten: Literal["rewritten", "above", "in-front"]
    multiplication: Literal["stacked", "in-line"]  # in line, the highest digit comes first
    product_carries: Literal["above", "below", "in-cell", "unwritten"]
    partial_products: Literal["area", "grid", "cross"]  # an area model, the grid method or a Malkreuz
    division: Literal["bracket", "in-line"]
    working: Literal["full", "brief"]  # brief leaves out minus signs and the zeros that only hold a place
    table_first: bool  # 56 ÷ 7 is checked as 7 × 8, not 8 × 7
    last_factor: int  # where a times table ends
    young_sums: int  # the largest that is calculated up to grade 2
    triangle: Literal["fields", "circles"]  # how an arithmagon is drawn
    bridging: Literal["to-ten", "from-ten"]  # 13 − 9 is 13 − 3 − 6, or 10 − 9 + 3


class Header(NamedTuple):
    fields: list[str]
    boxed: bool  # the name is in a box, and the date beside the title


class Money(NamedTuple):
    """Coins and notes are counted in the smallest unit."""

    whole: str
    part: str  # empty where there is none
    coins: list[int]
    notes: list[int]


class Counting(NamedTuple):
    """The first work with numbers."""

    numerals: Literal["plain", "ticked", "barred"]  # as they are handwritten, named after the 7
    tally: Literal["gate", "sei"]  # five strokes make a gate, or 正; with 正, picture graphs stand upright
    twenty_frame: Literal["frames", "rows"]  # the first ten fills the left frame, or the top row


@dataclass(frozen=True, eq=False)
class Country:
    name: str
    language: str
    papers: list[str]  # on which it is its language's default; none for any paper
    spelling: str  # `us` lays the words of en-us.yaml over those of en.yaml
    notation: Notation
    methods: Methods
    header: Header
    money: Money
    units: Mapping[str, int]  # the first grade that meets each
    taught: Mapping[str, int | None]  # the same for ideas; None is not in grades k to 6
    largest_number: Mapping[int, int]  # by grade
    decimal_places: Mapping[int, int]
    counting: Counting

    def has_met(self, idea: str, grade: int | None) -> bool:
        """With no grade, whether any grade meets it."""
        first = self.taught[idea]
        return first is not None and (grade is None or first <= grade)


@cache
def country_named(name: str) -> Country:
    data = read_data(_HERE / f"{name}.yaml", typed=True)
    parts = {"notation": Notation, "methods": Methods, "header": Header, "money": Money, "counting": Counting}
    return Country(name, **data | {key: part(**data[key]) for key, part in parts.items()})


@cache
def usual_country(language: str, paper: str) -> Country:
    """That of the language, and where several have it, of the paper. Other languages go as English does."""
    homes = ((name, *read_some(_HERE / f"{name}.yaml", "language", "papers")) for name in COUNTRIES)
    speaking = {name: papers for name, spoken, papers in homes if spoken == language}
    fitting = [name for name, papers in speaking.items() if paper in papers] or [
        name for name, papers in speaking.items() if not papers
    ]
    return country_named(fitting[0]) if fitting else usual_country("en", paper)
