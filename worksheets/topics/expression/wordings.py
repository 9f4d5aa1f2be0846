"""The phrases and situations that an expression can be chosen for. Their words are under `wording.`."""

from collections.abc import Sequence
from functools import cache

from worksheets.core.chance import Chance
from worksheets.topics.expression.parser import parsed
from worksheets.topics.expression.steps import with_values
from worksheets.topics.expression.tree import IMPLIED, Node, Numeral, Operation, rebuilt, unknowns

NAMES = "abc"  # of the terms; a made problem has its letter in place of b
PHRASES = {
    "more": "b + a",
    "less": "b - a",
    "taken-from": "a - b",
    "product": "b * a",
    "quotient": "b / a",
    "divided-by": "a / b",
    "sum-times": "(a + b) * c",
    "difference-times": "(a - b) * c",
    "plus-product": "a + b * c",
    "minus-product": "a - b * c",
    "sum-divided": "(a + b) / c",
    "difference-divided": "(a - b) / c",
    "product-plus": "a * b + c",
    "product-minus": "a * b - c",
    "times-sum": "a * (b + c)",
    "minus-sum": "a - (b + c)",
}
SITUATIONS = {
    "bus": "b + a",
    "string": "b - a",
    "eggs": "a - b",
    "boxes": "b * a",
    "juice": "b / a",
    "rope": "a / b",
    "beads": "(a + b) * c",
    "stickers": "a + b * c",
    "ribbon": "a - b * c",
    "cards": "(a + b) / c",
    "plums": "(a - b) / c",
    "marbles": "a * b + c",
    "chairs": "a * b - c",
    "tulips": "a * (b + c)",
    "book": "a - (b + c)",
    "train": "a - b + c",
}
PATTERNS = PHRASES | SITUATIONS
# Several wordings share each set of choices, so that the set does not tell which of them is right.
_ADDING = ("b + a", "b - a", "a - b", "b * a")
_DIVIDING = ("b * a", "b / a", "a / b", "b - a")
_TIMES_LAST = ("(a + b) * c", "a + b * c", "(a - b) * c", "a - b * c")
_DIVIDED_LAST = ("(a + b) / c", "a + b / c", "(a - b) / c", "a - b / c")
_TIMES_FIRST = ("a * b + c", "a * (b + c)", "a * b - c", "a * (b - c)")
_SUMS = ("a - (b + c)", "a - b + c", "a + b - c", "a + b + c")
_RIVALS = (_ADDING, _DIVIDING, _TIMES_LAST, _DIVIDED_LAST, _TIMES_FIRST, _SUMS)


@cache
def term_count(wording: str) -> int:
    return len(unknowns(*parsed(PATTERNS[wording])))


@cache
def wordings_with(terms: int) -> list[str]:
    return [each for each in PATTERNS if term_count(each) == terms]


def rivals_of(wording: str, chance: Chance) -> list[str]:
    """Its own pattern and three wrong ones, in any order."""
    return chance.shuffled(chance.pick([each for each in _RIVALS if PATTERNS[wording] in each]))


def numbers_for(wording: str, chance: Chance) -> list[int]:
    """With three, every choice comes out whole and above 0, so that none can be ruled out by its value."""
    pattern, b, c = PATTERNS[wording], chance.between(3, 9), chance.between(2, 6)
    if term_count(wording) == 2:
        return [chance.between(12, 30) if pattern[0] == "a" else chance.between(2, 9), b]
    if pattern in _TIMES_LAST:
        return [b * c + chance.between(2, 15), b, c]
    if pattern in _DIVIDED_LAST:
        return [(b + chance.between(2, 6)) * c, b * c, c]
    if pattern in _TIMES_FIRST:
        return [chance.between(4, 12), c + chance.between(1, 6), c]
    return [chance.between(40, 96), b + chance.below(12), c + chance.below(12)]


def filled(pattern: str, terms: Sequence[Node], has_times_sign: bool = True) -> Node:
    tree = with_values(parsed(pattern)[0], dict(zip(NAMES, terms, strict=False)))
    return tree if has_times_sign else rebuilt(tree, _without_sign)


def _without_sign(part: Node) -> Node | None:
    """3x, and 3(x + 2) for (x + 2) × 3. A quotient keeps its sign, so that all the choices look alike."""
    if not (isinstance(part, Operation) and part.sign == "*" and unknowns(part)):
        return None
    count, rest = (part.left, part.right) if isinstance(part.left, Numeral) else (part.right, part.left)
    return Operation(count, IMPLIED, rest)
