"""From a section's stated settings to specs, resolved options and their supplies."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from worksheets.config.model import PageSettings
from worksheets.config.sections import Section
from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.problems import ProblemSpec
from worksheets.core.settings import Settings
from worksheets.families.interface import Purpose
from worksheets.generator.supply import Catalogue, Supply


class Sourcing:
    def __init__(self, section: Section, page: PageSettings, catalogue: Catalogue) -> None:
        self.section, self.family, self.stated = section, section.family, section.options
        self.purpose: Purpose[Any, Any] = Purpose(
            page.grade, page.country_in_force, states_country=page.country is not None
        )
        self.catalogue = catalogue
        self._supplies: dict[tuple[Settings, ProblemSpec], Supply] = {}

    @cached_property
    def usual(self) -> ProblemSpec:
        return self.family.usual(self.stated, self.section.settings.task, self.purpose)

    def specs(self, levels: Sequence[Level], imposed: bool = False) -> tuple[ProblemSpec, ...]:
        """With no levels, the usual spec. An `imposed` level is a pupil's or a ramp's, and may do less."""
        if not levels:
            return (self.usual,)
        family, task = self.family, self.section.settings.task
        tasks = [family.task(task)] if task else list(family.tasks)
        if not (task or family.levels_change_task):
            tasks = [family.task(self.usual.task), *(() if imposed else tasks)]
        specs = []
        for level in levels:
            found = next((each for each in tasks if level in each.levels), None)
            if found is None and task:
                raise refusal("task_lacks_level", "task", task=task, level=level, levels=tasks[0].levels)
            spec = found and ProblemSpec(found.name, (level,))
            if spec is None or (imposed and not family.suits_a_pupil(self.stated, spec)):
                raise refusal("family_lacks_level", family=family.name, level=level, levels=family.levels)
            specs.append(spec)
        return tuple(specs)

    def resolved(self, options: Settings, specs: tuple[ProblemSpec, ...]) -> Settings:
        resolved: Settings = self.family.resolve_options(options, self.purpose._replace(specs=specs))
        return resolved

    def supplies(self, options: Settings, spec: ProblemSpec) -> list[Supply]:
        """One for each variant."""
        names = self.family.variants(options, spec) or [spec.variant]
        return [self.supply(options, replace(spec, variant=name)) for name in names]

    def supply(self, options: Settings, spec: ProblemSpec) -> Supply:
        if (options, spec) not in self._supplies:
            self._supplies[options, spec] = Supply(self.family, options, spec, self.catalogue)
        return self._supplies[options, spec]

    def is_plentiful(self, options: Settings, specs: tuple[ProblemSpec, ...]) -> bool:
        return all(supply.can_be_sampled() for spec in specs for supply in self.supplies(options, spec))

    def expected_count(self, options: Settings, spec: ProblemSpec) -> int:
        """The section's count as far as it is known before the page is measured."""
        return self.section.count or self.family.most_on_a_page(options, spec, self.purpose.grade)
