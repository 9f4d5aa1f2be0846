"""What marks ask of a pupil's next sheets: a level for each section, and missed facts again."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from worksheets.config.request import Audience
from worksheets.core.chance import Chance
from worksheets.core.levels import Level
from worksheets.families.interface import AnyProblem
from worksheets.generator.plan import SectionPlan
from worksheets.generator.series import Day, in_order_of_numbers
from worksheets.generator.supply import Candidate, Catalogue
from worksheets.sheets import SectionSpec


class Fact(NamedTuple):
    section: SectionSpec  # that it was printed in
    problem: AnyProblem
    owed: int  # how many more times it has to be right


class Advice(NamedTuple):
    was: Level
    now: Level
    right: int
    total: int
    facts: Sequence[Fact]


Counts = Callable[[SectionSpec, AnyProblem], bool]  # whether an earlier problem is of a section's kind
Adviser = Callable[[Audience, Counts], Advice | None]


class Returner:
    """Puts one pupil's missed facts in place of some of the problems that were dealt."""

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._times: Counter[Hashable] = Counter()

    def put_facts_in(self, day: Day, advice: Mapping[int, Advice]) -> None:
        for plan in day.plans:
            if plan.index in advice:
                self._section(day, plan, advice[plan.index].facts)

    def _section(self, day: Day, plan: SectionPlan, facts: Sequence[Fact]) -> None:
        family, dealt = plan.section.family, {slot.candidate.identity for _, slot in day.printed}
        places = [at for at, (each, _) in enumerate(day.printed) if each is plan]
        owed: list[tuple[Fact, Candidate]] = []
        for fact in facts:
            candidate = self._catalogue.candidate(family, fact.problem)
            if self._times[candidate.identity] < fact.owed and 2 * (len(owed) + 1) < len(places):
                self._times[candidate.identity] += 1
                owed += [(fact, candidate)] * (candidate.identity not in dealt)
        mixed = [
            candidate for fact, candidate in owed if family.has_room_for(fact.problem, plan.section.options)
        ]
        # One of another level may need other boxes or another instruction, so it follows as it was printed.
        apart = [(fact.section, candidate) for fact, candidate in owed if candidate not in mixed]
        if plan.self_check:
            apart = []  # the section must keep its problems, so these wait
        own, last = places[: len(places) - len(apart)], places[len(places) - len(apart) :]
        slots = [day.printed[at][1] for at in own]
        for at, candidate in zip(
            Chance(*day.stream, plan.stream, "facts").shuffled(range(len(own))), mixed, strict=False
        ):
            slots[at] = slots[at]._replace(candidate=candidate)
        for at, slot in zip(own, in_order_of_numbers(plan, slots), strict=True):
            day.printed[at] = plan, slot
        plans = {
            section.options: replace(plan, section=SectionSpec(family, section.options), self_check=None)
            for section, _ in apart
        }
        apart.sort(key=lambda each: list(plans).index(each[0].options))
        for at, (section, candidate) in zip(last, apart, strict=True):
            day.printed[at] = plans[section.options], day.printed[at][1]._replace(candidate=candidate)
