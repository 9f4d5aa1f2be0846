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
    dealer = Dealer([*history, *(slot.candidate for day in days for slots in day.slots for slot in slots)])
    turns: Counter[int] = Counter()
    for number in numbers:
        turns[number] += 1
        for day in days:
            _swap_one(day, number, Draws(*day.stream, "swap", number, turns[number]), dealer, findings)


def _swap_one(day: Day, number: int, draws: Draws, dealer: Dealer, findings: Findings) -> None:
    printed = [
        (plan, slots, at)
        for plan, slots in zip(day.plans, day.slots, strict=True)
        for at in range(len(slots))
    ]
    if number > len(printed):
        findings.warn("swap_beyond_sheet", "swap", number=number, count=len(printed))
        return
    plan, slots, at = printed[number - 1]
    if (stock := slots[at].stock) is None:
        findings.warn("swap_own", "swap", number, number=number)
        return
    examples = [each.example for each in day.plans if each.example]
    dealer.new_sheet(examples, [slot.candidate for slots in day.slots for slot in slots])
    _, candidate = dealer.choose(stock, draws)
    if dealer.is_on_sheet(candidate):
        findings.warn("swap_has_no_other", "swap", number, number=number)
        return
    slots[at] = slots[at]._replace(candidate=candidate)
    if dealer.is_repeat(candidate):
        warn_of_repeats(plan, slots[at], findings)
    dealer.note(candidate)
