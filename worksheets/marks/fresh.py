"""New problems like those of a stored section."""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from worksheets.config.model import PageSettings, SectionSettings
from worksheets.config.sections import Section
from worksheets.core.errors import Refusal
from worksheets.core.levels import Level
from worksheets.core.problems import ProblemSpec
from worksheets.core.settings import Settings
from worksheets.families import family, family_names
from worksheets.families.interface import AnyFamily, AnyProblem
from worksheets.families.task import TopicOptions
from worksheets.generator.dealer import Dealer
from worksheets.generator.levelling import Leveller, by_nearness
from worksheets.generator.sourcing import Sourcing
from worksheets.generator.stock import Draws, Stock
from worksheets.generator.supply import Candidate, Catalogue
from worksheets.marks.results import Attempt
from worksheets.sheets import SectionSpec

_SURVEYED = 60


class Item(NamedTuple):
    section: SectionSpec
    problem: AnyProblem


class Shelf(NamedTuple):
    """Where problems of one task and level come from, and the section that draws them."""

    section: SectionSpec
    stocks: Sequence[Stock]
    skill: str | None = None  # None takes any


class Shelves:
    """Shared by all the pupils of a review."""

    def __init__(self, page: PageSettings) -> None:
        self._page, self.catalogue = page, Catalogue()
        self._sourcing, self._plain = cache(self._new_sourcing), cache(SectionSpec)
        self._at, self._of_skill, self.puzzle = (
            cache(self._new_shelf),
            cache(self._new_of_skill),
            cache(self._puzzle),
        )

    def plain(self, section: SectionSpec) -> SectionSpec:
        """With its instruction, and without its heading, example or self-check."""
        return self._plain(section.family, section.options, None, section.instructions)

    def at_level(self, attempt: Attempt, level: Level) -> Shelf | None:
        return self._at(self.plain(attempt.section), attempt.problem.task, level)

    def of_skill(self, attempt: Attempt) -> Shelf | None:
        section, problem = self.plain(attempt.section), attempt.problem
        return self._of_skill(
            section, problem.task, problem.level, section.family.skill(problem, section.options)
        )

    def _new_sourcing(self, found: AnyFamily, options: Settings, task: str | None) -> Sourcing:
        settings = SectionSettings.model_construct(task=task)
        return Sourcing(Section(0, found, settings, options), self._page, self.catalogue)

    def _new_shelf(self, section: SectionSpec, task: str, level: Level) -> Shelf | None:
        sourcing = self._sourcing(section.family, section.options, task)
        with suppress(Refusal):
            specs = sourcing.specs([level])
            start = _for_generating(sourcing, specs)
            sourcing = self._sourcing(section.family, start, task)
            if options := Leveller(sourcing, start, specs).options_for([level]):
                stocks = [
                    Stock(each, level) for each in sourcing.supplies(options, specs[0]) if each.has_any()
                ]
                own = (
                    section
                    if options == section.options
                    else self._plain(section.family, options, None, None)
                )
                return Shelf(own, stocks) if stocks else None
        return None

    def _new_of_skill(self, section: SectionSpec, task: str, level: Level, skill: str) -> Shelf | None:
        shelf = next(filter(None, (self._at(section, task, each) for each in by_nearness(level))), None)
        if shelf is None:
            return None
        shelf = shelf._replace(skill=skill)
        likely = [
            each for each in shelf.stocks if any(_has_skill(shelf, one) for one in each.survey(_SURVEYED))
        ]
        return shelf._replace(stocks=likely or shelf.stocks)

    def _puzzle(self) -> Shelf:
        found = next(each for each in map(family, family_names()) if each.suits_any_grade)
        sourcing = self._sourcing(found, found.options.read({}), None)
        specs = sourcing.specs(["hard"])
        options = sourcing.resolved(sourcing.stated, specs)
        return Shelf(
            SectionSpec(found, options),
            [Stock(each, "hard") for each in sourcing.supplies(options, specs[0])],
        )


def _for_generating(sourcing: Sourcing, specs: tuple[ProblemSpec, ...]) -> Settings:
    """Options that were stretched round a teacher's problems of several tasks may be too wide for one."""
    stored = sourcing.stated
    if isinstance(stored, TopicOptions) and stored.is_own:
        try:
            sourcing.resolved(stored, specs)
        except Refusal:
            return sourcing.resolved(sourcing.family.options.read({}), specs)
    return stored


def _has_skill(shelf: Shelf, candidate: Candidate) -> bool:
    section = shelf.section
    return shelf.skill in (None, section.family.skill(candidate.problem, section.options))


class Picker:
    """Picks for one pupil's page: nothing twice, and what they have not seen before what they have."""

    def __init__(self, shelves: Shelves, seen: Sequence[Attempt], *stream: str | int) -> None:
        candidates = [shelves.catalogue.candidate(each.section.family, each.problem) for each in seen]
        self._dealer, self._draws = Dealer(candidates), Draws(*stream)
        self._dealer.new_sheet(
            [], [one for one, each in zip(candidates, seen, strict=True) if not each.is_right]
        )

    def picks(self, shelf: Shelf | None) -> Iterator[Item]:
        """Ends when it has no other."""
        stocks = deque(shelf.stocks if shelf else ())
        while shelf and stocks:
            stock = stocks.popleft()
            found = self._dealer.suiting(stock, self._draws, partial(_has_skill, shelf))
            if found and not self._dealer.is_on_sheet(found):
                stocks.append(stock)
                self._dealer.note(found)
                yield Item(shelf.section, found.problem)
