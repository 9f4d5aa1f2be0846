"""An expression as a tree that keeps the form it was typed in, and its exact value."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from worksheets.core.errors import refusal
from worksheets.core.numbers import Exact, Number, as_decimal, as_fraction, places_of
from worksheets.families.operations import OPERATIONS

BLANK = "_"
IMPLIED = ""  # the sign of 3x
OVER = "over"  # that of a stacked x/4
MOST_DIGITS = 12
MOST_PLACES = 9
_MEANINGS = {IMPLIED: "*", OVER: "/"}


@dataclass(frozen=True, slots=True)
class Numeral:
    text: str  # 12/4, 1 3/4 and 2.50 stay as they are
    value: Exact


@dataclass(frozen=True, slots=True)
class Unknown:
    name: str  # a letter, or BLANK


@dataclass(frozen=True, slots=True)
class Group:
    inner: "Node"
    brackets: str = "()"


@dataclass(frozen=True, slots=True)
class Negated:
    inner: "Node"


@dataclass(frozen=True, slots=True)
class Operation:
    left: "Node"
    sign: str
    right: "Node"

    @property
    def meaning(self) -> str:
        """One of `+ - * / ^`, however it is written."""
        return _MEANINGS.get(self.sign, self.sign)


Node = Numeral | Unknown | Group | Negated | Operation


def nodes(*trees: Node) -> list[Node]:
    """In reading order."""
    found: list[Node] = []
    for tree in trees:
        _gather(tree, found)
    return found


def _gather(tree: Node, found: list[Node]) -> None:
    if isinstance(tree, Operation):
        _gather(tree.left, found)
        found.append(tree)
        _gather(tree.right, found)
    else:
        found.append(tree)
        if isinstance(tree, (Group, Negated)):
            _gather(tree.inner, found)


def numerals(*trees: Node) -> list[Numeral]:
    return [each for each in nodes(*trees) if isinstance(each, Numeral)]


def unknowns(*trees: Node) -> list[str]:
    return [each.name for each in nodes(*trees) if isinstance(each, Unknown)]


def signs(*trees: Node) -> list[str]:
    return [each.meaning for each in nodes(*trees) if isinstance(each, Operation)]


def has_brackets(*trees: Node) -> bool:
    """Those that only hold a number, as in (−3), do not count."""
    return any(isinstance(each, Group) and signs(each) for each in nodes(*trees))


def has_fractions(*trees: Node) -> bool:
    return any("/" in each.text for each in numerals(*trees))


def is_stacked(*trees: Node) -> bool:
    return has_fractions(*trees) or any(
        isinstance(each, Operation) and each.sign == OVER for each in nodes(*trees)
    )


def has_decimals(*trees: Node) -> bool:
    return any("." in each.text for each in numerals(*trees))


def rebuilt(tree: Node, swap: Callable[[Node], Node | None]) -> Node:
    """With what `swap` gives in place of a part, and with brackets only where a number then needs them."""
    if (swapped := swap(tree)) is not None:
        return swapped
    if isinstance(tree, (Group, Negated)):
        inner = rebuilt(tree.inner, swap)
        if isinstance(tree, Group):
            return inner if isinstance(inner, Numeral) else Group(inner, tree.brackets)
        return negated(inner)
    if isinstance(tree, Operation):
        return joined(rebuilt(tree.left, swap), tree.sign, rebuilt(tree.right, swap))
    return tree


def negated(tree: Node) -> Node:
    if not isinstance(tree, Numeral):
        return Negated(tree)
    return Numeral(tree.text[1:] if tree.text[0] == "-" else "-" + tree.text, -tree.value)


def joined(left: Node, sign: str, right: Node) -> Operation:
    """Written so that numbers that have been put in cannot be misread."""
    base = right.left if isinstance(right, Operation) else right
    if sign == IMPLIED and isinstance(base, Numeral):
        sign = "*"
    if sign == OVER and not all(isinstance(each, Unknown) or _is_plain(each) for each in (left, right)):
        return Operation(_bracketed(left), "/", _bracketed(right))
    if sign == "^" and isinstance(left, Numeral) and (left.value < 0 or "/" in left.text):
        left = Group(left)
    return Operation(left, sign, _bracketed(right))


def _is_plain(tree: Node) -> bool:
    return isinstance(tree, Numeral) and tree.text.isdigit()


def _bracketed(tree: Node) -> Node:
    return Group(tree) if isinstance(tree, Numeral) and tree.value < 0 else tree


def text_of(*sides: Node) -> str:
    """In the form that the parser reads."""
    return " = ".join(map(_text, sides))


def _text(tree: Node) -> str:
    match tree:
        case Numeral(text) | Unknown(text):
            return text
        case Group(inner, brackets):
            return brackets[0] + _text(inner) + brackets[1]
        case Negated(inner):
            return "-" + _text(inner)
    between = {IMPLIED: "", OVER: "/", "^": "^"}.get(tree.sign, f" {tree.sign} ")
    return _text(tree.left) + between + _text(tree.right)


def value_of(tree: Node, letter: Exact | None = None) -> Exact:
    """`letter` is the value of any letter in it."""
    if isinstance(tree, Numeral):
        return tree.value
    if isinstance(tree, Unknown):
        if letter is not None:
            return letter
        raise refusal(
            "expression.no_equals" if tree.name == BLANK else "expression.no_value", letter=tree.name
        )
    if isinstance(tree, Group):
        return value_of(tree.inner, letter)
    if isinstance(tree, Negated):
        return -value_of(tree.inner, letter)
    left, sign, right = value_of(tree.left, letter), tree.meaning, value_of(tree.right, letter)
    if sign == "/" and not right:
        raise refusal("expression.divides_by_zero", value=text_of(tree))
    if sign == "^" and not left and not right:
        raise refusal("expression.zero_to_zero")
    result = calculated(left, sign, right)
    if max(abs(result.numerator), result.denominator) >= 10**MOST_DIGITS:
        raise refusal("expression.too_large", value=text_of(tree), limit=MOST_DIGITS)
    return result


def calculated(left: Exact, sign: str, right: Exact) -> Exact:
    result = left ** int(right) if sign == "^" else OPERATIONS[sign](left, right)
    return int(result) if result.denominator == 1 else result


def noted(value: Exact, in_fractions: bool) -> Number:
    """A result as a fraction among fractions, and otherwise as a decimal if it has a short one."""
    return as_fraction(value) if in_fractions or places_of(value) > MOST_PLACES else as_decimal(value)


def numeral(value: Exact, in_fractions: bool = False) -> Numeral:
    return Numeral(
        str(value) if isinstance(value, int) else _spelt(*value.as_integer_ratio(), in_fractions), value
    )


@lru_cache(maxsize=1024)  # the text only, since `replaced` tells equal numerals apart by identity
def _spelt(above: int, below: int, in_fractions: bool) -> str:
    return str(noted(Fraction(above, below), in_fractions))


def largest_in(*trees: Node) -> Exact:
    return max((max(each.value, -each.value) for each in numerals(*trees)), default=0)
