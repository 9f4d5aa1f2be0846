"""Working, one operation at a time: forwards to a value, or backwards to an unknown."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from worksheets.core.errors import refusal
from worksheets.core.numbers import Exact
from worksheets.families.operations import INVERSE, RANKS, RESULTS
from worksheets.topics.expression.tree import (
    Group,
    Negated,
    Node,
    Numeral,
    Operation,
    Unknown,
    has_decimals,
    has_fractions,
    joined,
    numeral,
    rebuilt,
    signs,
    text_of,
    unknowns,
    value_of,
)


class Step(NamedTuple):
    reason: str  # its words are under `why.`
    work: Node
    result: Node
    rest: Node  # all that is left after it, or going backwards, what has been found


def with_values(tree: Node, values: Mapping[str, Node]) -> Node:
    return rebuilt(tree, lambda part: values.get(part.name) if isinstance(part, Unknown) else None)


def steps_of(tree: Node, in_fractions: bool = False) -> list[Step]:
    steps = []
    in_fractions = in_fractions or has_fractions(tree)
    if in_fractions and has_decimals(tree):
        converted = rebuilt(tree, _as_fraction)
        steps.append(Step("fractions", tree, converted, converted))
        tree = converted
    while ready := list(_ready(tree)):
        depth, operation = max(ready, key=lambda each: (each[0], RANKS[each[1].meaning]))
        result, reason = numeral(value_of(operation), in_fractions), _reason(tree, operation, depth)
        tree = replaced(tree, operation, result)
        steps.append(Step(reason, operation, result, tree))
    return steps


def stepped_value(tree: Node) -> Exact:
    """By the steps that a key shows, which checks them against `value_of`."""
    steps = steps_of(tree)
    return value_of(steps[-1].rest if steps else tree)


def replaced(tree: Node, old: Node, new: Node) -> Node:
    return rebuilt(tree, lambda part: new if part is old else None)


def _as_fraction(part: Node) -> Node | None:
    return numeral(part.value, True) if isinstance(part, Numeral) and "." in part.text else None


def _ready(tree: Node, depth: int = 0) -> Iterator[tuple[int, Operation]]:
    """The operations on two numbers, from the left, with how many brackets are round each."""
    if isinstance(tree, Group | Negated):
        yield from _ready(tree.inner, depth + isinstance(tree, Group))
    elif isinstance(tree, Operation):
        inner = [*_ready(tree.left, depth), *_ready(tree.right, depth)]
        yield from inner or [(depth, tree)]


def _reason(tree: Node, operation: Operation, depth: int) -> str:
    ranks = [RANKS[each] for each in signs(tree)]
    if len(ranks) == 1:
        return "last"
    if depth:
        return "brackets"
    if operation.sign == "^":
        return "power"
    return "times" if RANKS[operation.meaning] > min(ranks) else "left"


def unknown_first(left: Node, right: Node) -> tuple[Node, Node]:
    return (left, right) if unknowns(left) else (right, left)


def undoing(left: Node, right: Node) -> list[Step]:
    """The steps to an unknown that stands once. The last has it as its `result`."""
    whole, in_fractions = text_of(left, right), has_fractions(left, right)
    if len(unknowns(left, right)) != 1:
        raise refusal("expression.not_one_unknown", value=whole)
    side, other = unknown_first(left, right)
    steps: list[Step] = []

    def number(known: Node) -> Node:
        if isinstance(known, Numeral):
            return known
        worked = steps_of(known, in_fractions)
        steps.extend(each._replace(reason="known", rest=known) for each in worked)
        return rebuilt(worked[-1].rest if worked else known, lambda _: None)

    target = number(other)
    while not isinstance(side, Unknown | Numeral):
        if isinstance(side, Group):
            side = side.inner
            continue
        if isinstance(side, Negated):
            side = Operation(numeral(0), "-", side.inner)
        if side.sign == "^":
            raise refusal("expression.unknown_in_power", value=whole)
        is_left = bool(unknowns(side.left))
        sign, (side, known) = side.meaning, unknown_first(side.left, side.right)
        reason, work = _inverse(sign, is_left, number(known), target, whole)
        target = numeral(value_of(work), in_fractions)
        steps.append(Step(reason, work, target, side.inner if isinstance(side, Group) else side))
    if not steps or steps[-1].result != target:  # as in x = 5, or x = −(3 + 4)
        steps.append(Step("known", other, target, side))
    return steps


def _inverse(sign: str, is_left: bool, known: Node, target: Node, whole: str) -> tuple[str, Operation]:
    is_divisor = sign == "/" and not is_left
    if sign in "*/" and not value_of(known) and not value_of(target):
        raise refusal("expression.any_number", value=whole, several=True)
    if sign in "*/" and (not value_of(known) or (is_divisor and not value_of(target))):
        raise refusal("expression.no_number_fits", value=whole)
    if sign in "-/" and not is_left:
        return "divisor" if is_divisor else "taken", joined(known, sign, target)
    return RESULTS[sign], joined(target, INVERSE[sign], known)
