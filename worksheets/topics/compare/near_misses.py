"""Numbers that are worth comparing. Each maker aims at a level, and what misses it is passed over."""

from collections.abc import Callable
from itertools import cycle
from math import lcm

from worksheets.core.chance import Chance
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact, as_decimal
from worksheets.core.numerals import value_of
from worksheets.topics.compare.options import Options

MOST_IN_A_PICTURE, MOST_ON_A_LINE = 99, 10
_FIRST_DENOMINATORS, _LATER_DENOMINATORS = (2, 3, 4, 6, 8), (2, 3, 4, 5, 6, 8, 10, 12)
_TRIES = 8  # for each number that is wanted

Maker = Callable[[], str]


def near_misses(count: int, kind: str, options: Options, level: Level, chance: Chance) -> list[str] | None:
    """`count` numbers of one kind, no two of them equal."""
    makers = {"whole": _whole, "decimals": _decimal, "fractions": _fraction, "negatives": _negative}
    make = makers[kind](count, options, level, chance)
    if make is None:
        return None
    found: dict[Exact, str] = {}
    for _ in range(_TRIES * count):
        numeral = make()
        found.setdefault(value_of(numeral), numeral)
        if len(found) == count:
            return chance.shuffled(found.values())
    return None


def equal_pair(kind: str, options: Options, level: Level, chance: Chance) -> list[str] | None:
    """The same whole number twice, a decimal with and without a last 0, or two names of one fraction."""
    if kind == "negatives" or (level == "easy" and options.largest > 10):
        return None  # these would teach nothing more
    if not (pair := near_misses(2, kind, options, level if level == "starter" else "easy", chance)):
        return None
    numeral, value = pair[0], value_of(pair[0])
    if "/" in numeral and value >= 2:
        return None
    if "/" not in numeral:
        return chance.shuffled([numeral, numeral + "0" * ("." in numeral)])
    times = chance.between(1, 4)
    other = f"{value.numerator * times}/{value.denominator * times}"
    if _mixes_forms(options) and chance.below(2):
        other = str(as_decimal(value))
    is_known = "/" not in other or value.denominator * times in _denominators(options)
    return (
        chance.shuffled([numeral, other]) if is_known and other != numeral and _has_unlike(options) else None
    )


def _whole(count: int, options: Options, level: Level, chance: Chance) -> Maker | None:
    largest = min(options.largest, MOST_IN_A_PICTURE) if level == "starter" else options.largest
    longest = len(str(largest * 4 // 5))
    length = chance.between(min(longest, max(2 + (longest > 2), longest - 2)), longest)
    digits = str(chance.between(10 ** (length - 1), min(largest, 10**length - 1)))

    def after(start: str, choices: str = "0123456789") -> str:
        return start + "".join(chance.pick(choices) for _ in range(length - len(start)))

    if largest <= 20 and level != "medium":
        return lambda: str(chance.between(1, largest))
    if level == "medium" or (level == "starter" and chance.below(3) == 0):
        shared = digits[: chance.between(1, max(1, length - 1))]
        return lambda: after(shared)
    if level == "hard" or (level == "starter" and chance.below(2)):
        moved = min(length, chance.between(2, 3) if count == 2 else 3 + (count > 4))
        if length > 2:
            digits = digits[:-2] + "0" + digits[-1]
        return lambda: (digits[:-moved] + "".join(chance.shuffled(digits[-moved:]))).lstrip("0") or digits
    # The shorter number, or the one with the smaller first digit, has the larger digits after it.
    first = max(int(digits[0]), count - 1)
    starts = cycle(range(first, -1, -1))

    def make() -> str:
        start = next(starts)
        return str(int(after(str(start), "01234" if start == first else "56789")))

    return make


def _decimal(count: int, options: Options, level: Level, chance: Chance) -> Maker | None:
    most = min(2, options.decimals or 1) if level == "starter" else options.decimals or 1
    whole = 0 if level == "starter" else chance.pick([0, chance.between(1, 9), chance.between(1, 9)])
    places, tenths = chance.between(1, most), chance.between(1, 8)
    # With only tenths, the other length is that of a whole number.
    lengths = [places] if level == "easy" else range(1 if most > 1 or level == "starter" else 0, most + 1)

    def make() -> str:
        length = chance.pick(lengths)
        if not length:
            return str(whole + chance.below(2))
        first = chance.between(1, 9) if most == 1 or count > 3 else tenths + chance.between(-1, 1)
        digits = str(first) + "".join(str(chance.below(10)) for _ in range(length - 1))
        return f"{whole}.{digits[:-1]}{digits[-1].replace('0', '5')}"

    return make


def _fraction(count: int, options: Options, level: Level, chance: Chance) -> Maker | None:
    known = _denominators(options)
    below, above = chance.pick(known[1:]), chance.pick([1, 1, 2, 3, chance.between(1, 5)])
    if level == "starter":
        level = chance.pick(["easy", "medium", "hard"])
    elif level == "easy" and options.has_met("mixed_numbers") and chance.below(4) == 0:
        return lambda: _over_one(chance.between(below + 1, 3 * below), below, chance)
    if level == "easy":
        return lambda: f"{chance.between(1, below - 1)}/{below}"
    if not _has_unlike(options):
        return None
    if level == "medium":
        return lambda: f"{above}/{chance.pick([each for each in known if each > above])}"
    limit = 24 if count == 2 else 30
    common = chance.pick([lcm(below, each) for each in known if lcm(below, each) <= limit])
    common = common if options.has_met("common_denominators") else below
    near, mixes = chance.between(25, 80), _mixes_forms(options) and chance.below(3) == 0

    def make() -> str:
        each = chance.pick([each for each in known if common % each == 0])
        top = min(each - 1, max(1, (near * each + 50) // 100 + chance.between(-1, 1) * (count > 2)))
        return f"0.{min(9, near // 10 + chance.below(2))}" if mixes and chance.below(2) else f"{top}/{each}"

    return make


def _over_one(above: int, below: int, chance: Chance) -> str:
    whole, rest = divmod(above, below)
    return f"{whole} {rest}/{below}" if rest and chance.below(2) else f"{above}/{below}"


def _negative(count: int, options: Options, level: Level, chance: Chance) -> Maker | None:
    reach = min(options.largest, MOST_ON_A_LINE if level == "starter" else 20)
    if level == "hard":
        whole = chance.below(min(reach, 9))
        is_due = options.has_met("fractions_with_decimals") or options.kinds == ("negatives",)
        return (lambda: f"-{whole + chance.below(2)}.{chance.between(1, 9)}") if is_due else None
    if level == "easy" and count > 2:
        numbers = cycle([-chance.between(1, reach), *chance.shuffled(range(reach + 1))])
        return lambda: str(next(numbers))
    return lambda: str(chance.between(-reach, -1 if level == "medium" and count == 2 else reach // 2))


def _denominators(options: Options) -> tuple[int, ...]:
    return _LATER_DENOMINATORS if options.has_met("mixed_numbers") else _FIRST_DENOMINATORS


def _has_unlike(options: Options) -> bool:
    """Before they are taught, only a sheet of nothing but fractions can have them."""
    return options.has_met("equivalent_fractions") or options.kinds == ("fractions",)


def _mixes_forms(options: Options) -> bool:
    return "decimals" in options.kinds and options.has_met("fractions_as_decimals")
