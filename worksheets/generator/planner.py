"""Turning each section of a request into a plan for an audience and a day."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import chain
from math import ceil

from worksheets.config.days import DaySpec
from worksheets.config.request import Audience, Request
from worksheets.config.sections import Section
from worksheets.config.values import Mix
from worksheets.core.chance import Chance
from worksheets.core.errors import Findings, Message, Refusal, message, refusal
from worksheets.core.levels import Level
from worksheets.core.problems import ProblemSpec
from worksheets.core.settings import Settings
from worksheets.families.interface import AnyProblem
from worksheets.generator.advice import Advice, Adviser
from worksheets.generator.dealer import Dealer
from worksheets.generator.diagnosis import nothing_fits
from worksheets.generator.levelling import Levelled, Leveller, substitution_warning
from worksheets.generator.plan import Portion, SectionPlan
from worksheets.generator.ramp import MOST_SIZE_STEPS, ramp_levels, ramp_step, size_steps
from worksheets.generator.self_checks import with_self_check
from worksheets.generator.sourcing import Sourcing
from worksheets.generator.stock import ANY_SIZE, Draws, Sizes
from worksheets.generator.supply import Catalogue, Supply
from worksheets.generator.verify import outside_problem
from worksheets.sheets import SectionSpec

Levels = tuple[Mix | None, ...]  # what takes the place of each section's own


class Planner:
    def __init__(self, day: DaySpec, request: Request, catalogue: Catalogue, findings: Findings) -> None:
        self._request, self._day, streams = request, day, _streams(day.sections)
        self._sections = {
            section.index: _SectionPlanner(
                Sourcing(section, day.page, catalogue), streams[section.index], day.sheets, request, findings
            )
            for section in day.sections
        }

    def section(self, index: int, mix: Mix, day: int) -> SectionPlan | None:
        return self._sections[index].plan(mix, day)

    def can_make(self, index: int, level: Level) -> bool:
        return self._sections[index].can_make(level)

    def sheet(self, levels: Levels, day: int) -> tuple[SectionPlan, ...]:
        """The sections that can be made, for an audience's levels on a day counted from 0."""
        planned = (
            section.plan(mix, day) for section, mix in zip(self._sections.values(), levels, strict=True)
        )
        return tuple(filter(None, planned))

    def advised(self, audience: Audience, adviser: Adviser | None) -> tuple[Levels, dict[int, Advice]]:
        """An audience's levels, and by section the advice that they follow."""
        found = {index: section.advice(audience, adviser) for index, section in self._sections.items()}
        levels = tuple(Mix.of(each.now) if each else audience.mix for each in found.values())
        return levels, {index: each for index, each in found.items() if each}

    def warning(self) -> Message | None:
        """About the levels in the plans so far that gave way to others."""
        request = self._request
        if any(each.mix for each in request.audiences) and all(
            each.settings.given for each in self._day.sections
        ):
            return message("levels_with_own")
        made = {
            (index, mix): levelled.substitutes
            for index, section in self._sections.items()
            for mix, levelled in section.levelled.items()
        }
        return substitution_warning(made, request.audiences)


def _streams(sections: Sequence[Section]) -> dict[int, str]:
    """Named by content. Sections that would be the same problems are told apart by their words and length."""

    def rest(section: Section) -> str:
        return repr((section.settings.title or "", section.settings.instructions or "", section.count or 0))

    streams: dict[int, str] = {}
    for section in sorted(sections, key=rest):
        name = section.content
        while name in streams.values():
            name += rest(section)
        streams[section.index] = name
    return streams


class _SectionPlanner:
    def __init__(
        self, sourcing: Sourcing, stream: str, sheets: int, request: Request, findings: Findings
    ) -> None:
        self._sheets = sheets
        self._sourcing, self._stream, self._request, self._findings = sourcing, stream, request, findings
        self._family, self._settings = sourcing.family, sourcing.section.settings
        self.index = sourcing.section.index
        self.levelled: dict[Mix, Levelled] = {}
        self._plans: dict[tuple[Mix | None, bool, int | None], SectionPlan | None] = {}
        self._size_steps, self.can_make, self._task_at = (
            cache(size_steps),
            cache(self._can_make),
            cache(self._task_of_level),
        )
        self._ramp: list[Level] = []
        self._own: tuple[AnyProblem, ...] = ()
        self._own_specs: tuple[ProblemSpec, ...] = ()
        self._options: Settings | None = None
        with findings.gather("sections", self.index):
            self._options = self._resolve_own() if self._settings.given else self._resolve()

    def plan(self, audience_mix: Mix | None, day: int) -> SectionPlan | None:
        settings, days = self._settings, self._sheets
        mix = audience_mix or self._sourcing.section.mix
        size_step = None
        if self._ramp and not audience_mix:
            mix = Mix.of(self._ramp[ramp_step(day, days, len(self._ramp))])
        if self._ramp and days > 1 and (audience_mix or len(self._ramp) == 1):
            size_step = ramp_step(day, days, min(days, MOST_SIZE_STEPS))
        key = (None, False, None) if self._own else (mix, audience_mix is not None, size_step)
        if key not in self._plans:
            self._plans[key] = None
            if self._options is not None:
                with self._findings.gather("sections", self.index):
                    plan = self._own_plan(self._options) if self._own else self._make(self._options, *key)
                    self._plans[key] = with_self_check(plan, settings)
        return self._plans[key]

    def _can_make(self, level: Level) -> bool:
        assert self._options
        return Leveller(self._sourcing, self._options, self._own_specs).options_for([level]) is not None

    def advice(self, audience: Audience, adviser: Adviser | None) -> Advice | None:
        """A pupil stays where the section has no next level."""
        if not (adviser and self._options and self._sourcing.section.is_auto):
            return None
        found = adviser(audience, self._counts)
        return found._replace(now=found.was) if found and not self.can_make(found.now) else found

    def _counts(self, section: SectionSpec, problem: AnyProblem) -> bool:
        return (
            section.family is self._family
            and problem.task == self._task_at(problem.level)
            and self._family.is_practised_by(problem, self._options)
        )

    def _task_of_level(self, level: Level) -> str:
        with suppress(Refusal):
            return self._sourcing.specs([level])[0].task
        return self._sourcing.usual.task

    def _warn(self, code: str, setting: str, /, **values: object) -> None:
        self._findings.warn(code, "sections", self.index, setting, **values)

    def _resolve(self) -> Settings:
        settings, sourcing = self._settings, self._sourcing
        levels = sourcing.section.mix.levels if sourcing.section.mix else []
        if settings.ramp:
            levels = self._ramp = ramp_levels(sourcing, settings.ramp)
            if self._sheets == 1:
                self._warn("no_effect_without", "ramp", other="sheets")
            if levels[0] not in settings.ramp:
                self._warn("ramp_lacks_levels", "ramp", level=levels[0])
        self._own_specs = sourcing.specs(levels)
        self._report_ignored([spec.task for spec in self._own_specs])
        audiences, is_shared = self._request.audiences, self._request.setup.same_answers
        looks = [each.mix for each in audiences if each.mix and (is_shared or each.corner_symbol is not None)]
        if looks:
            # Look-alike sheets share one size, which must suit all their levels.
            with suppress(Refusal):
                levels = list(dict.fromkeys(level for mix in looks for level in mix.levels))
                return sourcing.resolved(sourcing.stated, sourcing.specs(levels, imposed=True))
        return sourcing.resolved(sourcing.stated, self._own_specs)

    def _resolve_own(self) -> Settings:
        family, stated = self._family, self._sourcing.stated
        findings = Findings()
        problems = []
        texts, country = self._settings.given or (), self._sourcing.purpose.country
        for position, text in enumerate(texts):
            try:
                puzzle = family.read_pasted(text, stated, self._settings.task, country)
                problems.append(problem := outside_problem(family, puzzle, stated))
                if name := next(filter(stated.stated, family.violated_options(problem, stated)), None):
                    raise refusal("own_breaks_option", option=name)
            except Refusal as refused:
                which = message("own_problem", number=position + 1, text=" ".join(text.split())[:40])
                errors = (each.about(which) if texts[1:] else each for each in refused.errors)
                findings.add(each.under("given", position) for each in errors)
        findings.stop_if_any()
        self._own = tuple(problems)
        self._report_ignored([problem.task for problem in problems])
        resolved: Settings = family.resolve_options(stated, self._sourcing.purpose._replace(own=self._own))
        if any(getattr(resolved, name) != getattr(stated, name) for name in family.solve_options):
            # A default may be a rule of the sheet, such as whether fractions are reduced.
            self._own = tuple(outside_problem(family, each.puzzle, resolved) for each in problems)
        return resolved

    def _report_ignored(self, tasks: list[str]) -> None:
        for name in sorted(self._sourcing.stated.model_fields_set):
            if all(name in self._family.task(task).ignores for task in tasks):
                self._warn("no_effect_with", name, other=f"task: {tasks[0]}")

    def _empty_plan(self, options: Settings, count: int | None) -> SectionPlan:
        section = SectionSpec(
            self._family,
            options,
            self._settings.title,
            self._settings.instructions,
            lines=self._settings.lines,
        )
        return SectionPlan(self.index, self._stream, section, count)

    def _own_plan(self, options: Settings) -> SectionPlan:
        sourcing = self._sourcing
        own = tuple(sourcing.catalogue.candidate(self._family, problem) for problem in self._own)
        plan = replace(self._empty_plan(options, len(own)), own=own)
        if not self._settings.example:
            return plan
        spec = ProblemSpec(self._own[0].task, (self._own[0].level,))
        with suppress(Refusal):  # the example should be like the teacher's own, if any such can be made
            return self._with_example(plan, sourcing.resolved(options, (spec,)), spec)
        return self._with_example(plan, sourcing.resolved(sourcing.stated, (spec,)), spec)

    def _make(self, options: Settings, mix: Mix | None, imposed: bool, size_step: int | None) -> SectionPlan:
        settings, sourcing = self._settings, self._sourcing
        if mix and imposed:
            if mix not in self.levelled:
                self.levelled[mix] = Leveller(sourcing, options, self._own_specs).levelled(mix)
            mix, options, _ = self.levelled[mix]
        supplies = self._stocked(options, sourcing.specs(mix.levels if mix else ()))
        if self._family.variants_tell_answers:
            supplies = [self._in_turn(variants) for variants in supplies]
        sizes = {} if size_step is None else self._sizes(options, supplies, size_step)
        # Where no level was asked for, sorting by level would undo the mixing of variants.
        is_medley = (
            mix is None
            and len(supplies[0]) > 1
            and not (settings.stated("order") or supplies[0][0].even_levels)
        )
        plan = replace(
            self._empty_plan(options, sourcing.section.count),
            portions=tuple(
                tuple(Portion.of(each, sizes.get(each, ANY_SIZE)) for each in variants)
                for variants in supplies
            ),
            weights=tuple(weight for _, weight in mix.weights) if mix else (1,),
            order="shuffled" if is_medley else settings.order,
        )
        return self._with_example(plan, options, plan.specs[0]) if settings.example else plan

    def _in_turn(self, variants: list[Supply]) -> list[Supply]:
        """A section that is too short for them all would always have the first ones."""
        if (self._sourcing.section.count or len(variants)) >= len(variants):
            return variants
        return Chance(self._request.setup.seed, "variants", self._stream).shuffled(variants)

    def _stocked(self, options: Settings, specs: tuple[ProblemSpec, ...]) -> list[list[Supply]]:
        """Every level must have some variant, and every variant some level."""
        asked = [self._sourcing.supplies(options, spec) for spec in specs]
        stocked = []
        for variants in asked:
            stocked.append([supply for supply in variants if supply.has_any()])
            if not stocked[-1]:
                raise nothing_fits(self._sourcing, variants[0])
        found = {supply.spec.variant for variants in stocked for supply in variants}
        for supply in chain(*asked):
            if supply.spec.variant not in found:
                raise nothing_fits(self._sourcing, supply)
        return stocked

    def _sizes(self, options: Settings, supplies: list[list[Supply]], step: int) -> dict[Supply, Sizes]:
        every, steps = list(chain(*supplies)), min(self._sheets, MOST_SIZE_STEPS)
        count = ceil(self._sourcing.expected_count(options, every[0].spec) / len(every))
        sizes = {supply: found[step] for supply in every if (found := self._size_steps(supply, steps, count))}
        if not sizes:
            self._warn("ramp_is_flat", "ramp", level=every[0].spec.levels[0])
        return sizes

    def _with_example(self, plan: SectionPlan, options: Settings, spec: ProblemSpec) -> SectionPlan:
        sourcing = self._sourcing
        if self._family.task(spec.task).blank:
            self._warn("no_effect_with", "example", other=f"task: {spec.task}")
            return plan
        options, spec = self._family.for_example(options, spec, sourcing.purpose.country)
        supply = sourcing.supply(options, spec) if spec.variant else sourcing.supplies(options, spec)[0]
        if not supply.has_any():
            raise nothing_fits(sourcing, supply)
        draws = Draws(self._request.setup.seed, "example", self._stream)
        _, example = Dealer(plan.own).choose(Portion.of(supply).stocks[0], draws)
        section = replace(plan.section, example=example.problem, example_options=options)
        return replace(plan, section=section, example=example)
