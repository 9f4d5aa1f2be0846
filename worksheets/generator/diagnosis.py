"""Why no problem fits a section, and what to loosen."""

import re
from dataclasses import replace

from worksheets.core.errors import Refusal, refusal
from worksheets.core.grades import grade_name
from worksheets.core.problems import ProblemSpec
from worksheets.core.settings import Settings
from worksheets.generator.sourcing import Sourcing
from worksheets.generator.supply import Supply

_BLAME_WORK = 4_000


def nothing_fits(sourcing: Sourcing, supply: Supply) -> Refusal:
    """Name the settings of which leaving out any one would let a problem fit."""
    stated, spec = sourcing.stated, supply.spec
    names = [name for name in stated.offered() if stated.stated(name)]
    attempts = {name: (stated.without(name), spec) for name in names}
    usual = replace(sourcing.usual, variant=spec.variant)
    if spec != usual:
        attempts["mix" if sourcing.section.settings.mix else "level"] = stated, usual
    culprits = [
        name
        for name, attempt in attempts.items()
        if _would_fit(sourcing, *attempt, _BLAME_WORK // len(attempts))
    ]
    values, grade = stated.written(), sourcing.purpose.grade
    shown = [re.sub("['{}]", "", f"{name}: {values[name]}".lower()) for name in names]
    shown += [f"level: {spec.levels[0]}"] if len(spec.levels) == 1 else []
    shown += [] if grade is None else [f"grade: {grade_name(grade)}"]
    code = "nothing_fits" if supply.is_complete else "none_found"
    path = [name for name in culprits if name in names][-1:]
    return refusal(code, *path, settings=shown, loosen=culprits or list(attempts) or ["level"])


def _would_fit(sourcing: Sourcing, options: Settings, spec: ProblemSpec, work: int) -> bool:
    try:
        supplies = sourcing.supplies(sourcing.resolved(options, (replace(spec, variant=""),)), spec)
    except Refusal:
        return False
    return next((each for each in supplies if each.spec == spec), supplies[0]).can_be_sampled(work)
