"""Reads an expression or an equation by recursive descent. The limits on tokens bound its depth."""

import re
from functools import lru_cache

from worksheets.core.errors import Refusal, refusal
from worksheets.core.limits import TYPED_PUZZLE_LENGTH
from worksheets.core.readers import FreeText, Several
from worksheets.core.spelling import plain
from worksheets.topics.expression.tokens import CLOSING, Token, tokens_of
from worksheets.topics.expression.tree import (
    BLANK,
    IMPLIED,
    Group,
    Negated,
    Node,
    Numeral,
    Operation,
    Unknown,
    negated,
    nodes,
    text_of,
    unknowns,
    value_of,
)

MOST_EXPONENT = 30
# What stands before each letter's value, in `3x + 2, x = 4` or `a + b when a = 1 and b = 2`.
WHERE = re.compile(r"(?: ?[,;] ?| (?:when|where|for|if|and) )(?=[A-Za-z] ?=)")


class Formula(FreeText):
    """An expression, or with two sides an equation, in its standard spelling."""

    def __init__(self, sides: int) -> None:
        super().__init__(TYPED_PUZZLE_LENGTH)
        self.sides = sides

    def read(self, raw: object) -> str:
        sides = parsed(plain(super().read(raw)))
        if len(sides) != self.sides:
            raise refusal("expression.no_equals" if len(sides) < self.sides else "expression.many_equals")
        # A division by zero is a mistake in the typing, wherever it is.
        for part in nodes(*sides):
            if not unknowns(part):
                value_of(part)
        return text_of(*sides)


class Formulas(Several[str]):
    def __init__(self, most: int) -> None:
        super().__init__(Formula(sides=1), most)

    def split(self, text: str) -> list[str]:
        """Not at spaces, which a mixed number has."""
        return text.split(",")


def typed_sides(text: str) -> tuple[Node, ...]:
    """No sides for text in another form: with words, or with values for its letters."""
    if not text or re.search("[A-Za-z]{3}", text) or WHERE.search(text):
        return ()
    return parsed(text + BLANK * text.endswith("="))


@lru_cache(maxsize=4096)
def parsed(text: str) -> tuple[Node, ...]:
    """What stands between the equals signs."""
    return _Parser(tokens_of(text)).sides()


class _Parser:
    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = [*reversed([*tokens, ""])]  # the next is last, and "" ends the text
        self._last: Token = ""

    def _take(self, *signs: str) -> bool:
        if self._tokens[-1] not in signs:
            return False
        self._last = self._tokens.pop()
        return True

    def _stuck(self, code: str) -> Refusal:
        around = (each if isinstance(each, str) else text_of(each) for each in (self._last, self._tokens[-1]))
        return refusal(code, value=" ".join(around).strip())

    def sides(self) -> tuple[Node, ...]:
        sides = [self._sum()]
        while self._take("="):
            sides.append(self._sum())
        if not self._take(""):
            raise self._stuck("expression.no_sign")
        if len(sides) > 2:
            raise refusal("expression.many_equals")
        return tuple(sides)

    def _sum(self) -> Node:
        tree = self._product()
        while self._take("+", "-"):
            tree = Operation(tree, str(self._last), self._product())
        return tree

    def _product(self) -> Node:
        tree, sign = self._signed(), ""
        while True:
            coming = self._tokens[-1]
            if self._take("*", "/"):
                sign = str(coming)
                tree = Operation(tree, sign, self._signed())
            elif coming in CLOSING or (isinstance(coming, Unknown) and coming.name != BLANK):
                if sign == "/":  # people disagree on 6 ÷ 2(1 + 2)
                    raise self._stuck("expression.doubtful_product")
                tree = Operation(tree, IMPLIED, self._power())
            else:
                return tree

    def _signed(self) -> Node:
        if not self._take("-"):
            return self._power()
        tree = self._power()
        return negated(tree) if isinstance(tree, Numeral) else Negated(tree)

    def _power(self) -> Node:
        base = self._operand()
        if not self._take("^"):
            return base
        exponent = self._last = self._tokens.pop()
        is_whole = isinstance(exponent, Numeral) and exponent.text.isdigit()
        if not (isinstance(exponent, Numeral) and is_whole and exponent.value <= MOST_EXPONENT):
            raise refusal("expression.odd_exponent", limit=MOST_EXPONENT)
        if self._take("^"):
            raise refusal("expression.power_tower", limit=MOST_EXPONENT)
        return Operation(base, "^", exponent)

    def _operand(self) -> Node:
        token = self._tokens[-1]
        if not isinstance(token, str):
            self._last = self._tokens.pop()
            return token
        if not self._take(*CLOSING):
            raise self._stuck("expression.no_number")
        inner = self._sum()
        if not self._take(CLOSING[token]):
            raise self._stuck("expression.no_sign")
        return Group(inner, token + CLOSING[token])
