"""Drawing single problems again, once a whole series has been dealt, so that no other changes."""

from collections import Counter
from collections.abc import Sequence

from worksheets.core.errors import Findings
from worksheets.generator.dealer import Dealer
from worksheets.generator.series import Day, warn_of_repeats
from worksheets.generator.stock import Draws
from worksheets.generator.supply import Candidate


def swap(
    days: Sequence[Day], numbers: Sequence[int], history: Sequence[Candidate], findings: Findings
) -> None:
    dealer = Dealer([*history, *(slot.candidate for day in days for _, slot in day.printed)])
    turns: Counter[int] = Counter()
    for number in numbers:
        turns[number] += 1
        for day in days:
            _swap_one(day, number, Draws(*day.stream, "swap", number, turns[number]), dealer, findings)


def _swap_one(day: Day, number: int, draws: Draws, dealer: Dealer, findings: Findings) -> None:
    if number > len(day.printed):
        findings.warn("swap_beyond_sheet", "swap", number=number, count=len(day.printed))
        return
    plan, slot = day.printed[number - 1]
    if slot.stock is None:
        findings.warn("swap_own", "swap", number, number=number)
        return
    dealer.new_sheet(
        [each.example for each in day.plans if each.example], [each.candidate for _, each in day.printed]
    )
    _, candidate = dealer.choose(slot.stock, draws)
    if dealer.is_on_sheet(candidate):
        findings.warn("swap_has_no_other", "swap", number, number=number)
        return
    day.printed[number - 1] = plan, slot._replace(candidate=candidate)
    if dealer.is_repeat(candidate):
        warn_of_repeats(plan, slot, findings)
    dealer.note(candidate)
