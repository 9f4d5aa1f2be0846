"""Calculations that remember how they are written, so that a key's working is the way to its answer."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from worksheets.core.numbers import Exact, Number
from worksheets.drawing.style import Style
from worksheets.families.operations import OPERATIONS


@dataclass(frozen=True, slots=True)
class Term:
    value: Exact
    parts: tuple[Exact | str, ...]
    is_sum: bool = False

    def __add__(self, other: "Term | int") -> "Term":
        return self._joined("+", other)

    def __sub__(self, other: "Term | int") -> "Term":
        return self._joined("-", other)

    def __mul__(self, other: "Term | int") -> "Term":
        return self._joined("*", other)

    def __truediv__(self, other: "Term | int") -> "Term":
        return self._joined("/", other)

    def _joined(self, sign: str, other: "Term | int") -> "Term":
        right = other if isinstance(other, Term) else term(other)
        is_sum = sign in "+-"
        before = self._bracketed(self.is_sum and not is_sum)
        after = right._bracketed(len(right.parts) > 1 if sign == "/" else right.is_sum and sign != "+")
        return Term(OPERATIONS[sign](self.value, right.value), (*before, sign, *after), is_sum)

    def _bracketed(self, is_needed: bool) -> tuple[Exact | str, ...]:
        return ("(", *self.parts, ")") if is_needed else self.parts

    @property
    def result(self) -> "Term":
        """As one number, for the next line."""
        return term(self.value)

    def equation(self, spell: Callable[[Exact], Number], style: Style) -> str:
        def text(part: Exact | str) -> str:
            if not isinstance(part, str):
                return style.written(spell(part))
            return f" {style.sign(part)} " if part in OPERATIONS else part

        return "".join(map(text, (*self.parts, " = ", self.value)))


def term(value: Exact) -> Term:
    return Term(value, (value,))


PI = term(Fraction("3.14"))
