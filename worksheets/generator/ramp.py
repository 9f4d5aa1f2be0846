"""A series that rises: through levels, or within one level by the size of its numbers."""

from collections.abc import Sequence
from math import ceil, inf

from worksheets.core.errors import Refusal
from worksheets.core.levels import Level
from worksheets.generator.levelling import by_nearness
from worksheets.generator.sourcing import Sourcing
from worksheets.generator.stock import Sizes
from worksheets.generator.supply import Supply

MOST_SIZE_STEPS = 5
_SURVEYED = 240


def ramp_step(day: int, days: int, steps: int) -> int:
    """Equal stretches of days for each step, from the first step to the last."""
    if days >= steps:
        return day * steps // days
    return round(day * (steps - 1) / (days - 1)) if days > 1 else 0


def ramp_levels(sourcing: Sourcing, asked: Sequence[Level]) -> list[Level]:
    """Those that the settings allow, or else the nearest that they do."""
    possible: list[Level] = []
    for level in asked:
        if _can_make(sourcing, [*possible, level]):  # they share one size, so they are tried together
            possible.append(level)
    outside = (level for level in by_nearness(asked[len(asked) // 2]) if level not in asked)
    return possible or [next((level for level in outside if _can_make(sourcing, [level])), asked[0])]


def _can_make(sourcing: Sourcing, levels: Sequence[Level]) -> bool:
    try:
        specs = sourcing.specs(levels, imposed=True)
        return sourcing.is_plentiful(sourcing.resolved(sourcing.stated, specs), specs)
    except Refusal:
        return False


def size_steps(supply: Supply, steps: int, count: int) -> list[Sizes] | None:
    """Rising stretches of size that each hold `count` problems, or None if they would all be alike."""
    seen = supply.survey(_SURVEYED)
    problems = {each.identity: each.problem for each in seen}
    sizes = sorted(map(supply.family.magnitude, problems.values()))
    # Where a survey meets no problem twice, there are far more than it saw.
    is_plentiful = len(problems) == len(seen) and not supply.is_rare
    length = max(ceil(len(sizes) / steps), 1 if is_plentiful else count)
    if length >= len(sizes) or (sizes[length - 1], sizes[-length]) == (sizes[-1], sizes[0]):
        return None
    starts = [step * (len(sizes) - length) // (steps - 1) for step in range(steps)]
    return [
        (sizes[start] if start else -inf, sizes[start + length - 1] if start < starts[-1] else inf)
        for start in starts
    ]
