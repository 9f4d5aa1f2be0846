"""Equations as trees, and as the text that a teacher types and a record stores."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from worksheets.core.errors import refusal
from worksheets.core.numbers import Number, Written, as_decimal, is_fraction, read_number
from worksheets.families.operations import RANKS

BLANK = "_"
ENDINGS = ("round up", "round down", "remainder")  # what a story does with a division's remainder
_MOST_TOKENS = 41
_TOKEN = re.compile(r"(?:\d+ )?\d+/\d+(?![\d.])|\d*\.?\d+|[a-z]+|\S", re.ASCII)


class Operation(NamedTuple):
    left: "Term"
    sign: str
    right: "Term"


Term = Number | str | Operation  # text is the unknown, or a role that a number will take


class Equation(NamedTuple):
    left: Term
    right: Term
    ending: str = ""

    @property
    def leaves(self) -> list[Number | str]:
        return [*leaves_of(self.left), *leaves_of(self.right)]

    @property
    def numbers(self) -> list[Number]:
        return [each for each in self.leaves if not isinstance(each, str)]

    @property
    def operations(self) -> list[Operation]:
        return [*operations_of(self.left), *operations_of(self.right)]

    @property
    def kind(self) -> str:
        written = [each for each in self.numbers if isinstance(each, Written)]
        return "fractions" if any(map(is_fraction, written)) else "decimals" if written else "whole"

    def __str__(self) -> str:
        return f"{text_of(self.left)} = {text_of(self.right)} {self.ending}".strip()


def leaves_of(term: Term) -> list[Number | str]:
    return [*leaves_of(term.left), *leaves_of(term.right)] if isinstance(term, Operation) else [term]


def operations_of(term: Term) -> Iterator[Operation]:
    """In the order in which they are worked."""
    if isinstance(term, Operation):
        yield from operations_of(term.left)
        yield from operations_of(term.right)
        yield term


def text_of(term: Term, leaf: Callable[[Number | str], str] = str, sign: Callable[[str], str] = str) -> str:
    if not isinstance(term, Operation):
        return leaf(term)
    left, right, rank = text_of(term.left, leaf, sign), text_of(term.right, leaf, sign), RANKS[term.sign]
    if isinstance(term.left, Operation) and RANKS[term.left.sign] < rank:
        left = f"({left})"
    if right[0] in "-−" or (isinstance(term.right, Operation) and RANKS[term.right.sign] <= rank):
        right = f"({right})"
    return f"{left} {sign(term.sign)} {right}"


@lru_cache(maxsize=4096)
def parsed(text: str) -> Equation:
    """From plain signs and digits."""
    ending = next((each for each in ENDINGS if text.endswith(each)), "")
    parser = _Parser(text, _TOKEN.findall(text.removesuffix(ending)))
    return Equation(parser.closed_by("="), parser.closed_by(""), ending)


class _Parser:
    def __init__(self, text: str, tokens: list[str]) -> None:
        self._text, self._tokens = text, ["", *reversed(tokens)]
        if len(tokens) > _MOST_TOKENS:
            raise refusal("story.long_equation", limit=_MOST_TOKENS)

    def closed_by(self, token: str) -> Term:
        term = self._chain(1)
        if self._tokens.pop() != token:
            raise refusal("story.odd_equation", value=self._text)
        return term

    def _chain(self, rank: int) -> Term:
        term = self._chain(2) if rank == 1 else self._operand()
        while RANKS.get(self._tokens[-1]) == rank:
            term = Operation(term, self._tokens.pop(), self._chain(2) if rank == 1 else self._operand())
        return term

    def _operand(self) -> Term:
        token = self._tokens.pop()
        if token == "(":
            return self.closed_by(")")
        if token in ("+", "-") and self._tokens[-1][-1:].isdigit():
            token += self._tokens.pop()
        if not re.fullmatch(r"_|[a-z]+|.*[0-9]", token):
            raise refusal("story.odd_equation", value=self._text)
        term = _number(token) if token[-1].isdigit() else token
        if self._tokens[-1] != "%":
            return term
        self._tokens.pop()
        return Operation(term, "/", 100) if isinstance(term, str) else as_decimal(term * Written("0.01"))


def _number(token: str) -> Number:
    """A price keeps its last zero."""
    number = read_number(token)
    return Written(token) if re.fullmatch(r"-?\d+\.\d0", token) else number
