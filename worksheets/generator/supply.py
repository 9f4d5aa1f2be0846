"""The checked problems that fit one spec: sampled while they are plentiful, and listed when they are few.

All work is bounded by counts, in units of a Source's `cost`, so results never depend on the clock.
"""

from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property
from itertools import islice, tee
from typing import Any, Literal, NamedTuple

from worksheets.core.chance import Chance
from worksheets.core.plain_data import to_json
from worksheets.core.problems import ProblemSpec, Puzzle
from worksheets.core.settings import Settings
from worksheets.families.interface import AnyFamily, AnyProblem
from worksheets.generator.verify import checked

_SAMPLE_WORK = 2_000
_BATCH_WORK = 10_000
_FEWEST_TRIES = 20
_MOST_BATCHES = 12
_MOST_REMEMBERED = 20_000
_INDEX_WORK = 8_000
_AIMS, _ENOUGH_ALIKE = 24, 3


class Candidate(NamedTuple):
    problem: AnyProblem
    identity: int
    likeness: int
    reversal: int  # the identity itself, where nothing is its reversal


class Catalogue:
    """Small numbers for identities and likenesses, which are cheaper to count than whole puzzles."""

    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {}

    def candidate(self, family: AnyFamily, problem: AnyProblem) -> Candidate:
        numbers = self._numbers
        identity = numbers.setdefault((family.name, 0, family.identity(problem)), len(numbers))
        likeness = numbers.setdefault((family.name, 1, family.likeness(problem)), len(numbers))
        if (reversal := family.reversal(problem)) is None:
            return Candidate(problem, identity, likeness, identity)
        return Candidate(
            problem, identity, likeness, numbers.setdefault((family.name, 2, reversal), len(numbers))
        )


class Supply:
    def __init__(self, family: AnyFamily, options: Settings, spec: ProblemSpec, catalogue: Catalogue) -> None:
        self.spec = spec
        self.may_repeat = family.task(spec.task).blank
        self.family, self._options, self._catalogue = family, options, catalogue
        self._source = family.source(options, spec)
        self.even_levels, self.aims = self._source.even_levels, self._source.aims
        self.propose = self._source.propose_graded
        self.tries = max(_FEWEST_TRIES, _SAMPLE_WORK // self._source.cost)
        self.is_rare = False  # sampling is of no use
        self._sampled: dict[int, bool] = {}
        self._judged: dict[Any, Candidate | Literal[False] | None] = {}
        self._aimed: dict[Puzzle[Any], Iterator[Candidate]] = {}
        self._listing = self._source.everything(Chance("everything"))
        self._listed: set[int] = set()
        self._batches: list[list[Candidate]] = []
        self.is_complete = False

    @property
    def listed(self) -> list[Candidate]:
        return [candidate for batch in self._batches for candidate in batch]

    def sample(self, chance: Chance) -> Candidate | None:
        return self.judge(self._source.propose(chance))

    def can_be_sampled(self, work: int = _SAMPLE_WORK) -> bool:
        if work not in self._sampled:
            chance = Chance("probe")
            tries = range(max(1, self.tries * work // _SAMPLE_WORK))
            self._sampled[work] = any(self.sample(chance) for _ in tries)
        return self._sampled[work]

    def survey(self, most: int) -> list[Candidate]:
        """Typical problems, with any repeats. They are the same for every seed and pupil."""
        if self.is_rare:
            return self.batch(0)[:most]
        chance = Chance("probe")
        return list(islice(filter(None, (self.sample(chance) for _ in range(self.tries))), most))

    def alike(self, problem: AnyProblem) -> Iterable[Candidate]:
        """Some with the same answer as a problem of another supply. They are the same for every seed."""
        answer = self.family.shared_answer(problem)
        if problem.task == self.spec.task and (itself := self.judge(problem.given)):
            return [itself]
        if not self.aims:
            return self._by_answer.get(answer, [])
        if problem.puzzle not in self._aimed:
            chance = Chance("alike", to_json(problem.given))
            tries = filter(None, (self.judge(self._source.alike(problem, chance)) for _ in range(_AIMS)))
            hits = (each for each in tries if self.family.shared_answer(each.problem) == answer)
            self._aimed[problem.puzzle] = islice(hits, _ENOUGH_ALIKE)
        # The first is usually enough, so the search goes no further than is read.
        self._aimed[problem.puzzle], found = tee(self._aimed[problem.puzzle])
        return found

    @cached_property
    def _by_answer(self) -> dict[Hashable, list[Candidate]]:
        chance, tries = Chance("index"), range(_INDEX_WORK // self._source.cost)
        found = self.batch(0) if self.is_rare else filter(None, (self.sample(chance) for _ in tries))
        index: dict[Hashable, list[Candidate]] = {}
        for each in {each.identity: each for each in found}.values():
            index.setdefault(self.family.shared_answer(each.problem), []).append(each)
        return index

    def has_any(self) -> bool:
        """Tried with a stream of its own, so that the verdict is the same for every seed and pupil."""
        self.is_rare = not self.can_be_sampled()
        return not self.is_rare or bool(self.batch(0))

    def batch(self, number: int) -> list[Candidate]:
        """The problems that one more bounded stretch of listing adds. Empty when there is no more to gain."""
        while len(self._batches) <= number < _MOST_BATCHES and not self.is_complete:
            length = max(2 * _FEWEST_TRIES, _BATCH_WORK // self._source.cost)
            if self._batches and len(self._batches[-1]) < length * self._source.worthwhile_share:
                break
            givens = list(islice(self._listing, length))
            self.is_complete = len(givens) < length
            self._batches.append([])
            for candidate in filter(None, map(self.judge, givens)):
                if candidate.identity not in self._listed:
                    self._listed.add(candidate.identity)
                    self._batches[-1].append(candidate)
        return self._batches[number] if number < len(self._batches) else []

    def ends_within(self, batches: int) -> bool:
        """Whether that many batches hold every problem that fits."""
        return self.is_complete and len(self._batches) <= batches

    def judge(self, given: Any) -> Candidate | None:
        """Solved and checked, if it fits the spec."""
        if given is None:
            return None
        if (known := self._judged.get(given, False)) is not False:
            return known
        family, puzzle = self.family, Puzzle(self.spec.task, given)
        problem = checked(family, puzzle, family.solve(puzzle, self._options))
        candidate = None
        if (
            problem
            and problem.level in self.spec.levels
            and not any(family.violated_options(problem, self._options))
        ):
            candidate = self._catalogue.candidate(family, problem)
        if len(self._judged) < _MOST_REMEMBERED:
            self._judged[given] = candidate
        return candidate
