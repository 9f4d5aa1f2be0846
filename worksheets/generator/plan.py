"""What each section of a sheet is to hold, worked out once before any problem is dealt."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import wraps
from itertools import zip_longest
from typing import Any, NamedTuple, TypeVar

from worksheets.core.levels import LEVELS, Level, apportion
from worksheets.core.problems import Blanks, ProblemSpec
from worksheets.generator.stock import ANY_SIZE, Sizes, Stock
from worksheets.generator.supply import Candidate, Supply
from worksheets.sheets import SectionSpec

_SURVEYED = 60

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Portion:
    """A section's problems from one supply, with each level's fixed share of them."""

    supply: Supply
    stocks: tuple[Stock, ...]  # one for each level, the commonest first
    weights: tuple[int, ...]

    @staticmethod
    def of(supply: Supply, sizes: Sizes = ANY_SIZE) -> "Portion":
        """Levels come as often as the supply has them, and so equally often for every pupil."""
        levels = supply.spec.levels
        found = Counter(
            levels if len(levels) == 1 else (each.problem.level for each in supply.survey(_SURVEYED))
        )
        weights = {level: min(1, found[level]) if supply.even_levels else found[level] for level in levels}
        ranked = sorted(levels, key=lambda level: -weights[level])
        return Portion(
            supply,
            tuple(Stock(supply, level, sizes) for level in ranked),
            tuple(weights[level] for level in ranked),
        )

    @property
    def spec(self) -> ProblemSpec:
        return self.supply.spec


class SelfCheck(NamedTuple):
    """What a section asks for, before there are problems."""

    has_bank: bool
    message: str | None
    typical: tuple[Blanks, ...]  # short answers, to plan room by and to take spares from


Order = Sequence[tuple[Portion, Stock]]  # where each of a section's problems comes from


@dataclass(frozen=True, eq=False)
class SectionPlan:
    index: int
    stream: str  # names its chance, wherever it stands
    section: SectionSpec
    count: int | None  # None fills the page
    portions: tuple[tuple[Portion, ...], ...] = ()  # for each weight, one for each variant
    weights: tuple[int | Fraction, ...] = ()
    own: tuple[Candidate, ...] = ()
    example: Candidate | None = None
    order: str = "rising"
    self_check: SelfCheck | None = None
    worked_out: dict[Hashable, Any] = field(default_factory=dict, init=False, repr=False)

    @property
    def stocks(self) -> list[Stock]:
        """Those that it deals from."""
        return [
            stock
            for variants in self.portions
            for portion in variants
            for stock, weight in zip(portion.stocks, portion.weights, strict=True)
            if weight
        ]

    @property
    def levels(self) -> list[Level]:
        return [level for level in LEVELS if any(stock.level == level for stock in self.stocks)]

    @property
    def specs(self) -> list[ProblemSpec]:
        return [portion.spec for variants in self.portions for portion in variants]


def kept_with_plan(work: Callable[[SectionPlan, int], T]) -> Callable[[SectionPlan, int], T]:
    """A cache that outlived the plan would keep all the problems of its build."""

    @wraps(work)
    def kept(plan: SectionPlan, count: int) -> T:
        if (work, count) not in plan.worked_out:
            plan.worked_out[work, count] = work(plan, count)
        result: T = plan.worked_out[work, count]
        return result

    return kept


@kept_with_plan
def shares(plan: SectionPlan, count: int) -> list[tuple[Portion, int]]:
    """How many of `count` problems each portion has: levels by their weights, and variants evenly."""
    taken = {portion: 0 for variants in plan.portions for portion in variants}
    dealt: Counter[str] = Counter()
    by_level = zip(plan.portions, apportion(count, plan.weights), strict=True)
    # Levels with few variants go first, so that the others can even the count out.
    for variants, share in sorted(by_level, key=lambda each: len(each[0])):
        for _ in range(share):
            portion = min(variants, key=lambda each: (dealt[each.spec.variant], taken[each]))
            taken[portion] += 1
            dealt[portion.spec.variant] += 1
    return list(taken.items())


def dealing_order(plan: SectionPlan, count: int) -> Order:
    """Stocks take turns, so that a shorter section has the first problems of a longer."""
    if plan.own:
        return []
    owed: dict[Level, Fraction] = dict.fromkeys(
        LEVELS, Fraction()
    )  # carried from portion to portion, so that small shares add up
    runs: dict[Stock, list[tuple[Portion, Stock]]] = {}
    for portion, share in shares(plan, count):
        parts = {
            stock: Fraction(weight, sum(portion.weights))
            for stock, weight in zip(portion.stocks, portion.weights, strict=True)
            if weight
        }
        for _ in range(share):
            owed |= {stock.level: owed[stock.level] + part for stock, part in parts.items()}
            stock = max(parts, key=lambda each: owed[each.level])
            owed[stock.level] -= 1
            runs.setdefault(stock, []).append((portion, stock))
    return [source for turn in zip_longest(*runs.values()) for source in turn if source]
