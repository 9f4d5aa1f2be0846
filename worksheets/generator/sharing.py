"""Sheets at several levels whose problems have the same answers.

The easiest sheet leads. It is dealt only problems whose answer every other level can have too.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import filterfalse

from worksheets.config.values import Mix
from worksheets.core.chance import Chance
from worksheets.core.errors import Findings, refusal
from worksheets.core.levels import LEVELS, Level
from worksheets.generator.dealer import Dealer, Suits
from worksheets.generator.levelling import by_nearness
from worksheets.generator.plan import SectionPlan, dealing_order, kept_with_plan
from worksheets.generator.planner import Levels, Planner
from worksheets.generator.self_checks import short_answer
from worksheets.generator.series import Day, Slot, warn_of_repeats
from worksheets.generator.stock import Stock
from worksheets.generator.supply import Candidate

_SURVEYED = 40  # of each of the leader's stocks
_LEAST_SHARE = 1 / 8  # of those, whose answers another level must have

Plans = tuple[SectionPlan, ...]


def easiest_first(sheets: Mapping[Levels, Plans]) -> list[Levels]:
    def difficulty(levels: Levels) -> float:
        found = [LEVELS.index(level) for plan in sheets[levels] for level in plan.levels]
        return sum(found) / max(1, len(found))

    return sorted(sheets, key=difficulty)


def _partners(plan: SectionPlan, stock: Stock, leading: Candidate) -> Iterator[Candidate]:
    return (
        each
        for each in stock.supply.alike(leading.problem)
        if each.problem.level == stock.level
        and (not plan.self_check or short_answer(plan, each) == short_answer(plan, leading))
    )


def _first_with_partner(plan: SectionPlan, stocks: Sequence[Stock], leading: Candidate) -> Stock | None:
    return next((stock for stock in stocks if any(_partners(plan, stock, leading))), None)


class LevelMatcher:
    """Gives each sheet, section by section, the nearest levels that share answers with the leader's."""

    def __init__(self, planner: Planner, findings: Findings) -> None:
        self._planner, self._findings = planner, findings
        self._matched: dict[Plans, Plans] = {}
        self.substitutes: dict[tuple[int, Mix], dict[Level, Level]] = {}

    def matched(self, sheets: Mapping[Levels, Plans], day: int) -> dict[Levels, Plans]:
        """`sheets` begin with the leader."""
        sections = list(zip(*sheets.values(), strict=True))
        for plans, mixes in zip(sections, zip(*sheets, strict=True), strict=True):
            if plans not in self._matched:
                self._matched[plans] = plans
                with self._findings.gather("sections", plans[0].index):
                    self._matched[plans] = plans if plans[0].own else self._section(mixes, plans, day)
        return dict(zip(sheets, zip(*map(self._matched.__getitem__, sections), strict=True), strict=True))

    def _section(self, mixes: Sequence[Mix | None], plans: Plans, day: int) -> Plans:
        leader, *others = plans
        pools = [
            [each for each in stock.survey(_SURVEYED) if not leader.self_check or short_answer(leader, each)]
            for stock in leader.stocks
        ]
        matched = [leader]
        for mix, plan in zip(mixes[1:], others, strict=True):
            nearest = {}
            for level in plan.levels:
                nearest[level], pools = self._nearest(level, matched, pools, day)
            changes = {asked: level for asked, level in nearest.items() if asked != level}
            if changes and mix:
                self.substitutes[leader.index, mix] = changes
            matched.append(self._replanned(plan, nearest, day) if changes else plan)
        was_varied = any(plan.levels != leader.levels for plan in others)
        if (
            was_varied
            and all(set(plan.levels) <= set(leader.levels) for plan in matched)
            and matched != [*plans]
        ):
            raise refusal("no_shared_answers", family=leader.section.family.name)
        return tuple(matched)

    def _nearest(
        self, asked: Level, easier: Sequence[SectionPlan], pools: list[list[Candidate]], day: int
    ) -> tuple[Level, list[list[Candidate]]]:
        """With what remains of the leader's problems. The easier sheets' levels are the last resort."""
        leader, hardest = easier[0], max(LEVELS.index(each.levels[-1]) for each in easier)
        for level in sorted(
            by_nearness(asked), key=lambda each: each != asked and LEVELS.index(each) <= hardest
        ):
            if not self._planner.can_make(leader.index, level):
                continue
            if (plan := self._planner.section(leader.index, Mix.of(level), day)) is None:
                continue
            left = [[each for each in pool if _first_with_partner(plan, plan.stocks, each)] for pool in pools]
            if sum(map(len, left)) >= max(1, _LEAST_SHARE * sum(map(len, pools))) and (
                all(left) or len(leader.levels) > 1
            ):
                return level, left
        raise refusal("no_shared_answers", family=leader.section.family.name)

    def _replanned(self, plan: SectionPlan, nearest: Mapping[Level, Level], day: int) -> SectionPlan:
        weights = zip(plan.levels, plan.weights * len(plan.levels), strict=False)
        return self._planner.section(plan.index, Mix(tuple(weights)).moved(nearest), day) or plan


@kept_with_plan
def _levels_in_order(plan: SectionPlan, count: int) -> list[Level]:
    return sorted((stock.level for _, stock in dealing_order(plan, count)), key=LEVELS.index)


def _stocks_for(plans: Plans, leading: Day, place: int) -> tuple[SectionPlan, list[Stock], list[Stock]]:
    """A follower's plan for a place, with its stocks at the level that is due there, and then all of them."""
    leader, slot = leading.printed[place]
    plan = plans[leading.plans.index(leader)]
    places = [at for at, (each, _) in enumerate(leading.printed) if each is leader]
    level = _levels_in_order(plan, len(places))[places.index(place)]
    variant = slot.stock.supply.spec.variant if slot.stock else ""
    stocks = sorted(plan.stocks, key=lambda each: (each.level != level, each.supply.spec.variant != variant))
    return plan, [each for each in stocks if each.level == level], stocks


def shareable(followers: Sequence[Plans], day: Day, place: int) -> list[Suits]:
    wanted = [_stocks_for(plans, day, place) for plans in followers]
    return [
        lambda candidate: all(_first_with_partner(plan, due, candidate) for plan, due, _ in wanted),
        lambda candidate: all(_first_with_partner(plan, every, candidate) for plan, _, every in wanted),
    ]


def following(leading: Day, plans: Plans, dealer: Dealer) -> Day:
    """The same answers in the same places, from another level's plans."""
    dealer.new_sheet([plan.example for plan in plans if plan.example])
    chance = Chance(*leading.stream, "follow")
    printed = []
    for place, (leader, slot) in enumerate(leading.printed):
        if leader.own:
            printed.append((plans[leading.plans.index(leader)], slot))
            continue
        plan, _, stocks = _stocks_for(plans, leading, place)
        stock = _first_with_partner(plan, stocks, slot.candidate)
        assert stock, "the leader was dealt only answers that can be shared"
        # Those that are aimed at come in no order, and each takes a search.
        aimed = _partners(plan, stock, slot.candidate) if stock.supply.aims else ()
        candidate = next(filterfalse(dealer.is_repeat, aimed), None) or dealer.freshest(
            chance.shuffled(_partners(plan, stock, slot.candidate))
        )
        assert candidate
        if dealer.is_repeat(candidate) and not plan.section.family.task(candidate.problem.task).blank:
            warn_of_repeats(plan, None, leading.findings)
        dealer.note(candidate)
        printed.append((plan, Slot(candidate)))
    return leading._replace(plans=plans, printed=printed)
