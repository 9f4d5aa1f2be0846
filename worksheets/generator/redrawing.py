"""Drawing single problems again, once a whole series has been dealt, so that no other changes."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import chain

from worksheets.core.errors import message
from worksheets.generator.dealer import Dealer, Suits
from worksheets.generator.self_checks import checkable, letters_by_place
from worksheets.generator.series import Day, Slot, in_order_of_numbers, warn_of_repeats
from worksheets.generator.stock import Draws, Stock
from worksheets.generator.supply import Candidate

# What the other levels' sheets ask of the problem in a place: all that they would like, then the least.
Shareable = Callable[[Day, int], Sequence[Suits]]


class Redrawer:
    def __init__(
        self, days: Sequence[Day], history: Sequence[Candidate], shareable: Shareable | None
    ) -> None:
        self._days, self._shareable = days, shareable
        self._dealer = Dealer([*history, *(slot.candidate for day in days for _, slot in day.printed)])

    def meet_demands(self) -> None:
        """Those of self-checking and of shared answers."""
        for day in self._days:
            for plan in day.plans:
                places = [at for at, (each, _) in enumerate(day.printed) if each is plan]
                if not plan.own and (plan.self_check or self._shareable):
                    # Each letter gets one answer before any gets a second, in case there are few.
                    firsts = {letter: at for at, letter in reversed([*letters_by_place(day, plan).items()])}
                    self._settle(day, sorted(places, key=lambda at: at not in firsts.values()))
                    slots = in_order_of_numbers(plan, [day.printed[at][1] for at in places])
                    for at, slot in zip(places, slots, strict=True):
                        day.printed[at] = plan, slot

    def _settle(self, day: Day, places: Sequence[int]) -> None:
        for turn, place in enumerate(places):
            plan, slot = day.printed[place]
            demands = self._demands(day, place, places[:turn])
            if demands[0](slot.candidate):
                continue
            self._dealer.forget(slot.candidate)
            draws = Draws(*day.stream, plan.stream, "demand", place)
            if other := self._another(day, place, draws, demands, slot.fallbacks, plan.stocks):
                self._put(day, place, other)
                continue
            needed = len(set(letters_by_place(day, plan).values()))
            code, setting = ("secret_needs_answers", "secret") if needed else ("no_shared_answers", "puzzle")
            family = plan.section.family.name
            day.findings.add([message(code, "sections", plan.index, setting, needed=needed, family=family)])
            day.findings.stop_if_any()

    def swap(self, numbers: Sequence[int]) -> None:
        turns: Counter[int] = Counter()
        for number in numbers:
            turns[number] += 1
            for day in self._days:
                self._swap_one(day, number, Draws(*day.stream, "swap", number, turns[number]))

    def _swap_one(self, day: Day, number: int, draws: Draws) -> None:
        if number > len(day.printed):
            day.findings.warn("swap_beyond_sheet", "swap", number=number, count=len(day.printed))
            return
        place = number - 1
        plan, slot = day.printed[place]
        if slot.stock is None:
            day.findings.warn("swap_own", "swap", number, number=number)
            return
        other: Slot | None
        if plan.self_check or self._shareable:
            demands = self._demands(day, place, set(range(len(day.printed))) - {place})
            other = self._another(day, place, draws, demands)
        else:
            self._show_sheet(day)
            other = slot._replace(candidate=self._dealer.choose(slot.stock, draws)[1])
        if other is None or self._dealer.is_on_sheet(other.candidate):
            day.findings.warn("swap_has_no_other", "swap", number, number=number)
        else:
            self._put(day, place, other)

    def _demands(self, day: Day, place: int, settled: Collection[int]) -> Sequence[Suits]:
        own = checkable(day, place, settled) if day.printed[place][0].self_check else None

        def with_own(shared: Suits) -> Suits:
            return lambda candidate: (own is None or own(candidate)) and shared(candidate)

        return list(map(with_own, self._shareable(day, place) if self._shareable else [lambda _: True]))

    def _another(
        self, day: Day, place: int, draws: Draws, demands: Sequence[Suits], *fallbacks: Sequence[Stock]
    ) -> Slot | None:
        """From its own stock if that has one that is not on the sheet, and else from the first that has."""
        _, slot = day.printed[place]
        self._show_sheet(day)
        repeat = None
        for stock in dict.fromkeys(filter(None, chain([slot.stock], *fallbacks))):
            if repeat and stock not in slot.fallbacks:
                break  # another level was not asked for, which is worse than a repeat
            found = (self._dealer.suiting(stock, draws, suits) for suits in demands)
            if candidate := next(filter(None, found), None):
                other = slot._replace(candidate=candidate, stock=stock)
                if not self._dealer.is_on_sheet(candidate):
                    return other
                repeat = repeat or other
        return repeat

    def _show_sheet(self, day: Day) -> None:
        examples = [each.example for each in day.plans if each.example]
        self._dealer.new_sheet(examples, [each.candidate for _, each in day.printed])

    def _put(self, day: Day, place: int, slot: Slot) -> None:
        plan, _ = day.printed[place]
        day.printed[place] = plan, slot
        if self._dealer.is_repeat(slot.candidate):
            warn_of_repeats(plan, None if plan.self_check or self._shareable else slot, day.findings)
        self._dealer.note(slot.candidate)
