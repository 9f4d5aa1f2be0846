"""The part of a supply that one place on a sheet may be filled from."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import inf

from worksheets.core.chance import Chance
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.generator.supply import Candidate, Supply

Sizes = tuple[Exact | float, Exact | float]  # the least and the greatest magnitude
ANY_SIZE: Sizes = (-inf, inf)


@dataclass(frozen=True, eq=False)
class Stock:
    supply: Supply
    level: Level
    sizes: Sizes = ANY_SIZE

    def holds(self, candidate: Candidate) -> bool:
        problem = candidate.problem
        return problem.level == self.level and (
            self.sizes is ANY_SIZE or self.sizes[0] <= self.supply.family.magnitude(problem) <= self.sizes[1]
        )

    def survey(self, most: int) -> list[Candidate]:
        """Typical problems, each once."""
        found = filter(self.holds, self.supply.survey(most * len(self.supply.spec.levels)))
        return list({each.identity: each for each in found}.values())[:most]


class Draws:
    """One stream of samples. Those of another level wait for their turn, so that few are wasted."""

    def __init__(self, *name: str | int) -> None:
        self.chance = Chance(*name)
        self._waiting: dict[Level, list[Candidate | Callable[[], Candidate | None]]] = {}

    def sample(self, stock: Stock) -> Candidate | None:
        candidate, waiting = None, self._waiting.get(stock.level)
        while waiting and not candidate:
            candidate = each() if callable(each := waiting.pop(0)) else each
        if not candidate:
            given, level = stock.supply.propose(self.chance)
            if level in (None, stock.level) and (candidate := stock.supply.judge(given)):
                level = candidate.problem.level
            if level and level != stock.level:
                # Many are never wanted, so one whose source knows its level is solved only in its turn.
                self._waiting.setdefault(level, []).append(candidate or partial(stock.supply.judge, given))
        return candidate if candidate and stock.holds(candidate) else None
