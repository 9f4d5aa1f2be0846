"""An expression as a sum of terms, each a whole multiple of a letter or a number alone."""

from worksheets.core.errors import refusal
from worksheets.topics.expression.tree import (
    BLANK,
    IMPLIED,
    Group,
    Negated,
    Node,
    Numeral,
    Operation,
    Unknown,
    numeral,
    text_of,
)

Term = tuple[str, int]  # its letter, which is "" for a number alone, and its coefficient


def expanded(tree: Node) -> list[Term]:
    """Without brackets, in the order written."""
    match tree:
        case Numeral(_, int(value)):
            return [("", value)]
        case Unknown(name) if name != BLANK:
            return [(name, 1)]
        case Group(inner):
            return expanded(inner)
        case Negated(inner):
            return _times(expanded(inner), -1)
        case Operation(left, "+" | "-" as sign, right):
            return expanded(left) + _times(expanded(right), 1 if sign == "+" else -1)
        case Operation(left, _, right) if tree.meaning == "*":
            one, other = expanded(left), expanded(right)
            for factor, terms in ((one, other), (other, one)):
                if not any(letter for letter, _ in factor):
                    return _times(terms, sum(count for _, count in factor))
    raise refusal("expression.not_linear", value=text_of(tree))


def _times(terms: list[Term], factor: int) -> list[Term]:
    return [(letter, count * factor) for letter, count in terms]


def in_order(terms: list[Term]) -> list[Term]:
    """Like terms together: the letters by the alphabet, and then the numbers."""
    return sorted(terms, key=lambda term: (not term[0], term[0]))


def collected(terms: list[Term]) -> list[Term]:
    totals: dict[str, int] = {}
    for letter, count in in_order(terms):
        totals[letter] = totals.get(letter, 0) + count
    return [(letter, count) for letter, count in totals.items() if count]


def sum_of(terms: list[Term]) -> Node:
    (letter, count), *rest = terms
    tree = _term(letter, count) if count >= 0 else Negated(_term(letter, -count))
    for letter, count in rest:
        tree = Operation(tree, "-" if count < 0 else "+", _term(letter, abs(count)))
    return tree


def _term(letter: str, count: int) -> Node:
    if not letter:
        return numeral(count)
    return Unknown(letter) if count == 1 else Operation(numeral(count), IMPLIED, Unknown(letter))
