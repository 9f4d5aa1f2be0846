"""The levels that come from outside a section: a pupil's, a look-alike sheet's, or a ramp's."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from worksheets.config.request import Audience
from worksheets.config.values import Mix
from worksheets.core.errors import Message, Refusal, message
from worksheets.core.levels import LEVELS, Level
from worksheets.core.problems import ProblemSpec
from worksheets.core.settings import Settings
from worksheets.generator.self_checks import can_be_checked
from worksheets.generator.sourcing import Sourcing


def by_nearness(level: Level) -> list[Level]:
    """The one rule for a level that cannot be made: the nearest, and of two as near, the easier."""
    return sorted(LEVELS, key=lambda each: abs(LEVELS.index(each) - LEVELS.index(level)))


class Levelled(NamedTuple):
    mix: Mix
    options: Settings
    substitutes: Mapping[Level, Level]  # for the levels that could not be made


class Leveller:
    def __init__(self, sourcing: Sourcing, options: Settings, specs: tuple[ProblemSpec, ...]) -> None:
        """`options` and `specs` are the section's own."""
        self._sourcing, self._own_options, self._own_specs = sourcing, options, specs

    def levelled(self, mix: Mix) -> Levelled:
        """As near to `mix` as the section can come."""
        nearest = {level: self._nearest(level) for level in mix.levels}
        if self.options_for(list(dict.fromkeys(nearest.values()))) is None:
            # Levels share one size, so some can be made only apart.
            main = max(mix.weights, key=lambda each: each[1])[0]
            nearest = dict.fromkeys(mix.levels, nearest[main])
        made = mix.moved(nearest)
        # With nothing to give, the section's own options lead to the error that says why.
        options = self.options_for(made.levels) or self._own_options
        return Levelled(made, options, {asked: level for asked, level in nearest.items() if asked != level})

    def _nearest(self, asked: Level) -> Level:
        """A substitute that has too few problems for one sheet is the last resort."""
        if self.options_for([asked]):
            return asked
        scarce = []
        for level in by_nearness(asked)[1:]:
            if options := self.options_for([level]):
                if self._fills_a_sheet(options, level):
                    return level
                scarce.append(level)
        return scarce[0] if scarce else asked

    def _fills_a_sheet(self, options: Settings, level: Level) -> bool:
        [spec] = self._sourcing.specs([level], imposed=True)
        supplies, count = self._sourcing.supplies(options, spec), self._sourcing.section.count or 1
        seen = [each.identity for supply in supplies for each in supply.survey(4 * count)]
        return len(set(seen)) >= min(count, len(seen) / 2)

    def options_for(self, levels: Sequence[Level]) -> Settings | None:
        """The section's own options if they allow these levels, or else the nearest that do."""
        sourcing = self._sourcing
        try:
            specs = sourcing.specs(levels, imposed=True)
        except Refusal:
            return None
        options = self._options_with(specs)
        settings = sourcing.section.settings
        if options and all(can_be_checked(sourcing.supplies(options, spec), settings) for spec in specs):
            return options
        return None

    def _options_with(self, specs: tuple[ProblemSpec, ...]) -> Settings | None:
        sourcing = self._sourcing
        with suppress(Refusal):
            if sourcing.is_plentiful(self._own_options, specs):
                return self._own_options
        stated, loosened = sourcing.stated, sourcing.stated.without(*sourcing.family.level_options)
        for attempt in ((loosened, self._own_specs), (stated, specs), (loosened, specs)):
            with suppress(Refusal):
                if sourcing.is_plentiful(options := sourcing.resolved(*attempt), specs):
                    return options
        with suppress(Refusal):  # sampling misses problems that are rare
            options = sourcing.resolved(loosened, specs)
            if all(supply.has_any() for spec in specs for supply in sourcing.supplies(options, spec)):
                return options
        return None


def substitution_warning(
    made: Mapping[tuple[int, Mix], Mapping[Level, Level]],
    audiences: Sequence[Audience],
    code: str = "nearest_levels",
) -> Message | None:
    """One for the whole build, from the substitutes of each section and mix."""
    sections: dict[tuple[Level, Level, tuple[str, ...]], dict[int, None]] = {}
    for (index, mix), substitutes in made.items():
        names = tuple(each.pupil.name for each in audiences if each.pupil and each.mix == mix)
        for asked, level in substitutes.items():
            sections.setdefault((asked, level, names), {})[index + 1] = None
    changes = [
        message(
            "substitute_for_pupils" if names else "substitute",
            asked=asked,
            level=level,
            names=names,
            sections=list(numbers),
        )
        for (asked, level, names), numbers in sections.items()
    ]
    if not changes:
        return None
    return message(code, "roster" if audiences[0].pupil else "levels", changes=changes)
