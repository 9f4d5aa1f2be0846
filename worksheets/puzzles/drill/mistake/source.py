"""Candidates: the section's own drills, finished rightly or with one error."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from worksheets.core.chance import Chance
from worksheets.core.problems import ProblemSpec
from worksheets.families.interface import Source
from worksheets.puzzles.drill.data import Answer, Given
from worksheets.puzzles.drill.digits import magnitude
from worksheets.puzzles.drill.mistake.finding import slips_of
from worksheets.puzzles.drill.options import Options
from worksheets.puzzles.drill.room import digits_of
from worksheets.puzzles.drill.slip import Slip
from worksheets.puzzles.drill.solve import solve
from worksheets.puzzles.drill.source import Drills
from worksheets.puzzles.drill.spaces import variants

# The chance of being right at each turn. A page is sure of a right one, but not of how many it has.
_TURNS = (0, 0.2, 1, 0, 0, 0.3, 0.25)
_RIGHT_SHARE = sum(_TURNS) / len(_TURNS)
# Errors of method come most often. The others could be made in any drill, or are seen at a glance.
_OF_METHOD = 12
_WEIGHTS = {
    "miscounted": 3,
    "neighbouring-fact": 3,
    "not-multiplied": 3,
    "not-lined-up": 4,
    "forgot-ten": 2,
    "added": 1,
    "subtracted": 1,
}
# The errors that most drills allow would fill a page, so at each turn some are avoided.
_FORGOTTEN = ("forgot-carry", "not-reduced")
_UNCARRIED = ("carry-written-down", "smaller-from-larger")
_MISCOUNTS = ("miscounted", "neighbouring-fact")
_AVOIDED = (
    _UNCARRIED + _MISCOUNTS,
    _FORGOTTEN + _MISCOUNTS,
    (),
    _FORGOTTEN + _UNCARRIED,
    _MISCOUNTS,
    _FORGOTTEN,
    _UNCARRIED + _MISCOUNTS,
)
_KEPT_WITHOUT_METHOD, _KEPT_IF_AVOIDED = 0.3, 0.15
_PROBES = 200
_COST = 4  # times that of a plain drill


def plain_spec(spec: ProblemSpec) -> ProblemSpec:
    return replace(spec, variant=spec.variant.partition("|")[0])


@lru_cache(maxsize=2048)  # the turns of a variant are surveyed with the same samples
def _usable(question: Given, options: Options) -> tuple[Answer, list[Slip]]:
    """The right work, and the errors that fit the options and that their result tells from any other."""
    solved = solve(question, options, 2)
    if solved.level is None:
        return Answer(), []
    [answer] = solved.answers
    slips = slips_of(question, answer, options)
    # Only columns have room for a remainder that should not be there.
    may_remain = answer.remainder or (question.form == "column" and options.remainder != "none")
    names = Counter(outcome for outcome, _ in {((each.result, each.remainder), each.name) for each in slips})
    return answer, [
        each
        for each in slips
        if names[each.result, each.remainder] == 1
        and (options.fractions or digits_of(each.result) <= options.digits[2])
        and (options.max is None or magnitude(each.result) <= options.max)
        and (may_remain or not each.remainder)
    ]


@lru_cache(maxsize=256)
def holds_slips(options: Options, spec: ProblemSpec) -> bool | None:
    """Whether samples of one variant do. None if there are no samples, for the generator to tell why."""
    drills, chance, found = Drills(options, spec), Chance("probe"), None
    for question in filter(None, (drills.propose(chance) for _ in range(_PROBES))):
        if found := bool(_usable(question, options)[1]):
            break
    return found


def turns(options: Options, spec: ProblemSpec) -> list[str]:
    """Each of the drill's variants, once for each turn. The first is wrong, and so serves as the example."""
    names = variants(options, spec)
    plentiful = [name for name in names if holds_slips(options, replace(spec, variant=name))]
    dealt = [f"{name}|{turn}" for turn, name in enumerate(plentiful * len(_TURNS))]
    return dealt + [name for name in names if name not in plentiful]


class Mistakes(Source[Given]):
    def __init__(self, options: Options, spec: ProblemSpec) -> None:
        self._options, self._drills = options, Drills(options, plain_spec(spec))
        turn = spec.variant.partition("|")[2]
        self._right_share = _TURNS[int(turn) % len(_TURNS)] if turn else _RIGHT_SHARE
        self._avoided = _AVOIDED[int(turn) % len(_TURNS)] if turn else ()
        self._has_choice = len(spec.levels) > 1
        self.cost = _COST * self._drills.cost

    def propose(self, chance: Chance) -> Given | None:
        question = self._drills.propose(chance)
        if (
            question
            and not self._fresh(_usable(question, self._options)[1])
            and chance.random() > _KEPT_IF_AVOIDED
        ):
            return None
        return self._finished(question, chance, self._has_choice)

    def everything(self, chance: Chance) -> Iterator[Given | None]:
        return (self._finished(each, chance, False) for each in self._drills.everything(chance))

    def _fresh(self, slips: list[Slip]) -> list[Slip]:
        return [each for each in slips if each.name not in self._avoided]

    def _finished(self, question: Given | None, chance: Chance, is_choosy: bool) -> Given | None:
        """Right ones too are drills that could have gone wrong, so that their numbers tell nothing."""
        if question is None:
            return None
        answer, slips = _usable(question, self._options)
        weights = {each.name: _WEIGHTS.get(each.name, _OF_METHOD) for each in self._fresh(slips) or slips}
        is_dull = is_choosy and _OF_METHOD not in weights.values()
        if not slips or (is_dull and chance.random() > _KEPT_WITHOUT_METHOD):
            return None
        name = chance.pick([name for name, weight in weights.items() for _ in range(weight)])
        work: Answer | Slip = chance.pick([each for each in slips if each.name == name])
        if chance.random() < self._right_share:
            work = answer
        return replace(question, result=work.result, remainder=work.remainder)
