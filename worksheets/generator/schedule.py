"""The plans for every sheet of one entry of `days`: for each audience's levels, on each of its days."""

from collections import Counter
from collections.abc import Callable, Sequence

from worksheets.config.days import DaySpec
from worksheets.config.request import Request
from worksheets.core import limits
from worksheets.core.errors import Findings, refusal
from worksheets.generator.advice import Adviser
from worksheets.generator.levelling import substitution_warning
from worksheets.generator.plan import Order, SectionPlan, dealing_order
from worksheets.generator.planner import Planner
from worksheets.generator.sharing import LevelMatcher, Plans, easiest_first
from worksheets.generator.shuffle import InstructionOf, shuffle_groups
from worksheets.generator.supply import Catalogue
from worksheets.sheets import Move

# Gives each section's count, by asking the page where none is stated.
CountsFor = Callable[[DaySpec, Plans], Sequence[int]]


class Schedule:
    def __init__(
        self,
        spec: DaySpec,
        request: Request,
        catalogue: Catalogue,
        counts_for: CountsFor,
        adviser: Adviser | None,
        findings: Findings,
    ) -> None:
        """Notes in `findings` whatever cannot be made."""
        self.spec, self.findings = spec, spec.findings(findings)
        planner = Planner(spec, request, catalogue, self.findings)
        advised = [planner.advised(audience, adviser) for audience in request.audiences]
        self.levels, self.advice = (
            [levels for levels, _ in advised],
            [advice for _, advice in advised],
        )  # by audience
        kinds = list(dict.fromkeys(self.levels))
        # For each day. Where answers are shared, the leader's come first.
        self.sheets = [{levels: planner.sheet(levels, day) for levels in kinds} for day in range(spec.sheets)]
        findings.warnings += filter(None, [planner.warning()])
        is_shared = request.setup.same_answers and not findings.errors
        if is_shared:
            self._share_answers(planner, request)
        self.counts: dict[Plans, Sequence[int]] = {}
        for plans in dict.fromkeys(plans for sheets in self.sheets for plans in sheets.values()):
            with self.findings.gather():
                if (stated := sum(plan.count or 1 for plan in plans)) > limits.PROBLEMS_PER_SHEET:
                    raise refusal(
                        "too_many_on_sheet", "sections", found=stated, limit=limits.PROBLEMS_PER_SHEET
                    )
                self.counts[plans] = counts_for(spec, plans)
        for sheets in self.sheets if is_shared and not findings.errors else ():
            fewest = list(map(min, zip(*(self.counts[plans] for plans in sheets.values()), strict=True)))
            self.counts |= dict.fromkeys(sheets.values(), fewest)
        self.groups: dict[Plans, list[list[SectionPlan]]] = {}  # to shuffle
        self._orders: dict[Plans, list[Order]] = {}

    def _share_answers(self, planner: Planner, request: Request) -> None:
        if any(each.facts for advice in self.advice for each in advice.values()):
            self.findings.warn("facts_not_returned", "same_answers")
        matcher, kinds = LevelMatcher(planner, self.findings), easiest_first(self.sheets[0])
        self.sheets = [
            matcher.matched({each: sheets[each] for each in kinds}, day)
            for day, sheets in enumerate(self.sheets)
        ]
        warning = substitution_warning(matcher.substitutes, request.audiences, "nearest_shared_levels")
        self.findings.warnings += filter(None, [warning])

    @property
    def problems(self) -> int:
        kinds = Counter(self.levels).items()
        return sum(
            sum(self.counts[sheets[levels]]) * count for sheets in self.sheets for levels, count in kinds
        )

    def moves(self, who: int) -> tuple[Move, ...]:
        return tuple(
            Move(index + 1, each.was, each.now, each.right, each.total)
            for index, each in self.advice[who].items()
            if each.now != each.was
        )

    def orders(self, plans: Plans) -> list[Order]:
        if plans not in self._orders:
            self._orders[plans] = list(map(dealing_order, plans, self.counts[plans]))
        return self._orders[plans]

    def find_shuffle_groups(self, instruction_of: InstructionOf) -> None:
        for plans in self.counts if self.spec.shuffle else ():
            self.groups[plans] = shuffle_groups(plans, instruction_of, self.findings)
