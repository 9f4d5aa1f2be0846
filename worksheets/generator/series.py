"""Dealing one audience's sheets.

Each section is dealt as if it were alone. Only then is a problem that repeats another section's drawn again,
so that no other changes with it.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from worksheets.core.chance import Chance
from worksheets.core.errors import Findings
from worksheets.core.levels import LEVELS
from worksheets.generator.dealer import Dealer
from worksheets.generator.plan import Order, Portion, SectionPlan
from worksheets.generator.stock import Draws, Stock
from worksheets.generator.supply import Candidate


class Slot(NamedTuple):
    """One problem on a sheet, and where another could come from."""

    candidate: Candidate
    stock: Stock | None = None  # None for the teacher's own
    fallbacks: tuple[Stock, ...] = ()


class DayStream(NamedTuple):
    """Names the chance of one sheet."""

    seed: str
    audience: str
    number: int  # of the day, from 0


class Day(NamedTuple):
    plans: tuple[SectionPlan, ...]
    printed: list[tuple[SectionPlan, Slot]]  # in the order of their numbers
    stream: DayStream
    findings: Findings  # which know where its sections were typed


class Series:
    def __init__(self, history: Sequence[Candidate], findings: Findings) -> None:
        self._history, self._findings = history, findings
        self._dealers: dict[int, Dealer] = {}  # for each section
        self._overall: Dealer | None = None  # for the sections that share their family with another
        self._warned: set[int] = set()

    def deal(self, plans: tuple[SectionPlan, ...], orders: Sequence[Order], stream: DayStream) -> Day:
        families = [plan.section.family for plan in plans]
        is_alone = [families.count(family) == 1 for family in families]
        slots = [self._section(*each, stream) for each in zip(plans, orders, is_alone, strict=True)]
        if shared := {
            plan: each for plan, each, alone in zip(plans, slots, is_alone, strict=True) if not alone
        }:
            self._remove_repeats(shared, stream)
        printed = [
            (plan, slot)
            for plan, each in zip(plans, slots, strict=True)
            for slot in _in_order(plan, each, stream)
        ]
        return Day(plans, printed, stream, self._findings)

    def _section(self, plan: SectionPlan, order: Order, warns: bool, stream: DayStream) -> list[Slot]:
        if plan.own:
            return list(map(Slot, plan.own))
        if plan.index not in self._dealers:
            self._dealers[plan.index] = Dealer(self._history)
        dealer = self._dealers[plan.index]
        dealer.new_sheet([plan.example] if plan.example else [])
        draws: dict[Portion, Draws] = {}
        slots: list[Slot] = []
        for portion, stock in order:
            if portion not in draws:
                draws[portion] = Draws(*stream, plan.stream, portion.spec.variant, *portion.spec.levels)
            fallbacks = portion.stocks if len(portion.stocks) > 1 else ()
            stock, candidate = dealer.choose(stock, draws[portion], fallbacks)
            slot = Slot(candidate, stock, fallbacks)
            if self._takes(plan, slot, dealer, slots, warns):
                slots.append(slot)
        return slots

    def _takes(
        self, plan: SectionPlan, slot: Slot, dealer: Dealer, taken: Sequence[Slot], warns: bool
    ) -> bool:
        """A section that fills the page stops short of a repeat on it, once a supply has had its turn."""
        candidate, stock, _ = slot
        if stock and not stock.supply.may_repeat and dealer.is_repeat(candidate):
            had_turn = any(each.stock and each.stock.supply is stock.supply for each in taken)
            if plan.count is None and had_turn and dealer.is_on_sheet(candidate):
                return False
            if warns and plan.index not in self._warned:
                self._warned.add(plan.index)
                warn_of_repeats(plan, slot, self._findings)
        dealer.note(candidate)
        return True

    def _remove_repeats(self, sections: Mapping[SectionPlan, list[Slot]], stream: DayStream) -> None:
        dealer = self._overall = self._overall or Dealer(self._history)
        dealer.new_sheet([plan.example for plan in sections if plan.example])
        shown_by: dict[int, SectionPlan] = {}  # by likeness, and by reversal
        for plan in sections:
            for candidate in filter(None, (plan.example, *plan.own)):
                shown_by[candidate.likeness] = shown_by[candidate.reversal] = plan
            for candidate in plan.own:
                dealer.note(candidate)
        clashes: list[tuple[SectionPlan, Slot]] = []
        for plan, slots in sections.items():
            for slot in () if plan.own else list(slots):
                task = plan.section.family.task(slot.candidate.problem.task)
                is_shown = task.gives_away and shown_by.setdefault(slot.candidate.likeness, plan) is not plan
                is_reversed = (
                    shown_by.setdefault(slot.candidate.reversal, plan) is not plan and not task.blank
                )
                if is_shown or is_reversed or (not task.blank and dealer.is_repeat(slot.candidate)):
                    clashes.append((plan, slot))
                else:
                    dealer.note(slot.candidate)
        for plan, slot in clashes:
            assert slot.stock
            slots = sections[plan]
            position = next(at for at, each in enumerate(slots) if each is slot)
            stock, candidate = dealer.choose(
                slot.stock, Draws(*stream, plan.stream, "again", position), slot.fallbacks
            )
            del slots[position]
            if self._takes(
                plan, other := slot._replace(candidate=candidate, stock=stock), dealer, slots, True
            ):
                slots.insert(position, other)


def warn_of_repeats(plan: SectionPlan, slot: Slot | None, findings: Findings) -> None:
    """With no slot, more problems may fit the section than could be used."""
    if findings.has_warned(("repeats", "repeats_one", "repeats_found"), "sections", plan.index):
        return
    if not (slot and slot.stock and slot.stock.supply.is_complete):
        findings.warn("repeats_found", "sections", plan.index)
        return
    stocks = slot.fallbacks or (slot.stock,)
    found = sum(stock.holds(each) for each in slot.stock.supply.listed for stock in stocks)
    findings.warn("repeats" if found > 1 else "repeats_one", "sections", plan.index, found=found)


def in_order_of_numbers(plan: SectionPlan, slots: list[Slot]) -> list[Slot]:
    """If the plan asks for that."""
    if plan.order not in ("ascending", "descending"):
        return slots
    numbers = plan.section.family.numbers
    return sorted(slots, key=lambda each: numbers(each.candidate.problem), reverse=plan.order == "descending")


def _in_order(plan: SectionPlan, slots: list[Slot], stream: DayStream) -> list[Slot]:
    if plan.own:
        return slots
    tasks = [spec.task for spec in plan.specs]
    if plan.order in ("ascending", "descending"):
        slots = in_order_of_numbers(plan, slots)
    elif plan.order == "shuffled" or len(tasks) > len(plan.portions):
        slots = Chance(*stream, plan.stream, "order").shuffled(slots)
    if plan.order == "rising":
        slots.sort(key=lambda each: LEVELS.index(each.candidate.problem.level))
    # Each task has one instruction, so its problems stay together.
    return sorted(slots, key=lambda each: tasks.index(each.candidate.problem.task))
