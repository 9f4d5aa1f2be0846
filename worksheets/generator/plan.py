"""What each section of a sheet is to hold, worked out once before any problem is dealt."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from worksheets.config.request import Request
from worksheets.config.sections import Section
from worksheets.config.values import Mix
from worksheets.core.chance import Chance
from worksheets.core.errors import Findings, Refusal, message, refusal
from worksheets.core.levels import Level, apportion
from worksheets.core.problems import ProblemSpec
from worksheets.core.settings import Settings
from worksheets.families.family import AnyProblem, Purpose
from worksheets.generator.dealer import Dealer
from worksheets.generator.supply import Candidate, Catalogue, Supply
from worksheets.generator.verify import outside_problem
from worksheets.sheets import SectionSpec

_BLAME_WORK = 4_000


@dataclass(frozen=True, eq=False)
class SectionPlan:
    index: int
    section: SectionSpec
    count: int | None  # None fills the page
    supplies: tuple[tuple[Supply, ...], ...] = ()  # for each weight, one for each variant
    weights: tuple[int | Fraction, ...] = ()
    own: tuple[Candidate, ...] = ()
    example: Candidate | None = None
    shuffled: bool = False

    @property
    def specs(self) -> list[ProblemSpec]:
        return [supply.spec for variants in self.supplies for supply in variants]


@lru_cache(maxsize=1024)
def shares(plan: SectionPlan, count: int) -> list[tuple[Supply, int]]:
    """How many of `count` problems each supply gives: levels by their weights, and variants evenly."""
    taken = {supply: 0 for variants in plan.supplies for supply in variants}
    dealt: Counter[str] = Counter()
    by_level = zip(plan.supplies, apportion(count, plan.weights), strict=True)
    # Levels with few variants go first, so that the others can even the count out.
    for variants, share in sorted(by_level, key=lambda each: len(each[0])):
        for _ in range(share):
            supply = min(variants, key=lambda each: (dealt[each.spec.variant], taken[each]))
            taken[supply] += 1
            dealt[supply.spec.variant] += 1
    return list(taken.items())


class Planner:
    def __init__(self, request: Request, catalogue: Catalogue, findings: Findings) -> None:
        self._sections = [
            _SectionPlanner(section, request, catalogue, findings) for section in request.sections
        ]

    def sheet(self, mix: Mix | None, day: int) -> tuple[SectionPlan, ...]:
        """The sections that can be made, for an audience's mix on a day counted from 0."""
        return tuple(filter(None, (section.plan(mix, day) for section in self._sections)))


class _SectionPlanner:
    def __init__(self, section: Section, request: Request, catalogue: Catalogue, findings: Findings) -> None:
        self._section, self._family, self._settings = section, section.family, section.settings
        self._request, self._catalogue, self._findings = request, catalogue, findings
        self._supplies: dict[tuple[Settings, ProblemSpec], Supply] = {}
        self._plans: dict[tuple[Mix | None, bool], SectionPlan | None] = {}
        self._ramp: list[Level] = []
        self._options: Settings | None = None
        self._own: tuple[AnyProblem, ...] = ()
        with findings.gather("sections", section.index):
            self._options = self._resolve_own() if self._settings.given else self._settle()

    def plan(self, audience_mix: Mix | None, day: int) -> SectionPlan | None:
        settings = self._settings
        mix = audience_mix or settings.mix or (Mix.of(settings.level) if settings.level else None)
        if self._ramp and not audience_mix:
            mix = Mix.of(self._ramp[_ramp_step(day, self._request.sheets, len(self._ramp))])
        key = (None, False) if self._own else (mix, audience_mix is not None)
        if key not in self._plans:
            self._plans[key] = None
            if self._options is not None:
                with self._findings.gather("sections", self._section.index):
                    self._plans[key] = self._make(self._options, *key)
        return self._plans[key]

    def _wants(self, levels: Sequence[Level] | None) -> tuple[ProblemSpec, ...]:
        family, task = self._family, self._settings.task
        if not levels:
            return (family.usual(self._section.options, task),)
        specs = []
        for level in levels:
            found = next(
                (each for each in family.tasks if level in each.levels and task in (None, each.name)), None
            )
            if found is None:
                raise refusal(
                    "task_lacks_level", "task", task=task, level=level, levels=family.task(str(task)).levels
                )
            specs.append(ProblemSpec(found.name, (level,)))
        return tuple(specs)

    def _settled(self, options: Settings, specs: tuple[ProblemSpec, ...]) -> Settings:
        resolved: Settings = self._family.resolve_options(
            options, Purpose(self._request.setup.page.grade, specs)
        )
        return resolved

    def _settle(self) -> Settings:
        settings, stated = self._settings, self._section.options
        levels = _levels(settings.mix) or ([settings.level] if settings.level else None)
        if settings.ramp:
            levels = self._ramp = self._possible_levels(settings.ramp)
            if self._request.sheets == 1:
                self._findings.warn(
                    "no_effect_without", "sections", self._section.index, "ramp", other="sheets"
                )
        self._usual_wants = specs = self._wants(levels)
        self._report_ignored([spec.task for spec in specs])
        looks = [
            level
            for each in self._request.audiences
            if each.corner_symbol is not None
            for level in _levels(each.mix)
        ]
        if looks:
            # Look-alike sheets share one size, which must suit all their levels.
            with suppress(Refusal):
                return self._settled(stated, self._wants(list(dict.fromkeys(looks))))
        return self._settled(stated, specs)

    def _report_ignored(self, tasks: list[str]) -> None:
        for name in sorted(self._section.options.model_fields_set):
            if all(name in self._family.task(task).ignores for task in tasks):
                self._findings.warn(
                    "no_effect_with", "sections", self._section.index, name, other=f"task: {tasks[0]}"
                )

    def _possible_levels(self, levels: tuple[Level, ...]) -> list[Level]:
        """A ramp uses only the levels that the settings allow."""
        possible: list[Level] = []
        for level in levels:
            with suppress(Refusal):
                specs = self._wants([*possible, level])  # they share one size, so they are tried together
                if self._is_plentiful(self._settled(self._section.options, specs), specs):
                    possible.append(level)
        return possible or list(levels[:1])

    def _resolve_own(self) -> Settings:
        family, stated = self._family, self._section.options
        texts = self._settings.given or ()
        findings = Findings()
        problems = []
        for position, text in enumerate(texts):
            with findings.gather("given", position):
                problem = outside_problem(family, family.read(text, stated, self._settings.task), stated)
                for name in family.violated_options(problem, stated):
                    if stated.stated(name):
                        raise refusal("own_breaks_option", option=name)
                problems.append(problem)
        findings.stop_if_any()
        self._own = tuple(problems)
        self._report_ignored([problem.task for problem in problems])
        resolved: Settings = family.resolve_options(
            stated, Purpose(self._request.setup.page.grade, own=self._own)
        )
        return resolved

    def _supply(self, options: Settings, spec: ProblemSpec) -> Supply:
        if (options, spec) not in self._supplies:
            self._supplies[options, spec] = Supply(self._family, options, spec, self._catalogue)
        return self._supplies[options, spec]

    def _variants(self, options: Settings, spec: ProblemSpec) -> list[Supply]:
        names = self._family.variants(options, spec) or [spec.variant]
        return [self._supply(options, replace(spec, variant=name)) for name in names]

    def _is_plentiful(self, options: Settings, specs: tuple[ProblemSpec, ...]) -> bool:
        return all(supply.can_be_sampled() for spec in specs for supply in self._variants(options, spec))

    def _stocked(self, options: Settings, specs: tuple[ProblemSpec, ...]) -> tuple[tuple[Supply, ...], ...]:
        """Every level must have some variant, and every variant some level."""
        asked = [self._variants(options, spec) for spec in specs]
        stocked = []
        for variants in asked:
            stocked.append(tuple(supply for supply in variants if supply.has_any()))
            if not stocked[-1]:
                raise self._nothing_fits(variants[0])
        found = {supply.spec.variant for variants in stocked for supply in variants}
        for supply in (supply for variants in asked for supply in variants):
            if supply.spec.variant not in found:
                raise self._nothing_fits(supply)
        return tuple(stocked)

    def _make(self, options: Settings, mix: Mix | None, imposed: bool) -> SectionPlan:
        settings, index = self._settings, self._section.index
        if self._own:
            own = tuple(self._catalogue.candidate(self._family, problem) for problem in self._own)
            plan = SectionPlan(index, self._described(options), len(own), own=own)
            spec = ProblemSpec(self._own[0].task, (self._own[0].level,))
            if not settings.example:
                return plan
            with suppress(Refusal):  # the example should be like the teacher's own, if any such can be made
                return self._with_example(plan, self._settled(options, (spec,)), spec)
            return self._with_example(plan, self._settled(self._section.options, (spec,)), spec)
        specs = self._wants(_levels(mix))
        if imposed:
            options = self._giving_way(options, specs)
        supplies = self._stocked(options, specs)
        weights = tuple(weight for _, weight in mix.weights) if mix else (1,)
        count = settings.count or (settings.mix.count if settings.mix else None)
        # Where no level was asked for, sorting by level would undo the mixing of variants.
        is_medley = mix is None and len(supplies[0]) > 1 and not settings.stated("order")
        shuffled = settings.order == "shuffled" or is_medley
        plan = SectionPlan(index, self._described(options), count, supplies, weights, shuffled=shuffled)
        return self._with_example(plan, options, plan.specs[0]) if settings.example else plan

    def _described(self, options: Settings) -> SectionSpec:
        return SectionSpec(self._family, options, self._settings.title, self._settings.instructions)

    def _giving_way(self, options: Settings, specs: tuple[ProblemSpec, ...]) -> Settings:
        """The options for a pupil's level: the section's own, or else the nearest that allow it."""
        stated = self._section.options
        loosened = stated.without(*self._family.level_options)
        attempts = [(loosened, self._usual_wants), (stated, specs), (loosened, specs)]
        for attempt in (None, *attempts):
            with suppress(Refusal):
                resolved = options if attempt is None else self._settled(*attempt)
                if self._is_plentiful(resolved, specs):
                    return resolved
        return self._settled(loosened, specs)

    def _with_example(self, plan: SectionPlan, options: Settings, spec: ProblemSpec) -> SectionPlan:
        if self._family.task(spec.task).blank:
            self._findings.warn(
                "no_effect_with", "sections", plan.index, "example", other=f"task: {spec.task}"
            )
            return plan
        options, spec = self._family.for_example(options, spec)
        supply = self._supply(options, spec) if spec.variant else self._variants(options, spec)[0]
        if not supply.has_any():
            raise self._nothing_fits(supply)
        dealer = Dealer()
        for candidate in plan.own:
            dealer.note(candidate)
        example = dealer.choose(supply, Chance(self._request.setup.seed, "example", plan.index))
        return replace(
            plan,
            section=replace(plan.section, example=example.problem, example_options=options),
            example=example,
        )

    def _nothing_fits(self, supply: Supply) -> Refusal:
        """Name the settings of which leaving out any one would let a problem fit."""
        stated, spec = self._section.options, supply.spec
        names = [name for name in type(stated).model_fields if stated.stated(name)]
        attempts = {name: (stated.without(name), spec) for name in names}
        usual = replace(self._family.usual(stated, self._settings.task), variant=spec.variant)
        if spec != usual:
            attempts["mix" if self._settings.mix else "level"] = stated, usual
        culprits = []
        for name, (options, other) in attempts.items():
            with suppress(Refusal):
                variants = self._variants(self._settled(options, (replace(other, variant=""),)), other)
                loosened = next((each for each in variants if each.spec == other), variants[0])
                if loosened.can_be_sampled(_BLAME_WORK // len(attempts)):
                    culprits.append(name)
        values = stated.written()
        shown = [re.sub("['{}]", "", f"{name}: {values[name]}".lower()) for name in names]
        shown += [f"level: {spec.levels[0]}"] if len(spec.levels) == 1 else []
        shown += [f"grade: {grade}"] if (grade := self._request.setup.page.grade) else []
        code = "nothing_fits" if supply.is_complete else "none_found"
        path = [name for name in culprits if name in names][-1:]
        return Refusal([message(code, *path, settings=shown, loosen=culprits or list(attempts) or ["level"])])


def _levels(mix: Mix | None) -> list[Level]:
    return [level for level, _ in mix.weights] if mix else []


def _ramp_step(day: int, days: int, steps: int) -> int:
    """Equal stretches of days for each step, from the first step to the last."""
    if days >= steps:
        return day * steps // days
    return round(day * (steps - 1) / (days - 1)) if days > 1 else 0
