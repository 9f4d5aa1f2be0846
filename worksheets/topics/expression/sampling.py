"""Fills a pattern such as `n + n * n` with numbers that keep every step easy to do in the head."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from worksheets.core.chance import Chance
from worksheets.core.numbers import Exact, decimal_places
from worksheets.families.operations import INVERSE
from worksheets.topics.expression.options import Options, numbers_in
from worksheets.topics.expression.parser import parsed
from worksheets.topics.expression.tree import (
    IMPLIED,
    OVER,
    Group,
    Node,
    Numeral,
    Operation,
    Unknown,
    calculated,
    has_brackets,
    numeral,
    rebuilt,
    signs,
    value_of,
)

ANY = Unknown("n")  # in a pattern, any number
_TRIES = 8
_TABLE = 9
_LARGEST_DENOMINATOR = 30
_FRACTIONS = sorted({Fraction(above, below) for below in (2, 3, 4, 5, 6, 8, 9) for above in range(1, below)})
_SHORT_DECIMALS = [Fraction(each, 100) for each in (20, 25, 30, 40, 50, 60, 75, 80, 90, 120, 150, 180, 250)]


@lru_cache(maxsize=256)
def suitable(patterns: str, options: Options) -> list[Node]:
    """Of patterns split by commas, those that keep to the options, and if any can, to the grade."""
    trees = [parsed(each.strip())[0] for each in patterns.split(",")]
    allowed = {*(options.operation or "+-*/"), "^"}
    trees = [
        each for each in trees if set(signs(each)) <= allowed and not any(options.violated_in_form(each))
    ]
    if not (options.powers or (options.has_met("powers") and options.numbers in (None, "whole"))):
        trees = [each for each in trees if "^" not in signs(each)]
    if not (options.operation or options.powers or options.has_met("times_tables")):
        trees = [each for each in trees if set(signs(each)) <= {"+", "-"}] or trees
    return [each for each in trees if not (options.is_beginner and has_brackets(each))] or trees


def with_short_signs(tree: Node) -> Node:
    """With 3x for a number times a letter, and a letter stacked over its divisor."""

    def short(part: Node) -> Node | None:
        match part:
            case Operation(Numeral() as count, "*", Unknown() as letter) | Operation(
                Unknown() as letter, "*", Numeral() as count
            ):
                return Operation(count, IMPLIED, letter)
            case Operation(Numeral() as count, "*", Group() | Operation(Unknown(), "^") as rest):
                return Operation(count, IMPLIED, rebuilt(rest, short))
            case Operation(Unknown() as letter, "/", Numeral() as below) if below.text.isdigit():
                return Operation(letter, OVER, below)
        return None

    return rebuilt(tree, short)


class Filler:
    """A letter other than `n` has one value wherever it stands, which `values` keeps."""

    def __init__(self, options: Options, chance: Chance) -> None:
        self._chance, self._largest, self._numbers = chance, options.largest, options.numbers or "whole"
        self._options = options
        self.values: dict[str, Numeral] = {}

    def any_of(self, patterns: str) -> Node | None:
        trees = suitable(patterns, self._options)
        return self.filled(self._chance.pick(trees)) if trees else None

    def filled(self, pattern: Node) -> Node | None:
        for _ in range(_TRIES):
            self.values = {}
            found = self._part(pattern)
            if found and numbers_in(found[0], *self.values.values()) == self._numbers:
                return found[0]
        return None

    def worth(self, value: Exact, sign: str) -> Node | None:
        """Two numbers that make `value` with this sign."""
        if sign in "*/" and self._numbers == "whole":
            fitting = [each for each in range(2, _TABLE + 1) if sign == "/" or value % each == 0]
            right = numeral(self._chance.pick(fitting or [_TABLE]))
        else:
            right = self._number(sign, value if sign == "+" else self._largest - value + 1)
        left = calculated(value, INVERSE[sign], right.value)
        if not self._is_easy(left) or (sign == "*" and left == 1):
            return None
        return Operation(self.written(left), sign, right)

    def _part(self, pattern: Node) -> tuple[Node, Exact] | None:
        if isinstance(pattern, Group):
            inner = self._part(pattern.inner)
            return inner and (Group(inner[0]), inner[1])
        if isinstance(pattern, Unknown):
            return self._placed(pattern, self._number("+", self._largest + 1, share=1))
        if not isinstance(pattern, Operation):
            return pattern, value_of(pattern)
        sides = self._operands(pattern)
        if not sides:
            return None
        (left, first), (right, second) = sides
        value = calculated(first, pattern.sign, second)
        is_dull = pattern.sign in "*/^" and 1 in (first, second, value)
        is_long = pattern.sign == "*" and min(first, second) > _TABLE + 3
        if is_dull or is_long or not self._is_easy(value):
            return None
        if pattern.sign == "^" and isinstance(left, Numeral) and "/" in left.text:
            left = Group(left)
        return Operation(left, pattern.sign, right), value

    def _operands(self, pattern: Operation) -> Sequence[tuple[Node, Exact]] | None:
        """A side that is free is chosen last, to suit the other."""
        sign, left, right = pattern.sign, pattern.left, pattern.right
        if isinstance(left, Unknown) and left.name not in self.values:
            is_free = isinstance(right, Unknown)
            second = self._placed(right, self._number(sign)) if is_free else self._part(right)
            return second and [self._placed(left, self._before(sign, second[1])), second]
        first = self._part(left)
        if first and isinstance(right, Unknown):
            return [first, self._placed(right, self._after(first[1], sign))]
        second = first and self._part(right)
        return first and second and [first, second]

    def _placed(self, place: Node, number: Numeral) -> tuple[Node, Exact]:
        if isinstance(place, Unknown) and place != ANY:
            return place, self.values.setdefault(place.name, number).value
        return number, number.value

    def _before(self, sign: str, right: Exact) -> Numeral:
        if sign == "^":
            most = max((each for each in range(2, 21) if each**right <= self._largest), default=2)
            return numeral(self._chance.between(2, most)) if self._numbers == "whole" else self._number("*")
        if sign in "-/" and self._numbers in ("whole", "decimals"):
            whole = calculated(self._number(sign).value, "+" if sign == "-" else "*", right)
            if self._is_easy(whole):
                return numeral(whole)
        return self._number(sign)

    def _after(self, left: Exact, sign: str) -> Numeral:
        if sign == "/" and (divisors := [each for each in range(2, _TABLE + 1) if left % each == 0]):
            return numeral(self._chance.pick(divisors))
        return self._number(sign, left if sign == "-" else None)

    def _number(self, sign: str, below: Exact | None = None, share: int = 2) -> Numeral:
        chance, kind = self._chance, self._numbers
        if kind == "whole":
            most = self._largest // share
            if sign in "*/":
                most = _TABLE if self._largest <= 200 or chance.below(2) else min(25, self._largest // 20)
            elif not below and self._largest > 20:
                most = self._largest // chance.pick((3, 6, 10))
            least = 1 if self._largest <= 20 and sign in "+-" else 2
            return numeral(chance.between(least, max(least, min(most, int(below or most + 1) - 1))))
        if chance.below(4) == 0 or (kind == "decimals" and sign in "*/" and chance.below(3) == 0):
            return numeral(chance.between(2, 6))
        if kind == "decimals":
            return numeral(calculated(chance.between(2, 25 if sign in "*/" else 79), "/", 10))
        if kind == "mixed" and chance.below(2):
            return numeral(chance.pick(_SHORT_DECIMALS))
        return numeral(chance.pick(_FRACTIONS), True)

    def written(self, value: Exact) -> Numeral:
        return numeral(value, self._numbers != "decimals")

    def _is_easy(self, value: Exact) -> bool:
        if not 0 < value <= self._largest:
            return False
        if self._numbers == "decimals":
            return decimal_places(value) in (0, 1, 2)
        return value.denominator == 1 or (
            self._numbers != "whole" and max(value.numerator, value.denominator) <= _LARGEST_DENOMINATOR
        )
